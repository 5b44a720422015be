// What a monitor makes of two versions of a page's markup. One tab reads them all.
import { describe, expect, test } from 'vitest';
import {
  changesBetween,
  narrowed,
  restlessPlaces,
  stillRestless,
  watchedIn,
  withOutline,
  withoutMovedCards,
} from '#matching';
import { fieldLinesOf, labelsOf, readBlocks } from '../../src/capture/inspect/in-page';
import { startBrowser } from '../support/browser';

const tab = await (await startBrowser())();
const WHOLE = { selector: '', ignoreSelectors: [] };
const STYLE =
  '<style>.flex{display:flex}.yen::before{content:"¥"}.paid::after{content:"人付款"}.box{display:inline-block}</style>';

async function read(html, watched = WHOLE, part = WHOLE) {
  const call = `(${readBlocks})(${JSON.stringify(part)}, ${JSON.stringify({ ...WHOLE, ...watched })}, ${labelsOf}, ${fieldLinesOf})`;
  const found = await tab.evaluate(`document.body.innerHTML = ${JSON.stringify(STYLE + html)}; ${call}`);
  return { ...found, at: '2026-03-02T08:00:00Z' };
}
const readOldWay = (html) => read(html, WHOLE, { ...WHOLE, isVersion1: true });
const changes = async (before, after) => changesBetween(await read(before), [await read(after)], []);
const textOnly = ({ at, blocks }) => ({ at, blocks: blocks.map(({ place, text }) => ({ place, text })) });

