// A remote browser, an on-site recording, a device and a share, each through the pages.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { expect, test, vi } from 'vitest';
import { PASSWORD, pictureOf, QUICK_CODES, registerHolder } from '../support/accounts';
import { runBin } from '../support/bin';
import { button, dialogOf, download, see, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import {
  AT,
  openPackage,
  SHOP_PASSWORD,
  SHOP_SECRETS,
  SIGNAL,
  stageOf,
  stagesIn,
  startLoginShop,
} from '../support/login-shop';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';
import { digestsOf, lacks } from '../support/tools';
const shop = await startLoginShop();
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: shop.host });
const { url } = platform;
const newPage = await startBrowser(['--use-fake-device-for-media-stream', '--use-fake-ui-for-media-stream']);
const holder = await registerHolder(platform);
const login = { loginName: holder.phone, password: PASSWORD };
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
const ON_SITE = {
  permissions: ['camera', 'microphone', 'geolocation'],
  geolocation: { latitude: 30.25, longitude: 120.15, accuracy: 20 },
};

async function verifiedPackage(page, label = 'Download package') {
  const bytes = readFileSync(await download(page, button(page, label)));
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
  return openPackage(bytes);
}

/** Seeks the page's player to the middle, and says where it arrived and how long it is. */
const seek = (page) =>
  page
    .locator('video, audio')
    .first()
    .evaluate(async (player) => {
      const event = (name) => new Promise((resolve) => player.addEventListener(name, resolve));
      if (player.readyState === 0) await event('loadedmetadata');
      player.currentTime = player.duration / 2;
      await event('seeked');
      return {
        share: Math.round((10 * player.currentTime) / player.duration) / 10,
        seconds: player.duration,
      };
    });

const page = await newPage(ON_SITE);
await signIn(page, `${url}/browse`, login);

test.skipIf(lacks('ffmpeg'))(
  'a walled page is opened in the remote browser, signed in to, searched in Chinese and sealed',
  async () => {
    await page.goto(`${url}/attestation/${(await holder.capture(`${shop.url}/home`)).id}`);
    await button(page, 'Open in the remote browser').click();
    await button(page, 'Start recording').click();

    const screen = page.getByRole('img', { name: "The remote browser's screen" });
    const pixel = () =>
      screen.evaluate(
        (canvas, { x, y }) => [...canvas.getContext('2d').getImageData(x, y, 1, 1).data],
        SIGNAL,
      );
    const sees = (stage) =>
      vi
        .waitUntil(async () => stageOf(await pixel()) === stage, { timeout: 60_000, interval: 200 })
        .then(() => sleep(1200));
    async function click({ x, y }) {
      const scale = (await screen.boundingBox()).width / 1280;
      await screen.click({ position: { x: x * scale, y: y * scale } });
    }
    await sees('login');
    expect(await page.getByRole('timer').innerText()).toMatch(/^5\dm.* left$/);
    await click(AT.user);
    await page.keyboard.type('buyerx');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Tab');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.evaluate((text) => navigator.clipboard.writeText(text), SHOP_PASSWORD);
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.press('Enter');
    await sees('inside');

    await page.reload();
    await sees('inside');
    await click(AT.user);
    const inputMethod = await page.context().newCDPSession(page);
    await inputMethod.send('Input.imeSetComposition', {
      text: 'yundongxie',
      selectionStart: 10,
      selectionEnd: 10,
    });
    await inputMethod.send('Input.insertText', { text: '运动鞋' });
    await sees('searched');
    await button(page, 'Take a screenshot').click();
    await page.getByLabel('What it shows').fill('搜索结果');
    await page.keyboard.press('Enter');
    await see(page, 'Screenshots: 1');
    await button(page, 'Stop and seal').click();

    const found = await verifiedPackage(page);
    expect(stagesIn(found.files('video')[0])).toEqual(['login', 'inside', 'searched']);
    expect(SHOP_SECRETS.filter((secret) => found.everything.includes(secret))).toEqual([]);
    expect((await seek(page)).share).toBe(0.5);
    await page.getByRole('tab', { name: 'Report' }).click();
    await see(page, 'What was typed or pasted is not in the action log');
    expect(await download(page, button(page, 'Process statement'))).toMatch(/\.pdf$/);

    const id = new URL(page.url()).pathname.split('/').at(-1);
    const judge = await newPage(PHONE);
    await judge.goto((await holder.call('createShare', { id, validDays: 1 })).link.url);
    await see(judge, /^搜索结果 \(.*Beijing time\)$/);
    await judge.locator('.log-entry').getByText('Cleanliness check').waitFor();
    for (const paper of ['Download the certificate', 'Process statement'])
      expect(readFileSync(await download(judge, button(judge, paper)), 'latin1')).toMatch(/^%PDF/);
    expect([await sidewaysScroll(judge), judge.faults]).toEqual([0, []]);
  },
);

