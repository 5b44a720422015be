// An order's case, whose members see the order and all that it lists.
import { and, arrayContains, inArray, not, sql } from 'drizzle-orm';
import { truncate } from '#rules/format';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { isMainAccount, viewerOf, type Owner } from '../../accounts';
import { attestations, caseOfWork, findExaminable, nameOf, type SummaryRow } from '../../evidence';
import { JUDICIAL_ERRORS } from '../errors';
import type { JudicialRow } from '../tables';
import { itemsOf } from './find';

/** An order in no case stays with its maker, whatever cases they leave. */
function requireUnfiled(maker: Owner, evidence: SummaryRow[]) {
  const filed = evidence.find(({ caseIds }) => caseIds.length > 0);
  if (filed && !isMainAccount(viewerOf(maker)))
    throw new ApiError(JUDICIAL_ERRORS.outsideCase, { name: truncate(nameOf(filed), 60) });
}

/** For an application, new or changed. */
export async function caseOfOrder(
  tx: Tx,
  caller: Caller,
  maker: Owner,
  given: string | null | undefined,
  ids: string[] = [],
) {
  const evidence = await findExaminable(tx, caller, ids);
  const caseId = await caseOfWork(tx, caller, given, evidence);
  if (!caseId) requireUnfiled(maker, evidence);
  return caseId;
}

/** For a supplement, which cannot move the order to another case. */
export async function requireSameCase(tx: Tx, caller: Caller, order: JudicialRow, ids: string[] = []) {
  const evidence = await findExaminable(tx, caller, ids);
  if (order.caseId) await caseOfWork(tx, caller, order.caseId, evidence);
  else requireUnfiled(order, evidence);
}

/** Lets the case's members read the notary's records of an issued purchase. The notary still holds them. */
export async function filePurchaseRecords(tx: Tx, order: JudicialRow) {
  const { caseId, service } = order;
  if (!caseId || service !== 'purchase') return;
  const ids = (await itemsOf(tx, order)).map(({ attestationId }) => attestationId);
  await tx
    .update(attestations)
    .set({ caseIds: sql`array_append(${attestations.caseIds}, ${caseId})` })
    .where(and(inArray(attestations.id, ids), not(arrayContains(attestations.caseIds, [caseId]))));
}
