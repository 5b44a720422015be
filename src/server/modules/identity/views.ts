import { desc, eq } from 'drizzle-orm';
import type { Verification } from '#generated/types';
import { maskMiddle } from '#rules/format';
import { readIdentityNumber } from '#rules/identity-number';
import { only, type Db } from '../../db/database';
import { fieldsOf } from '../../http/rows';
import type { Keyring } from '../../keyring';
import type { Uses } from '../../services';
import { accountsById } from '../accounts';
import { verifications, type VerificationRow } from './tables';

export const numberContext = (id: string) => `verification ${id}`;

export const numberOf = ({ vault }: Keyring, { id, number }: VerificationRow) =>
  vault.decrypt(number, numberContext(id)).toString();

/** With the birthday beside it, the usual last four digits would leave little of the number hidden. */
const mask = (number: string) => maskMiddle(number, 2, 2);

export async function describeVerifications(
  { db, keyring }: Uses<'db' | 'keyring'>,
  rows: VerificationRow[],
): Promise<Verification[]> {
  const applicants = await accountsById(
    db,
    rows.map(({ accountId }) => accountId),
  );
  return rows.map((row) => {
    const number = numberOf(keyring, row);
    const person = row.method === 'licence' ? undefined : readIdentityNumber(number);
    return {
      ...fieldsOf(row, 'id', 'method', 'status', 'legalName', 'representative', 'reason', 'createdAt'),
      ...fieldsOf(row, 'decidedAt'),
      ...(person
        ? { idcard: mask(number), birthday: person.birthday, gender: person.gender }
        : { creditCode: mask(number) }),
      isSelfApproved: row.isSelfApproved || undefined,
      pictures: row.pictureIds.length,
      loginName: applicants.get(row.accountId)?.loginName ?? '',
    };
  });
}

export const describeVerification = async (services: Uses<'db' | 'keyring'>, row: VerificationRow) =>
  only(await describeVerifications(services, [row]));

/** Newest first. By account alone, because an operator has one name on every platform. */
export const historyOf = (db: Db, accountId: string) =>
  db
    .select()
    .from(verifications)
    .where(eq(verifications.accountId, accountId))
    .orderBy(desc(verifications.createdAt));

export async function currentVerifications(db: Db, accountId: string) {
  const history = (await historyOf(db, accountId)).filter(({ status }) => status !== 'withdrawn');
  const verified = history.find(({ status }) => status === 'approved');
  return { verified, latest: history[0] === verified ? undefined : history[0] };
}

/** Who an account is approved as, with its number in full. Undefined while it is not verified. */
export async function verifiedIdentity({ db, keyring }: Uses<'db' | 'keyring'>, accountId: string) {
  const { verified } = await currentVerifications(db, accountId);
  return (
    verified && {
      name: verified.legalName,
      number: numberOf(keyring, verified),
      isPerson: verified.method !== 'licence',
      representative: verified.representative ?? undefined,
    }
  );
}
