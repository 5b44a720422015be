import * as XLSX from '@e965/xlsx';
import { eq, sql } from 'drizzle-orm';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { SAMPLE_URL } from '#rules/sample';
import { ledger, ownedPlans, wallets } from '../../src/server/modules/money/tables';
import { CREDIT_CODE, pictureOf } from '../support/accounts';
import { balanceOf, nothingHeld, openShop, spend, tally } from '../support/money';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';
import { atEnd } from '../support/scratch';
import { page, startSite } from '../support/site';

const site = await startSite({
  '/busy': page('<p>服务器开小差了，请稍后再试</p>'),
  '/paid': page('<p>开通会员后阅读全文</p>'),
  '/deleted': page('<p>该内容已被发布者删除</p>'),
  '/wall': page('<h1>请登录后查看</h1><form><input><input type="password"><button>登录</button></form>', {
    title: '登录',
  }),
  '/broken': (request) => request.socket.destroy(),
});
atEnd(site.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const { operator, db } = platform;
const shop = await openShop(platform);
const PRICES = { web: 500, hash: 200, file: 0 };

const statusesOf = async (holder) =>
  (await holder.call('listCharges', { sortType: 'ascend' })).list.map(({ status }) => status);

describe('with every price at zero', () => {
  test('an empty account preserves evidence, and the books stay empty', async () => {
    const holder = await platform.addAccount();
    expect((await holder.attest('free')).status).toBe('collected');
    expect([await statusesOf(holder), await db.$count(ledger)]).toEqual([[], 0]);
  });
});

describe('with prices', () => {
  beforeEach(() => shop.setPrices(PRICES));
  afterEach(shop.expectBalanced);

  test('a price is held, keeps its value through a price change, and is settled by the seal', async () => {
    const holder = await shop.holderWith(1000);
    const [{ id }] = (await holder.call('createCaptures', { urls: [`${site.url}/slow`] })).list;
    expect(await balanceOf(holder)).toEqual([500, 500]);
    await shop.setPrices({ web: 900 });
    site.release();
    const { no } = await holder.settled(id);
    expect(await balanceOf(holder)).toEqual([500, 0]);
    expect((await holder.call('listStatement', { q: no, sortType: 'ascend' })).list).toMatchObject([
      { movement: 'hold', change: -500, available: 500 },
      { movement: 'settlement', amount: 500, change: 0 },
    ]);
    expect((await holder.call('listMonthlySpending')).list.map(({ actions }) => actions)).toEqual([
      ...Array(11).fill(0),
      500,
    ]);
  });

  test.each([
    ['busy', 'error', 500],
    ['paid', 'paywall', 500],
    ['deleted', 'gone', 0],
  ])('/%s is %s, and leaves %i', async (path, page, left) => {
    const holder = await shop.holderWith(500);
    expect((await holder.capture(`${site.url}/${path}`)).page).toBe(page);
    expect(await balanceOf(holder)).toEqual([left, 0]);
  });

  test('a failure and a login wall are free, and a retry is held anew', async () => {
    const holder = await shop.holderWith(500);
    const failed = await holder.capture(`${site.url}/broken`);
    const walled = await holder.capture(`${site.url}/wall`);
    expect([failed.outcome, walled.warnings[0].code]).toEqual(['failed', 'loginWall']);
    await holder.settled((await holder.call('retryCapture', { id: failed.id })).id);
    expect([await balanceOf(holder), await statusesOf(holder)]).toEqual([
      [500, 0],
      ['released', 'released', 'released'],
    ]);
  });

  test('a batch is held whole or not at all, and a cancellation returns it', async () => {
    const holder = await shop.holderWith(1200);
    const content = [1, 2, 3].map((row) => `${site.url}/broken?${row}`).join('\n');
    const { id: importId } = await holder.call('readImport', { name: 'links.csv', content });
    expect((await holder.send('submitBatch', { importId })).body).toMatchObject({
      statusCode: '402601',
      shortfall: 300,
      errorMessage: 'The balance is short by ¥3.00.',
    });
    expect([(await holder.call('listAttestations')).total, await balanceOf(holder)]).toEqual([0, [1200, 0]]);

    await shop.recharge(holder, 300);
    const batch = await holder.call('submitBatch', { importId });
    await holder.call('cancelBatch', { id: batch.id });
    await nothingHeld(holder);
    expect(await balanceOf(holder)).toEqual([1500, 0]);
  });

  test('packages go first, the earliest to expire first, and an expired one not at all', async () => {
    const holder = await shop.holderWith(1000);
    for (const validDays of [90, 10, 5]) {
      const { id, price } = await shop.offer({ name: `${validDays}`, validDays, price: 100 });
      await holder.call('buyPackage', { id, price });
    }
    await db
      .update(ownedPlans)
      .set({ expiresAt: new Date(0) })
      .where(eq(ownedPlans.name, '5'));
    const remaining = async () =>
      (await holder.call('listOwnedPackages', { sortType: 'ascend' })).list.map((one) => one.remaining);

    const items = [
      { service: 'hash', quantity: 8 },
      { service: 'file', quantity: 1 },
    ];
    expect(await holder.call('quote', { items })).toEqual({ total: 1600 });
    expect(await holder.call('quoteTrade', { items })).toEqual({
      total: 1600,
      fromPackages: 4,
      due: 800,
      shortfall: 100,
    });
    await atOnce(3, () => spend(holder));
    expect(await remaining()).toEqual([1, 0, 2]);
    await atOnce(2, () => spend(holder));
    await nothingHeld(holder);
    expect([await remaining(), await balanceOf(holder)]).toEqual([
      [0, 0, 2],
      [500, 0],
    ]);
  });

  test('a failure gives its unit back to the package', async () => {
    const holder = await shop.holderWith(300);
    const { id, price } = await shop.offer({ service: 'web' });
    await holder.call('buyPackage', { id, price });
    expect((await holder.capture(`${site.url}/broken`)).outcome).toBe('failed');
    expect((await holder.call('listOwnedPackages')).list).toMatchObject([{ remaining: 2 }]);
  });

  test('a package is sold only at the price that its buyer saw, while it is on sale', async () => {
    const holder = await shop.holderWith(1000);
    const offer = await shop.offer();
    await operator.call('updateOffer', { id: offer.id, name: offer.name, price: 400, isOnSale: true });
    expect(await codeOf(holder.send('buyPackage', { id: offer.id, price: 300 }))).toBe('409 409602');
    await operator.call('updateOffer', { id: offer.id, name: offer.name, price: 300, isOnSale: false });
    expect(await codeOf(holder.send('buyPackage', { id: offer.id, price: 300 }))).toBe('404 404001');
    const forFree = await shop.offer({ service: 'file' });
    expect(await codeOf(holder.send('buyPackage', { id: forFree.id, price: 300 }))).toBe('404 404001');
    expect(await balanceOf(holder)).toEqual([1000, 0]);
  });

  test('nothing dearer than was quoted is charged, and the sample page is free', async () => {
    const holder = await shop.holderWith(1000);
    const quoting = (prices) => codeOf(spend(holder, { headers: { 'x-quoted-prices': prices } }));
    expect([
      await quoting('hash=199'),
      await quoting('hash=0'),
      await quoting('hash=two'),
      await quoting('web=0&hash=300'),
    ]).toEqual(['409 409602', '409 409602', '400 400002', OK]);
    await holder.capture(SAMPLE_URL);
    expect(await balanceOf(holder)).toEqual([800, 0]);
  });

  test("a sub-account spends the main account's money, within its limit", async () => {
    const holder = await shop.holderWith(1000);
    const assistant = await platform.addAccount({
      role: 'subAccount',
      parentId: holder.account.id,
      displayName: '助理',
    });
    const { id } = assistant.account;
    await holder.call('setSpendingLimit', { id, monthlyLimit: 500 });
    expect(tally(await atOnce(5, () => codeOf(spend(assistant))))).toEqual({ [OK]: 2, '402 402602': 3 });
    await spend(holder);
    expect(await assistant.call('getBalance')).toEqual({ monthlyLimit: 500, spentThisMonth: 400 });
    expect((await assistant.call('listCharges')).list.map(({ actorName }) => actorName)).toEqual([
      '助理',
      '助理',
    ]);
    await holder.call('setSpendingLimit', { id });
    expect(await codeOf(spend(assistant))).toBe(OK);
  });

  test("neither a quote nor a refusal tells a sub-account the main account's balance", async () => {
    const holder = await shop.holderWith(137);
    const assistant = await platform.addAccount({ role: 'subAccount', parentId: holder.account.id });
    expect(await assistant.call('getBalance')).toEqual({ spentThisMonth: 0 });
    expect(await assistant.call('quoteTrade', { items: [{ service: 'hash', quantity: 9 }] })).toEqual({
      total: 1800,
    });
    const content = `${site.url}/broken`;
    const { id: importId } = await assistant.call('readImport', { name: 'links.csv', content });
    for (const { body } of [await spend(assistant), await assistant.send('submitBatch', { importId })])
      expect([body.statusCode, body.shortfall, body.errorMessage]).toEqual([
        '402601',
        undefined,
        "The main account's balance is too low. Ask it to recharge, and try again.",
      ]);
  });

  test('each platform has its own prices, and an operator pays nothing', async () => {
    await platform.addPlatform({ id: 'other' });
    const priceOn = async (notaryId) =>
      (await platform.visitor.call('getListPrice', { service: 'hash', notaryId })).price;
    expect([await priceOn('default'), await priceOn('other')]).toEqual([200, 0]);
    expect(await codeOf(spend(await platform.addAccount({ platformId: 'other' })))).toBe(OK);
    expect(await codeOf(spend(operator))).toBe(OK);
  });

  test('an invitation is rewarded once for each identity, spent first, and never invoiced or refunded', async () => {
    await platform.configure({ invitationReward: '３' });
    const holder = await shop.holderWith(1000);
    for (const legalName of ['朋友公司', '换了名字的朋友公司']) {
      const friend = await platform.addAccount({ invitedBy: holder.account.id });
      const { id: licenceId } = await friend.call('uploadPicture', { content: await pictureOf() });
      const { id } = await friend.call('applyAsEnterprise', {
        legalName,
        creditCode: CREDIT_CODE,
        representative: '王五',
        licenceId,
      });
      await operator.call('approveVerification', { id });
    }
    expect((await holder.call('listInvited')).list.map(({ reward }) => reward)).toEqual([undefined, 300]);
    await spend(holder);
    expect(await holder.call('getBalance')).toMatchObject({ available: 1100, rewards: 100 });
    expect((await holder.call('listOrders', { invoiceable: true })).list).toMatchObject([
      { invoiceable: 1000 },
    ]);
    expect(
      await faultyFields(holder.send('requestRefund', { id: holder.order.id, amount: 1001, reason: '全部' })),
    ).toEqual(['amount']);
  });

  test('the statement is filtered and exported, with names as text', async () => {
    const holder = await shop.holderWith(100_050, { displayName: '=1+1' });
    await spend(holder);
    await nothingHeld(holder);
    expect((await holder.call('listStatement', { createdBefore: '2020-01-01T00:00:00Z' })).total).toBe(0);
    const { Sheets } = XLSX.read(await holder.call('downloadStatement', { movement: 'recharge' }));
    expect(XLSX.utils.sheet_to_json(Sheets.Statement)).toMatchObject([
      { Movement: 'Recharge', 'Available (yuan)': 1000.5, 'Acted by': "'=1+1" },
    ]);
    expect(Object.values(Sheets.Statement).filter((cell) => cell.f)).toEqual([]);
  });

  test('200 spends at once never overdraw', async () => {
    const holder = await shop.holderWith(50 * 200 + 300 + 199);
    const { id, price } = await shop.offer({ quantity: 20 });
    await holder.call('buyPackage', { id, price });
    const assistant = await platform.addAccount({ role: 'subAccount', parentId: holder.account.id });
    const codes = await atOnce(200, (index) => codeOf(spend(index % 2 ? holder : assistant)));
    expect(tally(codes)).toEqual({ [OK]: 70, '402 402601': 130 });
    await nothingHeld(holder);
    expect([await balanceOf(holder), (await holder.call('listAttestations')).total]).toEqual([[199, 0], 70]);
  });

  test('a click that is repeated pays once', async () => {
    const holder = await shop.holderWith(1000);
    const { id, price } = await shop.offer({ service: 'web' });
    const clicks = [
      ['attestDigest', { name: '摘要', sha256: 'ab'.repeat(32) }],
      ['buyPackage', { id, price }],
      ['requestRefund', { id: holder.order.id, amount: 100, reason: '多充了' }],
    ];
    for (const [operation, input] of clicks) {
      const replies = await atOnce(20, () =>
        holder.call(operation, input, { headers: { 'idempotency-key': `once-${operation}` } }),
      );
      expect(new Set(replies.map((reply) => reply.id)).size).toBe(1);
    }
    expect((await holder.call('getBalance')).available).toBe(400);
  });
});

test('the database refuses to change the ledger, and the reconciliation notices a balance that was', async () => {
  const holder = await shop.holderWith(100);
  for (const statement of ['update ledger set amount = 1', 'delete from ledger', 'truncate ledger']) {
    await expect(db.execute(sql.raw(statement))).rejects.toMatchObject({
      cause: { message: expect.stringContaining('append-only') },
    });
  }
  await db.update(wallets).set({ cash: 101 }).where(eq(wallets.accountId, holder.account.id));
  expect(await operator.call('reconcile')).toMatchObject({ isBalanced: false, wrongWallets: 1 });
});
