import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { PNG } from 'pngjs';

/** Colours on /article, by what it takes to show them. */
export const ARTICLE_COLOURS = {
  html: '#e6194b',
  stylesheet: '#3cb44b',
  script: '#4363d8',
  image: '#f58231',
};
export const ARTICLE_TITLE = '跨江大桥改造工程即将完工 - 示例日报';

export const block = (colour) => `<div style="width:200px;height:60px;background:${colour}"></div>`;

export const send =
  (type, body, status = 200, headers = {}) =>
  (_request, response) => {
    const length = Buffer.byteLength(body);
    response.writeHead(status, { 'Content-Type': type, 'Content-Length': length, ...headers }).end(body);
  };

export const page = (body, { title = 'Test page', status = 200 } = {}) =>
  send(
    'text/html; charset=utf-8',
    `<!doctype html><html lang="zh-CN"><meta charset="utf-8"><title>${title}</title>
<body style="margin:0">${body}</body></html>`,
    status,
  );

export const redirect = (location) => send('text/plain', '', 302, { Location: location });

export function picture(colour) {
  const png = new PNG({ width: 200, height: 60 });
  png.data.fill(Buffer.from(`${colour.slice(1)}ff`, 'hex'));
  return send('image/png', PNG.sync.write(png));
}

const ARTICLE = {
  '/article': page(
    `<link rel="stylesheet" href="/site.css">
<header>示例日报</header>
<main>
  <h1>跨江大桥改造工程即将完工</h1>
  <p>MARK-ARTICLE-TOP 记者昨日获悉，跨江大桥改造工程已进入最后阶段，通行能力将提高三成。</p>
  ${block(ARTICLE_COLOURS.html)}
  <div class="styled"></div>
  <div id="comments"></div>
  <img src="/photo.png" alt="施工现场">
</main>
<script src="/article.js"></script>`,
    { title: ARTICLE_TITLE },
  ),
  '/site.css': send(
    'text/css',
    `header { padding: 12px 24px; background: #333; color: #fff }
main { max-width: 760px; margin: auto; font: 16px/1.8 sans-serif }
.styled { width: 200px; height: 60px; background: ${ARTICLE_COLOURS.stylesheet} }`,
  ),
  '/article.js': send(
    'text/javascript',
    `comments.innerHTML = 'MARK-ARTICLE-SCRIPT' + ${JSON.stringify(block(ARTICLE_COLOURS.script))};`,
  ),
  '/photo.png': picture(ARTICLE_COLOURS.image),
};

/**
 * Starts a site on loopback with /article, /slow and any further `routes` (path to handler).
 * /slow answers once `release()` has been called; `slowRequested` resolves when it is first asked for.
 */
export async function startSite(routes = {}, { tls } = {}) {
  let release, onSlowRequest;
  const released = new Promise((resolve) => (release = resolve));
  const slowRequested = new Promise((resolve) => (onSlowRequest = resolve));
  const slow = async (request, response) => {
    onSlowRequest();
    await released;
    page('<h1>MARK-SLOW 终于加载完成</h1>', { title: '慢速页面' })(request, response);
  };

  const handlers = { ...ARTICLE, '/slow': slow, ...routes };
  const requests = [];
  const handle = (request, response) => {
    requests.push(request.url);
    const handler = handlers[request.url.split('?')[0]] ?? send('text/plain', 'Not found', 404);
    handler(request, response);
  };
  const server = tls ? https.createServer(tls, handle) : http.createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = `127.0.0.1:${server.address().port}`;
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return {
    url: `${tls ? 'https' : 'http'}://${host}`,
    host,
    close,
    release,
    slowRequested,
    requests,
    server,
  };
}
