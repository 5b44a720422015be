import { eq, lte, sql } from 'drizzle-orm';
import { transact, type Db, type Tx } from '../../db/database';
import { accountById, describeCaller, familyOf, lockAccount } from './accounts';
import { agreementsOf } from './agreements';
import { describeMembers } from './members/members';
import type { PersonalData } from './personal-data-part';
import { describeKeys, keysOf } from './profile/api-keys';
import { profileOf } from './profile/handlers';
import { describeLogin, loginsOf } from './profile/logins';
import {
  acceptances,
  accounts,
  bindings,
  caseMembers,
  credentials,
  operatorAccesses,
  tickets,
} from './tables';
import { NO_SECOND_FACTOR } from './totp';

const ERASED_NAME = '已注销 Closed';

export const accountData: PersonalData = {
  async collect({ db }, caller) {
    const logins = await db.select().from(credentials).where(loginsOf(caller));
    const { phone, displayName, invitationCode } = await accountById(db, caller.user.id);
    return {
      'account.json': {
        ...(await describeCaller(db, caller)),
        ...(await profileOf(db, caller)),
        phone,
        displayName,
        invitationCode,
      },
      'sub-accounts.json': await describeMembers(
        db,
        await db.select().from(accounts).where(eq(accounts.parentId, caller.user.id)),
      ),
      'logins.json': logins.map((row) => describeLogin(caller, row)),
      'api-keys.json': await describeKeys(db, await db.select().from(credentials).where(keysOf(db, caller))),
      'agreements.json': (await agreementsOf(db, caller)).filter(({ acceptedAt }) => acceptedAt),
    };
  },

  deletes: [credentials, tickets, bindings, acceptances, operatorAccesses, caseMembers],
  /** The rows stay, empty, because evidence and the audit trail name their ids. */
  async erase(tx, holderId) {
    await tx
      .update(accounts)
      .set({
        ...{
          status: 'closed',
          eraseAt: null,
          loginName: sql`${accounts.id}::text`,
          displayName: ERASED_NAME,
        },
        ...{ verifiedName: null, phone: null, passwordHash: null, ...NO_SECOND_FACTOR },
      })
      .where(familyOf(holderId));
  },
};

const isDueForErasure = () => lte(accounts.eraseAt, new Date());

/** One transaction for each closed account whose time has come. The lock keeps it from being reopened half erased. */
export async function forEachDueAccount(db: Db, erase: (tx: Tx, holderId: string) => Promise<void>) {
  for (const { id } of await db.select({ id: accounts.id }).from(accounts).where(isDueForErasure())) {
    await transact(db, async (tx) => {
      const { eraseAt } = await lockAccount(tx, id);
      if (eraseAt && eraseAt <= new Date()) await erase(tx, id);
    });
  }
}
