import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterEach, describe, expect, test } from 'vitest';
import { orders } from '../../src/server/modules/money';
import { checkOpenOrders } from '../../src/server/modules/money/orders/online';
import { payOutWaiting } from '../../src/server/modules/money/refunds/payout';
import { eventually } from '../support/eventually';
import { failedJobWith, queueDueWork } from '../support/jobs';
import { balanceOf, openShop, spend, tally } from '../support/money';
import { answerWechat, IN_SAFARI, IN_WECHAT } from '../support/phones';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';

const platform = await startPlatform({ YINZHENG_PROVIDER_SECONDS: '3' });
const { operator, db, services } = platform;
const shop = await openShop(platform, { hash: 200 });

afterEach(async () => {
  for (const name of Object.keys(shop.faults)) delete shop.faults[name];
  await shop.expectBalanced();
});

const statusOf = async (holder, { id }) => (await holder.call('getOrder', { id })).status;
const refund = (holder, { id }, amount) => holder.call('requestRefund', { id, amount, reason: '用不完' });

/** Runs the sweep as if the order's turn had come. */
async function sweep({ id }, changes = {}) {
  await db
    .update(orders)
    .set({ checkAt: new Date(0), ...changes })
    .where(eq(orders.id, id));
  await checkOpenOrders(services);
}

const PROVIDERS = {
  alipay: {
    provider: 'alipay',
    wrongAmount: { total_amount: '0.01' },
    unpaid: { trade_status: 'WAIT_BUYER_PAY' },
    foreign: [{ app_id: '2021999999999999' }, { seller_id: '2088999999999999' }],
    tamper: (body) => body.replace('trade_no=', 'trade_no=1'),
  },
  wechat: {
    provider: 'wechatPay',
    wrongAmount: { amount: { total: 1 } },
    unpaid: { trade_state: 'NOTPAY' },
    foreign: [{ appid: 'wxother' }, { mchid: '1999999999' }, { age: 301 }],
    tamper: (body) => `${body} `,
  },
};

