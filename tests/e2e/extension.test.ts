// The real extension, downloaded from the console and loaded into Chromium. Its panel is opened as a tab beside the shop's.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { EXTENSION_ID } from '#rules/extension';
import { PAGES } from '#rules/pages';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { PASSWORD } from '../support/accounts';
import { button, loseReply, see, signIn, startBrowser, startOwnBrowser } from '../support/browser';
import { eventually } from '../support/eventually';
import { openPackage } from '../support/login-shop';
import { COLOURS, SECRETS, startMembersShop } from '../support/members-shop';
import { balanceOf, openShop } from '../support/money';
import { trustOf, unpackTo, verify } from '../support/package';
import { textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

const shop = await startMembersShop();
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: shop.host });
const money = await openShop(platform, { web: 100, shop: 200 });
const login = { loginName: 'firm', password: PASSWORD };
const firm = await money.holderWith(10_000, {
  loginName: 'firm',
  passwordHash: await hashPassword(PASSWORD),
});
const { id: caseId } = await firm.call('createCaseFile', { name: '示例商标案' });

const [folder, profile] = [scratchFolder(), scratchFolder()];
await unpackTo(folder, await firm.call('downloadExtension'));
let browser, panel, tab;

async function launch(args = []) {
  browser = await startOwnBrowser(profile, folder, args);
  [tab, panel] = [await browser.newPage(), await browser.newPage()];
  await panel.setViewportSize({ width: 380, height: 800 });
  panel.on('pageerror', (error) => expect.soft(error).toBeUndefined());
  await panel.goto(`chrome-extension://${EXTENSION_ID}/panel.html`);
  await tab.bringToFront();
}
const shot = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
const press = (name) => panel.getByRole('button', { name }).click();
const discard = async () => {
  await press('丢弃');
  await press('确认丢弃');
};
const records = async () =>
  (await firm.call('listAttestations', { pageSize: 100 })).list.filter(
    ({ method }) => method === 'holderBrowser',
  );

/** Waits until `work` has led to that many more records, and opens their packages, oldest first. */
async function sealedBy(work, count = 1) {
  const before = (await records()).length;
  await work();
  const made = await eventually(async () => {
    const all = await records();
    expect(all).toHaveLength(before + count);
    return all.slice(0, count).reverse();
  });
  const opened = [];
  for (const { id, no } of made) {
    const record = await firm.settled(id);
    const bytes = await firm.call('downloadPackage', { attestationNo: no });
    expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
    const content = await openPackage(bytes);
    const spellings = [...Object.values(SECRETS), 'yzk_', 'yzl_'].flatMap((one) => [
      one,
      encodeURIComponent(one),
    ]);
    expect(spellings.filter((one) => content.everything.includes(one))).toEqual([]);
    opened.push({
      record,
      ...content,
      observed: Object.fromEntries(record.observations.map(({ code, result }) => [code, result])),
    });
  }
  return opened;
}

async function coloursIn(pictures) {
  const found = new Set();
  for (const png of pictures) {
    const pixels = await sharp(png).removeAlpha().raw().toBuffer();
    for (const [name, hex] of Object.entries(COLOURS))
      if (pixels.includes(Buffer.from(hex.slice(1).repeat(20), 'hex'))) found.add(name);
  }
  return [...found].sort();
}
const ALL_COLOURS = Object.keys(COLOURS).sort();

async function signInToShop() {
  await tab.locator('[name=password]').pressSequentially(SECRETS.password);
  await button(tab, '登录').click();
  await see(tab, '已售 3000 件');
}

test('asks for no site, and for no host but its platform', () => {
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(manifest).toMatchObject({
    manifest_version: 3,
    permissions: ['debugger', 'sidePanel', 'alarms', 'unlimitedStorage'],
    host_permissions: [`${platform.url}/*`],
    externally_connectable: { matches: [`${platform.url}/*`] },
  });
  expect(manifest.content_scripts).toBeUndefined();
});

