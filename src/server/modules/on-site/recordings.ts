import { and, eq, isNull, lt, not, sql } from 'drizzle-orm';
import type { RecordingEnd, Warning } from '#generated/types';
import { INTERRUPTION_TEXTS } from '#rules/interruption-texts';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, transact, type Db, type Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { invalidAt, orNotFound } from '../../http/errors';
import { DAY, fromNow } from '../../time';
import { callerFor, ownerOf, type Owner } from '../accounts';
import {
  contiguousParts,
  costsSomething,
  expireParts,
  findOwned,
  openCompleted,
  parts,
  partsOf,
  requireAllParts,
  summariseOneFor,
  type EvidenceRequest,
  type Obtained,
} from '../evidence';
import { recordings, type RecordingRow } from './tables';
import { storeRecording, type OnSiteServices } from './store-recording';

const ABANDONED_MS = DAY;
/** As long as its parts are kept, and long enough to answer a repeated sealing. */
const REMEMBERED_MS = 7 * DAY;

const WARNINGS = {
  interrupted: {
    code: 'recordingInterrupted',
    zh: '录制曾意外中断（页面关闭，或设备、存储中断），部分内容或结尾可能缺失。',
    en: 'This recording was interrupted: the page was closed, or its source or storage was lost. Its end, or a stretch of it, may be missing.',
  },
  abandoned: {
    code: 'recordingAbandoned',
    zh: '持有人没有完成这次录制，平台在一天后封存了已收到的部分。',
    en: 'The holder never finished this recording. After a day, the platform sealed as much as it had received.',
  },
} satisfies Record<string, Warning>;

function warningsFor({ interruptions = [], wasInterrupted }: RecordingEnd): Warning[] {
  if (interruptions.length === 0) return wasInterrupted ? [WARNINGS.interrupted] : [];
  return [...new Set(interruptions)].map((cause) => ({
    ...WARNINGS.interrupted,
    ...INTERRUPTION_TEXTS[cause],
  }));
}

const thisRecording = ({ actorId }: Owner, id: string) =>
  and(eq(recordings.actorId, actorId), eq(recordings.id, id));

async function open(
  services: OnSiteServices,
  tx: Tx,
  call: EvidenceRequest,
  recording: RecordingRow,
  obtained: Omit<Obtained, 'source'>,
  wantsPayment = false,
) {
  const outcome = obtained.warnings?.length ? 'partial' : 'complete';
  const source = { method: 'recordedHere', claims: recording.claims } as const;
  const rows = await openCompleted(services, tx, call, [
    {
      type: recording.type,
      source: only(obtained.files).name,
      wantsPayment,
      obtained: { ...obtained, outcome, source },
    },
  ]);
  await expireParts(tx, recording, recording.id);
  return only(rows);
}

export function onSiteHandlers(services: OnSiteServices) {
  const { db } = services;
  const find = (within: Db, caller: Caller, id: string) =>
    within
      .select()
      .from(recordings)
      .where(thisRecording(ownerOf(caller), id));

  return {
    async startRecording({
      caller,
      path: { id },
      body: { type, mediaType, deviceTime, ...stated },
      request,
    }) {
      if ((type === 'photo') !== (mediaType === 'image/jpeg'))
        throw invalidAt('mediaType', VALIDATION_TEXTS.format);
      const claims = {
        ...stated,
        clockOffset: Math.round((Date.parse(deviceTime) - Date.now()) / 1000) || 0,
      };
      await db
        .insert(recordings)
        .values({ id, ...ownerOf(caller), type, mediaType, claims, address: request.ip })
        .onConflictDoUpdate({
          target: [recordings.actorId, recordings.id],
          // A device that has lost its own copy of the position must not erase the server's.
          set: { claims: sql`${recordings.claims} || excluded.claims` },
        });
      return null;
    },

    discardRecording: ({ caller, path, commit }) =>
      commit(async (tx) => {
        await tx
          .delete(recordings)
          .where(and(thisRecording(ownerOf(caller), path.id), isNull(recordings.attestationId)));
        await expireParts(tx, ownerOf(caller), path.id);
        return null;
      }),

    async sealRecording(call) {
      const { caller, body } = call;
      const sealedAs = async (within: Db, id: string) =>
        summariseOneFor(within, caller, await findOwned(within, caller, id));
      const found = orNotFound(await find(db, caller, body.id));
      if (found.attestationId) return sealedAs(db, found.attestationId);
      const obtained = await storeRecording(services, found, await requireAllParts(db, found, body.id, body));

      return call.commit(async (tx) => {
        const recording = orNotFound(await find(tx, caller, body.id).for('update'));
        if (recording.attestationId) return sealedAs(tx, recording.attestationId);
        const claims = {
          ...recording.claims,
          deviceFinishedAt: body.deviceFinishedAt,
          ...(body.position && { position: body.position }),
        };
        const row = await open(
          services,
          tx,
          call,
          { ...recording, claims },
          { ...obtained, warnings: warningsFor(body) },
        );
        await tx
          .update(recordings)
          .set({ attestationId: row.id })
          .where(thisRecording(recording, recording.id));
        return summariseOneFor(tx, caller, row);
      });
    },
  } satisfies Partial<Handlers>;
}

/** The row is deleted, so that a device which comes back with the rest can still seal the whole. */
async function sealAbandoned(services: OnSiteServices, recording: RecordingRow) {
  const { db } = services;
  const whole = contiguousParts(await partsOf(db, recording, recording.id));
  const caller = await callerFor(db, recording);
  if (!caller || whole.length === 0 || whole.some(({ storedAt }) => storedAt > fromNow(-ABANDONED_MS)))
    return;
  const obtained = { ...(await storeRecording(services, recording, whole)), warnings: [WARNINGS.abandoned] };
  await transact(db, async (tx) => {
    const [taken] = await tx
      .delete(recordings)
      .where(and(thisRecording(recording, recording.id), isNull(recordings.attestationId)))
      .returning();
    const call = { caller, request: { ip: recording.address }, body: {} };
    if (taken) await open(services, tx, call, taken, obtained, await costsSomething(tx, caller, taken.type));
  });
}

/** Seals what was received of unfinished recordings, because the phone may have been lost or taken away. */
export async function sweepRecordings(services: OnSiteServices) {
  const { db, logger } = services;
  const isOld = and(isNull(recordings.attestationId), lt(recordings.createdAt, fromNow(-ABANDONED_MS)));
  for (const recording of await db.select().from(recordings).where(isOld)) {
    await sealAbandoned(services, recording).catch((err: unknown) =>
      logger.warn({ err }, 'An abandoned recording was not sealed'),
    );
  }
  const hasParts = sql`exists (select from ${parts} where ${and(eq(parts.actorId, recordings.actorId), eq(parts.setId, recordings.id))})`;
  await db.delete(recordings).where(and(lt(recordings.createdAt, fromNow(-REMEMBERED_MS)), not(hasParts)));
}