describe.each(Object.entries(PROVIDERS))(
  '%s',
  (method, { provider, wrongAmount, unpaid, foreign, tamper }) => {
    /** Paid at the provider, which has told nobody. */
    async function paidQuietly(amount = 10_050) {
      const holder = await platform.addAccount();
      const order = await shop.order(holder, amount, method);
      order.trade.state = 'paid';
      return { holder, order, trade: order.trade };
    }

    async function paid(amount = 1000) {
      const holder = await platform.addAccount();
      return { holder, order: await shop.recharge(holder, amount, method) };
    }

    test('a payment is credited once, however its notifications and queries come', async () => {
      const { holder, order, trade } = await paidQuietly();
      expect(trade.amount).toBe(10_050);
      const [replies] = await Promise.all([
        atOnce(40, (index) => trade.notify(index % 4 === 3 ? unpaid : {})),
        atOnce(5, () => holder.call('checkOrder', { id: order.id })),
      ]);
      expect(tally(replies.map(({ status }) => status))).toEqual({ 200: 40 });
      if (method === 'alipay') expect(await replies[0].text()).toBe('success');
      await trade.notify(unpaid);
      expect(await holder.call('getOrder', { id: order.id })).toMatchObject({
        status: 'paid',
        tradeNo: trade.tradeNo,
      });
      expect([await balanceOf(holder), (await holder.call('listMessages')).total]).toEqual([[10_050, 0], 1]);
    });

    test("a forged notification, or another merchant's, changes nothing", async () => {
      const { holder, order, trade } = await paidQuietly();
      const replies = [
        await trade.notify({}, tamper),
        await trade.notify({}, () => ''),
        await trade.notify({ out_trade_no: 'R0000000' }),
      ];
      for (const changes of foreign) replies.push(await trade.notify(changes));
      expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([400]));
      expect([await statusOf(holder, order), await balanceOf(holder)]).toEqual(['pending', [0, 0]]);
    });

    test('a wrong amount is not credited, and the operator sees it', async () => {
      const { holder, order, trade } = await paidQuietly();
      expect((await trade.notify(wrongAmount)).status).toBe(400);
      expect(await balanceOf(holder)).toEqual([0, 0]);
      expect((await operator.call('reconcile')).disputed).toMatchObject([
        { no: order.no, reportedAmount: 1 },
      ]);
      await trade.notify();
      expect([await balanceOf(holder), (await operator.call('reconcile')).disputed]).toEqual([
        [10_050, 0],
        [],
      ]);
    });

    test('the operator ends such a dispute, and the payer reads how', async () => {
      const { holder, order, trade } = await paidQuietly();
      const ending = () => codeOf(operator.send('endDispute', { id: order.id, reason: '已原路退回' }));
      expect(await ending()).toBe('409 409601');
      await trade.notify(wrongAmount);
      expect(await ending()).toBe(OK);
      await trade.notify(wrongAmount);
      expect([(await operator.call('reconcile')).disputed, await balanceOf(holder)]).toEqual([[], [0, 0]]);
      expect((await holder.call('listMessages')).list[0].text.zh).toContain('已原路退回');
    });

    test('a lost notification is made up for by asking, but not on a forged answer', async () => {
      const { holder, order } = await paidQuietly();
      shop.faults[provider] = 'forged';
      expect(await codeOf(holder.send('checkOrder', { id: order.id }))).toBe('502 502003');
      await sweep(order);
      expect(await statusOf(holder, order)).toBe('pending');
      delete shop.faults[provider];
      await sweep(order);
      expect(await balanceOf(holder)).toEqual([10_050, 0]);
    });

    test('an expired order is closed at the provider too', async () => {
      const holder = await platform.addAccount();
      const order = await shop.order(holder, 100, method);
      await sweep(order, { expiresAt: new Date() });
      expect([await statusOf(holder, order), order.trade.state]).toEqual(['closed', 'closed']);
      expect(await codeOf(holder.send('getPaymentLink', { id: order.id }))).toBe('409 409601');
    });

    test.each(['notification', 'query'])('a payment after the closing is credited, by %s', async (way) => {
      const { holder, order, trade } = await paidQuietly();
      shop.faults[provider] = 'down';
      await sweep(order, { expiresAt: new Date() });
      expect(await statusOf(holder, order)).toBe('closed');
      delete shop.faults[provider];
      await (way === 'query' ? sweep(order) : trade.notify());
      expect([await statusOf(holder, order), await balanceOf(holder)]).toEqual(['paid', [10_050, 0]]);
    });

    test('closing an order that has just been paid credits it instead', async () => {
      const { holder, order } = await paidQuietly();
      expect((await holder.call('closeOrder', { id: order.id })).status).toBe('paid');
    });

    test('its flag closes it to new orders, and strands no payment', async () => {
      const { holder, trade } = await paidQuietly();
      await platform.configure({ [method]: false });
      expect((await holder.call('getDictionary')).pay[method]).toBe(false);
      expect(await faultyFields(holder.send('createRecharge', { amount: 100, method }))).toEqual(['method']);
      await trade.notify();
      await platform.configure({ [method]: true });
      expect(await balanceOf(holder)).toEqual([10_050, 0]);
    });

    test('a refund goes back to it once, in parts, and only of unspent money', async () => {
      const { holder, order } = await paid();
      await spend(holder);
      expect([
        (await holder.call('getOrder', { id: order.id })).refundable,
        (await operator.call('getAnyOrder', { id: order.id })).refundable,
      ]).toEqual([800, 800]);
      expect(
        (await holder.send('requestRefund', { id: order.id, amount: 801, reason: '用不完' })).body
          .errorMessage,
      ).toContain('At most ¥8.00');
      for (const amount of [500, 300]) {
        const { id } = await refund(holder, order, amount);
        expect(tally(await atOnce(5, () => codeOf(operator.send('approveRefund', { id }))))).toEqual({
          [OK]: 1,
          '409 409601': 4,
        });
      }
      await payOutWaiting(services);
      expect([...order.trade.refunds.values()]).toEqual([500, 300]);
      expect((await holder.call('listRefunds')).list.map(({ status }) => status)).toEqual([
        'succeeded',
        'succeeded',
      ]);
      expect((await holder.call('getBalance')).available).toBe(0);
    });

    test('a refund whose answer was lost is neither paid twice nor given up', async () => {
      const { holder, order } = await paid();
      const { id } = await refund(holder, order, 400);
      shop.faults[provider] = 'forgetful';
      expect(await operator.call('approveRefund', { id })).toMatchObject({
        status: 'processing',
        problem: { en: expect.stringMatching(/the result is unconfirmed. It may have been paid/) },
      });
      // A check that fails afterwards must not take that back.
      shop.faults[provider] = 'down';
      await payOutWaiting(services);
      expect((await holder.call('listRefunds')).list[0].problem.en).toContain('the result is unconfirmed');
      delete shop.faults[provider];
      expect(await codeOf(operator.send('rejectRefund', { id, reason: '失败' }))).toBe('409 409604');
      await payOutWaiting(services);
      expect([
        (await holder.call('listRefunds')).list[0].status,
        [...order.trade.refunds.values()],
        await balanceOf(holder),
      ]).toEqual(['succeeded', [400], [600, 0]]);
    });

    test('a closing whose answer was lost is unconfirmed, and a query that fails changed nothing', async () => {
      const holder = await platform.addAccount();
      const { id, trade } = await shop.order(holder, 100, method);
      const refusal = async () => (await holder.send('closeOrder', { id })).body.errorMessage;
      shop.faults[provider] = 'down';
      expect([await refusal(), trade.state]).toEqual([
        expect.stringContaining('nothing was changed'),
        'unpaid',
      ]);
      shop.faults[provider] = 'forgetful';
      expect([await refusal(), trade.state]).toEqual([expect.stringContaining('is unconfirmed'), 'closed']);
    });

    test('a refund that the provider refuses can be given up, and returns to the balance', async () => {
      const { holder, order } = await paid();
      const { id } = await refund(holder, order, 400);
      shop.faults[provider] = 'refusing';
      expect((await operator.call('approveRefund', { id })).problem.en).toMatch(
        /NOT_ENOUGH\), and it is unpaid/,
      );
      await queueDueWork(platform);
      const job = await failedJobWith(platform, { problem: expect.stringContaining('NOT_ENOUGH') });
      // It is refused while one of the job's retries is on its way.
      await eventually(() => operator.call('rejectRefund', { id, reason: '商户余额不足' }));
      await operator.call('discardJob', { id: job.id });
      expect([await balanceOf(holder), (await holder.call('getOrder', { id: order.id })).refunded]).toEqual([
        [1000, 0],
        0,
      ]);
    });
  },
);

