import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { and, eq, gt, lt, notInArray, or } from 'drizzle-orm';
import pLimit from 'p-limit';
import { assembleRecording, CaptureFault } from '#capture';
import type { Warning } from '#generated/types';
import { only, transact } from '../../db/database';
import type { Puller } from '../../jobs/job';
import { VERSION } from '../../paths';
import { withScratchFolder } from '../../scratch';
import { fromNow, MINUTE } from '../../time';
import { storeCaptureResult } from '../captures';
import {
  attestationById,
  completeAttestation,
  concatParts,
  expireParts,
  failAttestations,
  partsOf,
  startAttestation,
  type AttestationRow,
} from '../evidence';
import { cancelSessionCaptures } from '../imports';
import { remoteBrowsers, type RemoteBrowserRow } from './tables';
import { isWaiting, markEnding, REMOTE_QUEUE, thisBrowser } from './browsers';
import { record, type RemoteServices } from './session';

const ALIVE_EVERY_MS = 10_000;
/** After this long without a sign of its worker, another seals what a browser recorded. */
const ORPHANED_MS = 2 * MINUTE;

const { id, workerId: ownerId, aliveAt, createdAt } = remoteBrowsers;

/** One that a crash left behind goes first, and then the one that has waited longest. */
const claimNext = ({ db, config, workerId }: RemoteServices, inHand: string[]) =>
  transact(db, async (tx) => {
    const isStray = or(
      and(eq(ownerId, workerId), notInArray(id, inHand)),
      lt(aliveAt, fromNow(-ORPHANED_MS)),
    );
    const isAttended = gt(remoteBrowsers.heartbeatAt, fromNow(-config.remote.idleMs));
    const [found] = await tx
      .select()
      .from(remoteBrowsers)
      .where(or(isStray, and(isWaiting, isAttended)))
      .orderBy(isWaiting, createdAt)
      .limit(1)
      .for('update', { skipLocked: true });
    if (!found) return undefined;
    const isNew = found.startedAt === null;
    const changes = isNew
      ? { startedAt: new Date(), endsAt: fromNow(config.remote.limitMs) }
      : { ending: found.ending ?? 'interrupted' };
    const browser = only(
      await tx
        .update(remoteBrowsers)
        .set({ workerId, aliveAt: new Date(), ...changes })
        .where(thisBrowser(found.id))
        .returning(),
    );
    return {
      browser,
      isNew,
      row: (isNew && (await startAttestation(tx, found.id))) || (await attestationById(tx, found.id)),
    };
  });

async function* journalOf(services: RemoteServices, row: AttestationRow, { journalId }: RemoteBrowserRow) {
  for (const [position, part] of (await partsOf(services.db, row, journalId)).entries()) {
    if (part.index !== position) throw new Error('A piece is missing');
    yield await buffer(concatParts(services, [part]).chunks);
  }
}

const failRecording = (services: RemoteServices, id: string, warnings: Warning[]) =>
  transact(services.db, (tx) => failAttestations(services, tx, [id], warnings));

/** Safe to repeat. The journal goes only once what it held is sealed or unwanted. */
async function conclude(services: RemoteServices, browserId: string, workDir: string) {
  const { db } = services;
  await markEnding(db, browserId, 'interrupted');
  const [browser] = await db.select().from(remoteBrowsers).where(thisBrowser(browserId));
  if (!browser) return;
  if (browser.batchId) await cancelSessionCaptures(services, browserId, browser.batchId);
  const row = await attestationById(db, browserId);
  if (row.status === 'collecting') {
    const ending = (browser.isWhole && browser.ending) || 'interrupted';
    const result = await assembleRecording({
      pieces: journalOf(services, row, browser),
      ending,
      workDir,
      productVersion: VERSION,
    });
    if (result.outcome === 'failed') await failRecording(services, row.id, result.warnings);
    else {
      const obtained = await storeCaptureResult(services, row, result);
      await transact(db, (tx) => completeAttestation(services, tx, row.id, obtained));
    }
  }
  await expireParts(db, row, browser.journalId);
  await db.delete(remoteBrowsers).where(thisBrowser(browserId));
}

export function remoteWorker(services: RemoteServices): Puller {
  const { db, config, logger, workerId } = services;
  const oneAtATime = pLimit(1);
  const inHand = new Set<string>();

  async function serve(
    { browser, row, isNew }: NonNullable<Awaited<ReturnType<typeof claimNext>>>,
    folder: string,
    stopping: AbortSignal,
  ) {
    if (isNew) {
      await record(services, row, browser, await mkdtemp(join(folder, 'browser-')), stopping).catch(
        (err: unknown) =>
          err instanceof CaptureFault
            ? failRecording(services, row.id, [err.warning])
            : logger.error({ err, attestation: row.id }, 'A remote browser failed'),
      );
    }
    // At shutdown the journal is safe, and the next start seals it.
    if (!stopping.aborted) await conclude(services, row.id, await mkdtemp(join(folder, 'files-')));
  }

  async function pull(stopping: AbortSignal) {
    const claimed = await oneAtATime(async () => {
      const next = await claimNext(services, [...inHand]);
      if (next) inHand.add(next.row.id);
      return next;
    });
    if (!claimed) return false;
    const ours = and(thisBrowser(claimed.row.id), eq(ownerId, workerId));
    const timer = setInterval(
      () =>
        void db
          .update(remoteBrowsers)
          .set({ aliveAt: new Date() })
          .where(ours)
          .catch(() => undefined),
      ALIVE_EVERY_MS,
    );
    try {
      await withScratchFolder(services, (folder) => serve(claimed, folder, stopping));
    } catch (error) {
      // It is tried again as an orphan, and not at once.
      await db.update(remoteBrowsers).set({ workerId: null }).where(ours);
      throw error;
    } finally {
      clearInterval(timer);
      inHand.delete(claimed.row.id);
    }
    return true;
  }

  return { name: REMOTE_QUEUE, slots: config.remote.slots, pull };
}
