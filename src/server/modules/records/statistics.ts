import { and, count, eq, gte, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { Activity, ActivityQuery } from '#generated/types';
import { dayIn, isTimeZone } from '#rules/dates';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import { only, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { wholeList } from '../../http/paging';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownedBy } from '../accounts';
import { attestations } from '../evidence';

/** Every zone's midnight falls on a quarter of an hour. */
const SLICE_SECONDS = 900;

export async function activityOf(
  { db, config }: Uses<'db' | 'config'>,
  caller: Caller,
  { days = 30, timeZone = config.timeZone }: ActivityQuery,
): Promise<Activity> {
  if (!isTimeZone(timeZone)) throw invalidAt('timeZone', VALIDATION_TEXTS.format);
  const { type, createdAt, sealedAt, purgeAt } = attestations;
  // Days are worked out here, because the database may not know the zone.
  const slice = sql`floor(extract(epoch from ${createdAt}) / ${sql.raw(String(SLICE_SECONDS))})`.mapWith(
    Number,
  );
  const slices = await db
    .select({ slice, type, count: count() })
    .from(attestations)
    .where(
      and(
        ownedBy(attestations, caller),
        isNotNull(sealedAt),
        isNull(purgeAt),
        gte(createdAt, fromNow(-(days + 1) * DAY)),
      ),
    )
    .groupBy(slice, type)
    .orderBy(type);

  const dayOf = dayIn(timeZone);
  const today = Date.parse(dayOf(new Date()));
  const list: Activity['list'] = Array.from({ length: days }, (_, index) => ({
    day: new Date(today - (days - 1 - index) * DAY).toISOString().slice(0, 10),
    counts: [],
  }));
  for (const found of slices) {
    const day = dayOf(new Date(found.slice * SLICE_SECONDS * 1000));
    const counts = list.find((entry) => entry.day === day)?.counts;
    const known = counts?.find((entry) => entry.type === found.type);
    if (known) known.count += found.count;
    else counts?.push({ type: found.type, count: found.count });
  }
  return wholeList(list);
}

/** What a platform has sealed, in all. */
export async function countSealed(db: Db, platformId: string) {
  const { type, bytes, purgedAt, sealedAt } = attestations;
  return only(
    await db
      .select({
        records: count(),
        captures: sql`count(*) filter (where ${inArray(type, [...enums.CaptureType])})`.mapWith(Number),
        bytes: sql`coalesce(sum(${bytes}) filter (where ${isNull(purgedAt)}), 0)`.mapWith(Number),
      })
      .from(attestations)
      .where(and(eq(attestations.platformId, platformId), isNotNull(sealedAt))),
  );
}
