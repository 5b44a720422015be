// One request can give a long remark to hundreds of records, and entering them all in the search index takes seconds.
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { idsOf, type Tx } from '../../../db/database';
import { worker, type JobKind } from '../../../jobs/job';
import type { Uses } from '../../../services';
import { attestations, type AttestationRow } from '../tables';
import { inSteps, loadOfTexts, STEP_LOAD } from './steps';

const REMARK_JOB: JobKind<{ ids: string[]; remark: string }> = {
  name: 'write-remark',
  title: { zh: '为多份证据写入备注', en: 'Give a remark to many records' },
};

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
    REMARK_JOB,
    steps.map((ids) => ({ ids, remark })),
  );
  return rows.map((row) => ({ ...row, remark }));
}

/** A remark that the user has written since then stays. */
export const remarkWorker = ({ db }: Uses<'db'>) =>
  worker(REMARK_JOB, {}, async (steps) => {
    for (const { ids, remark } of steps)
      await db
        .update(attestations)
        .set({ remark })
        .where(
          and(inArray(attestations.id, ids), eq(attestations.remark, ''), isNull(attestations.purgedAt)),
        );
  });
