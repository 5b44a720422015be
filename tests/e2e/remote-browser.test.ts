import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { afterEach, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { REPLACED, SOCKET_PATH } from '#rules/remote-browser';
import { readServerAddress } from '../../src/server/data-folder';
import { abandonUnattended } from '../../src/server/modules/remote-browser/browsers';
import { remoteBrowsers } from '../../src/server/modules/remote-browser/tables';
import { StoreOutage } from '../../src/server/outage';
import { foundInDatabase } from '../support/accounts';
import { serveBin } from '../support/bin';
import { createClient } from '../support/client';
import { AT, openPackage, SHOP_SECRETS, stagesIn, startLoginShop } from '../support/login-shop';
import { balanceOf, openShop } from '../support/money';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { attach, openRemote } from '../support/remote';
import { codeOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { ARTICLE_TITLE, startSite } from '../support/site';
import { selfSigned } from '../support/site-certificate';
import { lacks } from '../support/tools';
import { migratedFolder } from '../support/template';

const shop = await startLoginShop();
const certificate = await selfSigned('shop.test');
const secure = await startSite({}, certificate);
atEnd(secure.close);
const platform = await startPlatform({
  YINZHENG_ALLOW_HOSTS: `${shop.host},${secure.host}`,
  YINZHENG_REMOTE_SLOTS: '1',
  YINZHENG_REMOTE_IDLE_SECONDS: '600',
});
const { url, db } = platform;
const money = await openShop(platform, { process: 1000, web: 100 });
const HOME = `${shop.url}/home`;

const packageOf = async (client, { no }) => {
  const bytes = await client.call('downloadPackage', { attestationNo: no });
  expect((await verify(bytes, await trustOf({ visitor: client }))).verdict).toBe('verified');
  return openPackage(bytes);
};
const leaksIn = ({ everything }) => SHOP_SECRETS.filter((secret) => everything.includes(secret));
const change = (id, values) => db.update(remoteBrowsers).set(values).where(eq(remoteBrowsers.id, id));

// A test that fails must not keep the only browser from the next.
afterEach(() => db.update(remoteBrowsers).set({ endsAt: new Date(0) }));

test.skipIf(lacks('ffmpeg'))(
  'pop-ups, dialogs, lists, downloads and history are recorded, and no credential is',
  async () => {
    const holder = await money.holderWith(1000);
    const remote = await openRemote(holder, url, { url: HOME });
    await remote.signIn();
    await remote.sees('inside');

    remote.click(AT.confirm);
    await remote.until({ dialog: { type: 'confirm', message: '确认下单？' } });
    remote.send({ type: 'answer', accept: true });
    await shop.saw('confirmed=true');
    remote.click(AT.list);
    await remote.until({ choices: ['40 码', '41 码', '42 码'] });
    remote.send({ type: 'choose', index: 2 });
    await shop.saw('size=2');
    remote.click(AT.download);
    await remote.until({ downloads: 1 });

    remote.click(AT.popup);
    await remote.sees('popup');
    const { tabs, current } = await remote.until({ tabs: [{ title: '我的店铺' }, { title: '收银台' }] });
    await sleep(1200);
    remote.send({ type: 'screenshot', note: '付款页' });
    await remote.until({ screenshots: 1 });
    remote.send({ type: 'closeTab', tab: current });
    await remote.sees('inside');

    remote.socket.send('not a command');
    remote.send({ type: 'navigate', url: 'file:///' });
    await remote.until({ tabs: [tabs[0]], notice: {} });
    remote.send({ type: 'navigate', url: `${url}/login` });
    await remote.until({ notice: { code: 'addressRefused' } });
    remote.send({ type: 'back' });
    await remote.until({ tabs: [{ url: HOME }], isLoading: false });
    await remote.sees('inside');
    // Chromium drops a wheel turn that comes before a new page can take it.
    const turning = setInterval(
      () => remote.send({ type: 'wheel', x: 500, y: 300, deltaX: 0, deltaY: 600 }),
      500,
    );
    await shop.saw('scrolled').finally(() => clearInterval(turning));

    const sealed = await remote.stop();
    expect([sealed.outcome, sealed.warnings, await balanceOf(holder), shop.posted]).toEqual([
      'complete',
      [],
      [0, 0],
      ['order=POSTED-BODY'],
    ]);
    const found = await packageOf(holder, sealed);
    const [video] = found.files('video');
    const actions = found.json('actions');
    expect(stagesIn(video)).toEqual(['login', 'inside', 'popup', 'inside']);
    expect(stagesIn(video, actions.find(({ action }) => action === 'screenshot').seconds - 1.1)).toEqual([
      'popup',
    ]);
    expect(actions.map(({ action }) => action)).toEqual(
      expect.arrayContaining([
        'cleanliness',
        'type',
        'enter',
        'dialog',
        'accept',
        'choose',
        'download',
        'back',
        'scroll',
      ]),
    );
    expect([found.files('download').join(), found.warc.includes('MARK-POPUP'), leaksIn(found)]).toEqual([
      '收据 MARK-RECEIPT',
      true,
      [],
    ]);
    expect(await sharp(found.files('screenshot')[0]).metadata()).toMatchObject({ width: 1280, height: 782 });
    expect(found.json('report')).toMatchObject({
      cleanliness: { profile: { cookies: 0 } },
      screenshots: [{ note: '付款页', url: `${shop.url}/pay` }],
      notes: expect.arrayContaining([
        expect.objectContaining({
          en: expect.stringContaining('cookies and authorisation headers were left out'),
        }),
      ]),
    });
  },
);

test('a phone is emulated and said to be, and a password that a site repeats is not sealed', async () => {
  const holder = await platform.addAccount();
  const remote = await openRemote(holder, url, { url: `${shop.url}/careless`, device: 'phone' });
  await remote.signIn();
  await remote.sees('inside');
  remote.send({ type: 'navigate', url: HOME });
  await shop.saw('touch=1&width=390');
  const found = await packageOf(holder, await remote.stop());
  expect([found.manifest.type, found.manifest.source.device, leaksIn(found)]).toEqual([
    'mobile',
    'phone',
    [],
  ]);
  expect(found.manifest.warnings).toMatchObject([{ code: 'passwordWithheld' }]);
  const { notes, requests } = found.json('report');
  expect(notes[0].en).toContain('No real phone was used');
  expect(requests).toContainEqual(
    expect.objectContaining({ url: `${shop.url}/session?user=&password=[password]`, archived: false }),
  );
});

test('a common password is hidden where it was sent, and the same number elsewhere is left alone', async () => {
  const remote = await openRemote(platform.operator, url, { url: `${shop.url}/eye` });
  const type = (keys) => [...keys].forEach((text) => remote.send({ type: 'text', text }));
  await remote.sees('login');
  remote.click(AT.password);
  type('24');
  remote.click(AT.confirm);
  type('6810');
  remote.send({ type: 'key', key: 'Enter' });
  await remote.sees('inside');
  remote.click(AT.submit);
  await remote.sees('searched');
  remote.send({ type: 'navigate', url: `${shop.url}/closed` });
  await remote.sees('login');
  remote.click(AT.password);
  type('sesame');
  remote.send({ type: 'key', key: 'Tab' });
  await shop.saw('closed');

  const found = await packageOf(platform.operator, await remote.stop());
  const paths = found.json('report').requests.map((request) => request.url.replace(shop.url, ''));
  expect(paths).toEqual(
    expect.arrayContaining([
      '/enter?p=[password]',
      '/entered/[password]',
      '/goods?id=246810',
      '/in/ann/[password]',
    ]),
  );
  expect(found.everything.match(/(p=|entered\/|欢迎 )246810|sesame|id=\[password/g)).toBeNull();
  expect(found.warc).toContain('color:#246810">MARK-GOODS 246810');
  expect(found.warc).toContain(`${shop.url}/entered/[password]`);
  expect(found.manifest.warnings).toMatchObject([{ en: expect.stringContaining('/entered/[password]') }]);
});

test('a page whose certificate does not validate is flagged, and its chain is kept', async () => {
  const remote = await openRemote(platform.operator, url, { url: `${secure.url}/article` });
  await remote.until({ tabs: [{ title: ARTICLE_TITLE }], isLoading: false });
  const found = await packageOf(platform.operator, await remote.stop());
  expect(found.manifest.warnings).toMatchObject([{ code: 'badCertificate' }]);
  expect(found.json('report').tls).toMatchObject([
    { validated: false, chain: [certificate.der.toString('base64')] },
  ]);
});

test('a store that is away while the recording is read back loses none of it', async () => {
  const remote = await openRemote(platform.operator, url, { url: HOME });
  await remote.sees('login');
  const away = () =>
    new Readable({
      read() {
        this.destroy(new StoreOutage('The store is away'));
      },
    });
  const read = vi.spyOn(platform.services.blobs, 'read').mockImplementationOnce(away);
  expect(await remote.stop()).toMatchObject({ outcome: 'complete', warnings: [] });
  expect(read.mock.calls.filter(([id]) => id === read.mock.calls[0][0])).toHaveLength(2);
  read.mockRestore();
});

test.skipIf(lacks('ffmpeg'))(
  "a PIN that sends itself is hidden, a hung page says so, and no page is filmed under another's address",
  async () => {
    const remote = await openRemote(platform.operator, url, { url: `${shop.url}/pin` });
    await remote.sees('login');
    remote.click(AT.password);
    for (const text of '739182') remote.send({ type: 'text', text });
    await shop.saw('pin=739182');
    remote.click(AT.submit);
    const { current } = await remote.until({ notice: { en: expect.stringContaining('does not answer') } });
    remote.send({ type: 'closeTab', tab: current });
    await remote.until({ tabs: [{ url: 'about:blank' }] });
    remote.send({ type: 'navigate', url: HOME });
    await remote.until({ tabs: [{ title: '登录' }] });
    await remote.sees('login');
    await sleep(1200);
    remote.send({ type: 'navigate', url: `${shop.url}/unpainted` });
    await remote.until({ tabs: [{ url: `${shop.url}/unpainted` }] });
    await sleep(2500);

    const found = await packageOf(platform.operator, await remote.stop());
    const { seconds } = found.json('actions').findLast(({ action }) => action === 'page');
    const shownAt = (moment) => stagesIn(found.files('video')[0], moment);
    expect([shownAt(seconds - 1.15), shownAt(seconds + 0.1)]).toEqual([['login'], []]);
    expect([found.everything.includes('pin=[password]'), found.everything.includes('pin=739182')]).toEqual([
      true,
      false,
    ]);
  },
);

test('only its operator attaches, the latest page wins, and others wait their turn', async () => {
  const holder = await money.holderWith(3000);
  const assistant = await platform.addAccount({ role: 'subAccount', parentId: holder.account.id });
  const remote = await openRemote(assistant, url, { url: HOME });
  const { id } = remote;
  for (const operation of ['getProcessLink', 'stopProcess', 'cancelProcess', 'getProcessTime'])
    expect((await holder.send(operation, { id })).status).toBe(404);
  const [refusal] = await once(
    new WebSocket(`${url.replace('http', 'ws')}${SOCKET_PATH}${id}?ticket=made-up`),
    'error',
  );
  expect(refusal.message).toContain('401');

  const [[code], again] = await Promise.all([once(remote.socket, 'close'), attach(assistant, url, id)]);
  expect(code).toBe(REPLACED);
  await again.sees('login');

  const [first, second] = [await holder.call('createProcess'), await holder.call('createProcess')];
  expect(await holder.call('getProcessTime', { id: second.id })).toMatchObject({
    status: 'queued',
    ahead: 1,
    remaining: 3600,
  });
  expect(await codeOf(holder.send('createProcess'))).toBe('409 409701');
  await change(second.id, { heartbeatAt: new Date(0) });
  await abandonUnattended(platform.services);
  await assistant.call('cancelProcess', { id });
  await attach(holder, url, first.id);
  await holder.call('cancelProcess', { id: first.id });
  await vi.waitUntil(async () => (await db.$count(remoteBrowsers)) === 0, { timeout: 60_000 });
  expect([
    (await holder.call('listProcesses')).list.map(({ status }) => status),
    await balanceOf(holder),
  ]).toEqual([Array(3).fill('cancelled'), [3000, 0]]);
});

test.skipIf(lacks('ffmpeg')).each([
  ['recordingClientLost', { heartbeatAt: new Date(0) }],
  ['recordingTimeLimit', { endsAt: new Date(0) }],
])('%s seals what was recorded', async (code, values) => {
  const remote = await openRemote(platform.operator, url, { url: HOME });
  await remote.sees('login');
  await change(remote.id, values);
  const sealed = await platform.operator.settled(remote.id);
  expect([sealed.outcome, sealed.warnings.map((warning) => warning.code)]).toEqual(['partial', [code]]);
  expect(stagesIn((await packageOf(platform.operator, sealed)).files('video')[0])).toEqual(['login']);
});

test('a batch runs in the sign-in, waits for a person at a slider, and the sign-in then goes', async () => {
  const holder = await money.holderWith(2000);
  const batch = await holder.batchWhen(
    await holder.submit(['/item?1', '/guarded', '/leaky'].map((path) => shop.url + path).join('\n')),
  );
  expect(batch.progress.partial).toBe(3);
  const remote = await openRemote(holder, url, { url: HOME, batchId: batch.id });
  await remote.signIn();
  await remote.sees('inside');
  await holder.call('runBatchInProcess', { id: remote.id });

  await remote.until({ pause: { code: 'botChallenge' }, tabs: [{ title: '安全验证' }], isLoading: false });
  remote.send({ type: 'down', ...AT.slider });
  for (let x = 60; x <= 300; x += 40) remote.send({ type: 'move', x, y: AT.slider.y });
  remote.send({ type: 'up', x: 300, y: AT.slider.y });
  await remote.until({ tabs: [{ title: '会员商品' }] });
  remote.send({ type: 'resume' });

  const { rows } = await holder.batchWhen(batch);
  const recording = await holder.settled(remote.id);
  expect(rows.map(({ outcome, method }) => `${outcome} ${method}`)).toEqual([
    'complete signedInBrowser',
    'complete signedInBrowser',
    'partial signedInBrowser',
  ]);
  expect([rows[2].warnings[0].code, leaksIn(await packageOf(holder, rows[2]))]).toEqual([
    'passwordWithheld',
    [],
  ]);
  const found = await packageOf(holder, rows[1]);
  expect([found.files('text').join(), found.json('report').signInOf, leaksIn(found)]).toEqual([
    expect.stringContaining('MARK-ITEM /guarded'),
    recording.no,
    [],
  ]);
  expect([
    recording.outcome,
    await balanceOf(holder),
    await foundInDatabase(platform, ...SHOP_SECRETS),
  ]).toEqual(['complete', [700, 0], []]);
  expect((await holder.capture(`${shop.url}/item?1`)).warnings).toMatchObject([{ code: 'loginWall' }]);
});

test('rows that its end leaves undone are cancelled, and not charged', async () => {
  const holder = await money.holderWith(2000);
  const batch = await holder.batchWhen(await holder.submit(`${shop.url}/item?1\n${shop.url}/item?2`));
  const remote = await openRemote(holder, url, { batchId: batch.id });
  await holder.call('runBatchInProcess', { id: remote.id });
  await remote.until({ pause: { code: 'loginWall' } });
  await remote.stop();
  expect([(await holder.batchWhen(batch)).progress.cancelled, await balanceOf(holder)]).toEqual([
    2,
    [1000, 0],
  ]);

  await holder.call('updateProcess', { id: remote.id, remark: '未能登录' });
  expect((await holder.call('getAttestation', { id: remote.id })).remark).toBe('未能登录');
  expect((await holder.call('deleteProcess', { id: remote.id })).purgeAt).toBeDefined();
});

test.skipIf(lacks('ffmpeg'))('what was recorded before a kill -9 is sealed at the next start', async () => {
  const folder = await migratedFolder();
  const serve = async () => {
    const server = await serveBin(folder, { YINZHENG_ALLOW_HOSTS: shop.host });
    return {
      ...server,
      client: createClient(server.url, { 'x-auth-token': readServerAddress(folder).token }),
    };
  };
  const before = await serve();
  const remote = await openRemote(before.client, before.url, { url: HOME });
  await remote.signIn();
  await remote.sees('inside');
  const stored = () =>
    readdirSync(join(folder, 'blobs'), { recursive: true }).filter((path) => path.length > 2).length;
  const soFar = stored();
  await vi.waitUntil(() => stored() >= soFar + 3, { timeout: 60_000 });
  await before.stop('SIGKILL');

  const { client } = await serve();
  const sealed = await client.settled(remote.id);
  expect(sealed).toMatchObject({ outcome: 'partial', warnings: [{ code: 'recordingInterrupted' }] });
  const found = await packageOf(client, sealed);
  expect([stagesIn(found.files('video')[0]), found.warc.includes('我的店铺')]).toEqual([
    ['login', 'inside'],
    true,
  ]);
});
