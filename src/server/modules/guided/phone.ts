// What the holder of a recording's link does, with no login: shows codes, ticks steps and uploads.
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { Guide, GuidedFile } from '#generated/types';
import { formatSize } from '#rules/format';
import { checklistOf } from '#rules/guided';
import { transact, type Db, type Tx } from '../../db/database';
import type { Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { wholeList } from '../../http/paging';
import { lockRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { ofActiveAccounts } from '../accounts';
import { attestations, EVIDENCE_ERRORS, partsOf, requireAllParts, sealedFacts } from '../evidence';
import { sequence } from '../log';
import { describePart, receivePart } from '../uploads';
import { keepParts } from './check';
import { addCode, phasesOf } from './codes';
import { GUIDED_ERRORS } from './errors';
import { digestOf, statusOf } from './state';
import { guidedRecordings as table, type GuidedRow, type ReceivedFile } from './tables';

/** A link may send this many files of the largest size, so one that has leaked cannot fill the disk. */
const LARGEST_FILES = 4;

async function findByToken(db: Db, token: string) {
  const [row] = await db
    .select()
    .from(table)
    .where(and(eq(table.tokenHash, digestOf(token)), ofActiveAccounts(db, table)));
  if (!row) throw new ApiError(GUIDED_ERRORS.unknownLink);
  return row;
}

const lockByToken = async (tx: Tx, token: string) =>
  lockRow(tx, table, eq(table.id, (await findByToken(tx, token)).id));

function requireWaiting(row: GuidedRow) {
  const status = statusOf(row);
  if (status === 'waiting') return row;
  throw new ApiError(status === 'expired' ? GUIDED_ERRORS.expired : GUIDED_ERRORS.handedIn);
}

/** The client chooses the id, so it is mixed with the recording's. The link then reaches no other upload. */
const setIdOf = (row: GuidedRow, id: string) => digestOf(`${row.id} ${id.toLowerCase()}`).slice(0, 32);

async function describeGuide(db: Db, row: GuidedRow): Promise<Guide> {
  const { scene, ticked, verdict, attestationId } = row;
  // The video may show the link to anyone, so it tells nothing more once it has expired or its record is deleted.
  const [record] =
    attestationId && row.expiresAt > new Date()
      ? await db
          .select({ manifest: attestations.manifest })
          .from(attestations)
          .where(and(eq(attestations.id, attestationId), isNull(attestations.purgeAt)))
      : [];
  const manifest = record?.manifest;
  return {
    ...{ scene, ticked, status: statusOf(row), verdict: verdict ?? undefined },
    phases: await phasesOf(db, row.id),
    observations: manifest ? sealedFacts({ manifest }).observations : undefined,
  };
}

export function phoneHandlers(services: Uses<'db' | 'blobs' | 'config' | 'keyring' | 'jobs'>) {
  const { db, config, jobs } = services;

  async function receivedFile(tx: Tx, row: GuidedRow, file: GuidedFile): Promise<ReceivedFile> {
    const parts = await requireAllParts(tx, row, setIdOf(row, file.id), file);
    if (parts.reduce((sum, { bytes }) => sum + bytes, 0) > config.maxUploadBytes)
      throw new ApiError(EVIDENCE_ERRORS.fileTooLarge, { limit: formatSize(config.maxUploadBytes) });
    return {
      name: file.name,
      parts: parts.map((part) => ({ ...part, storedAt: part.storedAt.toISOString() })),
    };
  }

  return {
    viewGuide: async ({ path }) => describeGuide(db, await findByToken(db, path.token)),

    tickGuideSteps: ({ path, body }) =>
      transact(db, async (tx) => {
        const { id, scene } = requireWaiting(await lockByToken(tx, path.token));
        const ticked = checklistOf(scene).flatMap(({ key }) => (body.ticked.includes(key) ? key : []));
        await updateRow(tx, table, { ticked }, eq(table.id, id));
        return null;
      }),

    async issueGuideCode({ path, body }) {
      const { code, issuedAt } = await transact(db, async (tx) =>
        addCode(tx, requireWaiting(await lockByToken(tx, path.token)).id, body.phase),
      );
      await sequence(services);
      return { code, issuedAt: issuedAt.toISOString() };
    },

    async listGuideParts({ path }) {
      const row = await findByToken(db, path.token);
      return wholeList((await partsOf(db, row, setIdOf(row, path.id))).map(describePart));
    },

    async uploadGuidePart(call) {
      const row = requireWaiting(await findByToken(db, call.path.token));
      const limit = LARGEST_FILES * config.maxUploadBytes;
      if (row.sentBytes >= limit) throw new ApiError(GUIDED_ERRORS.tooMuchSent, { limit: formatSize(limit) });
      const part = await receivePart(services, row, setIdOf(row, call.path.id), call);
      await updateRow(
        db,
        table,
        { sentBytes: sql`${table.sentBytes} + ${part.bytes}` },
        eq(table.id, row.id),
      );
      return part;
    },

    finishGuide: ({ path, body: { video, screenshots = [] }, request, commit }) =>
      commit(async (tx, audit) => {
        const row = await lockByToken(tx, path.token);
        if (!video && screenshots.length === 0) throw new ApiError(GUIDED_ERRORS.noFiles);
        audit.actorId = row.person.id;
        audit.subjects.push(row.id);
        const digest = digestOf([video, ...screenshots].map((file) => file?.partsDigest).join());
        const isHandedIn = row.received ?? row.attestationId;
        if (isHandedIn && row.uploadDigests.at(-1) === digest) return describeGuide(tx, row);
        requireWaiting(row);
        if (row.uploadDigests.includes(digest)) throw new ApiError(GUIDED_ERRORS.sameUpload);

        const pictures: ReceivedFile[] = [];
        for (const file of screenshots) pictures.push(await receivedFile(tx, row, file));
        const received = {
          video: video && (await receivedFile(tx, row, video)),
          screenshots: pictures,
          at: new Date().toISOString(),
          address: request.ip,
        };
        await keepParts(tx, received);
        await jobs.enqueue(tx, 'check-recording', [{ id: row.id }]);
        const changes = { received, uploadDigests: [...row.uploadDigests, digest] };
        return describeGuide(tx, await updateRow(tx, table, changes, eq(table.id, row.id)));
      }),
  } satisfies Partial<Handlers>;
}