const partsSent = async (scope) =>
  (await scope.getByText('Parts sent').innerText()).match(/\d+/g).map(Number);
const partsUntil = (scope, holds) =>
  vi.waitUntil(async () => holds(...(await partsSent(scope))), { timeout: 60_000, interval: 200 });

test('a video recorded through a network cut arrives whole, with its position', async () => {
  await page.context().grantPermissions(ON_SITE.permissions);
  await page.goto(`${url}/sceneForensics/video`);
  await button(page, 'Record').first().click();
  await button(page, 'Open the camera').click();
  await see(page, 'Position found');
  await button(page, 'Record').click();
  await partsUntil(page, (sent) => sent >= 1);
  await page.context().setOffline(true);
  await partsUntil(page, (sent, total) => total >= sent + 2);
  await button(page, 'Stop').click();
  await see(page, 'The network is lost');
  await page.locator('video[controls][src^=blob]').waitFor();
  await page.context().setOffline(false);

  await page.getByLabel('Name', { exact: true }).fill('现场视频');
  const [, total] = await partsSent(page);
  await button(page, 'Seal it').click();
  const { manifest, json } = await verifiedPackage(page);
  expect([manifest.outcome, json('report').parts.length]).toEqual(['complete', total]);
  expect(manifest.source).toMatchObject({
    method: 'recordedHere',
    claims: { position: ON_SITE.geolocation, sensors: expect.stringMatching(/fake/i) },
  });
  expect(await seek(page)).toEqual({ share: 0.5, seconds: expect.toSatisfy((seconds) => seconds > 2) });
  await see(page, '30.250000, 120.150000 (±20 m)');
});

test('a sound whose tab was closed offline is found again, and sealed as cut short', async () => {
  const tab = await page.context().newPage();
  await tab.goto(`${url}/sceneForensics/record/add`);
  await button(tab, 'Open the microphone').click();
  await page.context().setOffline(true);
  await button(tab, 'Record').click();
  await partsUntil(tab, (_sent, total) => total >= 3);
  await tab.close();
  await page.context().setOffline(false);

  await page.goto(`${url}/sceneForensics/photograph`);
  await page.getByRole('link', { name: 'Review and seal' }).click();
  await button(page, 'Seal it').click();
  const { manifest, json } = await verifiedPackage(page);
  expect([manifest.type, manifest.warnings[0].code, json('report').parts.length >= 3]).toEqual([
    'sound',
    'recordingInterrupted',
    true,
  ]);
  expect(manifest.warnings).toMatchObject([{ en: expect.stringContaining('page was closed, reloaded') }]);
  expect((await seek(page)).share).toBe(0.5);
  await page.goto(`${url}/sceneForensics/record`);
  await page.getByRole('row', { name: 'sound.' }).waitFor();
  expect(await page.getByText('not sealed yet').count()).toBe(0);
});

test('with its storage full and its microphone lost, all that the server has is sealed, as cut short', async () => {
  const tab = await page.context().newPage();
  await tab.goto(`${url}/sceneForensics/video/add`);
  await tab.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value) {
      if (value.index >= 1) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value);
    };
  });
  await button(tab, 'Open the camera').click();
  await button(tab, 'Record').click();
  await partsUntil(tab, (sent) => sent >= 3);
  await tab.getByRole('link', { name: 'Workbench' }).click();
  await button(tab, 'Go on recording').click();
  await tab
    .locator('video')
    .evaluate((video) => video.srcObject.getAudioTracks()[0].dispatchEvent(new Event('ended')));
  await see(tab, 'the camera or microphone was lost');
  const [, total] = await partsSent(tab);
  await tab.close();

  await page.goto(`${url}/browse`);
  await page.getByRole('link', { name: 'Review and seal' }).click();
  await button(page, 'Seal it').click();
  const { manifest, json } = await verifiedPackage(page);
  expect([manifest.outcome, json('report').parts.length]).toEqual(['partial', total]);
  expect(manifest.warnings).toMatchObject([{ en: expect.stringContaining('microphone was lost') }]);
});

