import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Attestation } from '#generated/types';
import { idsOf, only, type Db } from '../../db/database';
import type { Viewer } from '../accounts';
import { attestations, summariseFor, type SummaryRow } from '../evidence';
import { feedbackOn } from './feedback';
import { captures } from './tables';

/** Summarises records of any kind, in order, and adds to each capture its place in a batch and its next attempt. */
export async function summariseCaptures(db: Db, viewer: Viewer, rows: SummaryRow[]): Promise<Attestation[]> {
  const { id, batchId, place, nextAttemptId } = captures;
  const requests = await db
    .select({ id, batchId, place, nextAttemptId })
    .from(captures)
    .where(inArray(id, idsOf(rows)));
  const byId = new Map(requests.map((request) => [request.id, request]));
  return (await summariseFor(db, viewer, rows)).map((summary) => {
    const request = byId.get(summary.id);
    return {
      ...summary,
      batchId: request?.batchId ?? undefined,
      place: request?.place ?? undefined,
      nextAttemptId: request?.nextAttemptId ?? undefined,
    };
  });
}

export const summariseCapture = async (db: Db, viewer: Viewer, row: SummaryRow) =>
  only(await summariseCaptures(db, viewer, [row]));

/** What a record's own page adds if it is a capture. */
export async function captureDetails(db: Db, id: string) {
  const [request] = await db.select({ pasted: captures.pasted }).from(captures).where(eq(captures.id, id));
  if (!request) return {};
  const [earlier] = await db
    .select({ id: captures.id })
    .from(captures)
    .innerJoin(attestations, eq(attestations.id, captures.id))
    .where(and(eq(captures.nextAttemptId, id), isNull(attestations.purgedAt)));
  return {
    pasted: request.pasted ?? undefined,
    earlierAttemptId: earlier?.id,
    feedback: await feedbackOn(db, id),
  };
}
