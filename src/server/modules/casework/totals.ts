import { and, count, eq, isNull, ne, sql } from 'drizzle-orm';
import type { CaseTotals } from '#generated/types';
import type { Db } from '../../db/database';
import { bundles } from '../bundles';
import { batches } from '../captures';
import { attestations, inCase } from '../evidence';
import { judicialOrders } from '../judicial';
import { charges } from '../money';
import { monitors } from '../monitoring';

export async function countsOf(db: Db, caseId: string) {
  return {
    evidence: await db.$count(attestations, and(inCase([caseId]), isNull(attestations.purgeAt))),
    batches: await db.$count(batches, eq(batches.caseId, caseId)),
    monitors: await db.$count(monitors, eq(monitors.caseId, caseId)),
    orders: await db.$count(judicialOrders, eq(judicialOrders.caseId, caseId)),
    bundles: await db.$count(bundles, eq(bundles.caseId, caseId)),
  };
}

/** Deleted evidence was paid for all the same. An office's own records were not the firm's cost. */
export function spendingOf(
  db: Db,
  { id, accountId }: { id: string; accountId: string },
): Promise<CaseTotals['spending']> {
  const { service, status, planId, fromCash, fromRewards } = charges;
  const subjects = db
    .select({ id: attestations.id })
    .from(attestations)
    .where(inCase([id]))
    .unionAll(db.select({ id: judicialOrders.id }).from(judicialOrders).where(eq(judicialOrders.caseId, id)))
    .as('subjects');
  const sumOf = (wanted: 'settled' | 'held') =>
    sql`coalesce(sum(${fromCash} + ${fromRewards}) filter (where ${and(eq(status, wanted), isNull(planId))}), 0)`.mapWith(
      Number,
    );
  return db
    .select({
      service,
      count: count(),
      paid: sumOf('settled'),
      held: sumOf('held'),
      fromPackages: count(planId),
    })
    .from(subjects)
    .innerJoin(charges, eq(charges.subjectId, subjects.id))
    .where(and(eq(charges.accountId, accountId), ne(status, 'released')))
    .groupBy(service)
    .orderBy(service);
}
