import { and, eq, isNotNull, isNull, notInArray } from 'drizzle-orm';
import type { Db } from '../../db/database';
import { allPages, inPages, mapPages } from '../../db/pages';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { ownedBy, type PersonalData } from '../accounts';
import { summariseCaptures } from '../captures';
import type { Archive } from '../delivery';
import { attestations, EVIDENCE_ERRORS, FINISHED, summaryColumns } from '../evidence';
import { batchSteps } from '../imports';

const unpurgedOf = (caller: Caller) => and(ownedBy(attestations, caller), isNull(attestations.purgedAt));

const { id, no, createdAt, position, sealedAt } = attestations;
const LISTED = { createdAt, position, id };

export async function addAllPackages(db: Db, caller: Caller, archive: Archive) {
  const select = () =>
    db
      .select({ ...LISTED, no })
      .from(attestations)
      .$dynamic();
  await archive.addPackages(
    await allPages(inPages(select, and(unpurgedOf(caller), isNotNull(sealedAt)), LISTED)),
  );
}

export async function requireNothingRunning(db: Db, { holder }: Caller) {
  const running =
    (await db.$count(batchSteps, eq(batchSteps.accountId, holder.id))) ||
    (await db.$count(
      attestations,
      and(eq(attestations.accountId, holder.id), notInArray(attestations.status, FINISHED)),
    ));
  if (running > 0) throw new ApiError(EVIDENCE_ERRORS.accountBusy);
}

export const recordData: PersonalData = {
  collect({ db }, caller) {
    const pages = inPages(
      () => db.select(summaryColumns).from(attestations).$dynamic(),
      unpurgedOf(caller),
      LISTED,
    );
    return Promise.resolve({
      'evidence.json': mapPages(pages, (rows) => summariseCaptures(db, caller, rows)),
    });
  },
};
