import { and, desc, eq, isNull, ne } from 'drizzle-orm';
import type { LogConflict } from '#generated/types';
import { describeConflict } from '#rules/outside-texts';
import { PAGES } from '#rules/pages';
import { only, type Db, type Tx } from '../../../db/database';
import { fieldsOf } from '../../../http/rows';
import type { Uses } from '../../../services';
import { alertOperators } from '../../notifications';
import { logConflicts } from './tables';

const MAX_SHOWN = 50;

const viewOf = (row: typeof logConflicts.$inferSelect): LogConflict => ({
  ...row,
  ...fieldsOf(row, 'refusedBy', 'heldNote', 'firstSeenAt', 'lastSeenAt'),
});

/** Keeps the conflict, and tells every operator the first time that a log has one of its kind. */
export async function reportConflict(
  services: Uses<'jobs' | 'logger'>,
  tx: Tx,
  conflict: typeof logConflicts.$inferInsert,
) {
  const { id, origin, refusedBy, kind, heldSize } = logConflicts;
  const [added] = await tx.insert(logConflicts).values(conflict).onConflictDoNothing().returning();
  const alike = and(
    eq(origin, conflict.origin),
    eq(kind, conflict.kind),
    conflict.refusedBy ? eq(refusedBy, conflict.refusedBy) : isNull(refusedBy),
  );
  if (!added) {
    const again = tx
      .update(logConflicts)
      .set({ lastSeenAt: new Date() })
      .where(and(alike, eq(heldSize, conflict.heldSize)));
    return viewOf(only(await again.returning()));
  }
  const view = viewOf(added);
  const text = describeConflict(view);
  services.logger.error({ conflict: added.id }, text.en);
  // Anyone can replay a public checkpoint, and must not be able to flood the operators with it.
  if ((await tx.$count(logConflicts, and(alike, ne(id, added.id)))) > 0) return view;
  await alertOperators(services, tx, text, PAGES.adminIndependence);
  return view;
}

/** Forks come first, so that replays cannot push one out of sight. */
export const listConflicts = async (db: Db): Promise<LogConflict[]> =>
  (
    await db
      .select()
      .from(logConflicts)
      .orderBy(
        desc(eq(logConflicts.kind, 'fork')),
        isNull(logConflicts.refusedBy),
        desc(logConflicts.lastSeenAt),
      )
      .limit(MAX_SHOWN)
  ).map(viewOf);
