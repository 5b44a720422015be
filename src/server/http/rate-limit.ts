import { inArray, lt, sql } from 'drizzle-orm';
import { fill, type Text } from '#rules/text';
import { only, type Db } from '../db/database';
import { fromNow } from '../time';
import { ApiError, HTTP_ERRORS } from './errors';
import { rateLimits } from './tables';

export interface Limit {
  key: string;
  attempts: number;
  windowMs: number;
}

const WAITS = {
  seconds: { zh: '{count} 秒', en: '{count} {count, plural, one {second} other {seconds}}' },
  minutes: { zh: '{count} 分钟', en: '{count} {count, plural, one {minute} other {minutes}}' },
  hours: { zh: '{count} 小时', en: '{count} {count, plural, one {hour} other {hours}}' },
};

function waitOf(seconds: number): Text {
  if (seconds < 120) return fill(WAITS.seconds, { count: seconds });
  if (seconds < 7200) return fill(WAITS.minutes, { count: Math.ceil(seconds / 60) });
  return fill(WAITS.hours, { count: Math.ceil(seconds / 3600) });
}

/** Counts before the attempt is judged, so that attempts made at once cannot slip past together. */
export async function countAttempt(db: Db, { key, attempts, windowMs }: Limit): Promise<void> {
  const hasEnded = lt(rateLimits.resetAt, new Date());
  const { count, resetAt } = only(
    await db
      .insert(rateLimits)
      .values({ key, count: 1, resetAt: fromNow(windowMs) })
      .onConflictDoUpdate({
        target: rateLimits.key,
        set: {
          count: sql`case when ${hasEnded} then 1 else ${rateLimits.count} + 1 end`,
          resetAt: sql`case when ${hasEnded} then excluded.reset_at else ${rateLimits.resetAt} end`,
        },
      })
      .returning(),
  );
  if (count <= attempts) return;
  const seconds = Math.max(1, Math.ceil((resetAt.getTime() - Date.now()) / 1000));
  throw new ApiError(
    HTTP_ERRORS.tooMany,
    { wait: waitOf(seconds) },
    { headers: { 'retry-after': String(seconds) } },
  );
}

/** Takes back an attempt that turned out to be good. */
export const refundAttempt = (db: Db, limits: Limit[]) =>
  db
    .update(rateLimits)
    .set({ count: sql`greatest(${rateLimits.count} - 1, 0)` })
    .where(
      inArray(
        rateLimits.key,
        limits.map(({ key }) => key),
      ),
    );

export const liftLimits = (db: Db, keyPrefix: string) =>
  db.delete(rateLimits).where(sql`starts_with(${rateLimits.key}, ${keyPrefix})`);

export const forgetEndedLimits = (db: Db) => db.delete(rateLimits).where(lt(rateLimits.resetAt, new Date()));