test('is paired with one click, and neither reaches nor hears another site', async () => {
  await launch();
  await see(panel, '扩展程序尚未配对');
  await signIn(tab, platform.url + PAGES.extension, login);
  await button(tab, '与此浏览器配对').click();
  await see(tab, '已配对。');
  await shot(tab, 'console');
  await see(panel, '示例律师事务所');
  expect((await firm.call('listApiKeys', { scope: 'extension' })).list).toMatchObject([
    { scopes: ['preserve', 'extension'] },
  ]);

  await press('保全此页');
  await discard();
  await see(panel, '不读取任何页面');

  await tab.goto(`${shop.url}/frame`);
  expect(await tab.evaluate(() => globalThis.chrome?.runtime?.sendMessage)).toBeUndefined();
  await expect(
    panel.evaluate((url) => fetch(url, { mode: 'no-cors' }), `${shop.url}/from-panel`),
  ).rejects.toThrow();
  expect(shop.requests).not.toContain('/from-panel');
});

test("preserves a members' page as it stands, after a preview, with no secret", async () => {
  await tab.goto(`${shop.url}/item?id=6&access_token=${SECRETS.inAddress}`);
  await signInToShop();
  await tab.goto(`${shop.url}/item?id=6&access_token=${SECRETS.inAddress}`);
  await see(tab, '已售 3000 件');
  await tab.evaluate(() => scrollTo(0, 700));
  await panel.getByLabel('归入案件').selectOption({ label: '示例商标案' });
  await panel.getByLabel('页面类型').selectOption('shop');
  const [balance] = await balanceOf(firm);
  const asked = shop.requests.length;
  await press('保全此页');
  await see(panel, '读到的价格：199.00');
  await shot(panel, 'review');
  expect(shop.requests.slice(asked).filter((url) => url !== '/shop.css')).toEqual([]);
  expect(await tab.evaluate(() => scrollY)).toBe(700);
  expect(await records()).toEqual([]);

  const [{ record, files, json, observed }] = await sealedBy(() => press('确认保全，¥2.00'));
  expect(record).toMatchObject({
    ...{
      type: 'shop',
      page: 'content',
      outcome: 'complete',
      httpStatus: 200,
      name: '会员专享运动鞋 - 示例商城',
    },
    source: `${shop.url}/item?id=6&access_token=[token]`,
    cases: [{ id: caseId }],
    extracted: { price: '199.00' },
    claims: { browser: { wasInspected: true, isEditable: false, isTranslated: false } },
  });
  expect(observed).toEqual({ code: 'noted', arrival: 'noted', host: 'noted', ownVisit: 'notChecked' });
  expect(shop.requests.slice(asked)).toContain('/item?id=6');
  expect(record.observations.map(({ zh }) => zh).join()).toContain('去掉这些参数后的网址');
  expect(String(files('text')[0])).toMatch(/MARK-MEMBERS[^]*MARK-BOTTOM[^]*MARK-FRAME/);
  expect(await coloursIn(files('screenshot'))).toEqual(ALL_COLOURS);
  expect(json('report').screenshots.at(-1)).toMatchObject({ top: 700, area: 'as the holder saw it' });
  expect(files('archive')).toEqual([]);
  expect(await balanceOf(firm)).toEqual([balance - 200, 0]);

  const reader = await (await startBrowser())({ javaScriptEnabled: false });
  await reader.setContent(String(files('copy')[0]));
  expect(await coloursIn([await reader.screenshot({ fullPage: true })])).toEqual(ALL_COLOURS);

  const certificate = await firm.call('downloadCertificate', { id: record.id });
  expect(textOf(certificate)).toMatch(/由持有人的设备提供.*登录页，无法比对内容.*一次性校验码/);
  await see(panel, record.no);
  await shot(panel, 'panel');
});

test('records the network on a reload', async () => {
  await press('刷新并保全');
  await see(panel, '网络记录');
  const [{ record, warc, json }] = await sealedBy(() => press('确认保全'));
  expect(record).toMatchObject({ outcome: 'complete', claims: { browser: { siteAddress: '127.0.0.1' } } });
  for (const mark of ['MARK-MEMBERS', 'MARK-FRAME', '已售 3000 件', 'photo.png?auth_key=[token]'])
    expect(warc).toContain(mark);
  expect(warc).not.toMatch(/^(cookie|authorization):/im);
  expect(json('report').edited).toContain(`${shop.url}/sales`);
});

