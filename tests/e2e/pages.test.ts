// With SCREENSHOTS set to a folder, this also saves a picture of each page there.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enums } from '../../generated/enums';
import { signIn, startBrowser } from '../support/browser';
import { demoLoginOf, startDemo } from '../support/demo';
import { loadResources, visitsOf } from '../support/demo-visits';
import { watch } from '../support/page-watch';
import { scratchFolder } from '../support/scratch';

const LOCALES = { zh: 'zh-CN', en: 'en-US' };
const WIDTHS = [1440, 375];

const demo = await startDemo(scratchFolder());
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
