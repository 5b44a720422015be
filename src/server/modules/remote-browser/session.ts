import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq } from 'drizzle-orm';
import type { RecordingEnding, RemoteBrowser } from '#capture';
import type { Uses } from '../../services';
import { DAY } from '../../time';
import type { CaptureServices } from '../captures';
import { storePart, type AttestationRow } from '../evidence';
import { remoteBrowsers, type RemoteBrowserRow } from './tables';
import { BatchRun } from './batch-run';
import { markEnding, thisBrowser } from './browsers';
import { ViewerSocket } from './viewer-socket';

const LOOK_MS = 400;
/** A journal waits for its sealing however long the server is down. */
const JOURNAL_KEPT_MS = 3650 * DAY;

export type RemoteServices = CaptureServices & Uses<'workerId'>;

async function untilEnding(
  { db, config, workerId }: RemoteServices,
  id: string,
  remote: RemoteBrowser,
  batch: BatchRun,
  stopping: AbortSignal,
): Promise<RecordingEnding> {
  for (let workedAt = 0; ; await sleep(LOOK_MS)) {
    const [browser] = await db
      .select()
      .from(remoteBrowsers)
      .where(and(thisBrowser(id), eq(remoteBrowsers.workerId, workerId)));
    if (!browser || stopping.aborted) return 'interrupted';
    if (browser.ending || remote.hasFailed) return browser.ending ?? 'stopped';
    if (browser.endsAt && browser.endsAt <= new Date()) return 'timeLimit';
    if (batch.isWorking && !batch.pause) workedAt = Date.now();
    if (Date.now() - Math.max(workedAt, browser.heartbeatAt.getTime()) > config.remote.idleMs)
      return 'clientLost';
  }
}

async function attend(
  services: RemoteServices,
  { id, batchId }: RemoteBrowserRow,
  remote: RemoteBrowser,
  batch: BatchRun,
  stopping: AbortSignal,
) {
  const { db, logger } = services;
  const ended = new AbortController();
  // The sign-in is not kept beyond its batch.
  const rows =
    batchId &&
    batch
      .run(services, id, ended.signal)
      .then(
        () => markEnding(db, id, 'stopped'),
        (err: unknown) => {
          logger.error({ err }, "A remote browser's batch failed");
          return markEnding(db, id, 'interrupted');
        },
      )
      .catch(() => undefined);
  try {
    await markEnding(db, id, await untilEnding(services, id, remote, batch, stopping));
  } finally {
    ended.abort();
    await rows;
  }
}

/** Runs a remote browser until it ends. What it recorded is then in its journal. */
export async function record(
  services: RemoteServices,
  row: AttestationRow,
  browser: RemoteBrowserRow,
  workDir: string,
  stopping: AbortSignal,
) {
  const { db, config, capturer } = services;
  const viewer = await ViewerSocket.open(config.remote.relayHost);
  let batch: BatchRun | undefined;
  let pieces = 0;
  try {
    const remote = await capturer.openRemote({
      ...{
        no: row.no,
        device: row.device ?? 'desktop',
        url: row.source ?? undefined,
        workDir,
        timeZone: config.timeZone,
      },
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
      await db.update(remoteBrowsers).set({ relayUrl: viewer.url }).where(thisBrowser(row.id));
      await attend(services, browser, remote, batch, stopping);
    } finally {
      const isWhole = await remote.close();
      await db.update(remoteBrowsers).set({ isWhole }).where(thisBrowser(row.id));
    }
  } finally {
    viewer.close();
  }
}
