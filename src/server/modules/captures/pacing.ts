// Batches ask a host less often after it answers with 429 or a challenge. A single capture never waits.
import { and, eq, lt, sql } from 'drizzle-orm';
import type { CaptureResult } from '#capture';
import type { Db } from '../../db/database';
import { DAY, fromNow, MINUTE } from '../../time';
import { slowedHosts } from './tables';

const FIRST_GAP_MS = 2000;
/** 500 links behind one challenge still end in about two hours. */
const MAX_GAP_MS = 15_000;
const MAX_RETRY_AFTER_MS = 15 * MINUTE;

const { gapMs, nextAt } = slowedHosts;
const afterGap = () => sql`${new Date().toISOString()}::timestamptz + ${gapMs} * interval '1 millisecond'`;

export const takeHostTurn = (db: Db, host: string) =>
  db
    .update(slowedHosts)
    .set({ nextAt: sql`greatest(${nextAt}, ${afterGap()})` })
    .where(eq(slowedHosts.host, host));

/** Each rate limit doubles the gap, and each page that is served halves it. */
export async function adjustPace(db: Db, host: string, { rateLimit, outcome }: CaptureResult) {
  if (rateLimit) {
    const askedMs = Math.min((rateLimit.retryAfterSeconds ?? 0) * 1000, MAX_RETRY_AFTER_MS);
    await db
      .insert(slowedHosts)
      .values({ host, gapMs: FIRST_GAP_MS, nextAt: fromNow(Math.max(askedMs, FIRST_GAP_MS)) })
      .onConflictDoUpdate({
        target: slowedHosts.host,
        set: {
          gapMs: sql`least(greatest(${gapMs} * 2, ${FIRST_GAP_MS}), ${MAX_GAP_MS})`,
          nextAt: sql`greatest(${nextAt}, excluded.next_at, ${afterGap()})`,
        },
      });
  } else if (outcome !== 'failed') {
    const thisHost = eq(slowedHosts.host, host);
    const [eased] = await db
      .update(slowedHosts)
      .set({ gapMs: sql`${gapMs} / 2` })
      .where(thisHost)
      .returning();
    // A page that was already loading does not lift a wait that the host has asked for since.
    if (eased && eased.gapMs < FIRST_GAP_MS / 2)
      await db.delete(slowedHosts).where(and(thisHost, lt(nextAt, fromNow(FIRST_GAP_MS))));
  }
}

export const forgetOldPaces = (db: Db) => db.delete(slowedHosts).where(lt(nextAt, fromNow(-DAY)));