test.each([
  ['photograph', ['Open the camera', 'Take a photo'], /^image\/jpeg/],
  ['screen', ['Choose what to record', 'Stop'], /^video/],
])('the %s page records', async (path, [open, finish], mediaType) => {
  await page.goto(`${url}/sceneForensics/${path}/add`);
  await button(page, open).click();
  await page.waitForFunction(() => document.querySelector('video')?.currentTime > 1);
  await button(page, finish).click();
  await button(page, 'Seal it').click();
  expect((await verifiedPackage(page)).manifest.files[0].mediaType).toMatch(mediaType);
});

/** A tab whose device finds its position, or fails to, only when the test says so. */
async function photographWithoutFix() {
  const tab = await page.context().newPage();
  await tab.addInitScript(() => {
    const watchers = new Map();
    let count = 0;
    navigator.geolocation.watchPosition = (...handlers) => watchers.set(++count, handlers) && count;
    navigator.geolocation.clearWatch = (id) => watchers.delete(id);
    window.giveFix = (coords) =>
      watchers.forEach(([found, failed]) => (coords ? found({ coords }) : failed()));
  });
  await tab.goto(`${url}/sceneForensics/photograph/add`);
  await button(tab, 'Open the camera').click();
  await tab.waitForFunction(() => document.querySelector('video')?.currentTime > 0);
  await button(tab, 'Take a photo').evaluate((shutter) => [shutter.click(), shutter.click()]);
  await button(tab, 'Go on without a position').waitFor();
  return tab;
}

test('a shutter pressed twice before the fix makes one photo, which keeps the late fix over reloads', async () => {
  const tab = await photographWithoutFix();
  await tab.reload();
  await button(tab, 'Go on without a position').waitFor();
  await tab.evaluate((coords) => window.giveFix(coords), ON_SITE.geolocation);
  await button(tab, 'Seal it').waitFor();
  await tab.reload();
  await see(tab, 'Position found at');
  await button(tab, 'Seal it').click();
  const { position, deviceStartedAt } = (await verifiedPackage(tab)).manifest.source.claims;
  expect(position).toEqual({
    ...ON_SITE.geolocation,
    foundAt: expect.toSatisfy((at) => at > deviceStartedAt),
  });
  await see(tab, 'Position found, by its clock');
  expect(await tab.getByText('not sealed yet').count()).toBe(0);
  await tab.close();
});

test('a photo without a fix says so, before and after sealing', async () => {
  const tab = await photographWithoutFix();
  await tab.evaluate(() => window.giveFix());
  await see(tab, 'the evidence will have none');
  await button(tab, 'Seal it').click();
  await see(tab, 'Position (none was given)');
  await tab.close();
});

test('a recording goes on when its login ends, and is sealed whole after signing in again', async () => {
  const phone = await newPage(ON_SITE);
  await signIn(phone, `${url}/sceneForensics/record/add`, login);
  await button(phone, 'Open the microphone').click();
  await button(phone, 'Record').dblclick({ delay: 100 });
  await partsUntil(phone, (sent) => sent >= 1);
  const token = await phone.evaluate(() => sessionStorage.getItem('x-auth-token'));
  await platform.withToken(token).call('signOut');
  await see(phone, 'recording goes on on this device');
  const [, before] = await partsSent(phone);
  await partsUntil(phone, (_sent, total) => total > before);
  await button(phone, 'Stop').click();
  await signIn(phone, undefined, login);
  await button(phone, 'Seal it').click();
  const { manifest, json } = await verifiedPackage(phone);
  expect([manifest.outcome, json('report').parts.length > before]).toEqual(['complete', true]);
  await phone.context().close();
});

const fire = (stream, event) => stream.getTracks()[0].dispatchEvent(new Event(event));
const stopTracks = (stream) => stream.getTracks().forEach((track) => track.stop());

