import { eq } from 'drizzle-orm';
import { enums } from '#generated/enums';
import type { Price, Service } from '#generated/types';
import { readYuan } from '#rules/money';
import type { Text } from '#rules/text';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { valuesOf, type PlatformRow } from '../platforms';
import { prices } from './tables';

export type Prices = Record<Service, number>;

const pricesOf = (priceOf: (service: Service) => number) =>
  Object.fromEntries(enums.Service.map((service) => [service, priceOf(service)])) as Prices;

export async function listPricesOf(db: Db, platformId: string): Promise<Prices> {
  const rows = await db.select().from(prices).where(eq(prices.platformId, platformId));
  return pricesOf((service) => rows.find((row) => row.service === service)?.price ?? 0);
}

/** An operator would only be paying itself, and a notary records for orders that are paid already. */
export const pricesFor = async (db: Db, { role, platformId }: Caller) =>
  role === 'operator' || role === 'notary' ? pricesOf(() => 0) : listPricesOf(db, platformId);

export const describePrices = (all: Prices): Price[] =>
  enums.Service.map((service) => ({ service, price: all[service] }));

export const rewardOf = (platform: PlatformRow) =>
  readYuan(valuesOf(platform, 'payment').invitationReward ?? '') ?? 0;

export const PRICE_RULES: Text[] = [
  {
    zh: '受理时冻结费用，封存后扣除；失败或取消则退回。',
    en: 'The price is held when the work is accepted, and taken when it is sealed. A failure or a cancellation returns it.',
  },
  {
    zh: '遇到错误页、登录墙、付费墙或人机验证的取证不收费，其他不完整的取证照常收费。',
    en: 'A capture that meets an error page, or a wall such as a sign-in, a challenge or a paywall, is free. Any other partial capture is charged.',
  },
  {
    zh: '先用最早到期的套餐，再用邀请奖励，最后用充值余额。',
    en: 'The package that expires first is used first, then invitation rewards, then recharged money.',
  },
  {
    zh: '未用完的充值可原路退回；套餐和奖励不退款，奖励不开票。',
    en: 'Unspent recharges can be refunded the way that they came. Packages and rewards are not refunded, and rewards are not invoiced.',
  },
];
