import { truncate } from '#rules/format';
import type { Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { ACCOUNT_ERRORS, isMainAccount, mayWrite, writeAccessOf } from '../../accounts';
import { CASE_ERRORS, lockCase, mentionsOf } from '../../cases';
import { nameOf, type SummaryRow } from './views';

/**
 * The case of a bundle, an order or a monitor that is made of this evidence: the one given, or one that holds it all.
 * Its members see that work, so it may hold nothing else. And a sub-account may not take a case's evidence out of it.
 */
export async function caseOfWork(
  tx: Tx,
  caller: Caller,
  given: string | null | undefined,
  evidence: SummaryRow[],
): Promise<string | null> {
  if (given) {
    await lockCase(tx, caller, given, 'key share');
    const outside = evidence.find(({ caseIds }) => !caseIds.includes(given));
    if (outside) throw new ApiError(CASE_ERRORS.notInCase, { name: truncate(nameOf(outside), 60) });
    return given;
  }
  if (evidence.every(({ caseIds }) => caseIds.length === 0)) return null;
  const shared = (evidence[0]?.caseIds ?? []).filter((id) =>
    evidence.every(({ caseIds }) => caseIds.includes(id)),
  );
  const own = await mentionsOf(tx, caller, shared);
  const found = shared.find((id) => own.some((one) => one.id === id && one.access === 'write'));
  if (found || isMainAccount(caller)) return found ?? null;
  const writesIn = await writeAccessOf(tx, caller);
  throw new ApiError(
    evidence.every((row) => mayWrite(writesIn, row)) ? CASE_ERRORS.severalCases : ACCOUNT_ERRORS.readOnly,
  );
}
