import { range } from './site-files';
import { ALERT_TEXT, BLOCK, M, OFFER, TALL_PX } from './site-markers';

const SIZE = `width:${BLOCK.width}px;height:${BLOCK.height}px`;
const label = (m) => `<div>${m.text}</div>`;
export const block = (m) => `${label(m)}<div style="${SIZE};background:${m.color}"></div>`;
export const swatchUrl = (m) => `/img/${m.text.toLowerCase()}.png`;
/** A script literal that hides the marker text, so finding that text proves the script ran. */
export const hidden = (text) => `atob('${btoa(text)}')`;

export const page = (title, body, { head = '', charset = 'utf-8' } = {}) => `<!doctype html>
<html lang="zh-CN"><head><meta charset="${charset}"><title>${title}</title>
<meta name="viewport" content="width=device-width,initial-scale=1">
<style>body{margin:0;background:#fff;color:#222;font:16px/1.8 sans-serif}img{display:block}</style>${head}
</head><body>${body}</body></html>`;

const SENTENCES = [
  '记者昨日从示例市交通运输部门获悉，跨江大桥改造工程已进入最后阶段。',
  '项目负责人介绍，施工期间共更换桥面板一千二百余块，通行能力将提高三成。',
  '附近居民表示，过去早晚高峰过江需要四十分钟，今后有望缩短一半。',
  '有关单位提醒市民留意临时交通管制通告，提前规划出行路线。',
  '据了解，配套的公交线路和慢行系统也将于年底前陆续投入使用。',
];
export const prose = (i) => `<p>${range(4, (k) => SENTENCES[(i + k) % SENTENCES.length]).join('')}</p>`;
const STYLESHEET = '<link rel="stylesheet" href="/site.css">';
export const CSS = `header{padding:12px 24px;background:#333;color:#fff}main{max-width:760px;margin:auto}
figure{margin:16px 0}figcaption,.byline{color:#777;font-size:14px}.price{font-size:28px;font-weight:bold}
.css-marker{${SIZE};background:${M.articleCss.color}}`;

export const article = () =>
  page(
    '跨江大桥改造工程即将完工 - 示例日报',
    `<header>示例日报 | 要闻 | 城市 | 财经</header><main>
<h1>跨江大桥改造工程即将完工</h1><p class="byline">记者 张三 <time datetime="2024-03-15T09:30:00+08:00">2024年3月15日 09:30</time></p>
${block(M.articleTop)}${label(M.articleCss)}<div class="css-marker"></div>
${range(20, (i) => `${prose(i)}<figure><img src="/img/${i}.png" width="640" height="360" alt=""><figcaption>图${i + 1}：施工现场</figcaption></figure>`).join('\n')}
<div id="comments"></div>${label(M.articleEnd)}<img src="${swatchUrl(M.articleEnd)}" alt=""></main>
<script src="/article.js"></script>`,
    { head: `${STYLESHEET}<meta name="author" content="张三">` },
  );

export function shop() {
  const product = {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name: '示例牌无线降噪耳机',
    sku: 'EX-1001',
    brand: { '@type': 'Brand', name: '示例牌' },
    offers: {
      '@type': 'Offer',
      price: OFFER.price,
      priceCurrency: 'CNY',
      seller: { '@type': 'Organization', name: OFFER.seller },
    },
  };
  const lazy = (src, size) => `<img data-src="${src}" style="${size}" alt="">`;
  const details = (first) =>
    range(6, (i) => prose(i) + lazy(`/img/${first + i}.png`, 'width:640px;height:360px')).join('\n');
  return page(
    `${product.name} - 示例商城`,
    `<header>示例商城 | 数码 | 购物车</header><main>
<h1>${product.name}</h1>${block(M.shopTop)}<img src="/img/0.png" width="640" height="360" alt="">
<div id="offer" style="height:200px">价格加载中…</div><h2>商品详情</h2>
${details(1)}${label(M.shopLazyMid)}${lazy(swatchUrl(M.shopLazyMid), SIZE)}
${details(7)}${label(M.shopLazyEnd)}${lazy(swatchUrl(M.shopLazyEnd), SIZE)}</main>
<script>
setTimeout(async () => {
  const { price, seller, badge } = await (await fetch('/api/offer')).json();
  document.getElementById('offer').innerHTML = '<div class="price">¥' + price + '</div><div class="seller">' + seller + '</div>' + badge;
}, 300);
const observer = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) {
    if (isIntersecting) { target.src = target.dataset.src; observer.unobserve(target); }
  }
});
document.querySelectorAll('img[data-src]').forEach((img) => observer.observe(img));
</script>`,
    { head: `${STYLESHEET}<script type="application/ld+json">${JSON.stringify(product)}</script>` },
  );
}

// Numbered rows reveal gaps and repeats in a stitched screenshot.
export const tall = () =>
  page(
    '超长页面',
    `<div style="position:relative;height:${TALL_PX}px">
${range(TALL_PX / 200, (i) => `<div style="height:200px;background:${i % 2 ? '#eee' : '#fff'}">${i ? `第 ${i * 200} 像素` : block(M.tallTop)}</div>`).join('')}
<div style="position:absolute;bottom:0">${block(M.tallEnd)}</div></div>`,
  );

export const innerScroll = () =>
  page(
    '内部滚动',
    `<header style="height:48px">示例文档</header>
<div style="height:calc(100vh - 48px);overflow:auto">${block(M.innerTop)}
${range(30, (i) => `<div style="height:160px">${prose(i)}</div>`).join('')}${block(M.innerEnd)}</div>`,
    { head: '<style>body{height:100vh;overflow:hidden}</style>' },
  );

export const busy = () =>
  page(
    '实时行情',
    `<h1>实时行情</h1><div id="poll"></div><div id="sse"></div><script>
setInterval(async () => { document.getElementById('poll').innerHTML = await (await fetch('/api/poll')).text(); }, 200);
new EventSource('/api/events').onmessage = ({ data }) => { document.getElementById('sse').innerHTML = data; };
</script>`,
  );

export const frames = () =>
  page(
    '嵌入内容',
    `<iframe src="/frames/child" width="400" height="140"></iframe>
<div id="open"></div><div id="closed"></div><canvas width="400" height="100"></canvas><script>
document.getElementById('open').attachShadow({ mode: 'open' }).innerHTML = ${hidden(block(M.shadowOpen))};
document.getElementById('closed').attachShadow({ mode: 'closed' }).innerHTML = ${hidden(block(M.shadowClosed))};
const pen = document.querySelector('canvas').getContext('2d');
pen.font = '16px sans-serif';
pen.fillText(${hidden(M.canvas.text)}, 0, 20);
pen.fillStyle = '${M.canvas.color}';
pen.fillRect(0, 30, ${BLOCK.width}, ${BLOCK.height});
</script>`,
  );

export const dialog = () =>
  page(
    '弹窗页面',
    `<h1>弹窗页面</h1><div id="after"></div><script>
addEventListener('load', () => {
  alert(${hidden(ALERT_TEXT)});
  document.getElementById('after').innerHTML = ${hidden(block(M.dialog))};
});
</script>`,
  );
