import { and, eq, gt, sql } from 'drizzle-orm';
import type { Offer, OwnedPackage, PackagePurchase } from '#generated/types';
import { formatYuan } from '#rules/money';
import type { Db, Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { ApiError } from '../../http/errors';
import { anyContains, orderOf, pageOfRows } from '../../http/paging';
import { fieldsOf, findRow, insertRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { DAY, fromNow } from '../../time';
import { ownedBy, ownerOf } from '../accounts';
import { MONEY_ERRORS } from './errors';
import { lockWallet, post, requireAvailable } from './ledger';
import { describeOrder, insertOrder } from './orders/orders';
import { offers, ownedPlans, prices } from './tables';

const describeOffer = (row: typeof offers.$inferSelect): Offer =>
  fieldsOf(row, 'id', 'name', 'service', 'quantity', 'price', 'validDays', 'isOnSale');

/** Not while its service is free, when it would never be used. */
const onSale = (platformId: string) =>
  and(
    eq(offers.platformId, platformId),
    eq(offers.isOnSale, true),
    sql`exists (select from ${prices} where ${and(eq(prices.platformId, platformId), eq(prices.service, offers.service), gt(prices.price, 0))})`,
  );

export const offersOnSale = async (db: Db, platformId: string) =>
  (await db.select().from(offers).where(onSale(platformId)).orderBy(offers.price, offers.id)).map(
    describeOffer,
  );

export const describePlan = (row: typeof ownedPlans.$inferSelect): OwnedPackage => ({
  ...fieldsOf(row, 'id', 'name', 'service', 'quantity', 'remaining', 'createdAt', 'expiresAt'),
  isExpired: row.expiresAt <= new Date(),
});

/** From the balance, so its money is invoiced once: with the recharge that brought it. */
async function buyPlan(tx: Tx, caller: Caller, wanted: PackagePurchase) {
  const { name, service, quantity, price, validDays } = await findRow(
    tx,
    offers,
    onSale(caller.platformId),
    eq(offers.id, wanted.id),
  );
  if (price !== wanted.price) throw new ApiError(MONEY_ERRORS.priceChanged, { price: formatYuan(price) });
  const owner = ownerOf(caller);
  const wallet = await lockWallet(tx, owner);
  requireAvailable(wallet, price, owner);

  const order = await insertOrder(tx, {
    ...owner,
    method: 'balance',
    status: 'paid',
    amount: price,
    planName: name,
    paidAt: new Date(),
  });
  await tx
    .insert(ownedPlans)
    .values({ ...owner, name, service, quantity, remaining: quantity, expiresAt: fromNow(validDays * DAY) });
  const purchase = {
    movement: 'purchase',
    to: 'revenue',
    causeId: order.id,
    subject: order.no,
    service,
  } as const;
  const fromRewards = Math.min(price, wallet.rewards);
  await post(tx, wallet, [
    { ...purchase, from: 'rewards', amount: fromRewards },
    { ...purchase, from: 'cash', amount: price - fromRewards },
  ]);
  return describeOrder(tx, order);
}

export const planHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    async listOwnedPackages({ caller, query }) {
      const order = orderOf(query, ownedPlans.createdAt, ownedPlans.id);
      const { rows, total } = await pageOfRows(services, ownedPlans, query, {
        where: ownedBy(ownedPlans, caller),
        order,
      });
      return { list: rows.map(describePlan), total };
    },
    buyPackage: ({ caller, body, commit }) => commit((tx) => buyPlan(tx, caller, body)),

    async listOffers({ platformId, query }) {
      const where = and(eq(offers.platformId, platformId), anyContains(query.q, offers.name));
      const { rows, total } = await pageOfRows(services, offers, query, {
        where,
        order: orderOf({}, offers.createdAt, offers.id),
      });
      return { list: rows.map(describeOffer), total };
    },
    createOffer: ({ platformId, body, commit }) =>
      commit(async (tx) => describeOffer(await insertRow(tx, offers, { platformId, ...body }))),
    updateOffer: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        const thisOne = and(eq(offers.platformId, platformId), eq(offers.id, path.id));
        return describeOffer(await updateRow(tx, offers, body, thisOne));
      }),
  }) satisfies Partial<Handlers>;
