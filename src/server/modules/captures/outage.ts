// A lost network pauses a batch, where it would otherwise fail every row in a few seconds.
import { and, eq, isNotNull, or, sql } from 'drizzle-orm';
import { isSampleUrl } from '#rules/sample';
import { only, type Db } from '../../db/database';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { batches } from './tables';

/** Until some site has answered, dead links look the same as a lost network. So the pause is kept short. */
const MAX_BLIND_PAUSE_MS = MINUTE;

export const NOT_PAUSED = { lostAt: null, probeAt: null };

const nextProbe = (lostAt: Date) =>
  fromNow(Math.min(Math.max((Date.now() - lostAt.getTime()) / 4, 1000), 30_000));

/** While a batch is paused, one row at a time tries the network. */
export async function scheduleNextProbe(db: Db, id: string) {
  const isPaused = and(eq(batches.id, id), isNotNull(batches.probeAt));
  const [paused] = await db.select({ lostAt: batches.lostAt }).from(batches).where(isPaused);
  if (paused?.lostAt)
    await db
      .update(batches)
      .set({ probeAt: nextProbe(paused.lostAt) })
      .where(isPaused);
}

export async function noteReached(db: Db, id: string, url: string) {
  if (isSampleUrl(url)) return;
  const { origin } = new URL(url);
  const hasChanged = or(sql`${batches.reachedOrigin} is distinct from ${origin}`, isNotNull(batches.lostAt));
  await db
    .update(batches)
    .set({ reachedOrigin: origin, ...NOT_PAUSED })
    .where(and(eq(batches.id, id), hasChanged));
}

/** After a failure that may be the network's: tells which it is, and pauses or resumes the batch. */
export async function checkNetwork(
  { db, capturer, config }: Uses<'db' | 'capturer' | 'config'>,
  id: string,
  signal: AbortSignal,
): Promise<'working' | 'lost' | 'lostTooLong'> {
  const thisOne = eq(batches.id, id);
  const batch = only(
    await db.select({ origin: batches.reachedOrigin, lostAt: batches.lostAt }).from(batches).where(thisOne),
  );
  if (batch.origin && (await capturer.canReach(batch.origin, signal))) {
    await db.update(batches).set(NOT_PAUSED).where(thisOne);
    return 'working';
  }
  const lostAt = batch.lostAt ?? new Date();
  const patience = batch.origin ? config.maxPauseMs : Math.min(config.maxPauseMs, MAX_BLIND_PAUSE_MS);
  const isTooLong = Date.now() - lostAt.getTime() >= patience;
  await db
    .update(batches)
    .set({ lostAt, probeAt: isTooLong ? null : nextProbe(lostAt) })
    .where(thisOne);
  return isTooLong ? 'lostTooLong' : 'lost';
}
