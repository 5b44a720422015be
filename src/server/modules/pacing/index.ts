// Crawls keep a gap between their requests to a host. After it pushes back, so do batches. A single capture never waits.
import { setTimeout as sleep } from 'node:timers/promises';
import { and, eq, gt, lt, sql } from 'drizzle-orm';
import { only, type Db } from '../../db/database';
import { DAY, fromNow, MINUTE } from '../../time';
import { hostPacing } from './tables';

export { hostPacing };

const FIRST_GAP_MS = 2000;
/** 500 links behind one challenge still end in about two hours. */
const MAX_GAP_MS = 15_000;
const MAX_RETRY_AFTER_MS = 15 * MINUTE;

const { gapMs, nextAt } = hostPacing;
const now = () => sql`${new Date().toISOString()}::timestamptz`;
const afterGap = () => sql`${now()} + ${gapMs} * interval '1 millisecond'`;

export const isSlowed = gt(gapMs, 0);

/** For a crawl: books the host's next free moment, and waits for it. */
export async function waitForHost(db: Db, host: string, leastGapMs: number, signal: AbortSignal) {
  const gap = sql`greatest(${gapMs}, ${leastGapMs}::int) * interval '1 millisecond'`;
  const booked = only(
    await db
      .insert(hostPacing)
      .values({ host, gapMs: 0, nextAt: fromNow(leastGapMs) })
      .onConflictDoUpdate({
        target: hostPacing.host,
        set: { nextAt: sql`greatest(${nextAt}, ${now()}) + ${gap}` },
      })
      .returning(),
  );
  const startsAt = +booked.nextAt - Math.max(booked.gapMs, leastGapMs);
  await sleep(Math.max(0, startsAt - Date.now()), undefined, { signal });
}

/** For a batch's capture, which starts only when its host is free. */
export const noteRequest = (db: Db, host: string) =>
  db
    .update(hostPacing)
    .set({ nextAt: sql`greatest(${nextAt}, ${afterGap()})` })
    .where(and(eq(hostPacing.host, host), isSlowed));

/** Each pushback doubles the gap. */
export async function slowDown(db: Db, host: string, retryAfterSeconds = 0) {
  const askedMs = Math.min(retryAfterSeconds * 1000, MAX_RETRY_AFTER_MS);
  await db
    .insert(hostPacing)
    .values({ host, gapMs: FIRST_GAP_MS, nextAt: fromNow(Math.max(askedMs, FIRST_GAP_MS)) })
    .onConflictDoUpdate({
      target: hostPacing.host,
      set: {
        gapMs: sql`least(greatest(${gapMs} * 2, ${FIRST_GAP_MS}), ${MAX_GAP_MS})`,
        nextAt: sql`greatest(${nextAt}, excluded.next_at, ${afterGap()})`,
      },
    });
}

/** Each page that is served halves it. One that was already loading does not lift a wait that was asked for since. */
export async function speedUp(db: Db, host: string) {
  const isOver = and(lt(gapMs, FIRST_GAP_MS), lt(nextAt, fromNow(FIRST_GAP_MS)));
  await db
    .update(hostPacing)
    .set({ gapMs: sql`case when ${isOver} then 0 else greatest(${gapMs} / 2, 1) end` })
    .where(and(eq(hostPacing.host, host), isSlowed));
}

export const forgetOldPacing = (db: Db) => db.delete(hostPacing).where(lt(nextAt, fromNow(-DAY)));

export const pacingModule = { personalData: [] };