// P is a price, and C a counter.
const OFFERS = [
  '<b>P.00</b><span>C人付款</span>',
  '<b>¥P.00</b><span>C人付款</span>',
  '<b>P</b><span>C人付款</span>',
  '<i>¥</i><b>P</b><small>.90</small><span>C+人付款</span>',
  '<b>P.</b><small>90</small><span><em>C</em>人已购买</span>',
  '<b>P</b><sup>99</sup><span>C sold</span>',
  '<span>已售C</span><b>P</b>',
  '<span>月销<i>C</i></span><b>P.00</b>',
  '<span>销量</span><span>C</span><span>P</span>',
  '<span>C人收藏</span><b>P</b>',
  '<b>P</b><span>已售 C 件</span>',
  '<b>P</b><span>评论 C</span>',
  '<b>P</b><a>C条评价</a>',
  '<b>P</b> <span>Sold: C</span>',
  '<b>P</b> <span>Sold C</span>',
  '<b>P</b> <span>Reviews (C)</span>',
  '<b>P</b> <span>sold by Acme</span> <span>C ratings</span>',
  '<span>C sold</span><b>P</b>',
  '<b>P €</b><span>C sold</span>',
  '<b>$1,P.00</b><span>1,C bought in past month</span>',
  '<b>P元</b><span>C人想要</span>',
  'P元C人付款',
  '售价 P 人气 C',
  '<b>P</b><span>1.C万人付款</span>',
  '<a>收藏</a><b>P</b><span>C人付款</span>',
  '<b>P</b><a>收藏</a><span>C人看过</span>',
  '<span>人气</span><b class="yen">P</b><span class="paid">C</span>',
  '<span>热销</span><b class="item-price">P</b><span>C人付款</span>',
  '<b>P</b><span>C分钟前</span>',
  '<span>阅读</span><span>C</span><span>收藏</span><span>C</span></div><div>P',
  'C 阅读 C 评论</div><div>P',
  '<div class="flex"><span>¥</span><span>P</span><span>.00</span><span>C</span><span>人付款</span></div>',
  '<div class="flex"><b>P</b><span>已售</span><span>C</span></div>',
  '<p>P</p><p>已售 C</p>',
  '<b>P</b><span>C customer reviews</span>',
  '<b>P</b><span>C units sold</span>',
  '<b>P</b><span>C人已报名</span>',
  '<b>¥P</b><span>人气</span><span>C</span><a>购买</a>',
  '<a>耳机</a><i>♥</i><b>P</b><span>C sold</span>',
  '<p>蓝牙耳机全网销量</p><p>P</p><p>C人付款</p>',
  '<p>耳机</p><p>热销</p><p>P</p><p>C人付款</p>',
  '<a>Speaker</a> <b>P</b> <a>Reviews</a> <span>C sold</span>',
  '<b>P</b> <span>Like new</span> <span>C watching</span>',
  '<b>P</b><span>C</span><span>sold</span>',
  '<b>P.00</b><span>累计评价</span><span>C</span>',
  '<span>已有C人付款</span><del>299</del><b>P</b>',
  '<b>P</b><span>好评率高</span><span>C+条评论</span>',
  '<dl><dt>价格</dt><dd>P</dd><dt>销量</dt><dd>C</dd></dl>',
  '<table><tr><th>商品<th>销量<th>单价<tr><td>耳机<td>C<td>P</table>',
  '<b>P</b><span>付款C人</span>',
  '<a>购买</a><b>P</b><span>已报名 C 人</span>',
  '<b>P</b><span>购买人数：C</span>',
  '<b>P</b><span>已售超C件</span>',
  '<b>P</b><span>C人正在拼</span>',
  '<b>NT$P</b><span>C 則評價</span>',
  '<b>P</b> <span>Viewed C times</span>',
  '<p>成交 P 万</p><p>查看: C</p>',
  '<p>付费阅读 P 积分</p><p>热度 C</p>',
  '<p>限P人报名</p><p>下载量 C</p>',
  '<p>最多支持 P 人在线</p><p>C人推荐</p>',
  '<p>可下载 P 次</p><p>好评C+</p>',
  '<p>P downloads per month</p><p>C votes</p>',
  '<b>P</b><span>已售</span></div><div>浏览 C',
  '<span>已售</span><b>P</b><span>C人看过</span>',
  'P 已售</div><div>C人想要',
  '<p>P</p><p>已售</p><p>浏览量 C</p><p>运费 ¥10</p>',
  '<div class="flex"><b>P</b><i>已售出</i></div><p>C人收藏</p>',
  '<del>¥299</del><b>P</b><span>已售</span></div><div>阅读 C',
  '<b>P</b> <span>Sold</span></div><div>C views',
  '<p><b>P</b><span>热销</span></p><p>C条评价</p>',
  '<p><b>P</b><a>收藏</a></p><p>C人付款</p>',
  '<ul><li>甲款 <b>P</b><i>已售</i><li>乙款 <b>88</b></ul><p>访客 C</p>',
  '<p>P</p><p><span>已售</span><span>C</span></p>',
  '<p>¥P</p><p>官方旗舰店</p><p><b>C</b><span>已售</span></p>',
  '<p>¥P</p><p>一</p><p>二</p><p>三</p><p>四</p><p>七天退换</p><p><span>已售</span><b>C</b></p>',
  '<b>$P</b> <span>C in cart</span>',
  '<b>P</b> <span>In C+ carts</span>',
  '<p>P</p><p>C people have this in their basket</p>',
  '<p>$P</p><p><b>C</b> <span>added to bag</span></p>',
  '<b>P</b> <a>Add to cart</a> <span>C others are looking at this</span>',
  '<p>$P in cart</p><p>In carts: C</p>',
  '<b>P</b><span>C人已加入购物车</span>',
  '<b>P</b><span>已加购 C</span>',
  '<p>P users included</p><p>C人想买</p>',
  '<p>P people are covered by this plan</p><p>C人围观</p>',
  '<p>事故致P人已死亡</p><p>围观C次</p>',
  '<p>热销 P</p><p>C人付款</p>',
  '<p>成交 <b>P</b></p><p>C次浏览</p>',
  '<p>P</p><p>热卖C件 付款C笔</p><p>问大家(C)</p>',
  '<p>P ★★★★</p><p>(C) ★★★★</p><p>★★★★☆ 4.5 (C)</p>',
];
const offer = (form, price, count) =>
  `<h1>示例耳机</h1><div>${form.replaceAll(/P(?![a-z])/g, price).replaceAll('C', count)}</div>`;

describe.each(OFFERS)('%s', (form) => {
  test('changes with its price, and not with its counter', async () => {
    expect(await changes(offer(form, 199, 300), offer(form, 199, 301))).toEqual([]);
    for (const count of [300, 301]) {
      expect(await changes(offer(form, 199, 300), offer(form, 109, count))).toMatchObject([
        { before: expect.stringContaining('199'), after: expect.stringContaining('109') },
      ]);
    }
  });

  test('does the same against a snapshot of its text alone', async () => {
    const stored = textOnly(await read(offer(form, 199, 300)));
    const counts = [];
    for (const [price, count] of [
      [199, 300],
      [199, 301],
      [99, 300],
    ]) {
      const look = await read(offer(form, price, count));
      counts.push(changesBetween(withOutline(stored, look, []), [look], []).length);
    }
    expect(counts).toEqual([0, 0, 1]);
  });
});

