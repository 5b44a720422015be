import { and, eq, inArray, isNull, lt } from 'drizzle-orm';
import { describeLinkProblem, readLink } from '#rules/links';
import { SOCKET_PATH } from '#rules/remote-browser';
import { only, advisoryLock, type Tx } from '../../db/database';
import type { Call, Handlers } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import type { Uses } from '../../services';
import { fromNow } from '../../time';
import { requireWriteAccess, shortLink } from '../accounts';
import { attestations, findOwned, openAttestations, requireTransition, summariseOneFor } from '../evidence';
import { findBatch, retryBatch } from '../imports';
import { listAttestations } from '../records';
import { REMOTE_BROWSER_ERRORS } from './errors';
import { remoteBrowsers } from './tables';
import { abandon, findOperated, isWaiting, markEnding, runningBrowser } from './browsers';

const MAX_OPEN = 2;

const secondsBetween = (from: Date, to: Date) =>
  Math.max(0, Math.round((to.getTime() - from.getTime()) / 1000));

function startOf(typed = ''): string | undefined {
  if (!typed.trim()) return undefined;
  const link = readLink(typed);
  if ('problem' in link) throw invalidAt('url', describeLinkProblem(link.problem, typed));
  return link.url;
}

async function createProcess({ jobs }: Uses<'jobs'>, tx: Tx, call: Call<'createProcess'>) {
  const { caller } = call;
  const { url, device = 'desktop', batchId } = call.body;
  const batch = batchId
    ? await requireWriteAccess(tx, caller, await findBatch(tx, caller, batchId))
    : undefined;
  // A browser that signs in for a batch is filed with it.
  const body = { ...call.body, caseId: call.body.caseId ?? batch?.caseId ?? undefined };
  await advisoryLock(tx, `remote ${caller.actor.id}`);
  const own = tx
    .select({ id: attestations.id })
    .from(attestations)
    .where(eq(attestations.personId, caller.actor.id));
  const isOpen = and(isNull(remoteBrowsers.ending), inArray(remoteBrowsers.id, own));
  if ((await tx.$count(remoteBrowsers, isOpen)) >= MAX_OPEN)
    throw new ApiError(REMOTE_BROWSER_ERRORS.tooManyBrowsers, { limit: MAX_OPEN });
  const rows = await openAttestations(tx, { ...call, body }, [
    {
      type: device === 'phone' ? 'mobile' : 'process',
      method: 'remoteBrowser',
      source: startOf(url),
      device,
      wantsMessage: true,
    },
  ]);
  const row = only(rows);
  await tx.insert(remoteBrowsers).values({ id: row.id, batchId });
  await jobs.enqueue(tx, 'remote-browser', [{ id: row.id }]);
  return summariseOneFor(tx, caller, row);
}

export function remoteBrowserHandlers(
  services: Uses<'db' | 'config' | 'jobs' | 'keyring' | 'announceEnded'>,
) {
  const { db, config } = services;
  return {
    createProcess: (call) => call.commit((tx) => createProcess(services, tx, call)),
    listProcesses: ({ caller, body }) => listAttestations(services, caller, body, ['process', 'mobile']),

    async getProcessOperator({ caller, path }) {
      const { no, holderName, actorName } = await findOwned(db, caller, path.id);
      return { no, holderName, actorName };
    },

    async getProcessTime({ caller, body }) {
      const { id, status } = await findOperated(db, caller, body.id);
      const now = new Date();
      const [browser] = await db
        .update(remoteBrowsers)
        .set({ heartbeatAt: now })
        .where(eq(remoteBrowsers.id, id))
        .returning();
      const { startedAt, endsAt, ending, createdAt = now, batchId } = browser ?? {};
      return {
        status,
        elapsed: secondsBetween(startedAt ?? now, now),
        remaining: browser ? secondsBetween(now, endsAt ?? fromNow(config.remote.limitMs)) : 0,
        ahead:
          status === 'queued'
            ? await db.$count(remoteBrowsers, and(isWaiting, lt(remoteBrowsers.createdAt, createdAt)))
            : 0,
        isEnding: ending !== null,
        batchId: batchId ?? undefined,
      };
    },

    async getProcessLink({ caller, body }) {
      const { id } = await runningBrowser(db, (await findOperated(db, caller, body.id)).id);
      return shortLink(services, caller, SOCKET_PATH + id);
    },

    stopProcess: ({ caller, body, commit }) =>
      commit(async (tx) => {
        const row = await findOperated(tx, caller, body.id);
        if (row.status === 'queued') throw new ApiError(REMOTE_BROWSER_ERRORS.notRunning);
        await markEnding(tx, row.id, 'stopped');
        return summariseOneFor(tx, caller, row);
      }),

    cancelProcess: ({ caller, body, commit }) =>
      commit(async (tx) => {
        const row = await findOperated(tx, caller, body.id);
        return summariseOneFor(
          tx,
          caller,
          row.status === 'cancelled' ? row : requireTransition(await abandon(services, tx, caller, row.id)),
        );
      }),

    runBatchInProcess: (call) =>
      call.commit(async (tx) => {
        const row = await findOperated(tx, call.caller, call.body.id);
        // The lock keeps the browser from ending between this and the cancelling of its rows.
        const { id, batchId } = await runningBrowser(tx, row.id);
        if (!batchId) throw new ApiError(REMOTE_BROWSER_ERRORS.notRunning);
        return retryBatch(services, tx, call, batchId, id);
      }),
  } satisfies Partial<Handlers>;
}
