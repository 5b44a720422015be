import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { CaptureRequest, LentSignIn } from '#capture';
import type { Warning } from '#generated/types';
import type { Text } from '#rules/text';
import { isOutage } from '../../../outage';
import { withScratchFolder } from '../../../scratch';
import { isDiskFull, type Uses } from '../../../services';
import { judgeNetwork, noteReached } from '../batches/outage';
import { isWall } from '../charging';
import { move } from '../records/status';
import type { AttestationRow } from '../tables';
import { fail, isStillOurs, keep } from './keep';
import { adjustPace } from './pacing';
import { watchCapture } from './watch';

export type CaptureServices = Uses<'db' | 'blobs' | 'jobs' | 'capturer' | 'scratchDir' | 'logger' | 'config'>;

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

const requestOf = (row: AttestationRow) =>
  ({
    url: row.source ?? '',
    type: row.type === 'shop' || row.type === 'video' ? row.type : 'web',
    device: row.device ?? undefined,
    print: row.wantsPrint,
    requestedBy: { id: row.personId, name: row.actorName },
  }) satisfies Partial<CaptureRequest>;

/** A remote browser whose sign-in a capture borrows. */
export interface Lender {
  lend(): Promise<LentSignIn>;
  /** Asks a person to get past a wall. Resolves to whether the page should be captured again. */
  askForHelp(url: string, why: Text, signal: AbortSignal): Promise<boolean>;
}

async function capture(
  services: CaptureServices,
  row: AttestationRow,
  control: Control,
  folder: string,
  lender?: Lender,
) {
  const { db, capturer } = services;
  const request = { ...requestOf(row), ...control };
  const attempt = async () =>
    capturer.capture({
      ...request,
      signIn: await lender?.lend(),
      workDir: await mkdtemp(join(folder, 'try-')),
    });

  let result = await attempt();
  for (
    let wall;
    lender &&
    (wall = result.warnings.find(isWall)) &&
    (await lender.askForHelp(request.url, wall, control.signal));
  )
    result = await attempt();
  if (row.batchId && result.networkSuspect && !lender) {
    const network = await judgeNetwork(services, row.batchId, control.signal);
    // To the back, so that one dead link is not the only one to try.
    if (network === 'lost')
      return move(db, row.id, 'putBack', { set: { queuedAt: new Date() }, onlyIf: isStillOurs(row) });
    // It may have come back only just now.
    if (network === 'working') result = await attempt();
  }
  await adjustPace(db, row.host ?? '', result);
  if (result.outcome === 'failed') return fail(services, row, result.warnings);
  if (row.batchId) await noteReached(db, row.batchId, request.url);
  return keep(services, row, result);
}

type Control = Required<Pick<CaptureRequest, 'signal' | 'onStage'>>;

/** Takes a claimed capture to `uploading` or `failed`, or back to the queue at shutdown. */
export async function runCapture(
  services: CaptureServices,
  row: AttestationRow,
  stopping: AbortSignal,
  lender?: Lender,
) {
  const { db, blobs, logger } = services;
  if (row.interruptions >= MAX_INTERRUPTIONS) return fail(services, row, [FAILURES.interrupted]);
  const watch = watchCapture(services, row, stopping);

  try {
    await blobs.ensureRoom(0);
    await withScratchFolder(services, (folder) => capture(services, row, watch, folder, lender));
  } catch (err) {
    const putBack = () => move(db, row.id, 'putBack', { onlyIf: isStillOurs(row) });
    if (watch.signal.aborted) return void (await putBack());
    // That is no fault of the page's, so the capture waits and does not fail.
    if (isOutage(err)) return void (await sleep(OUTAGE_PAUSE_MS).then(putBack));
    logger.error({ err, attestation: row.id }, 'A capture could not be stored');
    await fail(services, row, [isDiskFull(err) ? FAILURES.diskFull : FAILURES.internal]);
  } finally {
    watch.end();
  }
}