describe('on a phone', () => {
  async function opened(method = 'wechat') {
    const holder = await platform.addAccount();
    const { id, no } = await holder.call('createRecharge', { amount: 5000, method });
    const authorise = async (user) =>
      answerWechat((await holder.call('startPhonePayment', { id }, IN_WECHAT)).url, user);
    const trades = () =>
      [...shop.trades].filter(([number]) => number.startsWith(no)).map(([, trade]) => trade);
    return {
      ...{ holder, id, authorise, trades },
      states: () => trades().map(({ state }) => state),
      byCode: async () => (await holder.call('getPaymentLink', { id })).url,
      inSafari: async () => (await holder.call('startPhonePayment', { id }, IN_SAFARI)).url,
      inWechat: async (user = 'payer') =>
        (await holder.call('startPhonePayment', { id, ...(await authorise(user)) }, IN_WECHAT)).request,
    };
  }
  const pay = (url) => fetch(url, { method: 'POST', redirect: 'manual' });
  async function confirm(request, user = 'payer') {
    const sent = { method: 'POST', body: JSON.stringify(request) };
    const reply = await (await fetch(`${shop.url}/wechat-pay-bridge?user=${user}`, sent)).json();
    return reply.err_msg.split(':')[1];
  }
  async function refundAll(holder, order) {
    await operator.call('approveRefund', { id: (await refund(holder, order, 5000)).id });
    await payOutWaiting(services);
  }

  test('H5 gives a new link for the same number, returns to the order, and is refunded', async () => {
    const order = await opened();
    const [first, second] = [await order.inSafari(), await order.inSafari()];
    expect([first === second, order.states()]).toEqual([false, ['unpaid']]);
    expect((await pay(second)).headers.get('location')).toBe(
      `${platform.url}/accountSetting/costCenter/wePay?id=${order.id}`,
    );
    await pay(first);
    expect(await balanceOf(order.holder)).toEqual([5000, 0]);
    expect(await codeOf(order.holder.send('startPhonePayment', { id: order.id }, IN_SAFARI))).toBe(
      '409 409601',
    );
    await refundAll(order.holder, order);
    expect([...order.trades()[0].refunds.values()]).toEqual([5000]);
  });

  test('JSAPI is signed for its payer, and can be tried again or by somebody else', async () => {
    const order = await opened();
    const abandoned = await order.inWechat();
    await order.inWechat();
    expect(order.states()).toEqual(['unpaid']);
    const request = await order.inWechat('colleague');
    expect(await confirm(abandoned)).toBe('fail');
    expect(await confirm({ ...request, nonceStr: 'another' }, 'colleague')).toBe('fail');
    expect(await confirm(request, 'colleague')).toBe('ok');
    expect([order.states(), await balanceOf(order.holder)]).toEqual([
      ['closed', 'paid'],
      [5000, 0],
    ]);
  });

  test("another order's answer, a used one and a preview's start nothing", async () => {
    const [order, other] = [await opened(), await opened()];
    const start = (answer) =>
      codeOf(order.holder.send('startPhonePayment', { id: order.id, ...answer }, IN_WECHAT));
    expect(await start(await other.authorise('payer'))).toBe('400 400101');
    const answer = await order.authorise('payer');
    shop.faults.wechat = 'previewing';
    expect([await start(answer), await start(answer)]).toEqual(['400 400120', '502 502002']);
    expect(order.states()).toEqual([]);
  });

  test('each change of device closes the attempt before, and closing the order closes the last', async () => {
    const order = await opened();
    const isOnPhone = async () => (await order.holder.call('getOrder', { id: order.id })).isOnPhone;
    const code = await order.byCode();
    await order.inSafari();
    await order.inWechat();
    expect([order.states(), await isOnPhone()]).toEqual([['closed', 'closed', 'unpaid'], true]);
    expect([(await order.byCode()) === code, await isOnPhone()]).toEqual([false, undefined]);
    await order.holder.call('closeOrder', { id: order.id });
    expect(order.states()).toEqual(Array(4).fill('closed'));
  });

  test('devices that ask at once leave one attempt that can be paid', async () => {
    const order = await opened();
    const { holder, id } = order;
    const replies = await Promise.all(
      [0, 1, 2].flatMap(() => [
        holder.send('getPaymentLink', { id }),
        holder.send('startPhonePayment', { id }, IN_SAFARI),
      ]),
    );
    for (const { body } of replies) if (body.flag) await pay(body.data.url);
    expect(await balanceOf(holder)).toEqual([5000, 0]);
  });

  test('a payment that nobody was told of is credited, and not asked for again on the next device', async () => {
    const order = await opened();
    shop.faults.wechatPay = 'silent';
    await pay(await order.byCode());
    expect(await codeOf(order.holder.send('startPhonePayment', { id: order.id }, IN_SAFARI))).toBe(
      '409 409601',
    );
    expect([order.states(), await statusOf(order.holder, order)]).toEqual([['paid'], 'paid']);
  });

  test('a late payment of a closed attempt counts, and the open one is then closed', async () => {
    const order = await opened();
    await order.byCode();
    await order.inSafari();
    const [late] = order.trades();
    late.state = 'paid';
    await late.notify();
    await checkOpenOrders(services);
    expect([order.states(), await balanceOf(order.holder)]).toEqual([
      ['paid', 'closed'],
      [5000, 0],
    ]);
  });

  test.each(['notification', 'query'])('a second payment is a recharge of its own, by %s', async (way) => {
    const order = await opened();
    await order.byCode();
    await pay(await order.inSafari());
    const [late] = order.trades();
    late.state = 'paid';
    if (way === 'notification') await atOnce(3, () => late.notify());
    else await checkOpenOrders(services);
    await sweep(order);
    expect(await balanceOf(order.holder)).toEqual([10_000, 0]);
    for (const paid of (await order.holder.call('listOrders')).list) await refundAll(order.holder, paid);
    expect(order.trades().map(({ refunds }) => [...refunds.values()])).toEqual([[5000], [5000]]);
  });

  test.each(['down', 'forgetful'])(
    'after a change that failed while WeChat was %s, one code works',
    async (fault) => {
      const order = await opened();
      await order.byCode();
      shop.faults.wechatPay = fault;
      expect(await codeOf(order.holder.send('startPhonePayment', { id: order.id }, IN_SAFARI))).toBe(
        '502 502001',
      );
      delete shop.faults.wechatPay;
      await pay(await order.byCode());
      expect(order.states()).toEqual(['closed', 'paid']);
    },
  );

  test('an order has ten attempts', async () => {
    const order = await opened();
    await db.update(orders).set({ attempt: 9 }).where(eq(orders.id, order.id));
    expect(await codeOf(order.holder.send('startPhonePayment', { id: order.id }, IN_SAFARI))).toBe(
      '409 409606',
    );
  });

  test("Alipay's page suits the phone, and each phone product is used only when it is on", async () => {
    const [alipay, wechat] = [await opened('alipay'), await opened()];
    const link = async (init) => (await alipay.holder.call('getPaymentLink', { id: alipay.id }, init)).url;
    const start = ({ holder, id }, init) => codeOf(holder.send('startPhonePayment', { id }, init));
    const forPhone = await link(IN_SAFARI);
    expect([forPhone, await link()]).toEqual([
      expect.stringContaining('wap.pay'),
      expect.stringContaining('page.pay'),
    ]);
    const refusal = await start(alipay, IN_SAFARI);
    expect(refusal).toMatch(/^409/);

    const { alipayOnPhones, wechatPayOnPhones, wechatPayAppSecret } = shop.entries;
    await platform.configure({ alipayOnPhones: '', wechatPayOnPhones: '', wechatPayAppSecret: '' });
    expect(await link(IN_SAFARI)).toContain('page.pay');
    expect([await start(wechat, IN_SAFARI), await start(wechat, IN_WECHAT)]).toEqual([refusal, refusal]);
    await pay(forPhone);
    expect(await balanceOf(alipay.holder)).toEqual([5000, 0]);
    await platform.configure({ alipayOnPhones, wechatPayOnPhones, wechatPayAppSecret });
  });
});

