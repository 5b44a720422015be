import { timingSafeEqual } from 'node:crypto';
import { and, eq, isNull, lt } from 'drizzle-orm';
import type { LawCase, SentCase } from '#generated/types';
import type { Db } from '../../../db/database';
import { orNotFound } from '../../../http/errors';
import { fieldsOf } from '../../../http/rows';
import type { Keyring } from '../../../keyring';
import type { Uses } from '../../../services';
import { DAY } from '../../../time';
import { ownerOf, personalTo, type PersonalData } from '../../accounts';
import { cases, type CaseRow } from '../tables';

/** Counted from the answer, or from the sending while there is none. */
export const KEPT_MS = 180 * DAY;

/** Derived with the vault's key, so the database alone opens no case. */
export const tokenOfCase = ({ vault }: Keyring, id: string) =>
  id.replaceAll('-', '') + vault.fingerprint(id, 'case').slice(0, 32);

export async function caseByToken({ db, keyring }: Uses<'db' | 'keyring'>, token: string): Promise<CaseRow> {
  const id = /^([\da-f]{8})([\da-f]{4})([\da-f]{4})([\da-f]{4})([\da-f]{12})[\da-f]{32}$/
    .exec(token)
    ?.slice(1)
    .join('-');
  const isGood = id && timingSafeEqual(Buffer.from(token), Buffer.from(tokenOfCase(keyring, id)));
  return orNotFound(isGood ? await db.select().from(cases).where(eq(cases.id, id)) : []);
}

/** Without who sent it, since the link may be passed on. */
export const describeSent = (row: CaseRow): SentCase => ({
  status: row.answer ? 'answered' : 'waiting',
  ...fieldsOf(row, 'field', 'lawyerName', 'description', 'answer', 'answeredAt', 'createdAt'),
  ...fieldsOf(row, 'eraseAt'),
  shareCount: row.shareIds.length,
});

export const describeCase = (row: CaseRow): LawCase => ({
  ...describeSent(row),
  ...fieldsOf(row, 'id', 'name', 'phone', 'email', 'city'),
});

export const countWaitingCases = (db: Db, platformId: string) =>
  db.$count(cases, and(eq(cases.platformId, platformId), isNull(cases.answer)));

export const eraseOldCases = (db: Db) => db.delete(cases).where(lt(cases.eraseAt, new Date()));

export const caseData: PersonalData = {
  collect: async ({ db }, caller) => ({
    'cases.json': (
      await db
        .select()
        .from(cases)
        .where(personalTo(cases, ownerOf(caller)))
    ).map(describeCase),
  }),
  deletes: [cases],
};
