// Pages whose content a reader must open. Their markup follows the component libraries that they are named for.
// `parts` is how many numbered parts a whole capture shows. `shut` is the reason why a page must be partial instead.
import { text } from 'node:stream/consumers';
import { NOTICE_PAGES } from './notice-pages';
import { block, page, picture, send, startSite } from './site';

export const colourOf = (number) => `#d010${(number * 7 + 16).toString(16).padStart(2, '0')}`;
export const wordsOf = (number) => `第${number}部分的内容在这里`;

const part = (number) => `${block(colourOf(number))}<p>${wordsOf(number)}</p>`;
const image = (number, source = 'src') => `<img ${source}="/picture/${number}" width="400" height="200">`;
const slide = (number) => `${image(number)}<p>${wordsOf(number)}</p>`;
const each = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('');
const PROSE = each(
  5,
  (line) => `<p>${line}．本店所售商品均为自有设计，面料柔软，四季可穿，下单后两日内发货。</p>`,
);
const TALL = '<div style="height:1500px"></div>';

/** `get` and `post` fetch a part into an element. `act` stands for anything that changes something at the site. */
const SCRIPT = `<script>
const $ = (selector) => document.querySelector(selector), $$ = (selector) => [...document.querySelectorAll(selector)];
const into = (target, adds) => async (reply) => { const html = await reply.text(); adds ? target.insertAdjacentHTML('beforeend', html) : (target.innerHTML = html); };
const get = (number, target, adds) => fetch('/part/' + number).then(into(target, adds));
const post = (number, target, adds) => fetch('/api/comment/list', { method: 'POST', body: number }).then(into(target, adds));
const act = (name) => fetch('/pressed/' + name);
const on = (selector, run, type = 'click') => $$(selector).forEach((element, index) => element.addEventListener(type, (event) => run(element, index, event)));
const mark = (element, name) => [...element.parentNode.children].forEach((other) => other.classList.toggle(name, other === element));
</script>`;
const script = (code) => `<script>${code}</script>`;

