import { and, count, eq, inArray, isNotNull, isNull, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import { only, type Db } from '../../../db/database';
import { attestations } from '../tables';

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