test.each([
  ['video', 'is silenced for a while', fire, 'mute', 'gave no signal'],
  ['video', 'stops by itself', stopTracks, undefined, 'recorder failed or stopped by itself'],
  ['screen', 'is closed', fire, 'ended', 'because screen sharing did'],
])('a %s recording whose source %s is partial, and says why', async (path, _what, disturb, event, cause) => {
  await page.goto(`${url}/sceneForensics/${path}/add`);
  for (const label of path === 'screen' ? ['Choose what to record'] : ['Open the camera', 'Record'])
    await button(page, label).click();
  await partsUntil(page, (sent) => sent >= 1);
  await (await page.locator('video').evaluateHandle((video) => video.srcObject)).evaluate(disturb, event);
  if (event === 'mute') await button(page, 'Stop').click();
  await see(page, cause);
  await button(page, 'Seal it').click();
  expect((await verifiedPackage(page)).manifest).toMatchObject({
    outcome: 'partial',
    warnings: [{ code: 'recordingInterrupted', en: expect.stringContaining(cause) }],
  });
});

test('a camera that is lost before the shutter is pressed takes no photo of its last frame', async () => {
  await page.goto(`${url}/sceneForensics/photograph/add`);
  await button(page, 'Open the camera').click();
  await page.waitForFunction(() => document.querySelector('video')?.currentTime > 0);
  await (await page.locator('video').evaluateHandle((video) => video.srcObject)).evaluate(fire, 'ended');
  await see(page, 'was disconnected');
  expect(await button(page, 'Take a photo').count()).toBe(0);
});

test('a refused camera gets advice, and a large upload in the oldest browser resumes where a closed tab left it', async () => {
  const phone = await (
    await startBrowser(['--use-fake-device-for-media-stream'])
  )({ ...PHONE, permissions: [], isOldest: true });
  await signIn(phone, `${url}/sceneForensics/video/add`, login);
  await button(phone, 'Open the camera').click();
  await see(phone, 'Permission was not given');
  await phone.getByRole('link', { name: 'upload the file' }).click();

  const [path, content] = [join(scratchFolder(), '长视频.mp4'), randomBytes(20 * 2 ** 20)];
  writeFileSync(path, content);
  await phone.route(/parts.*index=2/, (route) => route.abort());
  await phone.locator('input[type=file]').setInputFiles(path);
  await see(phone, 'The network is lost');
  phone.on('dialog', (dialog) => dialog.accept());
  await phone.reload();
  await phone.unrouteAll();
  phone.requested.length = 0;
  await phone.locator('input[type=file]').setInputFiles(path);
  await phone.locator('.ant-progress-status-success').waitFor();
  expect(phone.requested.flatMap(({ searchParams }) => searchParams.getAll('index'))).toEqual(['2']);
  await button(phone, 'Attest').click();
  const { manifest } = await verifiedPackage(phone);
  expect([
    manifest.type,
    manifest.source.method,
    manifest.files[0].sha256,
    await sidewaysScroll(phone),
  ]).toEqual(['footage', 'upload', digestsOf(content).sha256, 0]);
});

test('verify.html verifies a package in the oldest browser', async () => {
  const bytes = await holder.call('downloadPackage', { attestationNo: (await holder.attest('内容')).no });
  const [zip, trust, html] = ['a.zip', 'trust.json', 'verify.html'].map((name) =>
    join(scratchFolder(), name),
  );
  writeFileSync(zip, bytes);
  writeFileSync(trust, (await platform.visitor.call('getTrust')).content);
  writeFileSync(html, (await unpack(bytes))['verify.html']);
  const stranger = await newPage({ isOldest: true, offline: true });
  await stranger.goto(pathToFileURL(html).href);
  expect(
    await stranger.evaluate(() => [[].toSorted, URL.canParse, window.DecompressionStream].filter(Boolean)),
  ).toEqual([]);
  await stranger.getByLabel('Trust file').setInputFiles(trust);
  await stranger.getByLabel('Choose the ZIP file').setInputFiles(zip);
  expect(await stranger.locator('[data-verdict]').first().getAttribute('data-verdict')).toBe('verified');
});

test("it can be installed, and another app's link reaches the capture form", async () => {
  const session = await page.context().newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  const { icons, share_target: target } = JSON.parse(data);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  expect([errors, installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')]).toEqual([
    [],
    [],
  ]);
  expect(
    (await sharp(Buffer.from(await (await fetch(url + icons[1].src)).arrayBuffer())).metadata()).width,
  ).toBe(512);
  await page.goto(`${url}${target.action}?text=${encodeURIComponent(`看看 ${shop.url}/article`)}`);
  expect(await page.locator('#urls').inputValue()).toBe(`看看 ${shop.url}/article`);
});