test('numbers are shown apart, and one drawn a digit at a time whole', async () => {
  const drawn = (number) => `<span>${[...number].map((digit) => `<i>${digit}</i>`).join('')}</span>`;
  const line = (price, count) => `<p>${drawn(price)}${drawn(count)}人付款</p>`;
  expect(await changes(line('199', '300'), line('199', '412'))).toEqual([]);
  expect(await changes(line('199', '300'), line('99', '300'))).toEqual([
    { before: '199 300人付款', after: '99 300人付款' },
  ]);
});

test('a number that changes at every load hides no price that touches it', async () => {
  const line = (price, left) => read(`<h1>耳机</h1><p><b>${price}</b><span>${left}件剩余</span></p>`);
  const looks = [await line(199, 7), await line(199, 6), await line(199, 5)];
  const restless = restlessPlaces(looks);
  expect(changesBetween(looks[0], [await line(199, 4)], restless)).toEqual([]);
  expect(changesBetween(looks[0], [await line(99, 4)], restless)).toHaveLength(1);
  expect(stillRestless(restlessPlaces(looks.map(textOnly)), looks[0])).toEqual([]);
});

// N is a name, V what belongs to it, and # its position.
const LISTINGS = [
  ['<ul>', '<li><h3>N</h3><p>¥V</p></li>'],
  ['<div>', '<div><div>N</div><div>V</div></div>'],
  ['<div>', '<div><p>V.00</p><p>N</p><p>包邮</p></div>'],
  [
    '<div>',
    '<div><div class="t"><p>N</p><p>官方旗舰店</p></div><div class="flex"><i>¥</i><b>V</b><span>#00人付款</span></div></div>',
  ],
  ['<ol>', '<li><div class="rank">#</div><div>N</div><div><b>V</b><span>#5人付款</span></div></li>'],
  ['<div>', '<div><h3>N</h3><p>From $V a night</p></div>'],
  ['<div>', '<div><h3>N</h3><p class="seller">第V号小店</p><p>¥50</p></div>'],
  ['<div>', '<a><div>N</div><div>售价 V 元</div></a>'],
  ['<div>', '<h3>N</h3><p>V</p>'],
  ['<div>', '<p>¥V</p><h3>N</h3>'],
  ['<div>', '<h3>N</h3><p>正品保障，全国联保</p><p>¥V</p>'],
  ['<div><p>欢迎选购</p>', '<h3>N</h3><p>现货速发</p><p>¥V</p><a>购买</a>'],
  ['<div>', '<div class="price">¥V</div><div class="name">N</div><div class="shop">官方旗舰店</div>'],
  ['<p>', 'N<br>V元<br>'],
  ['<dl>', '<dt>N</dt><dd>型号 V</dd>'],
  ['<table>', '<tr><td>N<td>V'],
  ['<table>', '<tr><td><div>N</div><td><div>V</div>'],
  ['<ul>', '<li>N ¥V</li>'],
  ['<div>', '<div><div>N</div><div>V/晚</div></div>'],
  ['<div>', '<span>N</span><span>¥V</span>'],
  ['<ol>', '<li>#. N <b>V</b></li>'],
  ['<table>', '<tr><td>#<td>N<td>V'],
  ['<div>', '<span class="box"><a>N</a><b>V</b></span>'],
  ['<div>', '<span class="box">N<br>¥V</span>'],
  ['<div>', '<a><b>V</b><br>N<br>包邮</a> '],
  ['<div>', '<button>N<br>V</button>'],
  ['<table><tr>', '<td>N<br>V元'],
  ['<select>', '<option>N ¥V'],
  ['<div>', '<div>N <select><option>请选择<option>标配 V 元</select></div>'],
  ['<div>', '<div><p>N</p><input type="submit" value="¥V 购买"></div>'],
  ['<ul>', '<li><img src="/N.jpg"><p>¥V</p></li>'],
  ['<ul>', '<li><p>V</p><img src="/N.jpg"></li>'],
  ['<ul>', '<li><a><img src="/N.jpg?at=#"></a><p><img src="/cart.png">¥V</p><p>立即购买</p></li>'],
  ['<div>', '<div><img src="/blank.gif" alt="N">V元</div>'],
  ['<div>', '<div><div style="background:url(/N.jpg)"></div><b>V</b></div>'],
  ['<div>', '<img src="/N.jpg"><p>¥V</p>'],
  ['<div>', '<a class="box"><img src="/N.jpg"><b>V</b></a>'],
  ['<table>', '<tr><td><img src="/item?id=N"><td>V'],
  ['<div>', '<div><h3>N</h3><p><img src="/medal#.png">V</p></div>'],
];

