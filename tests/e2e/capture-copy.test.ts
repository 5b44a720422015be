// The sealed copy of a page, opened from disk as a package's reader opens it.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { startBrowser } from '../support/browser';
import { block, page, picture, redirect, send, startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';
import { gbk, LATIN_FONT } from '../support/site-files';

const SHOWN = `linked imported background redirected dense inserted adopted shadow closed canvas tainted blob
  frame nested foreign custom imageSet inlineSvg attribute`.split(/\s+/);
const colours = Object.fromEntries(
  SHOWN.map((name, index) => [name, `#20a0${(16 + index * 8).toString(16)}`]),
);
const box = (name) => `<div class="box ${name}"></div>`;
const script = (code) => `<script>${code}</script>`;

const other = await startSite({
  '/frame': page(`${block(colours.foreign)}<p>另一站点的框架</p>`),
  '/tainted.png': picture(colours.tainted),
  '/css/main.css': send(
    'text/css; charset=gbk',
    gbk(`@import "more.css" screen; .box { width: 200px; height: 60px } .linked { background: ${colours.linked} }
      /* url(missing.png) */ .background { background: url( '../back.png' ) } .said::after { content: "示例 url(x)" }
      @font-face { font-family: Own; src: url(/font.ttf) } .own { font-family: Own }`),
  ),
  '/css/more.css': send('text/css', `.imported { background: ${colours.imported} }`),
  '/back.png': picture(colours.background),
  '/font.ttf': send('font/ttf', LATIN_FONT, 200, { 'Access-Control-Allow-Origin': '*' }),
});
const foreignUrl = other.url.replace('127.0.0.1', 'localhost');
const site = await startSite({
  ...Object.fromEntries(SHOWN.map((name) => [`/${name}.png`, picture(colours[name])])),
  '/moved.png': redirect('/redirected.png'),
  '/frame': page(`${block(colours.frame)}<iframe srcdoc='<img src="/nested.png">' height="90"></iframe>`),
  '/rich': page(`<link rel="stylesheet" href="${other.url}/css/main.css">
    <style>body { columns: 3 } my-card:not(:defined) { display: none } .imageSet { background: image-set("/imageSet.png" 1x) }</style>
    <style>.unused { background: url("data:,${'A'.repeat(12e6)}"), url(data:,${'A'.repeat(12e6)}) }</style><style id="empty"></style><h1>示例商品</h1>${'<p>这款耳机支持主动降噪，续航三十小时，附赠收纳盒和三副耳塞。</p>'.repeat(3)}<p class="own">Sold out</p><p class="said"></p>
    ${['linked', 'imported', 'background', 'inserted', 'adopted', 'imageSet'].map(box).join('')}
    <div class="box" style="background: url(&quot;/attribute.png&quot;)"></div>
    <img src="/moved.png"><picture><source srcset="/dense.png"><img alt=""></picture><img id="blobbed">
    <svg width="200" height="60"><image href="/inlineSvg.png" width="200" height="60"/></svg>
    <div id="opened"></div><div id="shut"></div><my-card>${block(colours.custom)}</my-card>
    <canvas id="own" width="200" height="60"></canvas><canvas id="tainted" width="200" height="60"></canvas>
    <iframe src="/frame" height="220"></iframe><iframe src="${foreignUrl}/frame"></iframe>
    <input id="typed"><input id="secret" type="password"><noscript>请启用脚本</noscript>
    ${script(`empty.sheet.insertRule('.inserted { background: ${colours.inserted} }');
      const sheet = new CSSStyleSheet(); sheet.replaceSync('.adopted { background: ${colours.adopted} }'); document.adoptedStyleSheets = [sheet];
      opened.attachShadow({ mode: 'open' }).innerHTML = '<img src="/shadow.png">';
      shut.attachShadow({ mode: 'closed' }).innerHTML = '<img src="/closed.png">';
      customElements.define('my-card', class extends HTMLElement {});
      Object.assign(own.getContext('2d'), { fillStyle: '${colours.canvas}' }).fillRect(0, 0, 200, 60);
      Object.assign(new Image(), { src: '${other.url}/tainted.png', onload() { tainted.getContext('2d').drawImage(this, 0, 0); } });
      fetch('/blob.png').then((reply) => reply.blob()).then((blob) => (blobbed.src = URL.createObjectURL(blob)));
      typed.value = '数量 2'; secret.value = ['hunter', 2].join('');`)}`),
  '/active':
    page(`<meta http-equiv="refresh" content="600;url=/article"><link rel="preconnect" href="${other.url}">
    <h1 onclick="document.title = 'ran'">标题</h1><a href="/article" ping="/article" target="_blank">链接</a>
    <form action="/article"><button formaction="/article">搜索</button></form>
    <iframe srcdoc="<a href='/article'>框架中的链接</a>"></iframe><svg><a href="/article"><set attributeName="href" to="/article"/><text y="20">图</text></a></svg>
    ${script(`const breaksOut = '</style></xmp></textarea></title></noscript><meta http-equiv=refresh content=0;url=/article><script>document.title=1<\\/script>';
      for (const name of ['style', 'xmp', 'textarea', 'noscript', 'p']) document.body.appendChild(document.createElement(name)).textContent = '/*' + breaksOut + '*/';
      document.body.append(document.createComment('-->' + breaksOut), document.createElementNS('urn:x', 'SCRIPT'));
      document.querySelector('h1').setAttributeNS(null, 'ONMOUSEOVER', 'document.title = 1');`)}`),
});
const capturer = startCapturer({ allowHosts: [site.host, other.host, new URL(foreignUrl).host] });
const newPage = await startBrowser();
afterAll(() => Promise.all([capturer.close(), site.close(), other.close()]));

async function openCopy(path) {
  const { files, warnings } = await capturer.capture(site.url + path, { open: false });
  const { location } = files.find(({ role }) => role === 'copy');
  const asked = () => site.requests.length + other.requests.length;
  const [tab, before] = [await newPage({ viewport: { width: 1366, height: 900 } }), asked()];
  await tab.goto(pathToFileURL(location).href);
  return { tab, warnings, html: readFileSync(location, 'utf8'), requests: () => asked() - before };
}

test('the copy shows styles, fonts, pictures, canvases and frames, and asks for nothing', async () => {
  const { tab, warnings, html, requests } = await openCopy('/rich');
  const { data } = PNG.sync.read(await tab.screenshot({ fullPage: true }));
  const shows = (name) => data.includes(Buffer.from(`${colours[name].slice(1)}ff`.repeat(100), 'hex'));
  expect([warnings, SHOWN.filter((name) => !shows(name)), requests(), tab.faults]).toEqual([[], [], 0, []]);
  expect(await tab.evaluate(`[...document.fonts].map(({ status }) => status)`)).toEqual(['loaded']);
  expect(await tab.evaluate(`getComputedStyle(document.querySelector('.said'), '::after').content`)).toBe(
    '"示例 url(x)"',
  );
  expect([await tab.innerText('h1'), await tab.inputValue('#typed')]).toEqual(['示例商品', '数量 2']);
  expect(html).not.toMatch(/hunter2|请启用脚本|<script|127\.0\.0\.1/);
});

test('nothing in the copy runs or leads away', async () => {
  const { tab, requests } = await openCopy('/active');
  await tab.click('h1');
  await tab.getByText('链接', { exact: true }).click();
  await tab.frameLocator('iframe').locator('a').click();
  await tab.click('svg text');
  await tab.click('button');
  expect(
    await tab
      .locator('script, link, set, meta[http-equiv=refresh], [onclick], [onmouseover], [ping]')
      .count(),
  ).toBe(0);
  expect(await tab.frameLocator('iframe').locator('a').innerText()).toBe('框架中的链接');
  expect([await tab.title(), tab.url().startsWith('file:'), requests()]).toEqual(['Test page', true, 0]);
  expect(await tab.getByText('链接', { exact: true }).getAttribute('title')).toBe(`${site.url}/article`);
});
