import type { AuthenticatorCode } from '#generated/types';
import type { Handlers, SignedInCall } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { countAttempt } from '../../../http/rate-limit';
import type { Uses } from '../../../services';
import { getPlatform } from '../../platforms';
import { changeAccount } from '../accounts';
import { commitConfirmed } from '../confirm';
import { endLogins, lockOwnAccount } from '../credentials';
import { ACCOUNT_ERRORS } from '../errors';
import { hasSecondFactor, newSecondFactor, NO_SECOND_FACTOR, spendTotp, totpLimit } from '../totp';

export function secondFactorHandlers(services: Uses<'db' | 'config' | 'keyring'>) {
  const { db, keyring } = services;

  async function switchTo(
    state: 'on' | 'off',
    { caller, body, commit }: SignedInCall & { body: AuthenticatorCode },
  ) {
    await countAttempt(db, totpLimit(caller.user.id));
    return commit(async (tx) => {
      const account = await lockOwnAccount(tx, caller);
      if (hasSecondFactor(account) === (state === 'on')) throw new ApiError(ACCOUNT_ERRORS.secondFactorState);
      await spendTotp(keyring, tx, account, body.totp);
      await (state === 'on'
        ? endLogins(tx, account.id, caller)
        : changeAccount(tx, account.id, NO_SECOND_FACTOR));
      return null;
    });
  }

  return {
    startSecondFactor: (call) =>
      commitConfirmed(services, call, async (tx, account) => {
        if (hasSecondFactor(account)) throw new ApiError(ACCOUNT_ERRORS.secondFactorState);
        const { shown, totpSecret } = newSecondFactor(
          keyring,
          account,
          (await getPlatform(tx, call.platformId)).name,
        );
        await changeAccount(tx, account.id, { totpSecret });
        return shown;
      }),
    enableSecondFactor: (call) => switchTo('on', call),
    disableSecondFactor: (call) => switchTo('off', call),
  } satisfies Partial<Handlers>;
}
