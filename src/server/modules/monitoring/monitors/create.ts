import { buffer } from 'node:stream/consumers';
import { and, eq, exists, inArray, isNotNull, lte, or, sql } from 'drizzle-orm';
import type { MonitorChanges, MonitorType, NewWebsiteMonitor } from '#generated/types';
import { truncate } from '#rules/format';
import type { Text } from '#rules/text';
import { only, type Db, type Tx } from '../../../db/database';
import type { Caller, Handlers, SignedInCall } from '../../../http/call';
import { invalid, invalidAt } from '../../../http/errors';
import { insertRow } from '../../../http/rows';
import type { Uses } from '../../../services';
import { ownerOf } from '../../accounts';
import { readAttachments, storePicture, takeAttachments, type AttachmentServices } from '../../attachments';
import { isCapture } from '../../captures';
import { enterCase } from '../../cases';
import { attestations, caseOfWork, files, findExaminable, nameOf, readChecked } from '../../evidence';
import { listExhibitable } from '../../records';
import { monitors, type MonitorRow } from '../tables';
import { queueRunIfDue } from './schedule';
import { addressIn, monthsAfter, requireRoom, settingColumns } from './settings';
import { describeMonitor } from './views';

type CreatingServices = AttachmentServices & Uses<'logger'>;

const MAX_TEXT_LENGTH = 100_000;
const MAX_FILE_BYTES = 20 * 1024 ** 2;
const PICTURE_TYPES = ['image/jpeg', 'image/png', 'image/webp'];

export const SUBJECT_TEXTS = {
  justOne: { zh: '请在这几项中填写一项，且只填一项。', en: 'Fill in one of these, and only one.' },
  unsuitable: {
    zh: '这份证据不含可监测的内容。',
    en: 'This evidence holds nothing that such a monitor can watch for.',
  },
  short: {
    zh: '文字太短或重复太多，无法识别其抄袭。至少需要 60 个汉字或 30 个单词。',
    en: 'The text is too short or too repetitive to recognise. It needs 60 Chinese characters or 30 words.',
  },
  encoding: {
    zh: '这个文件不是 UTF-8 文本。请改为粘贴其正文。',
    en: 'This file is not UTF-8 text. Paste its words instead.',
  },
  plain: {
    zh: '图片太小或细节太少，无法识别其副本。',
    en: 'The picture is too small, or has too little detail to recognise.',
  },
} satisfies Record<string, Text>;

/** The file that an article or a picture is read from. */
const usableFile = (type: MonitorType) =>
  and(
    isNotNull(files.position),
    lte(files.bytes, MAX_FILE_BYTES),
    type === 'picture'
      ? and(eq(files.role, 'original'), inArray(files.mediaType, PICTURE_TYPES))
      : or(
          eq(files.role, 'text'),
          and(eq(files.role, 'original'), sql`${files.mediaType} ~ '^text/(plain|markdown)'`),
        ),
  );

const watchable = (db: Db, type: MonitorType) =>
  type === 'website'
    ? eq(attestations.method, 'browser')
    : exists(
        db
          .select({ id: files.id })
          .from(files)
          .where(and(eq(files.attestationId, attestations.id), usableFile(type))),
      );

async function evidenceFor({ db }: Uses<'db'>, caller: Caller, type: MonitorType, id: string) {
  const row = only(await findExaminable(db, caller, [id]));
  if (!(await db.$count(attestations, and(eq(attestations.id, id), watchable(db, type)))))
    throw invalidAt('attestationId', SUBJECT_TEXTS.unsuitable);
  return row;
}

async function contentOf(services: CreatingServices, { id }: { id: string }, type: MonitorType) {
  const { sha256, bytes, ...file } = only(
    await services.db
      .select()
      .from(files)
      .where(and(eq(files.attestationId, id), usableFile(type)))
      .orderBy(files.position)
      .limit(1),
  );
  return buffer(readChecked(services, { ...file, sha256: sha256 ?? '', bytes: bytes ?? 0 }));
}

function requireJustOne<Input>(input: Input, ...fields: (keyof Input & string)[]) {
  if (fields.filter((field) => input[field]).length !== 1)
    throw invalid(...fields.map((field) => ({ field, message: SUBJECT_TEXTS.justOne })));
}

