// What the classifier makes of a page's markup. One tab reads them all.
import { afterAll, expect, test } from 'vitest';
import { classifyPage } from '../../src/capture/classify/classify';
import { readOutline } from '../../src/capture/in-page/outline';
import { startBrowser } from '../support/browser';
import { NOTICE_PAGES as PAGES, PROSE } from '../support/notice-pages';
import { page, startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';

const tab = await (await startBrowser())({ viewport: { width: 1366, height: 900 } });
const LINK = 'https://shop.test/item';

async function kindOf(html, signs) {
  await tab.setContent(html);
  const [outline, text] = [await tab.evaluate(`(${readOutline})()`), await tab.innerText('body')];
  return classifyPage({
    requestedUrl: LINK,
    finalUrl: LINK,
    status: 200,
    title: '示例',
    text,
    outline,
    ...signs,
  });
}

test.each(
  Object.entries(PAGES).flatMap(([kind, pages]) =>
    Object.entries(pages).map(([name, html]) => [kind, name, html]),
  ),
)('%s: %s', async (kind, _name, html) => expect(await kindOf(html)).toBe(kind));

test.each([
  ['gone', { status: 410 }],
  ['challenge', { status: 429 }],
  ['challenge', { status: 404, challengeHeader: true }],
  ['error', { status: 503 }],
  ['signIn', { finalUrl: 'https://passport.shop.test/?next=item' }],
  ['content', { finalUrl: `${LINK}?from=/login/` }],
  ['signIn', { overlay: { text: '账号', asksPassword: true } }],
  ['content', { overlay: { text: 'We use cookies', asksPassword: false } }],
])('an article is %s with %j', async (kind, signs) => expect(await kindOf(PROSE, signs)).toBe(kind));

test.each([
  ['challenge', 'Just a moment...', ''],
  ['signIn', '登录 - 示例商城', '手机号 获取验证码'],
])('a page is %s by its title, %s', async (kind, title, html) =>
  expect(await kindOf(html, { title })).toBe(kind),
);

test("a failing site's words are no evidence of a take-down", async () =>
  expect(await kindOf('<p>页面不存在</p>', { status: 500 })).toBe('error'));

const site = await startSite({
  '/gone': page(PAGES.gone['a bare notice']),
  '/paywall': page(PAGES.paywall['a teaser']),
  '/error': page(PAGES.error['a gateway']),
});
const capturer = startCapturer({ allowHosts: [site.host] });
afterAll(() => Promise.all([capturer.close(), site.close()]));

test.each([
  ['article', 'content', []],
  ['gone', 'gone', []],
  ['paywall', 'paywall', ['paywall']],
  ['error', 'error', ['errorPage']],
])('a capture of /%s says %s, with the warnings %j', async (path, kind, expected) => {
  const { page, report, codes } = await capturer.capture(`${site.url}/${path}`);
  expect([page, report.page, codes]).toEqual([kind, kind, expected]);
});
