import { and, arrayContains, asc, eq, not, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { ContentChanges, ContentKind } from '#generated/types';
import { plainLine } from '#rules/format';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Db } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { ApiError, invalidAt, type ErrorKind } from '../../../http/errors';
import { pageOfRows } from '../../../http/paging';
import { findRow, updateRow } from '../../../http/rows';
import { inState, lockSite, moveAmong, readPublished, typedText } from '../publishing';
import { contents, lawyers, type ContentRow } from '../tables';
import { addContent } from './add';
import { ofKind, type SiteServices } from './find';
import { searching } from './search';
import { ensureStarters } from './starters';
import { describeContent, wholeArticle } from './views';

const NO_TITLE = { zh: '请至少填写一种语言的标题。', en: 'Give a title in at least one language.' };

const FIELD_IN_USE = {
  status: 409,
  code: '409901',
  zh: '还有 {count} 位律师属于此领域。请先修改他们的资料，或改为不发布此领域。',
  en: 'Lawyers in this field: {count}. Edit their entries first, or clear Publish instead.',
} satisfies ErrorKind;

/** New ones of these kinds go before the rest. */
const NEWEST_FIRST: ContentKind[] = ['news', 'announcement', 'banner', 'popUp'];

const WORDS = ['titleZh', 'titleEn', 'summaryZh', 'summaryEn', 'bodyZh', 'bodyEn'] as const;

async function readContent(db: Db, platformId: string, input: ContentChanges, kind?: ContentKind) {
  const [titleZh = '', titleEn = ''] = [input.titleZh, input.titleEn].map((title) =>
    plainLine(typedText(title)),
  );
  if (kind && !titleZh && !titleEn) throw invalidAt('titleZh', NO_TITLE);
  if ((kind === 'banner' || kind === 'popUp') && !input.place)
    throw invalidAt('place', VALIDATION_TEXTS.required);
  if (kind === 'help' && !input.topic) throw invalidAt('topic', VALIDATION_TEXTS.required);
  const { link = null, place = null, topic = null, emblem = null } = input;
  return {
    ...(await readPublished(db, platformId, input)),
    titleZh,
    titleEn,
    summaryZh: typedText(input.summaryZh),
    summaryEn: typedText(input.summaryEn),
    link,
    place,
    topic,
    emblem,
  };
}

const findContent = (db: Db, platformId: string, id: string) =>
  findRow(db, contents, eq(contents.id, id), eq(contents.platformId, platformId), not(contents.isDeleted));

/** Help is shown by topic, and banners and pop-ups by place. */
const shownWith = ({ platformId, kind, topic, place }: ContentRow) =>
  and(
    ofKind(platformId, kind),
    topic ? eq(contents.topic, topic) : undefined,
    place ? eq(contents.place, place) : undefined,
  );

const GROUPED = sql`array_position(${sql.param([...enums.HelpTopic, ...enums.SitePlace])}::text[], coalesce(${contents.topic}, ${contents.place}))`;

export function contentAdminHandlers(services: SiteServices) {
  const { db, config } = services;
  return {
    async listContent({ platformId, query }) {
      const { kind, q, state, topic } = query;
      await ensureStarters(db, platformId);
      const { rows, total } = await pageOfRows(services, contents, query, {
        where: and(
          ofKind(platformId, kind),
          // This list keeps the operator's order, so a partial match would not sink.
          searching(q, 1).where,
          state && inState(contents, state),
          topic && eq(contents.topic, topic),
        ),
        order: [GROUPED, asc(contents.position)],
      });
      return { list: rows.map((row) => describeContent(config, row)), total };
    },

    getContent: async ({ platformId, path }) =>
      describeContent(config, await findContent(db, platformId, path.id)),

    async createContent({ platformId, body, commit }) {
      const { kind } = body;
      await ensureStarters(db, platformId);
      return commit(async (tx) => {
        await lockSite(tx, platformId);
        const values = await readContent(tx, platformId, body, kind);
        const row = await addContent(
          tx,
          { ...values, platformId, kind, releasedAt: values.isPublished ? new Date() : null },
          NEWEST_FIRST.includes(kind) ? 'first' : 'last',
        );
        return describeContent(config, row);
      });
    },

    updateContent: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        await lockSite(tx, platformId);
        const before = await findContent(tx, platformId, path.id);
        const values = await readContent(tx, platformId, body, before.kind);
        const followsStarter = before.followsStarter && WORDS.every((name) => values[name] === before[name]);
        const releasedAt = before.releasedAt ?? (values.isPublished && !followsStarter ? new Date() : null);
        const set = { ...values, followsStarter, releasedAt };
        return describeContent(config, await updateRow(tx, contents, set, eq(contents.id, before.id)));
      }),

    deleteContent: ({ platformId, path, commit }) =>
      commit(async (tx) => {
        await lockSite(tx, platformId);
        const { id, kind, number } = await findContent(tx, platformId, path.id);
        const practising =
          kind === 'field' &&
          (await tx.$count(
            lawyers,
            and(eq(lawyers.platformId, platformId), arrayContains(lawyers.fids, [number])),
          ));
        if (practising) throw new ApiError(FIELD_IN_USE, { count: practising });
        const emptied = await readContent(tx, platformId, {});
        await tx
          .update(contents)
          .set({ ...emptied, isDeleted: true, followsStarter: false })
          .where(eq(contents.id, id));
        return null;
      }),

    moveContent: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        await lockSite(tx, platformId);
        const row = await findContent(tx, platformId, path.id);
        await moveAmong(tx, contents, shownWith(row), row, body.direction);
        return null;
      }),

    async previewContent({ platformId, body }) {
      const { publishUntil: _end, ...shown } = body;
      return wholeArticle(config, {
        ...(await readContent(db, platformId, shown)),
        number: 1,
        releasedAt: null,
      });
    },
  } satisfies Partial<Handlers>;
}
