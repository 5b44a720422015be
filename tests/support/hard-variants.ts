// More pages of the same kinds as the twelve: each hides its content in another way.

import { block, page, picture, send } from './site';

export const [RED, GREEN, BLUE] = ['#c81e1e', '#1ec81e', '#1e1ec8'];
export const ROW_HEIGHT = 50;
export const ROWS = 120;

/** A row's number is its colour, so that one column of pixels shows any gap or repeat. */
export const colourOfRow = (row) => `#10${row.toString(16).padStart(2, '0')}f0`;

/** The marker is put together by script, so finding it proves that the script ran. */
const ARRIVE = `document.body.insertAdjacentHTML('beforeend', 'MARK-' + 'FOUND' + ${JSON.stringify(block(GREEN))})`;
const FOUND = `MARK-FOUND${block(GREEN)}`;
const MASK = '<div style="position:fixed;inset:0;background:white">We use cookies</div>';
const space = (pixels) => `<div style="height:${pixels}px">Text</div>`;
const rowOf = `(row) => '<div style="height:${ROW_HEIGHT}px;text-align:right;background:#10' + row.toString(16).padStart(2, '0') + 'f0">Row ' + row + '.</div>'`;

const recycling = (
  scroller,
  events,
) => `<div id="list" style="position:relative;height:${ROWS * ROW_HEIGHT}px">
  <div id="shown" style="position:absolute;width:100%"></div></div><script>
  const draw = () => {
    const first = Math.floor(${scroller}.scrollTop / ${ROW_HEIGHT});
    shown.style.top = first * ${ROW_HEIGHT} + 'px';
    shown.innerHTML = Array.from({ length: Math.min(20, ${ROWS} - first) }, (_, k) => first + k).map(${rowOf}).join('');
  };
  ${events}.addEventListener('scroll', draw);
  draw();</script>`;

/** Each must end as `complete`, with MARK-FOUND in its text and GREEN in its screenshots. */
export const HIDING = {
  '/late-timer': page(`Text<script>setTimeout(() => ${ARRIVE}, 4000)</script>`),
  '/timer-chain': page(`Text<script>
    setTimeout(() => fetch('/slow-answer').then(() => setTimeout(() => ${ARRIVE}, 1200)), 900)</script>`),
  '/countdown': page(`Text<script>let left = 3;
    const timer = setInterval(() => { if (--left === 0) { clearInterval(timer); ${ARRIVE} } }, 1000)</script>`),
  '/from-worker': page(`Text<script>new Worker('/late-worker.js').onmessage = () => ${ARRIVE}</script>`),
  '/after-dwell': page(`${space(2500)}<p id="spot">Spot</p>${space(2500)}<script>let timer;
    new IntersectionObserver(([seen]) => {
      clearTimeout(timer);
      if (seen.isIntersecting && !window.done) timer = setTimeout(() => { window.done = true; ${ARRIVE} }, 1500);
    }).observe(spot)</script>`),
  '/feed': page(`${space(1500)}<script>let pages = 0, busy = false;
    onscroll = async () => {
      if (busy || pages > 3 || scrollY + innerHeight < document.body.scrollHeight - 50) return;
      busy = true;
      await fetch('/slow-answer?page=' + pages);
      if (++pages > 3) ${ARRIVE}; else document.body.insertAdjacentHTML('beforeend', '${space(1200)}');
      busy = false;
    }</script>`),
  '/fades-in':
    page(`${space(2000)}<div id="card" style="opacity:0;transition:opacity .8s">${FOUND}</div><script>
    new IntersectionObserver(([seen]) => seen.isIntersecting && (card.style.opacity = 1)).observe(card)</script>`),
  '/hides-again': page(`${space(2000)}<div id="card" style="opacity:0">${FOUND}</div>${space(2000)}<script>
    new IntersectionObserver(([seen]) => (card.style.opacity = Number(seen.isIntersecting))).observe(card)</script>`),
  '/named-picture': page(`MARK-FOUND <img data-src="/green.png" width="200" height="60">`),
  '/lazy-in-area': page(`<div style="height:300px;overflow:auto">${space(2000)}MARK-FOUND
    <img loading="lazy" src="/green.png" width="200" height="60"></div>`),
  '/sideways': page(
    `<div style="width:400px;overflow-x:auto"><div style="margin-left:1200px;width:400px">${FOUND}</div></div>`,
  ),
  '/area-in-shadow': page(`<div id="host"></div><script>host.attachShadow({ mode: 'closed' }).innerHTML =
    ${JSON.stringify(`<div style="height:300px;overflow:auto">${space(1500)}${FOUND}</div>`)}</script>`),
  '/scrolling-frame': page(`${space(1200)}<iframe src="/long-child" width="500" height="300"></iframe>`),
  '/folded': page(`<div style="height:500px;overflow:hidden">${space(1500)}${FOUND}</div>`),
  '/folded-short': page(`<div style="height:200px;overflow:hidden">${space(900)}${FOUND}</div>`),
  '/under-mask': page(`${FOUND}${space(2000)}${MASK}`),
  '/area-under-mask': page(`<div style="height:400px;overflow:auto">${space(1500)}${FOUND}</div>${MASK}`),
  '/under-dialog': page(`${FOUND}<dialog id="box">We use cookies</dialog><script>box.showModal()</script>`),
  '/under-bar': page(`${space(800)}${FOUND}${space(2000)}
    <div style="position:fixed;inset:auto 0 0;height:150px;background:white">Buy now</div>`),
  '/area-in-dialog': page(`${space(2000)}<div style="position:fixed;inset:0;background:white">
    <div style="height:400px;overflow:auto">${space(1500)}${FOUND}</div></div>`),
  '/dead-trackers': page(`${FOUND}<img width="1" height="1" src="/gone?visit=1">
    <script>new Image().src = '/gone.gif?visit=1&page=2'</script>`),
  '/late-script-redirect': page(
    `Moving<script>setTimeout(() => (location.href = '/long-child'), 3000)</script>`,
  ),
  '/refresh-header': send('text/html', 'Moving', 200, { Refresh: '1;url=/long-child' }),
  '/animated': page(`${FOUND}<p id="clock"></p><script>
    (function tick() { clock.textContent = Date.now(); requestAnimationFrame(tick) })()</script>`),
  '/long-poll': page(
    `${FOUND}<script>(async () => { for (let n = 0; ; n++) await (await fetch('/held')).text() })()</script>`,
  ),
  '/asks-first': page(`Text<script>confirm('Sure?'); prompt('Name?'); ${ARRIVE}</script>`),
};

