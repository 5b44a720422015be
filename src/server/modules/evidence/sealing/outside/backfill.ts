// Outside timestamps for evidence that was sealed before its authority was set up.
import { and, asc, eq, gt, inArray, isNotNull, isNull, notExists, sql } from 'drizzle-orm';
import { idsOf, type Db, type Tx } from '../../../../db/database';
import type { PayloadOf } from '../../../../jobs/registry';
import type { Uses } from '../../../../services';
import { attestations, timestamps, wantedTimestamps } from '../../tables';
import { requestTimestamps } from './timestamps';

const RECORDS_AT_ONCE = 1000;

function lacksToken(db: Db, authority: string) {
  const token = db
    .select({ authority: timestamps.authority })
    .from(timestamps)
    .where(and(eq(timestamps.attestationId, attestations.id), eq(timestamps.authority, authority)));
  return and(isNotNull(attestations.sealedAt), isNull(attestations.purgedAt), notExists(token));
}

/** Looks at one slice of all records, and queues a job for the next. */
export async function backfillSlice(
  services: Uses<'jobs'>,
  tx: Tx,
  { authority, after }: PayloadOf<'backfill-timestamps'>,
) {
  const { id } = attestations;
  const slice = idsOf(
    await tx
      .select({ id })
      .from(attestations)
      .where(after ? gt(id, after) : undefined)
      .orderBy(asc(id))
      .limit(RECORDS_AT_ONCE),
  );
  const lacking = tx
    .select({
      authority: sql<string>`${authority}::text`.as('authority'),
      attestationId: id,
      isBackfill: sql<boolean>`true`.as('is_backfill'),
    })
    .from(attestations)
    .where(and(inArray(id, slice), lacksToken(tx, authority)));
  await tx.insert(wantedTimestamps).select(lacking).onConflictDoNothing();
  await requestTimestamps(services, tx, [authority]);
  if (slice.length === RECORDS_AT_ONCE)
    await services.jobs.enqueue(tx, 'backfill-timestamps', [{ authority, after: slice.at(-1) }]);
}

/** How many tokens existing evidence lacks. One statement for each authority, so it comes before the transaction. */
export async function countMissingTimestamps({ db, config }: Uses<'db' | 'config'>) {
  let missing = 0;
  for (const { name } of config.outside.authorities)
    missing += await db.$count(attestations, lacksToken(db, name));
  return missing;
}

export async function startBackfill(services: Uses<'config' | 'jobs'>, tx: Tx) {
  for (const { name } of services.config.outside.authorities)
    await backfillSlice(services, tx, { authority: name });
}
