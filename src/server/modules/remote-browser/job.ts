import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { and, gt } from 'drizzle-orm';
import { assembleRecording, CaptureFault } from '#capture';
import { transact, type Tx } from '../../db/database';
import { fence } from '../../jobs/fence';
import type { JobHandler, JobRun } from '../../jobs/registry';
import { isOutage } from '../../outage';
import { VERSION } from '../../paths';
import { withScratchFolder } from '../../scratch';
import { fromNow } from '../../time';
import { storeCaptureResult, type CaptureServices } from '../captures';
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
import { isWaiting, markEnding, thisBrowser } from './browsers';
import { record } from './session';

/** Marks the browser as started. Undefined if it is no longer queued, or its user has left. */
const start = ({ db, config }: CaptureServices, id: string, run: JobRun) =>
  transact(db, async (tx) => {
    const isAttended = gt(remoteBrowsers.heartbeatAt, fromNow(-config.remote.idleMs));
    const [browser] = await tx
      .update(remoteBrowsers)
      .set({ startedAt: new Date(), endsAt: fromNow(config.remote.limitMs) })
      .where(and(thisBrowser(id), isWaiting, isAttended, fence(run)))
      .returning();
    return browser && { browser, row: (await startAttestation(tx, id)) ?? (await attestationById(tx, id)) };
  });

/** Assembly treats an unreadable piece as damage, and seals what came before it. An outage must fail the job instead. */
async function assemble(
  services: CaptureServices,
  row: AttestationRow,
  browser: RemoteBrowserRow,
  workDir: string,
) {
  const parts = await partsOf(services.db, row, browser.journalId);
  let outage: Error | undefined;
  async function* journal() {
    for (const [position, part] of parts.entries()) {
      if (part.index !== position) throw new Error('A piece is missing');
      yield await buffer(concatParts(services, [part]).chunks).catch((error: Error) => {
        if (isOutage(error)) outage = error;
        throw error;
      });
    }
  }
  const ending = (browser.isWhole && browser.ending) || 'interrupted';
  const result = await assembleRecording({ pieces: journal(), ending, workDir, productVersion: VERSION });
  if (outage) throw outage;
  return result;
}

/** The journal is deleted in the same transaction that saves what it held, so a crash or a late run cannot lose it. */
const end = (
  services: CaptureServices,
  row: AttestationRow,
  run: JobRun,
  save?: (tx: Tx) => Promise<unknown>,
) =>
  transact(services.db, async (tx) => {
    const [browser] = await tx
      .delete(remoteBrowsers)
      .where(and(thisBrowser(row.id), fence(run)))
      .returning();
    if (!browser) return;
    await save?.(tx);
    await expireParts(tx, row, browser.journalId);
  });

/** Makes evidence of what a browser recorded, in this run or before a crash. Safe to repeat. */
async function saveRecording(services: CaptureServices, id: string, run: JobRun, workDir: string) {
  const { db } = services;
  const [browser] = await db.select().from(remoteBrowsers).where(thisBrowser(id));
  // One that still waits has lost its user, and `abandonUnattended` cancels it.
  if (!browser?.startedAt) return;
  await markEnding(db, id, 'interrupted');
  if (browser.batchId) await cancelSessionCaptures(services, id, browser.batchId);
  const row = await attestationById(db, id);
  if (row.status !== 'collecting') return end(services, row, run);

  const result = await assemble(services, row, browser, workDir);
  if (result.outcome === 'failed')
    return end(services, row, run, (tx) => failAttestations(services, tx, [id], result.warnings));
  const obtained = await storeCaptureResult(services, row, result);
  return end(services, row, run, (tx) => completeAttestation(services, tx, id, obtained));
}

async function runBrowser(services: CaptureServices, id: string, run: JobRun, workDir: string) {
  const started = await start(services, id, run);
  if (!started) return;
  try {
    await record(services, started.row, started.browser, workDir, run);
  } catch (err) {
    if (!(err instanceof CaptureFault)) throw err;
    await transact(services.db, (tx) => failAttestations(services, tx, [id], [err.warning]));
  }
}

/** The first run has the browser. A later one, after a crash, a shutdown or a failure, saves what was recorded. */
export const remoteBrowserJob = (services: CaptureServices): JobHandler<{ id: string }> => ({
  findDue: () => services.db.select({ id: remoteBrowsers.id }).from(remoteBrowsers),

  run: ({ id }, run) =>
    withScratchFolder(services, async (folder) => {
      await runBrowser(services, id, run, await mkdtemp(join(folder, 'browser-')));
      run.signal.throwIfAborted();
      await saveRecording(services, id, run, await mkdtemp(join(folder, 'files-')));
    }),
});
