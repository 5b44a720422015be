import type { Client } from '#generated/sdk/client/index';
import * as sdk from '#generated/sdk/index';
import { dataOf, SAMPLE_CREDIT_CODE } from './calls';

const ENTRIES = {
  alipay: 'true',
  wechat: 'true',
  notaryAlipay: 'true',
  notaryWechat: 'true',
  invitationReward: '20',
  bankAccountName: '示例公司（演示）',
  bankName: '示例银行',
  bankAccountNo: '0000000000000000',
};
const PRICES = {
  web: 500,
  shop: 800,
  video: 1000,
  file: 200,
  hash: 0,
  process: 2000,
  mobile: 2000,
  photo: 100,
  footage: 500,
  sound: 300,
  screen: 500,
  recorder: 500,
  notarization: 20_000,
  appraisal: 30_000,
  seal: 5000,
  purchase: 30_000,
  postage: 2000,
} satisfies Partial<Record<sdk.Service, number>>;

/** Prices, a recharge through the simulated Alipay, a package, and a transfer and an invoice for the operator's queues. */
export async function addMoney(operator: Client, firm: Client, voucherId: string) {
  const entries = Object.entries(ENTRIES).map(([key, value]) => ({ key, value }));
  await dataOf(sdk.setDictionaryEntries({ client: operator, body: { entries } }));
  for (const [service, price] of Object.entries(PRICES))
    await dataOf(sdk.setPrice({ client: operator, body: { service: service as sdk.Service, price } }));
  const offer = {
    name: '网页取证 50 次',
    service: 'web',
    quantity: 50,
    price: 20_000,
    validDays: 365,
    isOnSale: true,
  } as const;
  const { id: offerId } = await dataOf(sdk.createOffer({ client: operator, body: offer }));

  const { id } = await dataOf(
    sdk.createRecharge({ client: firm, body: { amount: 100_000, method: 'alipay' } }),
  );
  await fetch((await dataOf(sdk.getPaymentLink({ client: firm, path: { id } }))).url, {
    method: 'POST',
    redirect: 'manual',
  });
  await dataOf(sdk.buyPackage({ client: firm, body: { id: offerId, price: offer.price } }));
  await dataOf(
    sdk.createRecharge({
      client: firm,
      body: { amount: 500_000, method: 'bank', payerName: '示例律师事务所', voucherId },
    }),
  );

  const header = {
    buyerKind: 'company',
    invoiceType: 'ordinary',
    buyerName: '示例律师事务所',
    taxNumber: SAMPLE_CREDIT_CODE,
  } as const;
  const { id: headerId } = await dataOf(sdk.createInvoiceHeader({ client: firm, body: header }));
  await dataOf(sdk.applyForInvoice({ client: firm, body: { headerId, orderIds: [id] } }));
}