test("compares a public page with the platform's own visit", async () => {
  await tab.goto(`${shop.url}/open`);
  await press('保全此页');
  const [{ record, observed, files }] = await sealedBy(() => press('确认保全'));
  expect(observed).toMatchObject({ title: 'agrees', price: 'differs', pictures: 'agrees' });
  expect(record.observations.find(({ code }) => code === 'price').zh).toMatch(/89\.00.*99\.00/);
  expect(files('ownVisit').join()).toContain('¥99.00');

  // The markup still has the true title, and must not vouch for what the screenshot shows.
  await tab.evaluate(() => {
    document.designMode = 'on';
    document.documentElement.classList.add('translated-ltr');
    document.querySelectorAll('p')[1].innerText = '¥9.00';
    document.querySelector('h1').innerText = '假冒运动鞋';
  });
  await press('保全此页');
  const [edited] = await sealedBy(() => press('确认保全'));
  expect(edited.observed.title).toBe('differs');
  expect(edited.record.claims.browser).toMatchObject({ isEditable: true, isTranslated: true });
  expect(edited.record.observations.find(({ code }) => code === 'price').zh).toContain('“9.00”');
  await tab.goto(`${platform.url}/attestation/${edited.record.id}`);
  await see(tab, '标题是“假冒运动鞋”');
  await shot(tab, 'evidence');
});

test('logs a session across tabs, and hides what was typed into a password box', async () => {
  await tab.goto(`${shop.url}/pin`);
  await press('连续取证');
  await see(panel, '连续取证中');
  await tab.locator('#pin').pressSequentially(SECRETS.pin);
  await button(tab, '确认支付密码').click();
  await tab.getByText('去看会员商品').click();
  await see(tab, '已售 3000 件');
  await press('保全此页');
  await see(panel, '待确认');
  const [other] = await Promise.all([
    browser.waitForEvent('page'),
    tab.getByText('店铺的另一件商品').click(),
  ]);
  await see(other, 'MARK-NEXT');
  await press('保全此页');
  await see(panel, '全部保全');
  await panel.locator('li img').nth(1).waitFor();
  await shot(panel, 'session');
  await press('结束连续取证');
  const [first, second] = await sealedBy(() => press('全部保全（2 个，¥4.00）'), 2);
  await other.close();
  await tab.bringToFront();

  expect(first.warc).toContain('MARK-MEMBERS');
  expect(first.warc).not.toContain('去看会员商品');
  expect(
    second.json('actions').map(({ action, detail = '' }) => `${action} ${detail.replace(shop.url, '')}`),
  ).toEqual([
    ...[
      'page /pin',
      'click 确认支付密码',
      'page /entered/[password]',
      'click 去看会员商品',
      'page /item',
      'screenshot /item',
    ],
    ...[
      'click 店铺的另一件商品',
      'openTab ',
      'page /next?id=7&xsec_token=[token]',
      'screenshot /next?id=7&xsec_token=[token]',
    ],
  ]);
});

test("learns a password that is typed into another site's frame", async () => {
  await tab.goto(`${shop.url}/pay`);
  await press('连续取证');
  await see(panel, '连续取证中');
  const box = tab.frameLocator('iframe');
  await box.locator('#pin').pressSequentially(SECRETS.pin);
  await button(box, '确认支付密码').click();
  await see(tab, '去看会员商品');
  await press('保全此页');
  await press('查看');
  await see(panel, '/entered/[password]');
  await discard();
  await press('结束连续取证');
});

test.each([
  ['/leaves', '页面在记录过程中跳转'],
  ['/terms.pdf', '未完整保存'],
])('does not call %s complete', async (path, warning) => {
  await tab.goto(shop.url + path);
  await press('保全此页');
  await see(panel, warning);
  await discard();
});

test('gives the page back as it was, after Stop and after the panel has gone', async () => {
  await tab.goto(`${shop.url}/coupon`);
  for (const breakOff of [() => press('停止'), () => panel.reload()]) {
    await press('保全此页');
    await tab.waitForFunction(() => getComputedStyle(document.querySelector('#mask')).opacity === '0');
    await breakOff();
    await see(tab, '领取优惠券');
  }
});

test('can be stopped while a dialog holds the page up', async () => {
  const shown = tab.waitForEvent('dialog');
  await tab.evaluate(() => void setTimeout(() => alert('请稍候')));
  const dialog = await shown;
  await press('保全此页');
  await press('停止');
  await panel.getByRole('status').waitFor({ state: 'detached', timeout: 10_000 });
  await dialog.dismiss();
});

