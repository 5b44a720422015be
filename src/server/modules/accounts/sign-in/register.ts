import { randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';
import type { Registration } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import { invalidAt } from '../../../http/errors';
import type { Uses } from '../../../services';
import { insertAccount } from '../accounts';
import { acceptAgreements } from '../agreements';
import { checkSmsCode } from '../codes';
import { ACCOUNT_FAULTS } from '../errors';
import { inviterOf } from '../invitations';
import { hashPassword } from '../passwords';
import { requireOpenRegistration } from './ways';

/** Never the phone, which may pass to somebody else. */
export const generateLoginName = () =>
  `yz${base32crockford.encode(randomBytes(7)).slice(0, 10).toLowerCase()}`;

type Applicant = Pick<Registration, 'displayName' | 'invitation' | 'agreed'>;

/** Checks what can be checked before a code or a ticket is touched. Resolves to the function that makes the account. */
export async function prepareRegistration(
  db: Db,
  platformId: string,
  { displayName, invitation, agreed }: Applicant,
) {
  await requireOpenRegistration(db, platformId);
  if (!agreed) throw invalidAt('agreed', ACCOUNT_FAULTS.notAgreed);
  const invitedBy = await inviterOf(db, platformId, invitation);
  return async (tx: Tx, waysIn: { phone?: string; passwordHash?: string } = {}) => {
    const values = {
      platformId,
      role: 'holder' as const,
      loginName: generateLoginName(),
      displayName,
      invitedBy,
    };
    const account = await insertAccount(tx, { ...values, ...waysIn });
    if (!account) throw invalidAt('phone', ACCOUNT_FAULTS.phoneTaken);
    await acceptAgreements(tx, platformId, account.id);
    return account;
  };
}

export async function prepareRegistrationByPhone(
  services: Uses<'db' | 'config'>,
  platformId: string,
  body: Registration,
) {
  const create = await prepareRegistration(services.db, platformId, body);
  const spend = await checkSmsCode(services, platformId, 'registration', body);
  const passwordHash = await hashPassword(body.newPassword);
  return async (tx: Tx) => {
    await spend(tx);
    return create(tx, { phone: body.phone, passwordHash });
  };
}
