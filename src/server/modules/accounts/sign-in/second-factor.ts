import type { Call } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { countAttempt } from '../../../http/rate-limit';
import type { Uses } from '../../../services';
import { lockAccount } from '../accounts';
import { ACCOUNT_ERRORS } from '../errors';
import { spendTotp, totpLimit } from '../totp';
import { commitSignIn } from './admit';
import { ticketOf } from './tickets';

export async function completeSecondFactor(
  services: Uses<'db' | 'config' | 'keyring'>,
  call: Call<'completeSecondFactor'>,
) {
  const { db, keyring } = services;
  const { body, platformId } = call;
  const accountId = (await ticketOf(db, 'secondFactor', platformId, body.stepTicket).read())?.accountId;
  if (!accountId) throw new ApiError(ACCOUNT_ERRORS.badTicket);
  await countAttempt(db, totpLimit(accountId));
  return commitSignIn(services, call, async (tx, door) => {
    const account = await lockAccount(tx, accountId);
    const { data } = await ticketOf(tx, 'secondFactor', platformId, body.stepTicket).take();
    await spendTotp(keyring, tx, account, body.totp);
    return door.open(account, data.way, { operatorAccess: data.operatorAccess });
  });
}
