// A guided recording through the pages: prepared in the console, and filmed and uploaded on a phone.
import { randomBytes } from 'node:crypto';
import { expect, test } from 'vitest';
import { PASSWORD, pictureOf, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, dialogOf, loseReply, see, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import { trustOf, verify } from '../support/package';
import { film } from '../support/phone-video';
import { startPlatform } from '../support/platform';
import { lacks } from '../support/tools';

const platform = await startPlatform(QUICK_CODES);
const newPage = await startBrowser();
const holder = await registerHolder(platform);
const PHONE = { viewport: { width: 376, height: 700 }, hasTouch: true, isMobile: true };

const choose = (page, accept, files) => page.locator(`input[accept^=${accept}]`).setInputFiles(files);

test.skipIf(lacks('ffmpeg'))('a phone with a wrong clock shows codes that the platform finds', async () => {
  const page = await newPage();
  await signIn(page, `${platform.url}/onlineForensics/mobile`, {
    loginName: holder.phone,
    password: PASSWORD,
  });
  await page.getByText('Record an app on your phone').first().click();
  await page.locator('#scene').click();
  await page.getByText('Shop app').last().click();
  await button(page, 'Get the QR code').click();
  const link = await page.locator('.link-code').getAttribute('data-url');

  const phone = await newPage(PHONE);
  await phone.clock.setSystemTime(new Date('2020-01-01'));
  const issuedAt = {};
  phone.on('response', async (response) => {
    const reply = response.url().includes('/codes') && (await response.json().catch(() => undefined));
    if (reply) issuedAt[reply.data.code] = Date.parse(reply.data.issuedAt);
  });
  await phone.goto(link);

  // Each picture is placed at its code's time, so that a slow machine changes nothing.
  const shots = [];
  async function filmCodes(label) {
    await button(phone, label).click();
    const shown = () => phone.locator('.guided-code[data-code]').getAttribute('data-code');
    for (const wanted = shots.length + 2; shots.length < wanted;) {
      const [code, picture] = [await shown(), await phone.screenshot()];
      if (code === (await shown()) && code !== shots.at(-1)?.code) shots.push({ code, picture });
    }
    await see(phone, 'That will do');
    expect(await dialogOf(phone).innerText()).not.toContain('2020-');
    // The user switches to another app.
    await phone.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await dialogOf(phone).waitFor({ state: 'detached' });
  }
  await filmCodes('show the opening code');
  await Promise.all([phone.waitForResponse(/steps/), phone.getByText('business licence').click()]);
  await phone.reload();
  expect(await phone.getByLabel('business licence').isChecked()).toBe(true);
  await filmCodes('Show the closing code');

  const screens = shots.map(({ code, picture }) => ({
    picture,
    at: (issuedAt[code] - issuedAt[shots[0].code]) / 1000,
  }));
  const end = { ...screens.at(-1), at: screens.at(-1).at + 1.5 };
  const buffer = await film([...screens, end], undefined, 'screen.mov');
  await choose(phone, 'video', { name: 'screen.mov', mimeType: 'video/quicktime', buffer });
  expect(await sidewaysScroll(phone)).toBe(0);
  await loseReply(phone, /\/upload\?/);
  await button(phone, 'Upload and preserve').click();
  await see(phone, 'It is preserved, and its codes agree.');

  await page.getByText('Open the evidence').click();
  await see(page, 'The recording was finished between');
  const [{ id, no }, ...others] = (await holder.call('listAttestations')).list;
  expect(others).toEqual([]);
  await holder.settled(id);
  await page.waitForFunction(() => document.querySelector('video.player')?.videoWidth > 0);
  const bytes = await holder.call('downloadPackage', { attestationNo: no });
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
  expect([...page.faults, ...phone.faults]).toEqual([]);
});

test('a large upload resumes after a reload, and screenshots keep the order that they were given', async () => {
  const { id } = await holder.call('createGuidedRecording', { scene: 'wechatChat' });
  const { link } = await holder.call('getGuidedRecording', { id });
  const phone = await newPage(PHONE);
  phone.on('dialog', (dialog) => dialog.accept());
  await phone.goto(link.url);
  const video = { mimeType: 'video/mp4', buffer: randomBytes(9 * 2 ** 20) };
  await choose(phone, 'video', { ...video, name: 'first-name.mp4' });
  await see(phone, 'Opening code: not shown yet');
  await phone.route(/index=1/, (route) => route.abort());
  await button(phone, 'Upload and preserve').click();
  await see(phone, 'The network is lost');
  await phone.reload();
  await phone.unroute(/index=1/);

  await choose(phone, 'video', { ...video, name: 'second-name.mp4' });
  const picture = await pictureOf();
  await choose(
    phone,
    'image',
    ['1.png', '2.png'].map((name) => ({ name, mimeType: 'image/png', buffer: picture })),
  );
  await button(phone, 'Move 2.png up').click();
  phone.requested.length = 0;
  await button(phone, 'Upload and preserve').click();
  await see(phone, 'Compare the listed codes by eye');
  expect(phone.requested.flatMap(({ searchParams }) => searchParams.get('index') ?? [])).toEqual(['1', '0']);
  const { files } = await holder.settled((await holder.call('getGuidedRecording', { id })).attestationId);
  expect(files.map(({ name }) => name)).toEqual(['second-name.mp4', '2.png', '1.png', 'recording.json']);
});