describe.each(LISTINGS)('a listing of %s%s', (open, item) => {
  const listing = (...rows) =>
    `<h1>全部商品</h1>${open}${rows
      .map(([name, value], at) =>
        item
          .replace('N', name)
          .replace('V', value)
          .replaceAll('#', at + 1),
      )
      .join('')}</select></table></ul></ol></dl></div><footer>联系我们</footer>`;
  const before = listing(['耳机', 199], ['音箱', 88], ['键盘', 350]);

  test('may be put in another order', async () => {
    expect(await changes(before, listing(['键盘', 350], ['耳机', 199], ['音箱', 88]))).toEqual([]);
    expect(await changes(before, listing(['音箱', 88], ['耳机', 199], ['键盘', 350]))).toEqual([]);
  });

  test('may be put in another order after a snapshot of the first version', async () => {
    const after = listing(['键盘', 350], ['耳机', 199], ['音箱', 88]);
    const oldWay = await readOldWay(after);
    const stored = withOutline(textOnly(await readOldWay(before)), oldWay, []);
    const found = changesBetween(stored, [oldWay], []);
    expect(withoutMovedCards(found, stored, oldWay, await read(after), [])).toEqual([]);
  });

  test('changes when two items swap values, in any order', async () => {
    for (const after of [
      listing(['耳机', 88], ['音箱', 199], ['键盘', 350]),
      listing(['音箱', 199], ['耳机', 88], ['键盘', 350]),
      listing(['键盘', 350], ['音箱', 199], ['耳机', 88]),
    ]) {
      const found = await changes(before, after);
      for (const side of ['before', 'after'])
        expect(found.map((change) => change[side]).join()).toMatch(/199.*88|88.*199/);
      expect(found.length).toBeLessThanOrEqual(4);
    }
  });
});

