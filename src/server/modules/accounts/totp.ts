import { Secret, TOTP } from 'otpauth';
import type { Tx } from '../../db/database';
import { ApiError, invalidAt } from '../../http/errors';
import { refundAttempt, type Limit } from '../../http/rate-limit';
import type { Keyring } from '../../keyring';
import { MINUTE } from '../../time';
import { changeAccount } from './accounts';
import { ACCOUNT_ERRORS, ACCOUNT_FAULTS } from './errors';
import type { AccountRow } from './tables';

const STEP_MS = 30_000;

export const NO_SECOND_FACTOR = { totpSecret: null, totpStep: null };

export const hasSecondFactor = ({ totpStep }: AccountRow) => totpStep !== null;

export const totpLimit = (accountId: string): Limit => ({
  key: `totp ${accountId}`,
  attempts: 10,
  windowMs: 15 * MINUTE,
});

const contextOf = ({ id }: AccountRow) => `totp ${id}`;

/** RFC 6238, with the defaults that every authenticator app knows. */
export function newSecondFactor({ vault }: Keyring, account: AccountRow, issuer: string) {
  const secret = new Secret({ size: 20 });
  // A colon would end the issuer's part of the label.
  const uri = new TOTP({ issuer: issuer.replaceAll(':', ' '), label: account.loginName, secret }).toString();
  return {
    shown: { secret: secret.base32, uri },
    totpSecret: vault.encrypt(secret.base32, contextOf(account)),
  };
}

/** Takes a locked account whose attempt has been counted. A clock may be one step off. */
export async function spendTotp({ vault }: Keyring, tx: Tx, account: AccountRow, token: string) {
  if (!account.totpSecret) throw new ApiError(ACCOUNT_ERRORS.secondFactorState);
  const secret = Secret.fromBase32(vault.decrypt(account.totpSecret, contextOf(account)).toString());
  const timestamp = Date.now();
  const delta = TOTP.validate({ token, secret, timestamp, window: 1 });
  if (delta === null) throw invalidAt('totp', ACCOUNT_FAULTS.wrongCode);
  const totpStep = Math.floor(timestamp / STEP_MS) + delta;
  if (totpStep <= (account.totpStep ?? 0)) throw invalidAt('totp', ACCOUNT_FAULTS.usedTotp);
  await changeAccount(tx, account.id, { totpStep });
  await refundAttempt(tx, [totpLimit(account.id)]);
}
