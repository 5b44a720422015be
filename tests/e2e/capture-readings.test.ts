// What is read from shops, articles and videos. One tab reads the many wordings, and whole captures cover the rest.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, test } from 'vitest';
import { pageTextOf } from '../../src/capture/derived/page-text';
import { chooseReadings, valuesOf } from '../../src/capture/derived/readings';
import { isFooter, isRecommendation, readShownText } from '../../src/capture/in-page/shown-text';
import { makeDigitMask } from '../../src/capture/in-page/substitute-font';
import { readByline } from '../../src/capture/post/byline';
import { readLicence } from '../../src/capture/shop/licence';
import { readOffer } from '../../src/capture/shop/offer';
import { startBrowser } from '../support/browser';
import { page, startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';
import { LATIN_FONT, substituteFont } from '../support/site-files';

const tab = await (await startBrowser())({ viewport: { width: 1366, height: 900 } });

async function valuesIn(html, read, kind = 'untouched') {
  await tab.setContent(html);
  await tab.evaluate('document.body.offsetWidth, document.fonts.ready');
  const text = pageTextOf(
    await tab.evaluate(`(${readShownText})(${isRecommendation}, ${isFooter}, ${makeDigitMask})`),
  );
  const view = { text, tiles: [], kind };
  return valuesOf(chooseReadings([{ source: 'renderedPage', view, ...read(view) }]));
}
/** Leaves out what a case does not name, so that it can also say that a value is missing. */
const pick = (values, wanted) => Object.fromEntries(Object.keys(wanted).map((name) => [name, values[name]]));

const OTHERS = `<h3>看了又看</h3><p>别家的杯子 <b>¥9.90</b> 已售 7万+ 评价 999</p>`;
const FOOTER = '<div>© 示例商城<br>公司名称：示例商城网络有限公司<br>营业执照</div>';
const product = (html) => `<div><h1>陶瓷杯</h1>${html}</div><div>${OTHERS}</div>${FOOTER}`;
const readProduct = (html) => valuesIn(product(html), ({ text }) => readOffer(text, true));

test.each([
  ['已售 1.2万+', { sales: '已售 1.2万+', salesAtLeast: 12_000, reviews: undefined }],
  ['<span>月销量</span><b>3,456</b>', { sales: '月销量3,456', salesAtLeast: 3456 }],
  ['近30天销量 86 件', { salesAtLeast: 86 }],
  ['<b>¥59</b><span>2000+人付款</span>', { price: '59.00', salesAtLeast: 2000 }],
  ['已拼10万+件', { salesAtLeast: 100_000 }],
  ['已售1.15w', { salesAtLeast: 11_500 }],
  ['<b>2K+ bought</b> in past month, <a>8,412 ratings</a>', { salesAtLeast: 2000, reviews: '8,412' }],
  ['1,347 sold', { salesAtLeast: 1347 }],
  ['评价 200 已售 1000', { reviews: '200', salesAtLeast: 1000 }],
  ['200 评价 1000 已售', { reviews: '200', salesAtLeast: 1000 }],
  ['<div><b>4,521</b><br>销量</div><div><b>936</b><br>评价</div>', { salesAtLeast: 4521, reviews: '936' }],
  ['<p><b>库存</b> 200</p><p>评价</p><p>7天无理由</p>', { reviews: undefined }],
  ['累计评价 2万+ <p>商品评价(20356)</p>', { reviews: '2万+' }],
  ['评价 4.9 好评 98%', { reviews: undefined }],
  ['<p>据卖家介绍，这款杯子已售 3万件。</p>', { sales: undefined }],
  ['<p>已售 10</p><p>已售 20</p>', { sales: undefined }],
  [
    '<div><b>景德小铺</b><p>总销量 6.8万</p><button>进店</button></div>',
    { seller: '景德小铺', sales: undefined },
  ],
  ['<div class="shop-name">景德小铺<a href="/s">进店逛逛 ›</a></div>', { seller: '景德小铺' }],
  [
    '<div class="shop-name"><a href="/s">景德小铺</a> <a href="/v">领会员礼</a></div>',
    { seller: '景德小铺' },
  ],
  ['<a href="/s">示例旗舰店 ▾</a>', { seller: '示例旗舰店' }],
  ['店铺：景德小铺 联系卖家', { seller: '景德小铺' }],
  ['发货地：浙江杭州 收货地：北京', { dispatchPlace: '浙江杭州' }],
  ['<span>配送</span> <span>广东广州</span> 至 <span>北京市 朝阳区</span>', { dispatchPlace: '广东广州' }],
  ['由本店从 义乌 发货', { dispatchPlace: '义乌' }],
  ['48小时内从云南省昆明市发货', { dispatchPlace: '云南省昆明市' }],
  ['配送至 上海 发货时间 48小时内发货', { dispatchPlace: undefined }],
  ['Located in: Shenzhen, China', { dispatchPlace: 'Shenzhen, China' }],
  ['<style>b::before{content:"¥"}</style><b>29.9</b><span>~49.9</span>', { price: '29.90-49.90' }],
  ['<b>¥3.50</b> <b>¥2.60</b><p>起批量 2 个</p>', { price: '2.60-3.50' }],
  ['<b>¥3.50</b> <b>¥2.60</b>', { price: undefined }],
  ['<b>¥1350</b> <span>包邮</span>', { price: '1350.00' }],
])('a product with %s', async (html, wanted) =>
  expect(pick(await readProduct(html), wanted)).toEqual(wanted),
);

const CODE = '91350100M000100Y43';
const LICENCE = { company: '示例商贸有限公司', creditCode: CODE, companyAddress: '福建省福州市示例路 1 号' };
const rows = (...labels) =>
  `<table>${Object.values(LICENCE)
    .map((value, index) => `<tr><th>${labels[index]}<td>${value}`)
    .join('')}</table>`;
const NONE = { company: undefined, creditCode: undefined, companyAddress: undefined };

test.each([
  ['licence', rows('名 称', '营业执照注册号：', '住 所'), LICENCE],
  [
    'licence',
    `<p>企业名称：${LICENCE.company} 法定代表人：某某<p>注册号/统一社会信用代码：${CODE.replace('3', '4')}`,
    { ...NONE, company: LICENCE.company },
  ],
  ['opened', product(`<div>${rows('公司名称', '统一社会信用代码', '注册地址')}</div>`), LICENCE],
  ['opened', product('<p>企业名称：示例食品厂</p><p>生产许可证：SC1</p>'), NONE],
  ['untouched', product(''), NONE],
  ['licence', '<p>企业名称：甲有限公司<p>企业名称：乙有限公司', NONE],
])('a licence in a view of the kind %s: %s', async (kind, html, wanted) =>
  expect(pick(await valuesIn(html, readLicence, kind), wanted)).toEqual(wanted),
);

const COMMENTS =
  '<h3>评论 (2)</h3><p><span class="user-name">路人甲</span> <time>2026-04-01</time> 点赞 77</p>';
const article = (html) =>
  `<div class="header"><span class="user-name">游客</span></div><div><h1>老街</h1>${html}<p>2025年11月12日，我们走进这条老街。那段短片获得了 5万 点赞。</p>${COMMENTS}</div><aside>阅读 9万</aside>`;

test.each([
  ['', { author: undefined, published: undefined, reads: undefined, likes: undefined }],
  [
    '作者：方屹 来源：晚报 2026年2月26日08:17 浏览次数：15832',
    { author: '方屹', published: '2026-02-26 08:17', reads: '15832' },
  ],
  [
    '<span id="js_author_name">陆青</span> <a id="js_name">巷口观察</a> 阅读 10万+ 点赞 328',
    { author: '巷口观察', reads: '10万+', likes: '328' },
  ],
  [
    '<div><b>阿禾</b><p>抖音号：ahe_88</p><p>获赞 300万</p><button>关注</button></div>',
    { author: '阿禾', authorId: 'ahe_88', likes: undefined },
  ],
  [
    '<p>By <a>Ada Winslow</a> <span>@ada</span> · May 14, 2026 at 3:05 pm · 5 min read · 3.4K views</p>',
    { author: 'Ada Winslow', authorId: 'ada', published: '2026-05-14 15:05', reads: '3.4K' },
  ],
  ['<table><tr><td>2026-01-02<td>18</table>', { published: undefined }],
  ['<p>Photo by Tom Wren</p>', { author: undefined }],
  [
    '<p>47.2万次播放 · 2025/11/30 发布</p><span class="like-wrapper"><svg></svg><b>4386</b></span>',
    { reads: '47.2万', published: '2025-11-30', likes: '4386' },
  ],
  ['<time>更新于 2026-03-09</time>', { published: undefined }],
  ['<time>3天前</time> <time>03-05</time>', { published: undefined }],
  ['<time>2026-02-30</time>', { published: undefined }],
])('an article with %s', async (html, wanted) =>
  expect(pick(await valuesIn(article(html), ({ text }) => readByline(text)), wanted)).toEqual(wanted),
);

describe('digits in a web font', () => {
  const inFont = (font, price, sold) =>
    `<style>@font-face { font-family: Own; src: url(data:font/ttf;base64,${font.toString('base64')}) } b { font: 30px Own }</style>
    <p>¥<b>${price}</b></p><p>到手另减 <i>¥5</i> 配件 ¥8</p><p>已售 <b>${sold}</b> 评价 12</p>`;
  const swapped = (from, to) =>
    Object.fromEntries([...from].map((character, index) => [character, to[index]]));
  const FLAGGED = {
    price: undefined,
    salesAtLeast: undefined,
    reviews: '12',
    substituteFont: ['price', 'sales'],
  };

  test.each([
    [
      'an honest one',
      LATIN_FONT,
      '59',
      '300',
      { price: '59.00', salesAtLeast: 300, substituteFont: undefined },
    ],
    ['shuffled digits', substituteFont(swapped('0123456789', '7305918246')), '59', '300', FLAGGED],
    [
      'private characters',
      substituteFont(swapped('\ue001\ue002\ue003', '593')),
      '\ue001\ue002',
      '\ue00300',
      FLAGGED,
    ],
    ['rare Chinese characters', substituteFont(swapped('龒鑶閏', '593')), '龒鑶', '閏00', FLAGGED],
  ])('%s', async (_name, font, price, sold, wanted) => {
    expect(pick(await readProduct(inFont(font, price, sold)), wanted)).toEqual(wanted);
  });
});

describe('a whole capture', async () => {
  const marked = (words) => `<span style="background:#ffee00">${words}</span>`;
  const item = (more) =>
    page(product(`<p>¥59</p><div style="height:9000px"></div><p>${marked('已售 1.2万+')}</p>${more}`));
  const site = await startSite({
    '/linked': item('<a href="/licence">营业执照</a>'),
    '/licence': page(rows('名称', '统一社会信用代码', '住所').replace(CODE, marked(CODE))),
    '/card': item(`<style>.card { display: none } .shop:hover .card { display: block }</style>
      <div class="shop">示例旗舰店<div class="card">${rows('公司名称', '统一社会信用代码', '地址').replace(CODE, marked(CODE))}</div></div>`),
    '/footer': item('<footer><a href="/licence">营业执照</a></footer>'),
    '/post': page(article(`<a class="author" href="/u/7712">半糖</a> ${marked('发布于 2026-02-14')}`)),
  });
  const capturer = startCapturer({ allowHosts: [site.host] });
  afterAll(() => Promise.all([capturer.close(), site.close()]));

  async function capture(path, type) {
    const { extracted, read, files } = await capturer.capture(site.url + path, { type });
    const { values } = JSON.parse(read('derived').join());
    /** Whether the place is on the yellow that the words stand on. */
    function isMarked({ file, x, y, width, height }) {
      const png = PNG.sync.read(readFileSync(files.find(({ name }) => name === file).location));
      const colourAt = (across, down) => png.data.readUInt32BE(4 * (down * png.width + across));
      return [colourAt(x + 1, y + 1), colourAt(x + width - 2, y + 1)].includes(0xffee00ff) && height < 40;
    }
    return { extracted, values, isMarked };
  }

  test.each(['/linked', '/card'])('of %s gives each value its words and their place', async (path) => {
    const { extracted, values, isMarked } = await capture(path, 'shop');
    expect(extracted).toMatchObject({ ...LICENCE, salesAtLeast: 12_000 });
    expect(values.sales).toMatchObject({ words: '已售 1.2万+', place: { file: 'screenshot-002.png' } });
    expect([isMarked(values.sales.place), isMarked(values.creditCode.place)]).toEqual([true, true]);
  });

  test("does not take the company in a footer's licence for the seller", async () =>
    expect((await capture('/footer', 'shop')).extracted.company).toBeUndefined());

  test('reads an article on any site', async () => {
    const { extracted, values, isMarked } = await capture('/post');
    expect(extracted).toMatchObject({ author: '半糖', authorId: '7712', published: '2026-02-14' });
    expect(isMarked(values.published.place)).toBe(true);
  });
});
