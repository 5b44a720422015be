import { inArray } from 'drizzle-orm';
import type { NotedStill } from '#generated/types';
import { stillKeyOf } from '#rules/exhibits';
import type { Db } from '../../../db/database';
import { fieldsOf } from '../../../http/rows';
import { notedStills } from '../tables';

/** A player shows its last frame for any later time, and players differ a little on a video's length. */
export const isWithin = (seconds: number, length?: number | null) => seconds <= (length ?? Infinity) + 0.5;

/** In print, a note always says whose words it is. */
export const captionOfNote = (note: string) => `提交人的说明：${note}`;

export const describeStill = (row: typeof notedStills.$inferSelect): NotedStill => ({
  key: stillKeyOf(row.videoId, row.seconds),
  ...fieldsOf(row, 'videoId', 'seconds', 'note', 'actorName', 'notedAt'),
});

export async function notedStillsOf(db: Db, attestationIds: string[]) {
  const rows = await db
    .select()
    .from(notedStills)
    .where(inArray(notedStills.attestationId, attestationIds))
    .orderBy(notedStills.seconds, notedStills.videoId);
  return rows.map(describeStill);
}
