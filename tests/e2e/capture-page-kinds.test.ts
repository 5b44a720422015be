// What the classifier makes of a page's markup. One tab reads them all.
import { afterAll, expect, test } from 'vitest';
import { classifyPage } from '../../src/capture/classify/classify';
import { readOutline } from '../../src/capture/in-page/outline';
import { startBrowser } from '../support/browser';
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

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const inSite = (
  main,
) => `<div class="top-header">${many(30, (n) => `<a href="/${n}">频道 ${n}</a>`)}<span>你好，请登录</span></div>
  <div class="wrap has-sidebar" style="min-height:600px"><div>${main}</div>
  <h3>猜你喜欢</h3>${many(12, (n) => `<div><p>新款纯棉短袖，宽松百搭，限时直降 ${n} 元！</p><b>¥59</b></div>`)}</div>
  <div id="footer">${many(4, () => '<p>正品保障，七天无理由退换，全场满九十九元包邮，售后无忧。</p>')}</div>`;
const PROSE = many(3, () => '<p>记者昨日获悉，跨江大桥改造工程已进入最后阶段，通行能力将提高三成。</p>');
const FORM = '<form><input placeholder="账号"><input type="password"><button>登录</button></form>';

const PAGES = {
  gone: {
    'a centred notice in other words': '<center><h2>来晚一步，它已经不在了</h2></center>',
    'a bare notice': '<p>该内容已被发布者删除</p>',
    "a notice in the site's frame": inSite(
      '<h2>很抱歉，您查看的宝贝不存在，可能已下架或者被转移。</h2><p>您可以返回首页，或者看看其他商品。</p>',
    ),
    'a notice of a breach':
      '<h2>此内容因违规无法查看</h2><p>接相关投诉，此内容违反《公众账号信息服务管理规定》，查看详细内容</p>',
    'a delisted item that is still shown': inSite(
      `<h1>示例耳机</h1><p>¥199</p><strong>此商品已下架</strong>${PROSE}`,
    ),
    'a video': inSite('<div>啊叻？视频不见了？</div>'),
    'an English notice':
      '<nav><a href="/">Home</a></nav><main><h1>Sorry, this page isn’t available.</h1><p>The link you followed may be broken.</p></main>',
    'an ended listing': `<h1>Lamp</h1><div>This listing has ended.</div>${PROSE}`,
  },
  signIn: {
    'a form with no password':
      '<form style="margin:auto;width:400px"><input type="email"><button>Send me a sign-in link</button></form>',
    'a form': inSite(`<div style="margin:auto;width:400px">${FORM}</div>`),
    'a form beside a banner': `<div style="float:right">${FORM}</div><p>淘你喜欢</p>`,
    'a QR code': '<img width="180" height="180"><p>为保障账号安全，请用手机扫一扫后继续</p>',
    'an article that is cut off': `${PROSE}<a href="/in">登录后查看全文</a>`,
  },
  challenge: {
    'a slider': '<p>亲，请按住滑块，拖动到最右边</p>',
    'a rate notice': inSite('<p>当前网络环境存在异常，休息一会儿再来吧</p>'),
    'an interstitial':
      '<h1>shop.test</h1><p>Verify you are human by completing the action below.</p><p>shop.test needs to review the security of your connection before proceeding.</p>',
  },
  paywall: {
    'a teaser': `<article>${PROSE}</article><p>剩余 80% 内容，<a href="/pay">开通会员后阅读全文</a></p>`,
    'a subscription': `${PROSE}<h3>Subscribe to continue reading</h3>`,
  },
  appOnly: {
    'a centred notice in other words':
      '<div>示例社区</div><center><p>前往示例 App，即可浏览全部图片</p></center>',
    'a pointer to WeChat': '<p>请在微信客户端打开链接</p>',
    'a teaser': `${PROSE}<button>打开App阅读全文</button>`,
  },
  error: {
    'a centred notice in other words':
      '<center><h1>That was not meant to happen, and we regret it.</h1><p>Our servers are having a hard day. Wait a moment or two, then reload.</p></center>',
    'a busy server': inSite('<p>服务器开小差了，请稍后再试</p>'),
    'a gateway': '<h1>502 Bad Gateway</h1><hr>nginx',
  },
  content: {
    'a centred poem': '<center><h1>静夜思</h1><p>床前明月光，疑是地上霜。</p></center>',
    'an article about deletions': inSite(
      `<h1>该内容已被发布者删除</h1><p>点开链接只见这一行字，证据就此灭失，权利人应当尽早保全。</p>${PROSE}`,
    ),
    'a short post about one': '<h1>求助</h1><p>我的帖子被删除了</p>',
    'a repost of a deleted post':
      '<p>这家店卖的是假货，大家小心！</p><p>转发一下，留个记录，免得以后找不到。</p><blockquote>抱歉，此微博已被作者删除</blockquote>',
    'a deleted comment': `<h1>新品发布</h1><p>该评论已被删除</p>`,
    'a list with delisted goods':
      many(3, (n) => `<div><a href="/${n}">商品 ${n}</a><p>商品已下架</p></div>`) + PROSE,
    'an article about challenges': `<h1>人机验证的历史</h1>${many(8, () => '<p>滑动验证最早出现在十年前，后来被各大网站采用，成为人机验证的主流。</p>')}`,
    'an article about paywalls': `<p>${'许多网站会在文末提示“开通会员后阅读全文”，读者对此褒贬不一。'.repeat(3)}</p>`,
    'a post beside a login box': `<aside style="float:right">${FORM}</aside><h1>论坛帖子</h1><p>本帖所涉图片均为原创</p>`,
    'an article above a login box': PROSE + FORM,
    'comments that need a sign-in': `${PROSE}<p>登录后查看全部评论</p>`,
    'a product with few words': inSite('<h1>示例耳机</h1><p>¥199</p><button>立即购买</button>'),
  },
};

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
