// What counts as a change of a rendered page, and what only as a failed check.
import { eq, inArray } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { QUICK_BROWSER } from '../../scripts/lib/headless-shell.js';
import { attestations } from '../../src/server/modules/evidence/tables';
import { findings, monitors } from '../../src/server/modules/monitoring/tables';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { foundInDatabase } from '../support/accounts';
import {
  afterRun,
  findingsOf,
  messageWith,
  PARAGRAPHS,
  paragraphs,
  runNow,
  startChangingSite,
} from '../support/monitoring';
import { startPlatform } from '../support/platform';
import { page, send } from '../support/site';

// Each test loads its page dozens of times, and those that run together take turns on one host.
vi.setConfig({ testTimeout: 600_000 });

const { url, host, routes } = await startChangingSite();
const platform = await startPlatform({
  ...QUICK_BROWSER,
  YINZHENG_ALLOW_HOSTS: host,
  YINZHENG_MONITOR_GAP_MS: '0',
  YINZHENG_CAPTURE_SECONDS: '30',
});
const holder = await platform.addAccount();
const watch = async (path, more) =>
  afterRun(
    holder,
    await holder.call('createWebsiteMonitor', { url: url + path, months: 1, interval: 'daily', ...more }),
  );
const resultOf = async (monitor) => (await runNow(holder, monitor)).run.result;

test.concurrent(
  'clocks, counters, adverts and ignored parts raise no alarm, and hide no real change',
  async () => {
    let [loads, price] = [0, 199];
    routes['/noisy'] = (request, response) =>
      page(`${paragraphs(PARAGRAPHS)}<p id="clock"></p><p>浏览 ${++loads} 次</p><div class="ad-slot">推广 ${Date.now()}</div>
      <aside>${['跑鞋', '耳机', '茶叶'][loads % 3]}特价</aside><p class="weather">${price} 度</p><p>编号 ${price}</p><p id="price"></p>
      <script>clock.textContent = new Date().toLocaleString('zh-CN'); setTimeout(() => (price.textContent = '售价 ¥${price}'), 200)</script>`)(
        request,
        response,
      );
    const monitor = await watch('/noisy', { ignoreSelectors: ['.weather'], ignoreTexts: ['编号'] });
    expect([await resultOf(monitor), await resultOf(monitor)]).toEqual(['nothingNew', 'nothingNew']);
    expect(
      (await holder.call('getMonitorContent', { id: monitor.id, monitorType: 'website' })).restless,
    ).toEqual([expect.stringContaining('特价')]);
    price = 99;
    expect([await resultOf(monitor), await resultOf(monitor)]).toEqual(['found', 'nothingNew']);
    expect(await findingsOf(holder, monitor)).toMatchObject([
      {
        kind: 'change',
        passages: [{ before: '售价 ¥199', after: '售价 ¥99' }],
        hasBefore: true,
        hasAfter: true,
      },
    ]);
  },
);

test.concurrent('an empty reply, an error, a wall, a time-out or one 404 is a failed check', async () => {
  const whole = page(paragraphs(PARAGRAPHS));
  routes['/frail'] = whole;
  const monitor = await watch('/frail', { name: '不稳定' });
  const once404 = (request, response) => {
    routes['/frail'] = whole;
    send('text/plain', 'Not found', 404)(request, response);
  };
  for (const fault of [
    send('text/html', ''),
    page('<h1>维护中</h1>', { status: 503 }),
    page('<p>请拖动滑块完成验证</p>'),
    () => undefined,
    once404,
  ]) {
    routes['/frail'] = fault;
    expect(await resultOf(monitor)).toBe('failed');
  }
  expect(await messageWith(holder, '不稳定')).toContain('has failed 3 checks in a row');
  expect(await runNow(holder, monitor)).toMatchObject({ failures: 0, findingCount: 0 });
});

test.concurrent(
  'a part that is briefly missing is a failed check, and one that stays away a take-down',
  async () => {
    const showing = (part, rest = '其他') => (routes['/part'] = page(`<h1>${rest}</h1>${part}`));
    const ITEM = '<div id="item">示例商品</div>';
    showing(ITEM);
    expect((await watch('/part', { selector: 'div >>> [' })).run.problem.en).toContain(
      'not a valid CSS selector',
    );
    const monitor = await watch('/part', { selector: '#item' });
    showing('');
    expect(await resultOf(monitor)).toBe('failed');
    showing(ITEM, '别处变了');
    expect(await resultOf(monitor)).toBe('nothingNew');
    showing('');
    for (const result of ['failed', 'failed', 'found', 'nothingNew'])
      expect(await resultOf(monitor)).toBe(result);
    showing(ITEM);
    await runNow(holder, monitor);
    expect((await findingsOf(holder, monitor)).map(({ kind }) => kind)).toEqual(['comeback', 'takeDown']);
  },
);

