import type { SignIn } from '#generated/types';
import { VALIDATION_TEXTS } from '#rules/validation-texts';
import type { Tx } from '../../../db/database';
import type { Call } from '../../../http/call';
import { invalid, invalidAt, ApiError } from '../../../http/errors';
import { refundAttempt, type Limit, countAttempt } from '../../../http/rate-limit';
import type { Uses } from '../../../services';
import { MINUTE } from '../../../time';
import { findAccount, signInLimitKey, lockAccount } from '../accounts';
import { checkSmsCode } from '../codes';
import { replacePassword, type ResetHook } from '../credentials';
import { ACCOUNT_FAULTS, ACCOUNT_ERRORS } from '../errors';
import {
  endAccesses,
  detectOperatorAccess,
  outlivePassword,
  passOnAccess,
  type AccessHook,
} from '../operator-access';
import { hashPassword, isRightPassword } from '../passwords';
import { spendTotp, totpLimit } from '../totp';
import { commitSignIn } from './complete';
import { ticketOf } from './tickets';
import { requireWay } from './ways';

const WINDOW_MS = 15 * MINUTE;

/** The tight limit is for one name from one address, so that a stranger cannot easily lock its owner out. */
const limitsFor = (loginName: string, address: string): Limit[] => [
  { key: `${signInLimitKey(loginName)} ${address}`, attempts: 10, windowMs: WINDOW_MS },
  { key: `signIn from ${address}`, attempts: 100, windowMs: WINDOW_MS },
  { key: signInLimitKey(loginName), attempts: 100, windowMs: WINDOW_MS },
];

function requireFields<Field extends keyof SignIn>(body: SignIn, ...fields: Field[]) {
  const missing = fields.filter((field) => body[field] === undefined);
  if (missing.length > 0)
    throw invalid(...missing.map((field) => ({ field, message: VALIDATION_TEXTS.required })));
  return body as Required<Pick<SignIn, Field>>;
}

async function byPassword(services: Uses<'db' | 'config'>, call: Call<'signIn'>) {
  const { db } = services;
  const { loginName, password } = requireFields(call.body, 'loginName', 'password');
  const limits = limitsFor(loginName, call.request.ip);
  for (const limit of limits) await countAttempt(db, limit);

  const found = await findAccount(db, call.platformId, loginName);
  if (!(await isRightPassword(password, found?.passwordHash)) || !found)
    throw new ApiError(ACCOUNT_ERRORS.wrongPassword);
  return commitSignIn(services, call, async (tx, logins) => {
    const account = await lockAccount(tx, found.id);
    // Checking a password is slow, and a reset in the meantime must end this login too.
    if (account.passwordHash !== found.passwordHash) throw new ApiError(ACCOUNT_ERRORS.wrongPassword);
    await refundAttempt(tx, limits);
    return logins.openOrChallenge(account, 'password');
  });
}

/** Only for someone who has the phone's code, since it says whether the phone has an account. */
async function lockAccountOfPhone(tx: Tx, platformId: string, phone: string) {
  const found = await findAccount(tx, platformId, phone);
  const account = found && (await lockAccount(tx, found.id));
  if (account?.phone !== phone) throw invalidAt('phone', ACCOUNT_FAULTS.phoneUnknown);
  return account;
}

async function byCode(services: Uses<'db' | 'config'> & AccessHook, call: Call<'signIn'>) {
  const typed = requireFields(call.body, 'phone', 'smsCode', 'codeTicket');
  await requireWay(services.db, call.platformId, 'sms');
  const spend = await checkSmsCode(services, call.platformId, 'signIn', typed);
  return commitSignIn(services, call, async (tx, logins) => {
    const account = await lockAccountOfPhone(tx, call.platformId, typed.phone);
    await spend(tx);
    return logins.openOrChallenge(
      account,
      'sms',
      await detectOperatorAccess(services, tx, call.platformId, account, 'sms'),
    );
  });
}

export const signIn = (services: Uses<'db' | 'config'> & AccessHook, call: Call<'signIn'>) =>
  ((call.body.phone ?? call.body.smsCode) ? byCode : byPassword)(services, call);

/** It opens no login and leaves a second factor on, so a stolen phone alone does not get past one. */
export async function resetPassword(
  services: Uses<'db' | 'config'> & ResetHook,
  { body, platformId, commit }: Call<'resetPassword'>,
) {
  const spend = await checkSmsCode(services, platformId, 'reset', body);
  const passwordHash = await hashPassword(body.newPassword);
  return commit(async (tx, audit) => {
    const account = await lockAccountOfPhone(tx, platformId, body.phone);
    await spend(tx);
    const access = await detectOperatorAccess(services, tx, platformId, account, 'sms');
    if (access) await passOnAccess(tx, access, account.id);
    // Only a phone that the account had before shows that its holder has it back.
    else await endAccesses(tx, account.id, account.phoneBoundAt ?? undefined);
    await outlivePassword(tx, account.id);
    await replacePassword(services, tx, account, { passwordHash });
    audit.actorId = account.id;
    return null;
  });
}

export async function completeSecondFactor(
  services: Uses<'db' | 'config' | 'keyring'>,
  call: Call<'completeSecondFactor'>,
) {
  const { db, keyring } = services;
  const { body, platformId } = call;
  const accountId = (await ticketOf(db, 'secondFactor', platformId, body.stepTicket).read())?.accountId;
  if (!accountId) throw new ApiError(ACCOUNT_ERRORS.badTicket);
  await countAttempt(db, totpLimit(accountId));
  return commitSignIn(services, call, async (tx, logins) => {
    const account = await lockAccount(tx, accountId);
    const { data } = await ticketOf(tx, 'secondFactor', platformId, body.stepTicket).take();
    await spendTotp(keyring, tx, account, body.totp);
    return logins.open(account, data.way, { operatorAccess: data.operatorAccess });
  });
}
