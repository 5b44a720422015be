// What counts as a change of a rendered page, and what only as a failed check.
import { expect, test } from 'vitest';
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

const { url, host, routes } = await startChangingSite();
const platform = await startPlatform({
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