test.concurrent(
  'text that a failed request leaves out is no change, and a notice of deletion is a take-down',
  async () => {
    routes['/data'] = send('text/plain', '脚本取来的内容');
    routes['/scripted'] = page(
      `<h1>标题</h1><p id="late"></p><script>fetch('/data').then((got) => got.ok && got.text()).then((text) => (late.textContent = text || ''))</script>`,
    );
    const monitor = await watch('/scripted');
    routes['/data'] = send('text/plain', '', 502);
    expect(await resultOf(monitor)).toBe('failed');
    routes['/scripted'] = page('<h1>该内容已被发布者删除</h1>');
    await runNow(holder, monitor);
    expect(await findingsOf(holder, monitor)).toMatchObject([
      { kind: 'takeDown', passages: [{ before: '标题' }, { before: '脚本取来的内容' }] },
    ]);
    expect((await watch('/never')).run.problem.en).toContain('Check the address');
  },
);

test.concurrent(
  'lost text waits for a second check, and only the latest state can be preserved',
  async () => {
    const showing = (lines) => (routes['/whole'] = page(`<nav>首页</nav><main>${paragraphs(lines)}</main>`));
    showing(PARAGRAPHS);
    const monitor = await watch('/whole');
    const results = [];
    for (const lines of [
      [],
      PARAGRAPHS,
      ['系统维护中'],
      PARAGRAPHS,
      PARAGRAPHS.slice(1),
      PARAGRAPHS.slice(1),
    ]) {
      showing(lines);
      results.push(await resultOf(monitor));
    }
    expect(results).toEqual(['failed', 'nothingNew', 'failed', 'nothingNew', 'failed', 'found']);

    await holder.call('updateMonitor', { id: monitor.id, autoPreserve: true });
    await holder.settled((await runNow(holder, monitor)).attestationId);
    delete routes['/whole'];
    await runNow(holder, monitor);
    expect(
      (await afterRun(holder, await holder.call('updateMonitor', { id: monitor.id, ignoreTexts: ['首页'] })))
        .findingCount,
    ).toBe(2);
    const [, change] = await findingsOf(holder, monitor);
    expect((await holder.send('preserveFindings', { findingIds: [change.id] })).body.statusCode).toBe(
      '409803',
    );
  },
);

routes['/shop.css'] = send('text/css', '.row { display: flex } .folded { display: none }');
const offer = (price, buyers = 300, rest = '') =>
  page(`<link rel="stylesheet" href="/shop.css"><h1>示例耳机</h1><p><b>${price}.00</b><span>${buyers}人付款</span></p>
  <div class="row"><span>包邮</span><span>七天退换</span></div><p class="folded">更多 ${buyers}</p>${rest}`);
const CHEAPER = [{ before: '199.00 300人付款', after: '99.00 301人付款' }];

test.concurrent('editing the rules loses no change, and makes none', async () => {
  const showing = (price, buyers, tip) =>
    (routes['/rules'] = offer(price, buyers, `<aside>${tip}</aside><p>天气${tip}</p>`));
  const edit = async (changes) =>
    (await afterRun(holder, await holder.call('updateMonitor', { id: monitor.id, ...changes }))).run.result;
  showing(199, 300, '甲');
  const monitor = await watch('/rules');
  showing(99, 301, '乙');
  expect(await edit({ ignoreSelectors: ['aside'], ignoreTexts: ['天气'] })).toBe('found');
  showing(99, 302, '丙');
  expect(await edit({ ignoreSelectors: [], ignoreTexts: [] })).toBe('nothingNew');
  expect((await findingsOf(holder, monitor)).map(({ passages }) => passages)).toEqual([CHEAPER]);
});

test.concurrent(
  'a monitor that starts from a capture compares with it, and files its captures alike',
  async () => {
    const made = `<script>document.head.appendChild(document.createElement('style')).sheet.insertRule('.made { display: flex }')</script>
    <div class="made"><span>正品</span><span>保障</span></div>`;
    routes['/captured'] = offer(199, 300, made);
    const { list } = await holder.call('createCaptures', {
      urls: [`${url}/captured`],
      type: 'shop',
      device: 'phone',
      labels: ['甲案'],
    });
    const { id: attestationId } = await holder.settled(list[0].id);
    const start = (more) => watch('', { url: undefined, attestationId, ...more });
    routes['/captured'] = offer(199, 301, made);
    expect((await start()).run.result).toBe('nothingNew');

    routes['/captured'] = offer(99, 301, made);
    const monitor = await start({ autoPreserve: true });
    const [change] = await findingsOf(holder, monitor);
    expect(change).toMatchObject({ passages: CHEAPER, earlierEvidenceId: attestationId, hasBefore: true });
    expect(await holder.settled(change.evidence.id)).toMatchObject({
      type: 'shop',
      device: 'phone',
      labels: ['甲案'],
    });

    routes['/captured'] = (_request, response) => response.writeHead(404).end();
    await runNow(holder, monitor);
    const [takeDown] = await findingsOf(holder, monitor);
    expect(takeDown).toMatchObject({ kind: 'takeDown', earlierEvidenceId: change.evidence.id });
    expect(await holder.settled(takeDown.evidence.id)).toMatchObject({
      status: 'collected',
      httpStatus: 404,
    });
  },
);

