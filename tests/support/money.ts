import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { CREDIT_CODE, pictureOf, simulate } from './accounts';
import { eventually } from './eventually';

export const BANK = { bankAccountName: '示例公司', bankName: '示例银行', bankAccountNo: '0000000000000000' };
export const COMPANY = {
  buyerKind: 'company',
  invoiceType: 'ordinary',
  buyerName: '示例律师事务所',
  taxNumber: CREDIT_CODE,
};
export const INVOICE_FILE = Buffer.from('%PDF-1.7\n% A specimen\n%%EOF\n');

const VOUCHER = await pictureOf();
let invoiceNumbers = 0;
export const newInvoiceNo = () => `26${String(invoiceNumbers++).padStart(18, '0')}`;

/** Opens every way to pay, and returns what the tests do with money. */
export async function openShop(platform, prices = {}) {
  const { operator } = platform;
  const simulators = await simulate(platform, /^(alipay|wechat(Pay|LoginUrl|ApiUrl))/);
  await platform.configure({ ...BANK, alipay: true, wechat: true });
  const setPrices = async (wanted) => {
    for (const [service, price] of Object.entries(wanted))
      await operator.call('setPrice', { service, price });
  };
  await setPrices(prices);

  /** An order whose payer has the provider's page open. */
  async function order(holder, amount, method = 'alipay') {
    const opened = await holder.call('createRecharge', { amount, method });
    const { url } = await holder.call('getPaymentLink', { id: opened.id });
    expect((await fetch(url)).status).toBe(200);
    const pay = () => fetch(url, { method: 'POST', redirect: 'manual' });
    return { ...opened, pay, trade: simulators.trades.get(opened.no) };
  }

  async function recharge(holder, amount, method) {
    const opened = await order(holder, amount, method);
    await opened.pay();
    return opened;
  }

  async function transfer(holder, amount) {
    const { id: voucherId } = await holder.call('uploadPicture', { content: VOUCHER });
    return holder.call('createRecharge', { amount, method: 'bank', payerName: '示例律师事务所', voucherId });
  }

  async function holderWith(amount, values) {
    const holder = await platform.addAccount(values);
    return { ...holder, order: await recharge(holder, amount) };
  }

  async function issue({ id }, invoiceNo = newInvoiceNo()) {
    const { id: fileId } = await operator.call('uploadInvoiceFile', { content: INVOICE_FILE });
    return operator.send('issueInvoice', { id, invoiceNo, fileId });
  }

  const offer = (values) =>
    operator.call('createOffer', {
      name: '套餐',
      service: 'hash',
      quantity: 2,
      price: 300,
      validDays: 30,
      isOnSale: true,
      ...values,
    });

  async function expectBalanced() {
    const { isBalanced, books } = await operator.call('reconcile');
    expect(isBalanced, JSON.stringify(books)).toBe(true);
    return Object.fromEntries(books.map(({ book, ledger }) => [book, ledger]));
  }

  return { ...simulators, setPrices, order, recharge, transfer, holderWith, issue, offer, expectBalanced };
}

/** Available and held, in fen. */
export async function balanceOf(holder) {
  const { available, held } = await holder.call('getBalance');
  return [available, held];
}

/** The quickest paid action. */
export const spend = (client, init) =>
  client.send('attestDigest', { name: '摘要', sha256: randomBytes(32).toString('hex') }, init);

export const nothingHeld = (holder) =>
  eventually(async () => expect((await holder.call('listCharges', { status: 'held' })).total).toBe(0));

/** How many replies had each code. */
export const tally = (codes) =>
  codes.reduce((counts, code) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }), {});