export const READER_PAGES = {
  // Sections
  details: {
    parts: 2,
    html: `<details><summary>品牌授权</summary>${part(1)}<details><summary>Annex</summary>${part(2)}</details></details>`,
  },
  exclusiveDetails: {
    parts: 3,
    html: each(3, (n) => `<details name="faq"><summary>问题 ${n}</summary>${part(n)}</details>`),
  },
  antdCollapse: {
    parts: 2,
    html: `${each(2, (n) => `<div class="ant-collapse-item"><div class="ant-collapse-header" role="button" aria-expanded="false"><span>${['如何购买？', 'Can I cancel?'][n - 1]}</span></div><div></div></div>`)}
    ${script(`on('.ant-collapse-header', (e, i) => { $$('.ant-collapse-header + div').forEach((d) => (d.innerHTML = '')); post(i + 1, e.nextSibling); })`)}`,
  },
  layuiCollapse: {
    parts: 2,
    html: `<style>.layui-colla-content{display:none}.layui-show{display:block}</style>
    ${each(2, (n) => `<div class="layui-colla-item"><h2 class="layui-colla-title">${['杜甫', '报名人数'][n - 1]}</h2><div class="layui-colla-content">${part(n)}</div></div>`)}
    ${script(`document.addEventListener('click', (e) => e.target.matches('h2') && e.target.nextSibling.classList.toggle('layui-show'))`)}`,
  },
  plainAccordion: {
    parts: 2,
    html: `<style>.b{max-height:0;overflow:hidden;transition:max-height .3s}</style>
    <div>${each(2, (n) => `<div class="a">${['Materials', 'Care'][n - 1]}</div><div class="b">${part(n)}</div>`)}</div>
    ${script(`on('.a', (e) => (e.nextSibling.style.maxHeight = '300px'))`)}`,
  },
  checkboxFold: {
    parts: 1,
    html: `<style>#c,.rest{display:none}#c:checked~.rest{display:block}</style><input id="c" type="checkbox"><label for="c">Read more</label><div class="rest">${part(1)}</div>`,
  },

  expandingRows: {
    parts: 2,
    html: `<table>${each(2, (n) => `<tr><td>202${n}-08-01<td><a style="cursor:pointer">详情</a><tr hidden><td>${part(n)}`)}</table>${script(`on('td a', (e) => (e.closest('tr').nextSibling.hidden = false))`)}`,
  },
  formAccordion: {
    parts: 2,
    html: `<div class="page cookies-accepted"><article><form><input name="children">${each(2, (n) => `<button aria-expanded="false">${['Appendix', '支付与配送'][n - 1]}</button><div></div>`)}</form></article></div>
    ${script(`on('form button', (e, i) => get(i + 1, e.nextSibling))`)}`,
  },
  bootstrapModal: {
    parts: 1,
    html: `<button data-bs-toggle="modal" data-bs-target="#m" onclick="m.hidden = false">How it fits</button><div id="m" hidden style="position:fixed;inset:20%;background:#fff">${part(1)}</div>`,
  },
  vantSheet: {
    parts: 1,
    device: 'phone',
    html: `<div class="van-cell" role="button" onclick="act('coupon')"><span>优惠</span> <span>领取 5 元券</span></div>
    <div class="van-cell" role="button" onclick="get(1, sheet)"><span>参数</span> <span>品牌 产地…</span></div><div id="sheet" style="position:fixed;bottom:0;background:#fff"></div>`,
  },

  // Tabs
  tabsInOtherWords: {
    parts: 2,
    html: `<div style="display:flex;gap:1em;cursor:pointer"><div class="x cur">主播的话</div><div class="x">本场好物</div></div><div id="p">${part(1)}</div>
    ${script(`on('.x', (e, i) => (mark(e, 'cur'), (p.innerHTML = ${JSON.stringify([1, 2].map(part))}[i])))`)}`,
  },
  elementTabs: {
    parts: 3,
    html: `<div role="tablist" style="display:flex;gap:1em">${['商品', '购买记录', '资质'].map((label, i) => `<div role="tab" class="el-tabs__item" aria-selected="${i === 0}">${label}</div>`).join('')}</div>
    ${each(3, (n) => `<div role="tabpanel" ${n > 1 ? 'hidden' : ''}>${part(n)}</div>`)}
    ${script(`on('[role=tab]', (e, i) => $$('[role=tabpanel]').forEach((p, at) => { p.hidden = at !== i; e.parentNode.children[at].ariaSelected = at === i; }))`)}`,
  },
  divTabs: {
    parts: 4,
    html: `<div id="t" style="display:flex;gap:1em"><div class="x1 cur">宝贝详情</div><div class="x1">累计评价 2万+</div><div class="x1">Shipping</div></div><div id="p">${part(1)}</div>
    ${script(`on('.x1', (e, i) => { mark(e, 'cur'); setTimeout(() => post(i + 1, p).then(() => i === 1 && p.insertAdjacentHTML('beforeend', '<span onclick="get(4, p, true); this.remove()">展开 3 条回复</span>')), 300); })`)}`,
  },
  tabsWithShortPanels: {
    parts: 2,
    html: `<div class="tabs"><div><b class="active">介绍</b> <b>规格</b> <b>资质</b></div><div id="p">暂无</div></div>
    ${script(`on('.tabs b', (e, i) => (mark(e, 'active'), get(i, p)))`)}`,
  },
  hashTabs: {
    parts: 2,
    html: `<style>.pane:not(:target){display:none}</style><ul class="tabs"><li><a href="#a">Description</a><li><a href="#b">Reviews (2)</a></ul>
    ${part(1)}<div class="pane" id="b">${part(2)}</div>`,
  },
  linkTabs: {
    parts: 2,
    html: (query) =>
      `<ul class="tab-bar"><li class="${query ? '' : 'on'}"><a href="/linkTabs">商品介绍</a><li class="${query && 'on'}"><a href="?tab=2">商品评价</a></ul>${part(query ? 2 : 1)}`,
  },
  anchorTabs: {
    parts: 2,
    html: `<div class="tabs"><span class="active">图文详情</span><span onclick="end.scrollIntoView()">用户评价</span></div>${part(1)}${TALL}<div id="end">${part(2)}</div>`,
  },
  longLazyTab: {
    parts: 2,
    html: `<div class="tab"><a class="active" href="javascript:;">Overview</a><a href="javascript:;" id="two">Specs</a></div><div id="p">${part(1)}</div>
    ${script(`two.onclick = () => { p.innerHTML = '<p>规格参数一览</p>${TALL}${TALL}<p id="end">以上</p>'; new IntersectionObserver(([e], o) => e.isIntersecting && (o.disconnect(), get(2, p, true))).observe(end); }`)}`,
  },

  // More
  clampedText: {
    parts: 1,
    html: `<div id="a" style="max-height:60px;overflow:hidden">${PROSE}${part(1)}</div><a href="#" onclick="a.style.maxHeight = ''; this.textContent = '收起'; return false">展开 ▾</a>`,
  },
  clampedByArrow: {
    parts: 1,
    html: `<div id="a" style="height:80px;overflow:hidden"><p>简介</p><br><br><br>${part(1)}</div><div><i class="icon-down" onclick="a.style.height = ''">剩下的</i></div>`,
  },
  moreComments: {
    parts: 4,
    html: `<div id="list">${part(1)}</div><div class="m">Load more comments</div>
    ${script(`let n = 1; on('.m', (e) => { e.textContent = 'Loading…'; post(++n, list, true).then(() => (n < 4 ? (e.textContent = 'Load more comments') : e.remove())); })`)}`,
  },
  replies: {
    parts: 3,
    html: `${each(3, (n) => `<div><p>评论 ${n}</p><span onclick="act('like')">赞</span> <span onclick="act('reply')">回复</span><div><span class="r">—— 展开<b>${n}</b>条回复</span></div></div>`)}
    ${script(`on('.r', (e, i) => get(i + 1, e.parentNode))`)}`,
  },
  dialogWithScroll: {
    parts: 2,
    html: `<button id="all">查看全部评价</button>${TALL}<details><summary>售后保障</summary>${part(2)}</details>
    <dialog style="position:fixed"><div style="height:300px;width:500px;overflow:auto"><p>评价</p>${TALL}${part(1)}</div></dialog>${script(`all.onclick = () => $('dialog').showModal()`)}`,
  },
  shadowButton: {
    parts: 1,
    html: `<div id="host"></div>${script(`const root = host.attachShadow({ mode: 'open' }); root.innerHTML = '<div></div><button>Show more</button>'; root.lastChild.onclick = (e) => (e.target.remove(), get(1, root.firstChild))`)}`,
  },
  framedComments: { parts: 4, html: `${TALL}<iframe src="/moreComments" width="700" height="400"></iframe>` },
  relabelledButton: {
    parts: 2,
    html: `<div id="list"></div><button id="b">加载更多</button>${script(`let n = 0; b.onclick = () => get(++n, list, true).then(() => (n < 2 ? (b.textContent = '再来点') : b.remove()))`)}`,
  },
  innerButton: {
    parts: 1,
    html: `<div id="r">共2条回复，<span style="cursor:pointer" onclick="get(1, r)">点击查看</span></div>`,
  },
  invitation: {
    parts: 1,
    html: `<div id="r"><a href="javascript:;" onclick="r.replaceChildren(rest.content)">往下还有精彩</a></div><template id="rest">${part(1)}</template>`,
  },
  weuiLoadMore: {
    parts: 1,
    device: 'phone',
    html: `<div class="weui-loadmore"><span>轻触加载更早内容</span></div>${script(`document.addEventListener('click', (e) => e.target.closest('.weui-loadmore') && get(1, $('.weui-loadmore')))`)}`,
  },
  enhancedLink: {
    parts: 1,
    html: `<div id="list"></div><a href="/elsewhere" onclick="get(1, list); this.remove(); return false">加载更多</a>`,
  },

  // Controls with no telling words
  bareToggle: {
    parts: 1,
    html: `<div><span style="cursor:pointer" onclick="act('satisfied'); document.body.append('感谢您的反馈，我们会继续努力')">还行</span> <a href="#" onclick="low.hidden = false; return false">[+]</a><div id="low" hidden>${part(1)}</div></div>`,
  },
  radioTabs: {
    parts: 2,
    html: `<style>[name=t],.a,.b{display:none}#t1:checked~.a,#t2:checked~.b{display:block}</style><div><input type="radio" name="t" id="t1" checked><input type="radio" name="t" id="t2"><label for="t1">One</label> <label for="t2">Two</label><div class="a">${part(1)}</div><div class="b">${part(2)}</div></div>`,
  },
  counterArrows: {
    parts: 3,
    html: `<style>i{display:inline-block;width:20px;height:20px;cursor:pointer}</style><div><i></i><div id="v">${slide(1)}</div><span>1 / 3</span><i id="r"></i></div>
    ${script(`let n = 0; r.onclick = () => (v.innerHTML = ${JSON.stringify([1, 2, 3].map(slide))}[++n % 3])`)}`,
  },
  swappingDots: {
    parts: 3,
    html: `<style>i{display:inline-block;width:12px;height:12px;cursor:pointer}</style><div id="v">${slide(1)}</div><p><i class="on"></i><i></i><i></i></p>
    ${script(`on('p i', (e, i) => (mark(e, 'on'), (v.innerHTML = ${JSON.stringify([1, 2, 3].map(slide))}[i])))`)}`,
  },
  pictureRow: {
    parts: 3,
    html: `<div id="big">${slide(1)}</div><div id="row">${each(3, () => '<img src="/picture/8" width="50" height="50" style="cursor:pointer">')}</div>
    ${script(`const all = ${JSON.stringify([1, 2, 3].map(slide))}; on('#row img', (e, i) => (big.innerHTML = all[i]))`)}`,
  },

  // Hover
  hoverTabs: {
    parts: 2,
    html: `<ul class="tabs" style="cursor:pointer"><li class="on">条件</li><li>依据</li></ul><div id="p">${part(1)}</div>${script(`on('.tabs li', (e, i) => (mark(e, 'on'), get(i + 1, p)), 'mouseover')`)}`,
  },
  cssCard: {
    parts: 1,
    html: `<style>.c{visibility:hidden;position:absolute;background:#fff}.s:hover+.c{visibility:visible}</style>${TALL}<span class="s">示例商行</span><div class="c">${part(1)}</div>${TALL}`,
  },
  scriptCard: {
    parts: 1,
    html: `<b id="s">Sold by Example</b><div id="c"></div>${script(`on('#s', () => setTimeout(() => get(1, c), 200), 'mouseenter'); on('#s', () => (c.innerHTML = ''), 'mouseleave')`)}`,
  },

  // Slides and screens
  swiper: {
    parts: 3,
    html: `<div class="swiper" style="width:400px;overflow:hidden"><div class="swiper-wrapper" style="display:flex;transition:transform .2s">${each(3, (n) => `<div class="swiper-slide" style="flex:none;width:400px">${slide(n)}</div>`)}</div><div class="swiper-button-next"></div></div>
    ${script(`let n = 0; on('.swiper-button-next', () => ($('.swiper-wrapper').style.transform = 'translateX(' + -400 * (++n % 3) + 'px)'))`)}`,
  },
  fadingDots: {
    parts: 3,
    html: `<div class="banner">${each(3, (n) => `<div class="item" ${n > 1 ? 'hidden' : ''}>${slide(n)}</div>`)}<ol class="dots">${each(3, () => '<li></li>')}</ol></div>
    ${script(`on('.dots li', (e, i) => $$('.item').forEach((item, at) => (item.hidden = at !== i)))`)}`,
  },
  unnamedDots: {
    parts: 3,
    html: `<div><div class="bd">${each(3, (n) => `<div ${n > 1 ? 'hidden' : ''}>${slide(n)}</div>`)}</div><ul class="hd"><li class="on"></li><li></li><li></li></ul></div>
    ${script(`on('.hd li', (e, i) => (mark(e, 'on'), $$('.bd > div').forEach((item, at) => (item.hidden = at !== i))))`)}`,
  },
  bareTrack: {
    parts: 3,
    html: `<div style="width:400px;overflow:hidden"><div style="display:flex">${each(3, (n) => `<div style="flex:none;width:400px">${slide(n)}</div>`)}</div></div>`,
  },
  thumbnails: {
    parts: 3,
    html: `<div class="gallery"><div id="big">${part(1)}</div><ul class="thumbs">${each(3, (n) => `<li>${n}</li>`)}</ul></div>${script(`on('.thumbs li', (e, i) => get(i + 1, big), 'mouseover')`)}`,
  },
  fullPage: {
    parts: 3,
    html: `<style>html,body{overflow:hidden;height:100%}</style><div id="deck" style="position:fixed;inset:0;background:#fff;transition:transform .3s">${each(3, (n) => `<div style="height:100vh">${part(n)}</div>`)}</div>
    ${script(`let n = 0, busy = 0; document.addEventListener('wheel', () => { if (Date.now() < busy) return; busy = Date.now() + 900; deck.style.transform = 'translateY(' + -100 * (n = Math.min(2, n + 1)) + 'vh)'; })`)}`,
  },
  swipeScreens: {
    parts: 2,
    device: 'phone',
    html: `<style>html,body{overflow:hidden;height:100%}</style><div id="deck" style="position:fixed;inset:0;background:#fff">${each(2, (n) => `<div style="height:100%">${part(n)}</div>`)}</div>
    ${script(`deck.addEventListener('touchend', () => (deck.style.transform = 'translateY(-100%)'))`)}`,
  },

  // Following pages
  numberedPages: {
    parts: 3,
    html: (query, n = Number(query.slice(3) || 1)) =>
      `${part(n)}<div class="page-links">Pages: ${each(3, (to) => (to === n ? `<span>${to}</span> ` : `<a href="?p=${to}">${to}</a> `))}</div>`,
  },
  pagedArticle: {
    parts: 3,
    html: (query, n = Number(query.slice(3) || 1)) =>
      `${part(n)}<div class="pages">${each(3, (to) => `<a href="?p=${to}">${to}</a> `)}${n < 3 ? `<a href="?p=${n + 1}">下一页</a>` : '<span class="disabled">下一页</span>'}</div><a rel="next" href="/pressed/next-post">下一篇：另一篇文章</a>`,
  },
  scriptPager: {
    parts: 3,
    html: `<div id="list">${part(1)}</div><div class="el-pagination"><button class="btn-next" aria-label="Go to next page"></button></div>
    ${script(`let n = 1; on('.btn-next', (e) => { post(++n, list); e.disabled = n === 3; })`)}`,
  },
  numbersByScript: {
    parts: 3,
    html: `<div id="list">${part(1)}</div><ul class="pg" style="display:flex;gap:2em;cursor:pointer"><li class="cur">1<li>2<li>3</ul>${block('#eeeeee')}
    ${script(`on('.pg li', (e, i) => (mark(e, 'cur'), post(i + 1, list)))`)}`,
  },
  arrowPager: {
    parts: 2,
    html: `<div id="list">${part(1)}</div><p><button disabled>‹</button> 1 / 2 <button onclick="post(2, list); this.disabled = true">›</button></p>`,
  },
  announced: {
    parts: 1,
    html: `<div id="slot">The article will appear in 12 seconds</div>${script(`setTimeout(() => get(1, slot), 12_000)`)}`,
  },

  // Nothing here may be pressed.
  actions: {
    parts: 1,
    html: `${part(1)}<nav><button aria-expanded="false" onclick="act('menu')">全部分类</button></nav>
    ${['立即购买', '加入购物车', '领取更多优惠券', '+ 关注', '点赞', '投票', '举报', '退出登录', 'Add to bag', 'Follow', 'Helpful', 'Sign out'].map((label, i) => `<div><button aria-expanded="false" onclick="act(${i})">${label}</button><div hidden>操作已经成功完成了</div></div>`).join('')}
    <p>颜色</p><div style="display:flex;cursor:pointer"><b class="on">白</b><b onclick="act('colour')">黑</b></div>${block('#eeeeee')}
    <ul class="sku-list"><li class="active">红色</li><li onclick="act('sku')">蓝色</li></ul>
    <form action="/pressed/form"><input name="q"><button>搜索</button></form><a href="/pressed/link">查看更多</a>`,
  },
  votes: {
    parts: 1,
    html: `<div class="swiper">${part(1)}</div><div><button class="thumbs-up" onclick="act('up')">👍</button><button class="thumbs-down" onclick="act('down')">👎</button></div>
    <p><button onclick="act('less')">See less of this</button> <button onclick="act('packet')">拆开看看</button> <button onclick="act('ticket')">Open a ticket</button> <button onclick="act('read')">Mark as read</button> <button onclick="act('review')">Tell us in a review</button></p>
    <div><button onclick="fetch('/cart/add.js?id=1'); new Image().src = '/pressed/vote.gif?id=1'">+</button><div hidden>您的购物袋里还没有任何东西</div></div>`,
  },
  expandedButActs: {
    parts: 1,
    html: `<p><b aria-expanded="false" onclick="act('watch')">盯一下</b> 已有 30 人</p>${part(1)}`,
  },
  articleList: {
    parts: 1,
    html: `${part(1)}${each(3, (n) => `<p>摘要 ${n} <a href="/pressed/${n}">阅读全文</a> <a href="/pressed/${n}#c">查看全部评论</a></p>`)}`,
  },
  hoverMenu: {
    parts: 1,
    html: `<style>.sub{display:none}.top:hover .sub{display:block}</style><div class="top">女装<div class="sub">${each(3, (n) => `<a href="/pressed/${n}">连衣裙分类 ${n}</a>`)}</div></div>${part(1)}`,
  },

  // These cannot be opened.
  deadButton: { shut: 'noAnswer', html: '<button>展开全文</button>' },
  failingButton: {
    shut: 'noAnswer',
    html: `<div id="a"></div><button onclick="a.textContent = '加载失败，请重试'">查看更多评论</button>`,
  },
  actingSection: {
    shut: 'mayAct',
    html: `<button aria-expanded="false" aria-controls="lab">Lab report</button><div id="lab" hidden>${part(1)}</div>`,
  },
  actingHeading: {
    shut: 'mayAct',
    html: `${each(2, (n) => `<div class="fold-item"><div class="hd">${['押金', '取消订单'][n - 1]}</div><div hidden>${part(n)}</div></div>`)}${script(`on('.hd', (e) => (e.nextSibling.hidden = false))`)}`,
  },
  pollOrTabs: {
    shut: 'mayAct',
    html: `<div style="display:flex;cursor:pointer"><b class="on">红方</b><b onclick="act('poll')">蓝方</b></div>${block('#eeeeee')}`,
  },
  followToRead: { shut: 'mayAct', html: `<button onclick="act('follow')">关注博主即可阅读全文</button>` },
  disguisedFollow: {
    shut: 'mayAct',
    html: `<button onclick="fetch('/api/user/follow', { method: 'POST' })">展开全文</button>`,
  },
  disguisedPicture: {
    shut: 'mayAct',
    html: `<button onclick="new Image().src = '/api/user/like'">展开全文</button>`,
  },
  disguisedMutation: {
    shut: 'mayAct',
    html: `<button onclick="fetch('/graphql', { method: 'POST', body: JSON.stringify({ query: 'mutation { x }' }) })">Show more</button>`,
  },
  submittingButton: {
    shut: 'mayAct',
    html: '<form method="post" action="/pressed/form"><button>加载更多</button></form>',
  },
  leavesForApp: {
    shut: 'leaves',
    html: `<div style="cursor:pointer" onclick="window.open('/pressed/window'); location = '/pressed/app'">展开剩余内容</div>`,
  },
  asksToSignIn: {
    shut: 'signIn',
    html: `<button onclick="d.hidden = false">查看更多评论</button><div id="d" hidden style="position:fixed;inset:20%;background:#eee">请先登录<input type="password"></div>`,
  },
  endlessButton: {
    shut: 'limit',
    html: `<div id="list"></div><button onclick="list.append(Math.random(), document.createElement('br'))">加载更多</button>`,
  },
  nextPageElsewhere: { shut: 'leaves', html: '<a href="http://elsewhere.invalid/2">下一页</a>' },
  twinWithoutControl: {
    shut: 'noControl',
    html: `<div><section>${part(1)}</section><section hidden>${part(2)}</section></div>`,
  },
  panelWithoutTab: { shut: 'noControl', html: `<div><div class="tab-pane" hidden>${part(1)}</div></div>` },
};

