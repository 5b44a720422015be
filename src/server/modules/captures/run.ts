import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq } from 'drizzle-orm';
import { type CaptureRequest, type CaptureResult, type CaptureStage, type SignIn } from '#capture';
import { enums } from '#generated/enums';
import type { Warning } from '#generated/types';
import type { Text } from '#rules/text';
import type { JobRun } from '../../jobs/registry';
import { isOutage } from '../../outage';
import { withScratchFolder } from '../../scratch';
import { isDiskFull, type Uses } from '../../services';
import { attestations, completeAttestation, failAttestations } from '../evidence';
import { slowDown, speedUp } from '../pacing';
import { checkNetwork, noteReached } from './outage';
import { finishRun, isCurrentRun, putBack, startCapture, type CaptureRun } from './queue';
import { storeCaptureResult } from './result';
import { captureQueue } from './tables';

export type CaptureServices = Uses<
  'db' | 'blobs' | 'jobs' | 'capturer' | 'scratchDir' | 'logger' | 'config' | 'announceEnded'
>;

/** A page that brings the server down must not do so for ever. */
const MAX_INTERRUPTIONS = 3;

const OUTAGE_PAUSE_MS = 2000;

const FAILURES = {
  interrupted: {
    code: 'interrupted',
    zh: '取证过程中服务器多次中断，未取得任何内容。请重试。',
    en: 'The server went down several times during this capture, and nothing was obtained. Try again.',
  },
  diskFull: {
    code: 'diskFull',
    zh: '服务器磁盘已满，未能保存本次取证。请联系运营者释放空间后重试。',
    en: "The server's disk is full, so the capture could not be stored. Ask the operator to free space, then try again.",
  },
  internal: {
    code: 'internal',
    zh: '服务器出错，未能保存本次取证。请重试；运营者可在日志中查看原因。',
    en: 'The server met a fault, and the capture was not stored. Try again; the operator can see the cause in the log.',
  },
} satisfies Record<string, Warning>;

const requestOf = (run: CaptureRun) =>
  ({
    url: run.source ?? '',
    type: enums.CaptureType.find((type) => type === run.type) ?? 'web',
    device: run.device ?? undefined,
    print: run.wantsPrint,
    open: run.wantsOpening,
    requestedBy: { id: run.personId, name: run.actorName },
  }) satisfies Partial<CaptureRequest>;

/** A remote browser in which the user has signed in, and whose sign-in a capture borrows. */
export interface BorrowedSession {
  getSignIn(): Promise<SignIn>;
  /** Asks the user to get past a sign-in page or a challenge. Resolves to whether to capture the page again. */
  askForHelp(url: string, why: Text, signal: AbortSignal): Promise<boolean>;
}

type Control = Required<Pick<CaptureRequest, 'signal' | 'onStage'>>;

const failRun = (services: CaptureServices, run: CaptureRun, warnings: Warning[]) =>
  finishRun(services.db, run, (tx) => failAttestations(services, tx, [run.id], warnings));

async function capture(
  services: CaptureServices,
  run: CaptureRun,
  control: Control,
  folder: string,
  session?: BorrowedSession,
) {
  const { db, capturer } = services;
  const request = { ...requestOf(run), ...control };
  const attempt = async () =>
    capturer.capture({
      ...request,
      signIn: await session?.getSignIn(),
      workDir: await mkdtemp(join(folder, 'try-')),
    });
  async function userGetsPastWall({ warnings }: CaptureResult) {
    const wall = warnings.find(({ code }) => code === 'loginWall' || code === 'botChallenge');
    return wall && (await session?.askForHelp(request.url, wall, control.signal));
  }

  let result = await attempt();
  while (await userGetsPastWall(result)) result = await attempt();
  if (run.batchId && result.networkSuspect && !session) {
    const network = await checkNetwork(services, run.batchId, control.signal);
    // To the back of the queue, so that the next try of the network is with another link.
    if (network === 'lost') return putBack(db, run, { queuedAt: new Date() });
    // It may have come back only just now.
    if (network === 'working') result = await attempt();
  }
  if (result.rateLimit) await slowDown(db, run.host, result.rateLimit.retryAfterSeconds);
  else if (result.outcome !== 'failed') await speedUp(db, run.host);
  if (result.outcome === 'failed') return failRun(services, run, result.warnings);
  if (run.batchId) await noteReached(db, run.batchId, request.url);

  const method = session && run.method === 'browser' ? 'signedInBrowser' : run.method;
  const obtained = await storeCaptureResult(services, { ...run, method }, result);
  await finishRun(db, run, (tx) => completeAttestation(services, tx, run.id, obtained));
}

const POLL_MS = 700;

/** Saves a running capture's stage, and aborts with its job or once its row says that it is no longer wanted. */
function watchCapture({ db, logger }: Uses<'db' | 'logger'>, run: CaptureRun, signal: AbortSignal) {
  const unwanted = new AbortController();
  const isRunning = and(eq(attestations.id, run.id), eq(attestations.status, 'collecting'));
  let stage: CaptureStage | undefined;

  async function poll() {
    const [current] = await db
      .select({ stage: attestations.stage })
      .from(captureQueue)
      .innerJoin(attestations, eq(attestations.id, captureQueue.id))
      .where(isCurrentRun(run));
    if (!current) unwanted.abort();
    else if (stage && stage !== current.stage) await db.update(attestations).set({ stage }).where(isRunning);
  }
  const timer = setInterval(
    () => void poll().catch((err: unknown) => logger.warn({ err }, 'Progress was not saved')),
    POLL_MS,
  );
  return {
    signal: AbortSignal.any([signal, unwanted.signal]),
    onStage: (reached: CaptureStage) => void (stage = reached),
    end: () => clearInterval(timer),
  };
}

/** Completes or fails a started capture, or puts it back in the queue at shutdown. */
export async function runCapture(
  services: CaptureServices,
  run: CaptureRun,
  signal: AbortSignal,
  session?: BorrowedSession,
) {
  const { db, blobs, logger } = services;
  if (run.interruptions >= MAX_INTERRUPTIONS) return failRun(services, run, [FAILURES.interrupted]);
  const watch = watchCapture(services, run, signal);

  try {
    await blobs.ensureRoom(0);
    await withScratchFolder(services, (folder) => capture(services, run, watch, folder, session));
  } catch (err) {
    if (watch.signal.aborted) return await putBack(db, run);
    // The database or the store is down. That is no fault of the page's, so the capture waits and does not fail.
    if (isOutage(err)) return await sleep(OUTAGE_PAUSE_MS).then(() => putBack(db, run));
    logger.error({ err, attestation: run.id }, 'A capture could not be stored');
    await failRun(services, run, [isDiskFull(err) ? FAILURES.diskFull : FAILURES.internal]);
    // Our own fault also fails the job, so that the operator sees it. A remote browser goes on with its other rows.
    if (!isDiskFull(err) && !session) throw err;
  } finally {
    watch.end();
  }
}

/** Runs the next capture that borrows this remote browser's sign-in. False if none waits. */
export async function runNextInSession(
  services: CaptureServices,
  remoteBrowserId: string,
  session: BorrowedSession,
  jobRun: JobRun,
) {
  const [next] = await services.db
    .select({ id: captureQueue.id })
    .from(captureQueue)
    .where(eq(captureQueue.remoteBrowserId, remoteBrowserId))
    .orderBy(captureQueue.position)
    .limit(1);
  const run = next && (await startCapture(services, next, jobRun));
  if (run) await runCapture(services, run, jobRun.signal, session);
  return run !== undefined;
}