test("finishes a batch's walled rows, and waits for the holder at a challenge", async () => {
  const links = ['/next', '/guarded#/item/3'].map((path) => shop.url + path).join('\n');
  const batch = await firm.batchWhen(await firm.submit(links, { labels: ['第一批'] }));
  expect(batch.rows.map(({ page }) => page)).toEqual(['signIn', 'signIn']);

  await press('补取批量任务');
  const [opened] = await Promise.all([browser.waitForEvent('page'), press('打开这 2 个网址')]);
  await see(panel, '已暂停：验证或限流页');
  await shot(panel, 'batch');
  await button(opened, '→').click();
  await press('继续');
  await see(panel, '没有需要补取');
  const sealed = await sealedBy(() => press('全部保全（2 个'), 2);
  expect(sealed.map(({ warc }) => /MARK-\w+/.exec(warc)[0])).toEqual(['MARK-NEXT', 'MARK-GUARDED']);
  const { rows } = await firm.batchWhen(batch, { progress: { complete: 2, partial: 0 } });
  expect(rows).toMatchObject(sealed.map(({ record: { id } }) => ({ id, labels: ['第一批'] })));
  expect((await firm.call('listWalledRows')).list).toEqual([]);
  await press('返回');
  await opened.close();
});

test('seals a page by itself when its row has been deleted', async () => {
  const { rows } = await firm.batchWhen(await firm.submit(`${shop.url}/next?id=8`));
  await press('补取批量任务');
  const [opened] = await Promise.all([browser.waitForEvent('page'), press('打开这 1 个网址')]);
  await press('查看');
  await firm.call('deleteAttestation', { id: rows[0].id });
  await press('确认保全');
  await see(panel, '证据已删除');
  await press('查看');
  await panel.getByRole('checkbox').uncheck();
  const [{ warc }] = await sealedBy(() => press('确认保全'));
  expect(warc).toContain('MARK-NEXT');
  await press('返回');
  await opened.close();
});

test('sends after a lost network, a lost reply and a restart, and keeps its work when the key is revoked', async () => {
  await tab.bringToFront();
  await tab.goto(`${shop.url}/next`);
  await browser.route('**/api/{extension,file}/**', (route) => route.abort());
  await press('保全此页');
  await press('确认保全');
  await see(panel, '暂时连接不上平台');
  await browser.close();

  // With no panel open, the worker sends by itself.
  const [late] = await sealedBy(async () => (browser = await startOwnBrowser(profile, folder)));
  expect(late.observed.code).toBe('notChecked');
  await browser.close();
  await launch(['--force-device-scale-factor=1.5']);

  await tab.goto(`${shop.url}/item`);
  await see(tab, '已售 3000 件');
  await panel.evaluate(async () =>
    globalThis.chrome.tabs.setZoom((await globalThis.chrome.tabs.query({ active: true }))[0].id, 1.25),
  );
  await press('保全此页');
  await see(panel, '以下内容还在本机');
  const bottomAt = await tab.getByText('MARK-BOTTOM').evaluate((element) => element.offsetTop);
  await browser.clearCookies({ name: 'bq-x-token' });
  await signIn(tab, platform.url + PAGES.extension, login);
  await button(tab, /吊\s?销/).click();
  await button(tab, /确\s?定/).click();
  await see(tab, '与此浏览器配对');
  await press('确认保全');
  await see(panel, '到控制台配对');

  await loseReply(browser, '**/seal');
  const [{ files, json }] = await sealedBy(() => button(tab, '与此浏览器配对').click());
  expect(await coloursIn(files('screenshot'))).toEqual(ALL_COLOURS);
  // A reading's place is in the picture's own pixels, whatever the screen and the zoom.
  const pixels = await sharp(files('screenshot').at(-1))
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const corner = pixels.data.indexOf(Buffer.from(COLOURS.bottom.slice(1).repeat(20), 'hex')) / 3;
  // The page is cut into several tiles if its frame reaches below the window.
  const { top } = json('report').screenshots.at(-1);
  expect(Math.abs(top + corner / pixels.info.width - bottomAt)).toBeLessThan(3);
  await eventually(async () => expect(await panel.locator('.state:not(.sealed)').count()).toBe(0));
});