/** Undefined if its copies could not be recognised. */
export async function articleIn(text: string, isWholePage: boolean) {
  const { Article, proseOf } = await import('#matching');
  const kept = truncate((isWholePage ? proseOf(text) : text).replaceAll('\0', ''), MAX_TEXT_LENGTH);
  return new Article(kept).isRecognisable ? kept : undefined;
}

export function creationHandlers(services: CreatingServices & Uses<'jobs'>) {
  type Creating = SignedInCall & {
    body: MonitorChanges & Pick<NewWebsiteMonitor, 'months' | 'interval' | 'attestationId' | 'caseId'>;
  };

  const create = (
    { caller, body, request, commit }: Creating,
    subject: Pick<MonitorRow, 'type' | 'name'> & Partial<MonitorRow>,
    keep?: (tx: Tx) => Promise<unknown>,
  ) =>
    commit(async (tx) => {
      await requireRoom(tx, caller);
      const { months, interval, attestationId } = body;
      const watched = attestationId ? await findExaminable(tx, caller, [attestationId]) : [];
      const caseId = await caseOfWork(tx, caller, body.caseId, watched);
      if (caseId) await enterCase(tx, caller, caseId);
      const values = { ...ownerOf(caller), caseId, ...subject, months, interval, attestationId };
      const settings = await settingColumns(services, tx, values, body);
      await keep?.(tx);
      const now = new Date();
      const schedule = { endsAt: monthsAfter(now, months), nextRunAt: now };
      const asker = { actorName: caller.actor.name, requestAddress: request.ip };
      const row = await insertRow(tx, monitors, {
        ...values,
        ...settings,
        name: settings.name ?? subject.name,
        ...schedule,
        ...asker,
      });
      await queueRunIfDue(services, tx, row);
      return describeMonitor(tx, row);
    });

  return {
    listWatchableEvidence: ({ caller, body: { type, ...query } }) =>
      listExhibitable(services, caller, query, watchable(services.db, type)),

    async createWebsiteMonitor(call) {
      const { url: typed, attestationId } = call.body;
      requireJustOne(call.body, 'url', 'attestationId');
      const evidence = attestationId
        ? await evidenceFor(services, call.caller, 'website', attestationId)
        : undefined;
      const url = addressIn('url', evidence?.source ?? typed ?? '');
      const inherited = evidence && { namedAfterId: evidence.id, inheritedName: nameOf(evidence) };
      const name = inherited?.inheritedName ?? truncate(url, 200);
      return create(call, { type: 'website', url, name, ...inherited });
    },

    async createArticleMonitor(call) {
      const { name, url, attestationId, text: typed = '' } = call.body;
      requireJustOne(call.body, 'text', 'url', 'attestationId');
      if (url) return create(call, { type: 'article', name, url: addressIn('url', url) });
      const evidence = attestationId
        ? await evidenceFor(services, call.caller, 'article', attestationId)
        : undefined;
      const { readDocument } = await import('#matching');
      const given = evidence
        ? readDocument(await contentOf(services, evidence, 'article'), 'text/plain', '').text
        : typed;
      const isPage = evidence !== undefined && (await isCapture(services.db, evidence.id));
      if (evidence && !isPage && given.includes('\ufffd'))
        throw invalidAt('attestationId', SUBJECT_TEXTS.encoding);
      const text = await articleIn(given, isPage);
      if (!text) throw invalidAt(evidence ? 'attestationId' : 'text', SUBJECT_TEXTS.short);
      return create(call, { type: 'article', name, text, url: isPage ? evidence.source : null });
    },

    async createPictureMonitor(call) {
      const { caller, body } = call;
      requireJustOne(body, 'pictureId', 'attestationId');
      const evidence = body.attestationId
        ? await evidenceFor(services, caller, 'picture', body.attestationId)
        : undefined;
      const field = evidence ? 'attestationId' : 'pictureId';
      const pictureId = evidence
        ? (await storePicture(services, caller, await contentOf(services, evidence, 'picture'), field)).id
        : (body.pictureId ?? '');
      const { isRecognisable, sketchOf } = await import('#matching');
      const [picture] = await readAttachments(services, [pictureId]);
      const sketch = picture && (await sketchOf(picture.content));
      return create(call, { type: 'picture', name: body.name, pictureId }, async (tx) => {
        await takeAttachments(tx, caller, { [field]: pictureId });
        if (!sketch || !isRecognisable(sketch)) throw invalidAt(field, SUBJECT_TEXTS.plain);
      });
    },
  } satisfies Partial<Handlers>;
}
