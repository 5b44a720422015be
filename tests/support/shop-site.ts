import { page, redirect, send, startSite } from './site';
import { png, rgb } from './site-files';

export const LICENCE_COLOUR = '#b03060';
/** What is read from /item. */
export const PRODUCT = {
  title: '示例牌无线降噪耳机',
  price: '1299.00',
  currency: 'CNY',
  seller: '示例数码专营店',
  productId: 'EX-1001',
};

const FOOTER = '<footer>示例商城 <a href="/marketplace-licence">营业执照</a></footer>';
const RECOMMENDED = `<div><h2>看了又看</h2><div><b style="font-size:40px">¥9.90</b> 示例数据线
  <span class="shop-name">别家小店</span> <a href="/other-shop">进店</a></div></div>`;

function item(links, product = PRODUCT) {
  const { title: name, price, currency: priceCurrency, seller, productId: sku } = product;
  const offers = {
    '@type': 'Offer',
    price,
    priceCurrency,
    seller: { '@type': 'Organization', name: seller },
  };
  return page(
    `<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name, sku, offers })}</script>
    <main><h1>${name}</h1><p>¥${price}</p><p>${links}</p></main>${RECOMMENDED}${FOOTER}`,
    { title: `${name} - 示例商城` },
  );
}

const ROUTES = {
  // The whole way: product, shop, and a licence that is a picture.
  '/item': item('<a href="/store">进入店铺</a>'),
  '/store': page(`<h1>${PRODUCT.seller}</h1>MARK-STORE
    <ul hidden><li>营业执照：<a href="/licence.png"><i></i></a></ul>${FOOTER}`),
  '/licence.png': send(
    'image/png',
    png(400, 280, () => rgb(LICENCE_COLOUR)),
  ),
  '/marketplace-licence': page("The marketplace's own licence"),

  '/item-unlinked': page(`<h1>手工陶瓷杯</h1>
    <div>原价 <span style="font-size:30px">¥199</span> <del style="font-size:30px">¥159.00</del></div>
    <div>促销价 <span>¥</span><span style="font-size:24px">59</span><span>.90</span><span>2000+人付款</span></div>
    <div style="font-size:26px">运费：¥8</div><p>店铺：<span>景德小铺</span></p>${RECOMMENDED}`),
  '/item-banner': page(`<div style="font-size:30px">今日秒杀 ¥9.9</div><h1>跑鞋</h1>
    <div class="price" style="font-size:28px">¥199.50</div><a href="/store">潮流鞋业旗舰店</a>`),
  '/item-english': page(`<div itemscope itemtype="https://schema.org/Product">
      <a href="/kettle"><span itemprop="name">Kettle</span></a><meta itemprop="sku" content="OTHER"></div>
    <div itemscope itemtype="https://schema.org/Product"><h1 itemprop="name">Trail Shoes</h1>
      <meta itemprop="sku" content="TS-7"><p>Was $120.00</p><p style="font-size:20px">US $89<sup>99</sup></p>
      <p>Sold by Acme Outdoors</p></div>`),
  '/item-no-licence': item(`<a href="/bare-store">${PRODUCT.seller}</a>`),
  '/bare-store': page(`<h1>${PRODUCT.seller}</h1>${FOOTER}`),

  '/item-walled': item('<a href="/walled-store">进店逛逛</a> <a href="/gone">经营资质</a>'),
  '/walled-store': redirect('/login'),
  '/login': page('<h1>请先登录</h1><input type="password">'),
  '/item-gaps': item('<a href="/broken-store">进店</a> <a href="javascript:void 0">查看营业执照</a>'),
  '/broken-store': page('<h1>店铺</h1><img src="/gone.png">'),
};

/** Starts a small marketplace on loopback. */
export const startShopSite = (routes = {}) => startSite({ ...ROUTES, ...routes });
export const itemLinking = item;
