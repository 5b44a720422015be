// One request can give a long remark to hundreds of records, and entering them all in the search index takes seconds.
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { idsOf, type Tx } from '../../../db/database';
import type { PayloadOf } from '../../../jobs/registry';
import type { Uses } from '../../../services';
import { attestations, type AttestationRow } from '../tables';
import { inSteps, loadOfTexts, STEP_LOAD } from './steps';

/** Calls `open` to make `count` records. If the remark is too long for so many, they start without it and jobs add it. */
export async function deferLongRemark<Body extends { remark?: string }>(
  { jobs }: Uses<'jobs'>,
  tx: Tx,
  { body, count }: { body: Body; count: number },
  open: (body: Body) => Promise<AttestationRow[]>,
): Promise<AttestationRow[]> {
  const { remark = '' } = body;
  if (count * remark.length <= 2 * STEP_LOAD) return open(body);
  const rows = await open({ ...body, remark: '' });
  const steps = [...inSteps(idsOf(rows), () => loadOfTexts(remark))];
  await jobs.enqueue(
    tx,
    'write-remark',
    steps.map((ids) => ({ ids, remark })),
  );
  return rows.map((row) => ({ ...row, remark }));
}

/** A remark that the user has written since then stays. */
export async function writeRemark({ db }: Uses<'db'>, { ids, remark }: PayloadOf<'write-remark'>) {
  await db
    .update(attestations)
    .set({ remark })
    .where(and(inArray(attestations.id, ids), eq(attestations.remark, ''), isNull(attestations.purgedAt)));
}
