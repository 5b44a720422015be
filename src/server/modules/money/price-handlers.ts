import type { QuoteRequest, Trade } from '#generated/types';
import { formatYuan } from '#rules/money';
import type { Caller, Handlers } from '../../http/call';
import { wholeList } from '../../http/paging';
import type { Uses } from '../../services';
import { getPlatform } from '../platforms';
import { costOf } from './charges';
import { availableIn, readWallet } from './ledger';
import { offersOnSale } from './plans';
import { describePrices, listPricesOf, PRICE_RULES, pricesFor, rewardOf } from './prices';
import { prices } from './tables';

export function priceHandlers({ db }: Uses<'db'>) {
  async function quote(caller: Caller, { items }: QuoteRequest): Promise<Trade> {
    const cost = await costOf(db, caller.holder.id, await pricesFor(db, caller), items);
    // Quotes are free, so even "enough or not" would let a sub-account find the balance.
    if (caller.role === 'subAccount') return { total: cost.total };
    const available = availableIn(await readWallet(db, caller.holder.id));
    return { ...cost, shortfall: Math.max(0, cost.due - available) };
  }

  return {
    getListPrice: async ({ platformId, body: { service } }) => ({
      service,
      price: (await listPricesOf(db, platformId))[service],
    }),
    getPriceRules: async ({ platformId }) => ({
      prices: describePrices(await listPricesOf(db, platformId)),
      offers: await offersOnSale(db, platformId),
      invitationReward: rewardOf(await getPlatform(db, platformId)),
      rules: PRICE_RULES,
    }),
    listCurrentPrices: async ({ caller }) => wholeList(describePrices(await pricesFor(db, caller))),
    quote: async ({ caller, body }) => ({ total: (await quote(caller, body)).total }),
    quoteTrade: ({ caller, body }) => quote(caller, body),

    listPrices: async ({ platformId }) => wholeList(describePrices(await listPricesOf(db, platformId))),
    setPrice: ({ platformId, body: { service, price }, commit }) =>
      commit(async (tx, audit) => {
        audit.subjects.push(service, formatYuan(price));
        await tx
          .insert(prices)
          .values({ platformId, service, price })
          .onConflictDoUpdate({ target: [prices.platformId, prices.service], set: { price } });
        return null;
      }),
  } satisfies Partial<Handlers>;
}
