// Random operations, some of them at once. What the books hold is checked against the simulated providers' own records.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enums } from '../../generated/enums';
import { transact } from '../../src/server/db/database';
import { callerByToken } from '../../src/server/modules/accounts';
import { endReservations, reservePrices } from '../../src/server/modules/money';
import { payOutWaiting } from '../../src/server/modules/money/refunds/payout';
import { ledger } from '../../src/server/modules/money/tables';
import { balanceOf, COMPANY, newInvoiceNo, nothingHeld, openShop, spend } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce } from '../support/replies';

const platform = await startPlatform();
const { operator, db, services } = platform;
const shop = await openShop(platform, { hash: 150 });
const offer = await shop.offer({ quantity: 3, price: 350 });

const pick = (list, choice) => list[choice % list.length];
const anyOf = async (client, operation, choice) => pick((await client.call(operation)).list, choice);

const onAny = (operation, act) => (holder, n) =>
  anyOf(holder, operation, n).then((found) => found && act(found));

/** Each takes an account and a number, and may be refused. */
const OPERATIONS = {
  recharge: (holder, n) => shop.recharge(holder, n, pick(['alipay', 'wechat'], n)),
  abandon: async (holder, n) => holder.send('closeOrder', { id: (await shop.order(holder, n)).id }),
  notifyAgain: async (holder, n) => shop.trades.get((await anyOf(holder, 'listOrders', n)).no)?.notify(),
  spend: (holder) => spend(holder),
  buy: (holder) => holder.send('buyPackage', { id: offer.id, price: offer.price }),
  reprice: (_holder, n) => operator.send('setPrice', { service: 'hash', price: n % 400 }),
  async holdAndRelease({ token }) {
    const { caller } = await callerByToken(services, token);
    const subjectId = randomUUID();
    await transact(db, (tx) =>
      reservePrices(tx, caller, [{ subjectId, subject: 'test', service: 'hash' }]),
    ).catch((error) => expect(error.kind.code).toBe('402601'));
    await atOnce(2, () => transact(db, (tx) => endReservations(tx, { release: [subjectId] })));
  },
  refund: async (holder, n) =>
    holder.send('requestRefund', {
      id: (await anyOf(holder, 'listOrders', n)).id,
      amount: Math.ceil(n / 3),
      reason: '随机',
    }),
  approveRefund: onAny('listRefunds', ({ id }) => operator.send('approveRefund', { id })),
  rejectRefund: onAny('listRefunds', ({ id }) => operator.send('rejectRefund', { id, reason: '随机' })),
  invoice: async (holder, n) =>
    holder.send('applyForInvoice', {
      headerId: holder.headerId,
      orderIds: [(await anyOf(holder, 'listOrders', n)).id],
    }),
  issueInvoice: onAny('listInvoices', (invoice) => shop.issue(invoice)),
  freeInvoice: onAny('listInvoices', ({ id, status }) =>
    status === 'issued'
      ? operator.send('reverseInvoice', { id, reversalNo: newInvoiceNo(), reason: '随机' })
      : operator.send('rejectInvoice', { id, reason: '随机' }),
  ),
};

const step = fc.record({
  name: fc.constantFrom(...Object.keys(OPERATIONS)),
  who: fc.nat(1),
  n: fc.integer({ min: 1, max: 900 }),
});
const rounds = fc.array(fc.array(step, { minLength: 1, maxLength: 4 }), { minLength: 12, maxLength: 18 });
const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);

async function newHolder() {
  const holder = await shop.holderWith(400);
  return { ...holder, headerId: (await holder.call('createInvoiceHeader', COMPANY)).id };
}

async function expectSound(holder) {
  await nothingHeld(holder);
  const all = async (operation) => (await holder.call(operation, { pageSize: 200 })).list;
  const lines = await all('listStatement');
  expect(await balanceOf(holder)).toEqual([sum(lines.map(({ change }) => change)), 0]);
  expect(lines.filter(({ available }) => available < 0)).toEqual([]);
  const invoiced = (await all('listInvoices')).filter(
    ({ status }) => status === 'pending' || status === 'issued',
  );
  const covered = (await all('listOrders')).filter(({ invoiceId }) => invoiceId);
  expect(sum(invoiced.map(({ amount }) => amount))).toBe(
    sum(covered.map(({ amount, refunded }) => amount - refunded)),
  );
}

test('the ledger stays balanced', async () => {
  const property = fc.asyncProperty(rounds, async (script) => {
    const holders = await atOnce(2, newHolder);
    for (const round of script) {
      const replies = await Promise.all(round.map(({ name, who, n }) => OPERATIONS[name](holders[who], n)));
      expect(replies.filter((reply) => reply?.status >= 500)).toEqual([]);
    }
    await payOutWaiting(services);
    for (const holder of holders) await expectSound(holder);

    const { alipay, wechat, cash, rewards, held, refunding, revenue } = await shop.expectBalanced();
    const paid = [...shop.trades.values()].filter(({ state }) => state === 'paid');
    const atProviders = sum(paid.map(({ amount, refunds }) => amount - sum([...refunds.values()])));
    expect([alipay + wechat, cash + rewards + held + refunding + revenue]).toEqual([
      atProviders,
      atProviders,
    ]);
  });
  await fc.assert(property, { seed: 6962, numRuns: 12, endOnFailure: true });

  // Otherwise the refusals could have left nothing to check.
  const movements = await db.selectDistinct({ movement: ledger.movement }).from(ledger);
  expect(movements.map(({ movement }) => movement).sort()).toEqual(
    enums.Movement.filter((one) => one !== 'reward').sort(),
  );
});
