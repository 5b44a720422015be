// What the rest of the product knows of money: reserve a price, then settle or release it, in its own transaction.
import { randomUUID } from 'node:crypto';
import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { ChargeStatus, QuoteItem, Service } from '#generated/types';
import { formatYuan } from '#rules/money';
import { inChunks, only, type Db, type Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { fieldsOf } from '../../http/rows';
import { ownerOf, type Owner } from '../accounts';
import { MONEY_ERRORS } from './errors';
import { lockWallet, post, readWallet, requireAvailable, type Posting } from './ledger';
import { requireWithinLimit } from './limits';
import { pricesFor, type Prices } from './prices';
import { charges, orders, ownedPlans } from './tables';

export interface Chargeable {
  subjectId: string;
  /** What the statement calls it. */
  subject: string;
  service: Service;
}

type ChargeRow = typeof charges.$inferSelect;

/** The first to expire comes first. */
const usablePlans = (db: Db, accountId: string) =>
  db
    .select()
    .from(ownedPlans)
    .where(
      and(
        eq(ownedPlans.accountId, accountId),
        gt(ownedPlans.remaining, 0),
        gt(ownedPlans.expiresAt, new Date()),
      ),
    )
    .orderBy(ownedPlans.expiresAt, ownedPlans.id);

async function changeUnits(tx: Tx, rows: Pick<ChargeRow, 'planId'>[], each: 1 | -1) {
  for (const id of new Set(rows.flatMap(({ planId }) => planId ?? []))) {
    const change = each * rows.filter(({ planId }) => planId === id).length;
    await tx
      .update(ownedPlans)
      .set({ remaining: sql`${ownedPlans.remaining} + ${change}` })
      .where(eq(ownedPlans.id, id));
  }
}

const causeOf = (row: Pick<ChargeRow, 'id' | 'subject' | 'service' | 'actorId'>) => ({
  causeId: row.id,
  ...fieldsOf(row, 'subject', 'service', 'actorId'),
});

const sumOf = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** What so many would cost, and what is left to pay once the account's plans are used. */
export async function costOf(db: Db, accountId: string, priceOf: Prices, items: QuoteItem[]) {
  const plans = await usablePlans(db, accountId);
  const cost = { total: 0, fromPackages: 0, due: 0 };
  for (const service of enums.Service.filter((one) => priceOf[one] > 0)) {
    const wanted = sumOf(items.map((item) => (item.service === service ? item.quantity : 0)));
    const covered = Math.min(
      wanted,
      sumOf(plans.map((one) => (one.service === service ? one.remaining : 0))),
    );
    cost.total += wanted * priceOf[service];
    cost.fromPackages += covered;
    cost.due += (wanted - covered) * priceOf[service];
  }
  return cost;
}

async function pricesAsQuoted(db: Db, caller: Caller, items: { service: Service }[]) {
  const priceOf = await pricesFor(db, caller);
  const risen = items.find(({ service }) => priceOf[service] > (caller.quotedPrices?.[service] ?? Infinity));
  if (risen) throw new ApiError(MONEY_ERRORS.priceChanged, { price: formatYuan(priceOf[risen.service]) });
  return priceOf;
}

/** For work that is reserved bit by bit: refuses as `reservePrices` would for all of it, reserves nothing, and gives today's prices. */
export async function agreePrices(tx: Tx, caller: Caller, items: QuoteItem[]): Promise<Prices> {
  const priceOf = await pricesAsQuoted(tx, caller, items);
  const { total, due } = await costOf(tx, caller.holder.id, priceOf, items);
  if (total === 0) return priceOf;
  await requireWithinLimit(tx, ownerOf(caller), total);
  requireAvailable(await readWallet(tx, caller.holder.id), due, ownerOf(caller));
  return priceOf;
}

/** Reserves today's price for each, or for none: it throws if the balance or a sub-account's limit does not cover them all. */
export async function reservePrices(tx: Tx, caller: Caller, items: Chargeable[]) {
  const priceOf = await pricesAsQuoted(tx, caller, items);
  await reserveAmounts(
    tx,
    ownerOf(caller),
    items.map((item) => ({ ...item, price: priceOf[item.service] })),
  );
}

/** The same, at prices that were agreed earlier. */
export async function reserveAmounts(
  tx: Tx,
  owner: Owner,
  items: Pick<ChargeRow, 'subjectId' | 'subject' | 'service' | 'price'>[],
) {
  const paid = items.filter(({ price }) => price > 0);
  if (paid.length === 0) return;
  const wallet = await lockWallet(tx, owner);
  await requireWithinLimit(tx, owner, sumOf(paid.map(({ price }) => price)));
  const plans = await usablePlans(tx, owner.accountId);
  let { rewards } = wallet;
  const rows = paid.map((item) => {
    const covering = plans.find(({ service, remaining }) => service === item.service && remaining > 0);
    const due = covering ? 0 : item.price;
    const fromRewards = item.service === 'goods' ? 0 : Math.min(due, rewards);
    if (covering) covering.remaining--;
    rewards -= fromRewards;
    return {
      id: randomUUID(),
      ...owner,
      ...item,
      status: 'held' as const,
      planId: covering?.id ?? null,
      fromRewards,
      fromCash: due - fromRewards,
    };
  });
  // Rewards buy no goods, so what is left of them does not count.
  requireAvailable({ cash: wallet.cash, rewards: 0 }, sumOf(rows.map(({ fromCash }) => fromCash)), owner);

  for (const chunk of inChunks(rows)) await tx.insert(charges).values(chunk);
  await changeUnits(tx, rows, -1);
  await post(
    tx,
    wallet,
    rows.flatMap((row): Posting[] => [
      { ...causeOf(row), movement: 'hold', from: 'rewards', to: 'held', amount: row.fromRewards },
      { ...causeOf(row), movement: 'hold', from: 'cash', to: 'held', amount: row.fromCash },
    ]),
  );
}

const endingOf = (row: ChargeRow): Posting[] =>
  row.status === 'settled'
    ? [
        {
          ...causeOf(row),
          movement: 'settlement',
          from: 'held',
          to: 'revenue',
          amount: row.fromRewards + row.fromCash,
        },
      ]
    : [
        { ...causeOf(row), movement: 'release', from: 'held', to: 'rewards', amount: row.fromRewards },
        { ...causeOf(row), movement: 'release', from: 'held', to: 'cash', amount: row.fromCash },
      ];

/** Takes subject ids, and passes over those with nothing reserved. One call for both, so that wallets are locked in one order. */
export async function endReservations(
  tx: Tx,
  { settle = [], release = [] }: { settle?: string[]; release?: string[] },
) {
  const reservedFor = (ids: string[]) =>
    and(inArray(charges.subjectId, ids), sql`${charges.status} = 'held'`);
  const { platformId, accountId } = charges;
  const payers = await tx
    .selectDistinct({ platformId, accountId })
    .from(charges)
    .where(reservedFor([...settle, ...release]))
    .orderBy(accountId);
  for (const payer of payers) {
    const wallet = await lockWallet(tx, payer);
    const end = (ids: string[], status: ChargeStatus) =>
      tx
        .update(charges)
        .set({ status })
        .where(and(reservedFor(ids), eq(accountId, payer.accountId)))
        .returning();
    const [settled, released] = [await end(settle, 'settled'), await end(release, 'released')];
    await changeUnits(tx, released, 1);
    await post(tx, wallet, [...settled, ...released].flatMap(endingOf));
  }
}

/** What one unit cost. A plan is written together with the order that bought it. */
async function unitPriceOf(tx: Tx, planId: string) {
  const { amount, quantity } = only(
    await tx
      .select({ amount: orders.amount, quantity: ownedPlans.quantity })
      .from(ownedPlans)
      .innerJoin(
        orders,
        and(eq(orders.accountId, ownedPlans.accountId), eq(orders.planName, ownedPlans.name)),
      )
      .where(eq(ownedPlans.id, planId))
      .orderBy(sql`abs(extract(epoch from ${orders.createdAt} - ${ownedPlans.createdAt}))`)
      .limit(1),
  );
  return amount / quantity;
}

/**
 * Takes this much of one reservation, and returns the rest. A plan's unit that is taken in part is used up. The rest
 * of what it cost returns as rewards, so that neither a discount nor a reward can be turned into cash.
 */
export async function settlePart(
  tx: Tx,
  payer: Owner,
  { subjectId, service }: Pick<ChargeRow, 'subjectId' | 'service'>,
  taken: number,
) {
  const wallet = await lockWallet(tx, payer);
  const [row] = await tx
    .select()
    .from(charges)
    .where(and(eq(charges.subjectId, subjectId), eq(charges.service, service), eq(charges.status, 'held')));
  if (!row) return { taken: 0, returned: 0 };
  const restOfUnit =
    row.planId && taken > 0 ? Math.round((await unitPriceOf(tx, row.planId)) * (1 - taken / row.price)) : 0;
  const fromRewards = Math.min(taken, row.fromRewards);
  const kept = { fromRewards, fromCash: Math.min(taken - fromRewards, row.fromCash) };
  const returned = {
    fromRewards: row.fromRewards - kept.fromRewards,
    fromCash: row.fromCash - kept.fromCash,
  };
  await tx
    .update(charges)
    .set(
      taken > 0
        ? { ...kept, fromRewards: fromRewards - restOfUnit, price: taken, status: 'settled' }
        : { status: 'released' },
    )
    .where(eq(charges.id, row.id));
  if (taken === 0) await changeUnits(tx, [row], 1);
  await post(tx, wallet, [
    ...endingOf({ ...row, ...kept, status: 'settled' }),
    ...endingOf({ ...row, ...returned, status: 'released' }),
    { ...causeOf(row), movement: 'release', from: 'revenue', to: 'rewards', amount: restOfUnit },
  ]);
  return { taken, returned: returned.fromRewards + returned.fromCash + restOfUnit };
}
