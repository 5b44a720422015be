import { and, asc, eq, gt, notExists, sql } from 'drizzle-orm';
import { bundleRegister } from '../../bundles';
import { attestations, custodyEvents } from '../../evidence';
import { guidedCodes } from '../../guided';
import { logEntries, logs } from '../../log';
import { faultOf } from './faults';
import type { Stage } from './stage';

/** A record that was removed whole leaves nothing to check but its entries in the log. */
export const entriesStage: Stage = {
  name: 'entries',
  async keysAfter(db, key, limit) {
    const rows = await db
      .select()
      .from(logs)
      .where(gt(logs.id, Number(key ?? 0)))
      .orderBy(asc(logs.id))
      .limit(limit);
    return rows.map(({ id }) => String(id));
  },
  async check({ db }, key) {
    const [log] = await db
      .select()
      .from(logs)
      .where(eq(logs.id, Number(key)));
    if (!log) return undefined;
    const notIn = (
      table: typeof attestations | typeof custodyEvents | typeof bundleRegister | typeof guidedCodes,
    ) =>
      notExists(db.select({ id: table.logEntryId }).from(table).where(eq(table.logEntryId, logEntries.id)));
    const unclaimed = await db
      .select({ index: logEntries.index, total: sql`count(*) over ()`.mapWith(Number) })
      .from(logEntries)
      .where(
        and(
          eq(logEntries.logId, log.id),
          notIn(attestations),
          notIn(custodyEvents),
          notIn(bundleRegister),
          notIn(guidedCodes),
        ),
      )
      .orderBy(asc(logEntries.index))
      .limit(10);
    const indexes = unclaimed.map(({ index }) => String(index));
    return { subject: log.origin, faults: faultOf('logUnclaimed', indexes, unclaimed[0]?.total), counts: {} };
  },
};
