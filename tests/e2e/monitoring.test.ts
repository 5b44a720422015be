// All three monitors, from their forms to verified packages, in a real browser.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import {
  button,
  chooseAction,
  dialogOf,
  download,
  see,
  sidewaysScroll,
  signIn,
  startBrowser,
} from '../support/browser';
import {
  afterRun,
  COPY,
  messageWith,
  PARAGRAPHS,
  paragraphs,
  scene,
  startChangingSite,
  stolen,
} from '../support/monitoring';
import { openPackage } from '../support/login-shop';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { page as html, send } from '../support/site';

const site = await startChangingSite();
const { routes } = site;
const platform = await startPlatform({
  ...QUICK_CODES,
  YINZHENG_ALLOW_HOSTS: site.host,
  YINZHENG_MONITOR_GAP_MS: '20',
});
const holder = await registerHolder(platform);
const page = await (await startBrowser())();
await signIn(page, `${platform.url}/siteMonitor`, { loginName: holder.phone, password: PASSWORD });
async function openForm(name) {
  await page.goto(`${platform.url}/siteMonitor`);
  await button(page, name).first().click();
}

async function start() {
  await button(page, 'Start monitoring').click();
  await page.getByRole('row', { name: 'Nothing new' }).waitFor();
  return { id: page.url().split('/').pop() };
}

async function runAndFind(kind) {
  await button(page, 'Run now').click();
  const finding = page.locator('.finding', { hasText: kind });
  await finding.waitFor();
  return finding;
}

/** Follows a link to evidence, downloads its package, verifies it, and returns the page's sealed text. */
async function sealedText(link) {
  await link.click();
  const bytes = readFileSync(await download(page, button(page, 'Download package')));
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
  await page.goBack();
  // The evidence page stays for a moment, and has a menu with the same words.
  await button(page, 'Download package').waitFor({ state: 'detached' });
  return (await openPackage(bytes)).files('text').join();
}

const evidenceOf = (finding) => finding.getByRole('link', { name: 'See the evidence' });
const picturesShow = () =>
  page.waitForFunction(
    () =>
      [...document.querySelectorAll('.finding')][0].querySelectorAll('img').length === 2 &&
      [...document.querySelectorAll('.finding img')].every((picture) => picture.naturalWidth > 0),
  );

test('a page changes and is taken down', async () => {
  const offer = (words) =>
    (routes['/offer'] = html(`<h1>示例耳机</h1><p>${words}</p><p class="stock">${Math.random()}</p>`));
  offer('官方正品，售价 199 元');
  await openForm('Monitor a page');
  await page.locator('#url').fill(`${site.url}/offer`);
  await page.getByLabel('Parts to ignore').fill('.stock[');
  await page.getByLabel('Watch only this part').fill('>>');
  await button(page, 'Start monitoring').click();
  await see(page, 'This is not a valid CSS selector.');
  await page.getByLabel('Parts to ignore').fill('.stock');
  await page.getByLabel('Watch only this part').clear();
  const monitor = await start();
  await holder.settled((await afterRun(holder, monitor)).attestationId);

  offer('同款，售价 99 元');
  const change = await runAndFind('Changed');
  expect([await change.locator('del').allInnerTexts(), await change.locator('ins').allInnerTexts()]).toEqual([
    ['官方正品', '199'],
    ['同款', '99'],
  ]);
  await picturesShow();
  expect(await messageWith(holder, 'has changed')).toContain('Preserved: 1.');
  expect(await sealedText(evidenceOf(change))).toContain('同款，售价 99 元');
  expect(await sealedText(change.getByRole('link', { name: 'The evidence from before' }))).toContain(
    '官方正品',
  );

  routes['/offer'] = html('<h1>找不到了</h1>', { status: 404 });
  expect(await sealedText(evidenceOf(await runAndFind('Taken down')))).toContain('找不到了');

  routes['/offer'] = html('<h1>维护中</h1>', { status: 503 });
  await button(page, 'Run now').click();
  const bar = page.getByRole('img', { name: 'Check failed' }).locator('i');
  const colour = await bar.evaluate((part) => getComputedStyle(part).backgroundColor);
  const [red, green] = colour.match(/\d+/g).map(Number);
  expect(red).toBeGreaterThan(2 * green);
});

test('an article, given by its address, is copied, and the copy is preserved by choice', async () => {
  routes['/mine'] = html(`<nav>首页</nav>${paragraphs(PARAGRAPHS)}`);
  routes['/blog'] = html('<a href="/mine">原文</a> <a href="/post">新文章</a>');
  routes['/post'] = html('<p>还没有写完。</p>');
  await openForm('Monitor an article');
  await page.locator('.ant-radio-group').getByText('Address').click();
  await page.locator('#url').fill(`${site.url}/mine`);
  await page.getByLabel('Name', { exact: true }).fill('山间步道');
  await page.getByLabel('Where to look').fill(`${site.url}/blog\n`);
  await page.getByLabel('Preserve each finding automatically').uncheck();
  await start();
  await see(page, 'Pages read: 3');
  await see(page, 'No finding here does not mean no copy elsewhere.');

  routes['/post'] = html(paragraphs(COPY), { title: '<b>转载</b>' });
  const copy = await runAndFind('48% of your text');
  for (const text of [COPY[0], PARAGRAPHS[2].slice(0, -1), '<b>转载</b>', 'Not preserved'])
    expect(await copy.innerText()).toContain(text);
  await button(copy, 'Preserve').click();
  expect(await sealedText(evidenceOf(copy))).toContain(COPY[0]);
  await button(copy, 'Dismiss').click();
  await see(page, 'Nothing found, in what was covered.');
});

test('a picture is copied, and its monitor is edited, stopped and extended on a phone', async () => {
  const picture = await scene(1);
  routes['/shop'] = html('<h1>装饰画</h1><img src="/item.jpg">');
  routes['/item.jpg'] = send('image/png', await scene(2));
  await page.setViewportSize({ width: 375, height: 700 });
  await openForm('Monitor a picture');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '原图.png', mimeType: 'image/png', buffer: picture });
  await button(page, 'Replace').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('圆点');
  await page.getByLabel('Where to look').fill(`${site.url}/shop`);
  await start();

  routes['/item.jpg'] = send('image/jpeg', await stolen(picture));
  const copy = await runAndFind('Mirrored');
  await picturesShow();
  expect(await sidewaysScroll(page)).toBe(0);
  expect(await sealedText(evidenceOf(copy))).toContain('装饰画');

  const choose = (name) => chooseAction(page, page, name);
  await choose('Edit');
  await page.getByLabel('Most pages in a run').fill('77');
  expect(await page.getByLabel('Watch only this part').count()).toBe(0);
  await button(page, 'Save').click();
  await page.getByText('77', { exact: true }).waitFor();
  await choose('Stop it');
  await button(dialogOf(page), 'Stop it').click();
  await page.locator('.ant-tag', { hasText: 'Ended' }).waitFor();
  await button(page, 'Extend').click();
  await button(dialogOf(page), 'Submit').click();
  await page.locator('.ant-tag', { hasText: 'Monitoring' }).waitFor();
  expect(page.faults).toEqual([]);
});
