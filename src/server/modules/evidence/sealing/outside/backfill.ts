// Outside timestamps for evidence that was sealed before its authority was set up.
import { and, asc, eq, gt, inArray, isNotNull, isNull, notExists, sql } from 'drizzle-orm';
import { idsOf, transact, type Db, type Tx } from '../../../../db/database';
import { worker, type JobKind } from '../../../../jobs/job';
import type { Uses } from '../../../../services';
import { attestations, timestamps } from '../../tables';
import { wantedTimestamps } from './tables';

const RECORDS_AT_ONCE = 1000;

interface Slice {
  authority: string;
  /** The last record of the slice before. */
  after?: string;
}

const BACKFILL_JOB: JobKind<Slice> = {
  name: 'backfill-timestamps',
  title: { zh: '为已有证据补申请时间戳', en: 'Ask for timestamps of existing evidence' },
};

function lacksToken(db: Db, authority: string) {
  const token = db
    .select({ authority: timestamps.authority })
    .from(timestamps)
    .where(and(eq(timestamps.attestationId, attestations.id), eq(timestamps.authority, authority)));
  return and(isNotNull(attestations.sealedAt), isNull(attestations.purgedAt), notExists(token));
}

/** Looks at one slice of all records, and queues a job for the next. */
async function wantSlice({ jobs }: Uses<'jobs'>, tx: Tx, { authority, after }: Slice) {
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
  if (slice.length === RECORDS_AT_ONCE)
    await jobs.enqueue(tx, BACKFILL_JOB, [{ authority, after: slice.at(-1) }]);
}

/** How many tokens existing evidence lacks. One statement for each authority, so it comes before the transaction. */
export async function countMissingTimestamps({ db, config }: Uses<'db' | 'config'>) {
  let missing = 0;
  for (const { name } of config.outside.authorities)
    missing += await db.$count(attestations, lacksToken(db, name));
  return missing;
}

export async function wantMissingTimestamps(services: Uses<'config' | 'jobs'>, tx: Tx) {
  for (const { name } of services.config.outside.authorities)
    await wantSlice(services, tx, { authority: name });
}

export const backfillWorker = (services: Uses<'db' | 'jobs'>) =>
  worker(BACKFILL_JOB, {}, async (slices) => {
    for (const slice of slices) await transact(services.db, (tx) => wantSlice(services, tx, slice));
  });
