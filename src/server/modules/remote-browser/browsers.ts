import { and, eq, isNull, lt } from 'drizzle-orm';
import type { RecordingEnding } from '#capture';
import { transact, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError, HTTP_ERRORS } from '../../http/errors';
import type { Uses } from '../../services';
import { fromNow } from '../../time';
import { cancelAttestations, findOwned } from '../evidence';
import { REMOTE_BROWSER_ERRORS } from './errors';
import { remoteBrowsers } from './tables';

export const thisBrowser = (id: string) => eq(remoteBrowsers.id, id);
export const isWaiting = isNull(remoteBrowsers.startedAt);

/** Not even the main account may attach, because the browser holds this person's sign-ins. */
export async function findOperated(db: Db, caller: Caller, id: string) {
  const row = await findOwned(db, caller, id);
  if (row.method !== 'remoteBrowser' || row.personId !== caller.actor.id)
    throw new ApiError(HTTP_ERRORS.notFound);
  return row;
}

export async function runningBrowser(db: Db, id: string) {
  const [browser] = await db
    .select()
    .from(remoteBrowsers)
    .where(and(thisBrowser(id), isNull(remoteBrowsers.ending)))
    .for('update');
  if (!browser?.relayUrl) throw new ApiError(REMOTE_BROWSER_ERRORS.notRunning);
  return { ...browser, relayUrl: browser.relayUrl };
}

/** Records why the browser ends, unless a reason has been recorded already. */
export const markEnding = (db: Db, id: string, ending: RecordingEnding) =>
  db
    .update(remoteBrowsers)
    .set({ ending })
    .where(and(thisBrowser(id), isNull(remoteBrowsers.ending)));

/** Cancels the record. A browser that has started is closed by its job. Undefined if it is too late to cancel. */
export async function abandon({ jobs }: Uses<'jobs'>, tx: Tx, caller: Caller | undefined, id: string) {
  const waited = await tx
    .delete(remoteBrowsers)
    .where(and(thisBrowser(id), isWaiting))
    .returning();
  if (waited.length > 0) await jobs.cancel(tx, 'remote-browser', { id });
  await markEnding(tx, id, 'stopped');
  return (await cancelAttestations(tx, caller?.actor, [id])).at(0);
}

/** Cancels the queued browsers whose users have left. */
export async function abandonUnattended(services: Uses<'db' | 'config' | 'jobs'>) {
  const { db, config } = services;
  const isUnattended = and(isWaiting, lt(remoteBrowsers.heartbeatAt, fromNow(-config.remote.idleMs)));
  await transact(db, async (tx) => {
    for (const { id } of await tx.select().from(remoteBrowsers).where(isUnattended).for('update'))
      await abandon(services, tx, undefined, id);
  });
}
