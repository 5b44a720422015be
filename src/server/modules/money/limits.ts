import { and, eq, gte, ne } from 'drizzle-orm';
import { formatYuan } from '#rules/money';
import { only, type Db, type Tx } from '../../db/database';
import type { Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { orderOf, pageOfRows } from '../../http/paging';
import { findRow } from '../../http/rows';
import type { Uses } from '../../services';
import { beijingMonthStart } from '../../time';
import { accounts, matchingAccounts, ownerOf, type Owner } from '../accounts';
import { MONEY_ERRORS } from './errors';
import { lockWallet, total } from './ledger';
import { charges, spendingLimits } from './tables';

/** At list prices, so that a limit covers the main account's plans too. */
export async function spentThisMonth(db: Db, userId: string): Promise<number> {
  const counted = and(
    eq(charges.actorId, userId),
    ne(charges.status, 'released'),
    gte(charges.createdAt, beijingMonthStart()),
  );
  return only(
    await db
      .select({ spent: total(charges.price) })
      .from(charges)
      .where(counted),
  ).spent;
}

export const limitOf = async (db: Db, userId: string) =>
  (await db.select().from(spendingLimits).where(eq(spendingLimits.accountId, userId)))[0]?.monthly;

/** Under the wallet's lock. */
export async function requireWithinLimit(tx: Tx, { actorId }: Owner, amount: number) {
  const limit = await limitOf(tx, actorId);
  if (limit === undefined) return;
  const left = Math.max(0, limit - (await spentThisMonth(tx, actorId)));
  if (amount > left)
    throw new ApiError(MONEY_ERRORS.overLimit, { limit: formatYuan(limit), left: formatYuan(left) });
}

export const limitHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    async listSpendingLimits({ caller, query }) {
      const where = and(eq(accounts.parentId, caller.user.id), matchingAccounts(query.q));
      const { rows, total } = await pageOfRows(services, accounts, query, {
        where,
        order: orderOf({}, accounts.createdAt, accounts.id),
      });
      const list = rows.map(async ({ id, displayName }) => ({
        ...{ id, displayName },
        monthlyLimit: await limitOf(services.db, id),
        spentThisMonth: await spentThisMonth(services.db, id),
      }));
      return { list: await Promise.all(list), total };
    },
    setSpendingLimit: ({ caller, path: { id }, body: { monthlyLimit: monthly }, commit }) =>
      commit(async (tx) => {
        await findRow(tx, accounts, eq(accounts.id, id), eq(accounts.parentId, caller.user.id));
        await lockWallet(tx, ownerOf(caller));
        await tx.delete(spendingLimits).where(eq(spendingLimits.accountId, id));
        if (monthly !== undefined) await tx.insert(spendingLimits).values({ accountId: id, monthly });
        return null;
      }),
  }) satisfies Partial<Handlers>;