test.concurrent('a capture that failed, or shows the new state, is no evidence from before', async () => {
  let loads = 0;
  routes['/late'] = (request, response) =>
    ++loads <= 4 ? offer(199)(request, response) : request.socket.destroy();
  const monitor = await watch('/late', { autoPreserve: true });
  const id = monitor.attestationId;
  expect((await holder.settled(id)).status).toBe('failed');
  routes['/late'] = offer(99, 301);
  await holder.call('retryCapture', { id });
  await holder.settled(id);
  const { run } = await runNow(holder, monitor);
  expect([run.result, run.problem]).toEqual(['found', undefined]);
  const [change] = await findingsOf(holder, monitor);
  expect([change.passages, change.earlierEvidenceId]).toEqual([CHEAPER, undefined]);

  // As an earlier version stored them: the link unread, and the page as its text alone.
  const earlierWith = async (before) => {
    const stored = { earlierEvidenceId: id, showsEarlierState: null, passages: [{ before, after: '¥5' }] };
    await platform.db.update(findings).set(stored).where(eq(findings.id, change.id));
    return (await findingsOf(holder, monitor))[0].earlierEvidenceId;
  };
  expect([await earlierWith('199.00300人付款'), await earlierWith('示例耳机')]).toEqual([undefined, id]);
  const itself = eq(monitors.id, monitor.id);
  const [{ baseline }] = await platform.db.select().from(monitors).where(itself);
  const blocks = baseline.blocks.map(({ place, text }) => ({ place, text }));
  await platform.db
    .update(monitors)
    .set({ baseline: { at: baseline.at, blocks, failedRequests: 0, restless: [], isGone: false } })
    .where(itself);
  routes['/late'] = offer(99, 302);
  expect(await resultOf(monitor)).toBe('nothingNew');
});

test.concurrent(
  'a baseline that was read without menus and cards raises no alarm, and is replaced',
  async () => {
    const shop = (price) =>
      page(`<a>耳机<br>¥199</a> <a>音箱<br>¥88</a><p>规格 <select><option>标配 ¥${price}</select></p>`);
    routes['/menu'] = shop(30);
    const monitor = await watch('/menu');
    const blocks = [
      { place: '0 0', text: '耳机' },
      { place: '0 1', text: '¥199 音箱', marked: '⟦¥199⟧ ⟦音箱⟧' },
      { place: '0 2', text: '¥88', marked: '⟦¥88⟧' },
      { place: '0/p.1 0', text: '规格' },
    ];
    const baseline = { at: monitor.createdAt, blocks, failedRequests: 0, restless: [], isGone: false };
    await platform.db.update(monitors).set({ baseline }).where(eq(monitors.id, monitor.id));
    expect(await resultOf(monitor)).toBe('nothingNew');
    routes['/menu'] = shop(45);
    expect(await resultOf(monitor)).toBe('found');
    expect((await findingsOf(holder, monitor))[0].passages).toEqual([
      { before: '标配 ¥30', after: '标配 ¥45' },
    ]);
  },
);

test.concurrent("a monitor gives up a purged record's name, and keeps one that was typed", async () => {
  const priced = (price) => (routes['/purged'] = page(`${paragraphs(PARAGRAPHS)}<p>售价 ¥${price}</p>`));
  priced(199);
  const { id } = await holder.capture(`${url}/purged`, { name: '不应留下的名称' });
  priced(99);
  const named = await watch('', { url: undefined, attestationId: id, autoPreserve: true });
  const typed = await holder.call('createWebsiteMonitor', {
    attestationId: id,
    name: '自己起的名字',
    months: 1,
    interval: 'daily',
  });
  await messageWith(holder, 'The monitor "不应留下的名称"');
  const other = await holder.capture(`${url}/purged`, { name: '先删监测的名称' });
  priced(59);
  const deleted = await watch('', { url: undefined, attestationId: other.id, autoPreserve: true });
  await messageWith(holder, 'The monitor "先删监测的名称"');
  await holder.call('deleteMonitor', { id: deleted.id });
  for (const record of [{ id }, other]) await holder.call('deleteAttestation', { id: record.id });
  await platform.db
    .update(attestations)
    .set({ purgeAt: new Date(0) })
    .where(inArray(attestations.id, [id, other.id]));
  await purgeDeleted(platform.db);

  expect(await foundInDatabase(platform, '不应留下的名称', '先删监测的名称')).toEqual([]);
  expect((await afterRun(holder, named)).name).toBe(`${url}/purged`);
  expect((await afterRun(holder, typed)).name).toBe('自己起的名字');
  expect((await findingsOf(holder, named))[0].evidence).toMatchObject({
    status: 'collected',
    remark: `${url}/purged`,
  });
});