describe('a bank transfer', () => {
  test('is credited once, for the amount that the bank shows, and its reference serves no other', async () => {
    const holder = await platform.addAccount();
    const [{ id }, second] = [await shop.transfer(holder, 5000), await shop.transfer(holder, 5000)];
    expect((await sharp(await operator.call('getVoucher', { id })).metadata()).width).toBe(320);
    expect(
      await faultyFields(operator.send('confirmTransfer', { id, receivedAmount: 4999, tradeNo: 'B1' })),
    ).toEqual(['receivedAmount']);
    const codes = await atOnce(10, (index) =>
      codeOf(operator.send('confirmTransfer', { id, receivedAmount: 5000, tradeNo: `B${index}` })),
    );
    expect(tally(codes)).toEqual({ [OK]: 1, '409 409601': 9 });
    const { tradeNo } = await holder.call('getOrder', { id });
    expect(
      await faultyFields(
        operator.send('confirmTransfer', {
          id: second.id,
          receivedAmount: 5000,
          tradeNo: ` ${tradeNo.toLowerCase()}`,
        }),
      ),
    ).toEqual(['tradeNo']);
    expect(await balanceOf(holder)).toEqual([5000, 0]);

    const asked = await refund(holder, { id }, 5000);
    expect((await operator.call('approveRefund', { id: asked.id })).status).toBe('succeeded');
    expect(await balanceOf(holder)).toEqual([0, 0]);
  });

  test('one reference that is entered for several orders at once confirms one', async () => {
    const holder = await platform.addAccount();
    const transfers = await atOnce(5, () => shop.transfer(holder, 100));
    const codes = await Promise.all(
      transfers.map(({ id }) =>
        codeOf(operator.send('confirmTransfer', { id, receivedAmount: 100, tradeNo: 'SAME' })),
      ),
    );
    expect(tally(codes)).toEqual({ [OK]: 1, '400 400001': 4 });
  });

  test('cannot be closed by its payer, and is rejected with a reason that its payer reads', async () => {
    const holder = await platform.addAccount();
    const { id } = await shop.transfer(holder, 5000);
    expect(await codeOf(holder.send('closeOrder', { id }))).toBe('409 409601');
    await operator.call('rejectTransfer', { id, reason: '未查到该笔转账' });
    expect((await holder.call('listMessages')).list[0].text.zh).toContain('未查到该笔转账');
    expect(
      await codeOf(operator.send('confirmTransfer', { id, receivedAmount: 5000, tradeNo: 'LATE' })),
    ).toBe('409 409601');
  });
});

test.each([0, -100, 1.5, 100_000_001, '100'])(
  'a recharge of %j fen is refused at its field',
  async (amount) => {
    const holder = await platform.addAccount();
    expect(await faultyFields(holder.send('createRecharge', { amount, method: 'alipay' }))).toEqual([
      'amount',
    ]);
  },
);
