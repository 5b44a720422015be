// With SCREENSHOTS set to a folder, this also saves a picture of each page there.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enums } from '../../generated/enums';
import { signIn, startBrowser } from '../support/browser';
import { demoLoginOf, startDemo } from '../support/demo';
import { loadResources, visitsOf } from '../support/demo-visits';
import { trustOf, verify } from '../support/package';
import { watch } from '../support/page-watch';
import { scratchFolder } from '../support/scratch';

const LOCALES = { zh: 'zh-CN', en: 'en-US' };
const WIDTHS = [1440, 375];

const folder = scratchFolder();
const realData = join(scratchFolder(), 'real');
const env = { YINZHENG_DATA: realData };
const demo = await startDemo(folder, env);
const { list: samples } = await demo.holder.call('listAttestations');
const visits = await visitsOf(demo);
const newPage = await startBrowser();

async function newTab(role, language) {
  // One language also shows that no page, and no library in it, needs a newer browser.
  const page = await newPage({ locale: LOCALES[language], isOldest: language === 'zh' });
  const tab = await watch(page, { url: demo.url, language });
  await page.goto(`${demo.url}/login`);
  if (role !== 'visitor') await signIn(page, undefined, demoLoginOf(role));
  return tab;
}

const tabs = {};
const tabOf = (role, language) => (tabs[`${role} ${language}`] ??= newTab(role, language));

test("the menu's order names only resources", async () => {
  const { RESOURCES, MENU_ORDER } = await loadResources();
  expect(RESOURCES.map(({ name }) => name)).toEqual(expect.arrayContaining(MENU_ORDER));
});

test("the website's content links only to pages that exist", async () => {
  const operator = await demo.signInAs('operator');
  const links = [];
  for (const kind of enums.ContentKind) {
    for (const row of (await operator.call('listContent', { kind, pageSize: 100 })).list) {
      const text = `${row.bodyZh} ${row.bodyEn} ](${row.link})`;
      links.push(...[...text.matchAll(/\]\((\/[^)?]*)/g)].map(([, path]) => path));
    }
  }
  expect(links).toContain('/sceneForensics/screen');
  expect(links.filter((link) => !visits.some(({ route }) => route === link))).toEqual([]);
});

test.for(visits.map((visit) => [visit.route, visit]))('%s', async ([route, { role, address }]) => {
  const faults = [];
  for (const language of Object.keys(LOCALES)) {
    const { page, open, faultsAt } = await tabOf(role, language);
    // An address may serve only once, as a sign-in code's does.
    await open(await address());
    const isRefused = (await page.locator('.refusal.forbidden, .refusal.missing').count()) > 0;
    if (isRefused !== (route === '/*')) faults.push(`${language}: the wrong page`);
    // Starting at the width that the tab has saves a layout.
    for (const width of page.viewportSize().width === WIDTHS[0] ? WIDTHS : [...WIDTHS].reverse()) {
      faults.push(...(await faultsAt(width)).map((fault) => `${language} ${width}: ${fault}`));
      const name = `${route.replace(/\W+/g, '-').slice(1)}.${language}.${width}.png`;
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, name), fullPage: true });
    }
  }
  expect(faults).toEqual([]);
});

test('each kind of fault is noticed', async () => {
  const { page, open, faultsAt } = await newTab('visitor', 'en');
  await open('/');
  await page.evaluate(async () => {
    document
      .querySelector('main')
      .insertAdjacentHTML(
        'beforeend',
        '<p style="width: 2000px">尚未翻译</p><p>subAccount</p><p>{total} in all</p><button></button>',
      );
    await fetch('/api/nowhere').then((reply) => reply.text());
  });
  expect(await faultsAt(375)).toEqual(
    expect.arrayContaining(
      [
        /^scrolls sideways/,
        /尚未翻译/,
        /subAccount/,
        /\{total\}/,
        /^button-name/,
        /^404: /,
        /^console: /,
      ].map((pattern) => expect.stringMatching(pattern)),
    ),
  );
});

// Last, because it changes the demo and stops it.
test('the demo has every role and real evidence, says that it is one, and keeps to its own folder', async () => {
  for (const role of enums.Role) expect((await demo.signInAs(role)).account.role).toBe(role);
  expect(samples.map(({ type, outcome }) => `${type} ${outcome}`)).toEqual([
    'process complete',
    'web partial',
    expect.stringMatching(/^shop/),
    'web complete',
    'file complete',
  ]);
  const bytes = await demo.holder.call('downloadPackage', { attestationNo: samples[3].no });
  expect(await verify(bytes, await trustOf({ visitor: demo.holder }))).toMatchObject({
    verdict: 'verified',
    manifest: { platform: { name: expect.stringContaining('demo') } },
  });

  const page = await newPage();
  await page.goto(demo.helperUrl);
  await page.getByRole('link', { name: 'Sign in from a host site' }).click();
  await page.getByText('sealed in the name of "示例宿主网站用户"').waitFor();
  await page.goto(`${demo.helperUrl}/host-site`);
  await page.getByText('This browser is signed in already.').waitFor();
  const operator = await demo.signInAs('operator');
  await operator.call('setDictionaryEntry', { key: 'notice', value: 'Back at noon' });
  await page.goto(`${demo.url}/browse`);
  await page.getByText(/A demo, not for real evidence.*Back at noon/s).waitFor();
  await operator.call('setDictionaryEntry', { key: 'notice', value: '' });
  await operator.call('createPlatform', { id: 'second', name: 'Second' });
  const second = await demo.visitor.call('getDictionary', { notaryId: 'second' });
  expect(second.frontPlatformInfo.basicInfo.notice).toContain('A demo, not for real evidence');
  for (const path of ['/browse', '/login', '/website-show/query', '/nowhere']) {
    await page.goto(demo.url + path);
    await page.getByText('A demo, not for real evidence').waitFor();
  }
  const { total } = await demo.holder.call('listAttestations');
  expect((await demo.stop()).code).toBe(0);

  const again = await startDemo(folder, env);
  expect([
    again.helperUrl,
    (await again.holder.call('listAttestations')).total,
    existsSync(realData),
  ]).toEqual([demo.helperUrl, total, false]);
  await again.stop();
});