test("a body camera's folder is sent, each file once, until it is unbound", async () => {
  const officer = await newPage();
  await signIn(
    officer,
    `${url}/onlineForensics/recorder/add`,
    await platform.operator.call('createAccount', {
      role: 'enforcer',
      loginName: 'officer',
      displayName: '示例执法人员',
    }),
  );
  const [card, key] = [scratchFolder(), join(scratchFolder(), 'device.key')];
  const device = (...args) => runBin(['--server', url, 'device', ...args, '--key', key]);
  function put(name, content) {
    mkdirSync(dirname(join(card, name)), { recursive: true });
    writeFileSync(join(card, name), content);
    utimesSync(join(card, name), 1_772_439_000, 1_772_439_000);
  }

  await officer
    .getByLabel('Binding code')
    .fill(/code: (\S+)/.exec((await device('bind', '--name', '记录仪 07')).stdout)[1]);
  await see(officer, '记录仪 07, with the key fingerprint');
  await button(officer, 'Bind a device').click();
  await officer.getByRole('link', { name: '记录仪 07' }).waitFor();

  put('DCIM/现场 1.jpg', await pictureOf());
  put('.Trashes/old.jpg', 'not a recording');
  const sent = async () =>
    (await device('send', card, '--json')).stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).isNew);
  expect(await sent()).toEqual([true]);
  put('DCIM/copy.jpg', await pictureOf());
  put('DCIM/现场 2.mp4', randomBytes(3_000_000));
  expect([await sent(), await sent()]).toEqual([[false, true], []]);

  await officer.getByRole('link', { name: '记录仪 07' }).click();
  await button(officer, 'Unbind').click();
  await button(dialogOf(officer), 'Unbind').click();
  await see(officer, 'Nothing here yet');
  put('DCIM/现场 3.mp4', 'later');
  expect(await device('send', card)).toMatchObject({ code: 1, stderr: expect.stringContaining('not bound') });

  await officer.getByRole('tab', { name: 'Recorders' }).click();
  await officer.getByRole('link', { name: '现场 1.jpg' }).click();
  expect((await verifiedPackage(officer)).manifest.source).toMatchObject({
    method: 'device',
    claims: { deviceFinishedAt: '2026-03-02T08:10:00.000Z' },
  });
  expect(officer.faults).toEqual([]);
});

test('a share opens on a phone with its code, on every route, and not once it is revoked', async () => {
  await page.goto(`${url}/sceneForensics/video`);
  await page.getByRole('link', { name: '现场视频' }).click();
  await button(page, 'Share it').click();
  await page.getByLabel('Also ask for an extraction code').check();
  await button(dialogOf(page), 'Submit').click();
  const link = await page.locator('.link-code').getAttribute('data-url');
  const code = await page.getByText('Extraction code').locator('.mono').innerText();

  const judge = await newPage(PHONE);
  async function enter(address, typed = code) {
    await judge.goto(address);
    await judge.getByLabel('Extraction code').fill(typed);
    await judge.keyboard.press('Enter');
  }
  await enter(link, 'WRONG');
  await see(judge, 'That extraction code is wrong');
  expect(await judge.content()).not.toContain('现场视频');
  const token = link.split('/').at(-1);
  for (const path of [
    `/mobile/attestation/any/${token}`,
    `/sceneForensics/attestation-mobile?token=${token}`,
    `/attestation-mobile/lilapp/${token}`,
  ]) {
    await enter(url + path);
    await judge.getByRole('heading', { name: '现场视频' }).waitFor();
  }
  expect([
    await judge.locator('.masthead').count(),
    (await seek(judge)).share,
    await sidewaysScroll(judge),
  ]).toEqual([0, 0.5, 0]);
  await verifiedPackage(judge, 'Download the package');

  const file = await judge.locator('video').getAttribute('src');
  await judge.goto(`${url}/mobile/previewProgress/${encodeURIComponent(file)}`);
  expect((await seek(judge)).share).toBe(0.5);
  await judge.goto(`${url}/mobile/preview/${encodeURIComponent(file.replace(url, shop.url))}/video/any`);
  await see(judge, "not a link to one of this platform's files");

  await page.reload();
  await see(page, 'Views: 3');
  await see(page, 'Viewed through a share');
  await button(page, 'Revoke').click();
  await button(dialogOf(page), 'Revoke').click();
  await page.locator('.link-code').waitFor({ state: 'detached' });
  await judge.goto(link);
  await see(judge, 'has expired or has been revoked');
  expect([(await fetch(file)).status, judge.faults, page.faults]).toEqual([404, [], []]);
});
