import { expect, test } from 'vitest';
import { balanceOf, COMPANY, INVOICE_FILE, newInvoiceNo, openShop, tally } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform();
const { operator } = platform;
const shop = await openShop(platform, { hash: 200 });

async function customer() {
  const holder = await shop.holderWith(1000);
  const { id: headerId } = await holder.call('createInvoiceHeader', COMPANY);
  const applying = (...paid) =>
    holder.send('applyForInvoice', { headerId, orderIds: paid.map(({ id }) => id) });
  const refunding = (amount) =>
    holder.send('requestRefund', { id: holder.order.id, amount, reason: '用不完' });
  const refund = async (amount) =>
    operator.call('approveRefund', { id: (await refunding(amount)).body.data.id });
  return {
    ...holder,
    headerId,
    applying,
    refunding,
    refund,
    apply: async (...paid) => (await applying(...paid)).body.data,
  };
}

test.each([
  [{ taxNumber: '91110000600037341X' }, 'taxNumber'],
  [{ taxNumber: undefined }, 'taxNumber'],
  [{ buyerKind: 'person' }, 'taxNumber'],
  [{ buyerKind: 'person', taxNumber: undefined, invoiceType: 'special' }, 'invoiceType'],
])('a header with %j is refused at %s', async (changes, field) => {
  const holder = await platform.addAccount();
  expect(await faultyFields(holder.send('createInvoiceHeader', { ...COMPANY, ...changes }))).toEqual([field]);
});

test('an invoice covers what is left of its orders, keeps its header, and hands out the very file', async () => {
  const holder = await customer();
  const second = await shop.recharge(holder, 250, 'wechat');
  await holder.refund(400);
  const invoice = await holder.apply(holder.order, second);
  const { id } = invoice;
  await holder.call('updateInvoiceHeader', {
    ...COMPANY,
    id: holder.headerId,
    buyerName: '改名之后',
    taxNumber: '9111 0000 6000 3734 1l',
  });
  await holder.call('deleteInvoiceHeader', { id: holder.headerId });
  expect(await codeOf(holder.send('downloadInvoice', { id }))).toBe('404 404001');

  await shop.issue(invoice, '２６０ 0000 0000 0000 00999');
  expect(await holder.call('getInvoice', { id })).toMatchObject({
    ...COMPANY,
    status: 'issued',
    amount: 850,
    invoiceNo: '26000000000000000999',
  });
  expect(await holder.call('downloadInvoice', { id })).toEqual(INVOICE_FILE);
  expect((await holder.call('listMessages')).list[0].text.en).toContain('¥8.50 has been issued');
});

test('no order is invoiced twice, or unpaid, refunded or paid from the balance', async () => {
  const holder = await customer();
  const { id, price } = await shop.offer();
  const refunded = await shop.recharge(holder, 100);
  await holder.call('requestRefund', { id: refunded.id, amount: 100, reason: '用不完' });
  const others = [
    refunded,
    await shop.order(holder, 100),
    await holder.call('buyPackage', { id, price }),
    (await customer()).order,
  ];
  for (const other of others)
    expect(await faultyFields(holder.applying(holder.order, other))).toEqual(['orderIds']);
  expect(tally(await atOnce(20, () => codeOf(holder.applying(holder.order))))).toEqual({
    [OK]: 1,
    '400 400001': 19,
  });
  expect(await codeOf(holder.refunding(1))).toBe('409 409603');
});

test('money is either invoiced or refunded, when both are asked for at once', async () => {
  for (const holder of await atOnce(10, customer)) {
    const replies = await Promise.all([holder.applying(holder.order), holder.refunding(600)]);
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
  }
});

test('an order waits for its refund to be decided, and is then invoiced whole if that was withdrawn', async () => {
  const holder = await customer();
  const { id } = (await holder.refunding(600)).body.data;
  expect(await holder.call('getOrder', { id: holder.order.id })).toMatchObject({
    refundable: 400,
    invoiceable: 0,
  });
  expect(await faultyFields(holder.applying(holder.order))).toEqual(['orderIds']);
  await holder.call('withdrawRefund', { id });
  expect([await balanceOf(holder), (await holder.apply(holder.order)).amount]).toEqual([[1000, 0], 1000]);
});

test('a rejected invoice is applied for again, and a reversed one frees its orders', async () => {
  const holder = await customer();
  const { id } = await holder.apply(holder.order);
  await operator.call('rejectInvoice', { id, reason: '名称有误' });
  expect(await holder.call('getInvoice', { id })).toMatchObject({ status: 'rejected', reason: '名称有误' });
  expect(await codeOf(shop.issue({ id }))).toBe('409 409601');

  await holder.refund(100);
  await holder.call('updateInvoiceHeader', { ...COMPANY, id: holder.headerId, buyerName: '正确的名称' });
  const again = { id, headerId: holder.headerId };
  expect(await holder.call('reapplyForInvoice', again)).toMatchObject({
    status: 'pending',
    amount: 900,
    buyerName: '正确的名称',
  });
  expect(await codeOf(holder.send('reapplyForInvoice', again))).toBe('409 409601');

  const { invoiceNo } = (await shop.issue({ id })).body.data;
  await operator.call('reverseInvoice', { id, reversalNo: newInvoiceNo(), reason: '退款' });
  await holder.refund(100);
  const next = await holder.apply(holder.order);
  expect([next.amount, await faultyFields(shop.issue(next, invoiceNo))]).toEqual([800, ['invoiceNo']]);
});

test('one number that is entered for several invoices at once issues one', async () => {
  const invoices = await atOnce(5, () => customer().then((holder) => holder.apply(holder.order)));
  const invoiceNo = newInvoiceNo();
  expect(tally(await Promise.all(invoices.map((invoice) => codeOf(shop.issue(invoice, invoiceNo)))))).toEqual(
    { [OK]: 1, '400 400001': 4 },
  );
});

test.each([
  ['XML with a byte order mark', '\ufeff<?xml version="1.0"?><EInvoice/>', OK],
  ['XML in UTF-16', Buffer.from('\ufeff<?xml version="1.0"?><EInvoice/>', 'utf16le'), OK],
  ['a web page', '<html><script></script></html>', '400 400001'],
  ['nothing', '', '400 400001'],
])("an invoice's file of %s", async (_what, content, code) => {
  expect(await codeOf(operator.send('uploadInvoiceFile', { content }))).toBe(code);
});