describe('items', () => {
  const card = (name, ...lines) =>
    `<div class="card"><h3>${name}</h3>${lines.map((line) => `<p>${line}</p>`).join('')}</div>`;
  const row = (...cells) => `<div class="flex">${cells.join('')}</div>`;
  const cells = (...texts) => row(...texts.map((text) => `<div>${text}</div>`));
  const [a, b, c, d] = [card('耳机', 199), card('音箱', 88), card('键盘', 350), card('鼠标', 60)];

  test('that swap prices are named', async () =>
    expect(await changes(a + b, card('耳机', 88) + card('音箱', 199))).toMatchObject([
      { item: '耳机', before: '199', after: '88' },
      { item: '音箱', before: '88', after: '199' },
    ]));

  test('that only a picture names are named by it, and a new picture is no change', async () => {
    const shown = (file, price) => `<div><img src="/img/${file}.jpg"><p>${price}</p></div>`;
    const before = shown('a', 199) + shown('b', 88);
    expect(await changes(before, shown('a', 88) + shown('b', 199))).toMatchObject([
      { item: 'a.jpg', before: '199', after: '88' },
      { item: 'b.jpg', before: '88', after: '199' },
    ]);
    expect(await changes(before, shown('c', 199) + shown('d', 88))).toEqual([]);
  });

  const menu = (...options) => `<p>规格 <select><option>${options.join('<option>')}</select> 请选择</p>`;
  test.each([
    ['红色 199', '红色 99', '蓝色 88'],
    ['标准版（199）', '标准版（99）', '豪华版（299）'],
    ['小号 59-69', '小号 39-49', '大号 79-89'],
    ['40码', '40码 缺货', '41码', '42码'],
  ])('in a menu change from %s to %s', async (before, after, ...others) =>
    expect(await changes(menu(before, ...others), menu(after, ...others))).toEqual([{ before, after }]),
  );

  test('that swap prices differ from a snapshot of the first version, in inline cards too', async () => {
    const cards = (one, other) => `<a>耳机<br>${one}</a> <a>音箱<br>${other}</a>`;
    const [stored, oldWay] = [await readOldWay(cards(199, 88)), await readOldWay(cards(88, 199))];
    const found = changesBetween(stored, [oldWay], []);
    expect(withoutMovedCards(found, stored, oldWay, await read(cards(88, 199)), [])).toHaveLength(2);
  });

  test.each([
    ['a menu offers other dates', menu('3月2日', '2026-03-03 10:00'), menu('3月3日', '2026-03-04 11:00')],
    ['a menu offers other days', menu('Mon 2 Mar', '03/02/2026'), menu('Tue 3 Mar', '03/03/2026')],
    [
      'the totals in a menu change',
      menu('耳机 (1,234)', 'iPhone 15 12件商品'),
      menu('耳机 (1,250)', 'iPhone 15 13件商品'),
    ],
    ['a menu offers a smaller quantity', menu(1, 2, 3), menu(1, 2)],
    ['the counts in a menu change', menu('耳机 (12)', '音箱 (40)'), menu('耳机 (15)', '音箱 (40)')],
    ['cards change rows', row(a, b) + row(c, d), row(a, c) + row(d, b)],
    [
      'names change rows',
      cells('甲方', '乙方') + cells('丙方', '丁方'),
      cells('甲方', '丁方') + cells('丙方', '乙方'),
    ],
    [
      'headed sections change places above a last line',
      '<h3>耳机</h3><p>无线</p><p>降噪</p><p>¥199</p><h3>音箱</h3><p>便携</p><p>¥88</p><p>运费 ¥10</p>',
      '<h3>音箱</h3><p>便携</p><p>¥88</p><h3>耳机</h3><p>无线</p><p>降噪</p><p>¥199</p><p>运费 ¥10</p>',
    ],
    ['the layout gains a wrapper', a + b, `<main><section>${b}</section>${a}</main>`],
    [
      'offers of one name change places',
      card('耳机', 199) + card('耳机', 88),
      card('耳机', 88) + card('耳机', 199),
    ],
    [
      'columns change places',
      cells('基础版', '专业版') + cells(88, 199),
      cells('专业版', '基础版') + cells(199, 88),
    ],
    [
      'numbered names change places',
      card('型号 14', 199) + card('型号 15', 88),
      card('型号 15', 88) + card('型号 14', 199),
    ],
  ])('are the same when %s', async (_what, before, after) =>
    expect(await changes(before, after)).toEqual([]),
  );

  test.each([
    [
      'columns swap prices',
      cells('基础版', '专业版') + cells(88, 199),
      cells('基础版', '专业版') + cells(199, 88),
    ],
    [
      'headed sections of unlike lengths swap prices',
      '<h3>耳机</h3><p>无线</p><p>降噪</p><p>¥199</p><h3>音箱</h3><p>便携</p><p>¥88</p>',
      '<h3>音箱</h3><p>便携</p><p>¥199</p><h3>耳机</h3><p>无线</p><p>降噪</p><p>¥88</p>',
    ],
    ['the other is sold out', card('耳机', 199, '已售罄') + b, a + card('音箱', 88, '已售罄')],
    [
      'they swap stock',
      card('耳机', '有货') + card('音箱', '缺货'),
      card('耳机', '缺货') + card('音箱', '有货'),
    ],
    [
      'the old and the new price swap',
      '<div><h3>耳机</h3><p class="old">299</p><p>199</p></div>' + b,
      '<div><h3>耳机</h3><p class="old">199</p><p>299</p></div>' + b,
    ],
    [
      'sellers of one thing swap prices',
      card('耳机', '甲店', 199) + card('耳机', '乙店', 88),
      card('耳机', '甲店', 88) + card('耳机', '乙店', 199),
    ],
  ])('differ when %s', async (_what, before, after) => expect(await changes(before, after)).toHaveLength(2));
});

test.each([[{ ignoreSelectors: ['.stock', 'aside'] }], [{ selector: '#price' }]])(
  'under the new rules %o, only what they still watch has changed',
  async (rules) => {
    const shop = (price, stock, tips) =>
      `<h1>耳机</h1><p><b id="price">${price}</b><i class="stock">${stock}件</i></p><aside>${tips.map((tip) => `<p>${tip}</p>`).join('')}</aside>`;
    const before = await read(shop(199, 5, ['茶叶', '跑鞋', '雨伞']));
    const found = [];
    for (const price of [199, 99, 19]) {
      const look = await read(shop(price, 4, ['台灯']), rules);
      found.push(changesBetween(narrowed(before, look), [watchedIn(look)], []));
    }
    expect(found).toEqual([[], ...[99, 19].map((price) => [{ before: '199 5件', after: `${price} 4件` }])]);
  },
);
