import { and, count, eq, gte, inArray, isNull, not, notExists, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Attention } from '#generated/types';
import { only, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { DAY, fromNow } from '../../time';
import { ownedBy } from '../accounts';
import { captures } from '../captures';
import { attestations } from '../evidence';
import { judicialOrders } from '../judicial';
import { findings, monitors } from '../monitoring';

/** Nobody has to deal with a failure or a finding, so an old one stops asking. */
const RECENT_MS = 14 * DAY;

export async function attentionOf(db: Db, caller: Caller): Promise<Attention> {
  const since = fromNow(-RECENT_MS);
  const { id, status, outcome, createdAt, purgeAt } = attestations;
  const counting = (...conditions: SQL[]) =>
    sql`count(*) filter (where ${and(...conditions)})`.mapWith(Number);
  const retried = db
    .select({ id: captures.id })
    .from(captures)
    .where(and(eq(captures.id, id), isNotNull(captures.nextAttemptId)));
  // As a literal, to fit the partial index.
  const isUnusual = sql`(${status} <> 'collected' or ${outcome} <> 'complete')`;
  const evidence = only(
    await db
      .select({
        toConfirm: counting(eq(status, 'awaitingConfirmation')),
        toPay: counting(eq(status, 'awaitingPayment')),
        failed: counting(eq(status, 'failed'), gte(createdAt, since)),
        partial: counting(eq(outcome, 'partial'), gte(createdAt, since)),
      })
      .from(attestations)
      .where(and(ownedBy(attestations, caller), isUnusual, isNull(purgeAt), notExists(retried))),
  );
  const found = only(
    await db
      .select({ findings: count() })
      .from(findings)
      .innerJoin(monitors, eq(monitors.id, findings.monitorId))
      .where(
        and(
          ownedBy(monitors, caller),
          gte(findings.foundAt, since),
          not(findings.isDismissed),
          isNull(findings.attestationId),
        ),
      ),
  );
  const waitsForApplicant = inArray(judicialOrders.status, [
    'unsigned',
    'unpaid',
    'incomplete',
    'supplementing',
  ]);
  const orders = await db.$count(judicialOrders, and(ownedBy(judicialOrders, caller), waitsForApplicant));
  return { ...evidence, ...found, orders, since: since.toISOString() };
}