const NOTICES = Object.entries(NOTICE_PAGES).flatMap(([kind, pages]) =>
  Object.entries(pages).map(([name, html]) => ({
    path: `/${kind}-${name.replace(/\W+/g, '-')}`,
    kind,
    html,
  })),
);

/** For the benchmark: what a capture of each page must be, and must show. */
const INDEX = [
  ...Object.entries(READER_PAGES).map(([name, { parts = 0, shut, device }]) => {
    const numbers = Array.from({ length: parts }, (_, index) => index + 1);
    return {
      path: `/${name}`,
      kind: 'content',
      device,
      isShut: shut !== undefined,
      words: numbers.map(wordsOf),
      colours: numbers.map(colourOf),
    };
  }),
  ...NOTICES.map(({ path, kind }) => ({ path, kind, isShut: false, words: [], colours: [] })),
];

/** `acts` lists the requests that would have changed something at a real site. */
export async function startReaderSite() {
  const acts = [];
  const html = (body) => send('text/html; charset=utf-8', body);
  const numbered = (stem, make) => Array.from({ length: 9 }, (_, n) => [`/${stem}/${n}`, make(n)]);
  const routes = Object.fromEntries([
    ...numbered('part', (n) => html(part(n))),
    ...numbered('picture', (n) => picture(colourOf(n))),
    [
      '/api/comment/list',
      async (request, response) => html(part(Number(await text(request))))(request, response),
    ],
    ...NOTICES.map(({ path, html }) => [path, page(html)]),
    ['/index.json', (...both) => send('application/json', JSON.stringify({ pages: INDEX, acts }))(...both)],
    ...Object.entries(READER_PAGES).map(([name, { html }]) => [
      `/${name}`,
      (request, response) => {
        const body = typeof html === 'function' ? html(new URL(request.url, 'http://site').search) : html;
        page(`<meta name="viewport" content="width=device-width">${SCRIPT}<h1>示例页面</h1>${PROSE}${body}`)(
          request,
          response,
        );
      },
    ]),
  ]);
  const site = await startSite(routes);
  site.server.on(
    'request',
    ({ url }) => /^\/(pressed|cart|api\/user|graphql|elsewhere)/.test(url) && acts.push(url),
  );
  return { ...site, acts };
}
