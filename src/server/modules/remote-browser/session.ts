import { setTimeout as sleep } from 'node:timers/promises';
import { and } from 'drizzle-orm';
import type { RecordingEnding, RemoteBrowser } from '#capture';
import { fence } from '../../jobs/fence';
import type { JobRun } from '../../jobs/registry';
import { DAY } from '../../time';
import type { CaptureServices } from '../captures';
import { storePart, type AttestationRow } from '../evidence';
import { remoteBrowsers, type RemoteBrowserRow } from './tables';
import { BatchRun } from './batch-run';
import { markEnding, thisBrowser } from './browsers';
import { ViewerSocket } from './viewer-socket';

const POLL_MS = 400;
/** A journal waits for its sealing however long the server is down. */
const JOURNAL_KEPT_MS = 3650 * DAY;

async function untilEnding(
  { db, config }: CaptureServices,
  id: string,
  remote: RemoteBrowser,
  batch: BatchRun,
  run: JobRun,
): Promise<RecordingEnding> {
  for (let workedAt = 0; ; await sleep(POLL_MS)) {
    const [browser] = await db
      .select()
      .from(remoteBrowsers)
      .where(and(thisBrowser(id), fence(run)));
    if (!browser || run.signal.aborted) return 'interrupted';
    if (browser.ending || remote.hasFailed) return browser.ending ?? 'stopped';
    if (browser.endsAt && browser.endsAt <= new Date()) return 'timeLimit';
    if (batch.isWorking && !batch.pause) workedAt = Date.now();
    if (Date.now() - Math.max(workedAt, browser.heartbeatAt.getTime()) > config.remote.idleMs)
      return 'clientLost';
  }
}

async function runUntilEnding(
  services: CaptureServices,
  { id, batchId }: RemoteBrowserRow,
  remote: RemoteBrowser,
  batch: BatchRun,
  run: JobRun,
) {
  const { db, logger } = services;
  const ended = new AbortController();
  // The sign-in is not kept beyond its batch.
  const rows =
    batchId &&
    batch
      .run(services, id, { id: run.id, signal: ended.signal })
      .then(
        () => markEnding(db, id, 'stopped'),
        (err: unknown) => {
          logger.error({ err }, "A remote browser's batch failed");
          return markEnding(db, id, 'interrupted');
        },
      )
      .catch(() => undefined);
  try {
    await markEnding(db, id, await untilEnding(services, id, remote, batch, run));
  } finally {
    ended.abort();
    await rows;
  }
}

/** Runs a remote browser until it ends. What it recorded is then in its journal. */
export async function record(
  services: CaptureServices,
  row: AttestationRow,
  browser: RemoteBrowserRow,
  workDir: string,
  run: JobRun,
) {
  const { db, config, capturer } = services;
  const viewer = await ViewerSocket.open(config.remote.relayHost);
  let batch: BatchRun | undefined;
  let pieces = 0;
  const isOurs = and(thisBrowser(row.id), fence(run));
  try {
    const remote = await capturer.openRemote({
      no: row.no,
      device: row.device ?? 'desktop',
      url: row.source ?? undefined,
      workDir,
      timeZone: config.timeZone,
      requestedBy: { id: row.personId, name: row.actorName },
      store: (piece) => storePart(services, row, browser.journalId, pieces++, piece, JOURNAL_KEPT_MS),
      onPicture: (picture) => viewer.show(picture),
      onState: (state) => viewer.tell({ ...state, pause: batch?.pause }),
    });
    try {
      batch = new BatchRun(remote);
      viewer.onAttachment = (isAttached) => remote.log(isAttached ? 'attach' : 'detach');
      viewer.onCommand = (command) =>
        command.type === 'resume' || command.type === 'skip'
          ? batch?.resume(command.type === 'resume')
          : remote.handle(command);
      await db.update(remoteBrowsers).set({ relayUrl: viewer.url }).where(isOurs);
      await runUntilEnding(services, browser, remote, batch, run);
    } finally {
      const isWhole = await remote.close();
      await db.update(remoteBrowsers).set({ isWhole }).where(isOurs);
    }
  } finally {
    viewer.close();
  }
}
