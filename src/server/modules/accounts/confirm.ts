import type { Confirmation } from '#generated/types';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Tx } from '../../db/database';
import type { AuditNote, Caller, SignedInCall } from '../../http/call';
import { ApiError, invalidAt } from '../../http/errors';
import { countAttempt, refundAttempt } from '../../http/rate-limit';
import type { Uses } from '../../services';
import { fromNow, MINUTE } from '../../time';
import { accountById } from './accounts';
import { checkCode } from './codes';
import { credentialOf, lockOwnAccount } from './credentials';
import { ACCOUNT_ERRORS, ACCOUNT_FAULTS } from './errors';
import { isRightPassword } from './passwords';
import type { AccountRow } from './tables';

const FRESH_LOGIN_MS = 10 * MINUTE;

/** Resolves to the last part of the check, which belongs in the transaction. */
async function checkProof(
  services: Uses<'db' | 'config'>,
  caller: Caller,
  account: AccountRow,
  proof: Confirmation,
) {
  const { db } = services;
  const { currentPassword, confirmCode: code, confirmTicket: ticket = '' } = proof;
  if (code && account.phone) {
    const typed = {
      recipient: account.phone,
      purpose: 'confirmation',
      ticket,
      code,
      field: 'confirmCode',
    } as const;
    return checkCode(services, caller.platformId, typed);
  }
  if (account.passwordHash) {
    if (!currentPassword) throw invalidAt('currentPassword', VALIDATION_TEXTS.required);
    const limit = { key: `confirm ${account.id}`, attempts: 10, windowMs: 15 * MINUTE };
    await countAttempt(db, limit);
    if (!(await isRightPassword(currentPassword, account.passwordHash)))
      throw invalidAt('currentPassword', ACCOUNT_FAULTS.wrongPassword);
    await refundAttempt(db, [limit]);
  } else if (account.phone) throw invalidAt('confirmCode', VALIDATION_TEXTS.required);
  else if ((await credentialOf(db, caller)).provenAt < fromNow(-FRESH_LOGIN_MS))
    throw new ApiError(ACCOUNT_ERRORS.staleLogin);
  return undefined;
}

/** Commits a change that somebody at an unattended computer must not be able to make. */
export async function commitConfirmed<Result>(
  services: Uses<'db' | 'config'>,
  { caller, body, commit }: SignedInCall & { body: Confirmation },
  work: (tx: Tx, account: AccountRow, audit: AuditNote) => Promise<Result>,
): Promise<Result> {
  const spend = await checkProof(services, caller, await accountById(services.db, caller.user.id), body);
  return commit(async (tx, audit) => {
    const account = await lockOwnAccount(tx, caller);
    await spend?.(tx);
    return work(tx, account, audit);
  });
}