let heldBefore = false;

export const VARIANTS = {
  ...HIDING,
  '/green.png': picture(GREEN),
  '/long-child': page(`${space(1500)}${FOUND}`),
  '/slow-answer': (request, response) => setTimeout(send('text/plain', 'ok'), 500, request, response),
  '/late-worker.js': send('text/javascript', 'setTimeout(() => postMessage(1), 1500)'),
  '/held': (request, response) => {
    if (!heldBefore) send('text/plain', 'nothing new')(request, response);
    heldBefore = true;
  },
  '/recycling-page': page(recycling('document.scrollingElement', 'window')),
  '/recycling-area': page(
    `<div id="box" style="height:600px;overflow:auto">${recycling('box', 'box')}</div>`,
  ),
  '/sticky-area': page(`<div id="box" style="height:600px;overflow:auto">
    <div style="position:sticky;top:0;height:80px;background:${RED}"></div></div>
    <script>box.innerHTML += Array.from({ length: ${ROWS} }, (_, row) => row).map(${rowOf}).join('')</script>`),
  '/sticky-recycling-area': page(`<div id="box" style="height:600px;overflow:auto">
    <div style="position:sticky;top:0;height:100px;z-index:1;background:${RED}">Heading</div>${recycling('box', 'box')}</div>`),
  '/filled-form': page(`Text <textarea id="note"></textarea><input id="secret" type="hidden">
    <script>note.value = 'MARK-' + 'FOUND'; secret.value = 'MARK-' + 'HIDDEN'</script>`),
  '/gallery': page(`Text<div style="display:flex;width:400px;overflow:hidden">
    ${['red', 'red', 'green'].map((name) => `<img src="/${name}.png" width="400" height="300">`).join('')}</div>`),
  '/red.png': picture(RED),
  '/sticky-tall': page(`<div style="position:sticky;top:0;height:80px;background:${RED}"></div>
    <div style="height:20000px;text-align:right;background:linear-gradient(${BLUE} 50%, ${GREEN} 50%)">Text</div>`),
  '/responsive':
    page(`<meta name="viewport" content="width=device-width"><p id="seen"></p>${space(2000)}${FOUND}
    <script>seen.textContent = [innerWidth, navigator.maxTouchPoints > 0, navigator.userAgent].join(' ')</script>`),
  '/trickle.bin': (_request, response) => {
    response.writeHead(200, { 'Content-Type': 'application/octet-stream', 'Content-Length': 24 * 2000 });
    let left = 24;
    const timer = setInterval(
      () => (--left > 0 ? response.write('x'.repeat(2000)) : response.end('x'.repeat(2000))),
      500,
    );
    response.on('close', () => clearInterval(timer));
  },
};
