import type { Login } from '#generated/types';
import type { Call } from '../../http/call';
import { ApiError } from '../../http/errors';
import { setLoginCookies } from '../../http/login-cookies';
import { countAttempt, refundAttempt, type Limit } from '../../http/rate-limit';
import type { Uses } from '../../services';
import { fromNow, HOUR, MINUTE } from '../../time';
import { describeCaller, findAccount, holdPassword, signInLimitKey } from './accounts';
import { callerByCredential, issueCredential } from './credentials';
import { ACCOUNT_ERRORS } from './errors';
import { isRightPassword } from './passwords';

const WINDOW_MS = 15 * MINUTE;

/** The tight limit is for one name from one address, so that a stranger cannot easily lock its owner out. */
const limitsFor = (loginName: string, address: string): Limit[] => [
  { key: `${signInLimitKey(loginName)} ${address}`, attempts: 10, windowMs: WINDOW_MS },
  { key: `signIn from ${address}`, attempts: 100, windowMs: WINDOW_MS },
  { key: signInLimitKey(loginName), attempts: 100, windowMs: WINDOW_MS },
];

export async function signIn({ db, config }: Uses<'db' | 'config'>, call: Call<'signIn'>): Promise<Login> {
  const { body, platformId } = call;
  const limits = limitsFor(body.loginName, call.request.ip);
  for (const limit of limits) await countAttempt(db, limit);

  const found = await findAccount(db, platformId, body.loginName);
  if (!(await isRightPassword(body.password, found?.passwordHash)) || !found) {
    throw new ApiError(ACCOUNT_ERRORS.wrongPassword);
  }
  const expiresAt = fromNow(config.loginHours * HOUR);
  const { token, account } = await call.commit(async (tx) => {
    // Checking a password is slow, and a reset in the meantime must end this login too.
    if (!(await holdPassword(tx, found))) throw new ApiError(ACCOUNT_ERRORS.wrongPassword);
    await refundAttempt(tx, limits);
    const issued = await issueCredential(tx, { kind: 'login', accountId: found.id, platformId, expiresAt });
    const caller = await callerByCredential(tx, issued.id);
    if (!caller) throw new ApiError(ACCOUNT_ERRORS.wrongPassword);
    return { token: issued.token, account: await describeCaller(tx, caller) };
  });
  setLoginCookies(call.reply, token, expiresAt);
  return { token, expiresAt: expiresAt.toISOString(), account };
}
