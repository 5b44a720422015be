import { send, startSite } from './site';
import { clip, gbk, pdf, photo, png, rgb } from './site-files';
import {
  article,
  block,
  busy,
  CSS,
  dialog,
  frames,
  hidden,
  innerScroll,
  page,
  prose,
  shop,
  swatchUrl,
  tall,
} from './site-html';
import { BLOCK, M, OFFER, PAGES } from './site-markers';

export { PAGES };

const html = (body, status) => send('text/html; charset=utf-8', body, status);
const json = (value) => send('application/json', JSON.stringify(value));

/** Answers a range with at most 256 KiB, so no single 206 response holds the whole file. */
export const ranged = (type, bytes) => (req, res) => {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(req.headers.range ?? '') ?? [];
  const headers = { 'Accept-Ranges': 'bytes' };
  if (!from && !to) return send(type, bytes, 200, headers)(req, res);
  const start = from ? Number(from) : Math.max(0, bytes.length - Number(to));
  const end = Math.min(from && to ? Number(to) : Infinity, bytes.length - 1, start + 256 * 1024 - 1);
  if (start > end) return send(type, '', 416, { 'Content-Range': `bytes */${bytes.length}` })(req, res);
  send(type, bytes.subarray(start, end + 1), 206, {
    ...headers,
    'Content-Range': `bytes ${start}-${end}/${bytes.length}`,
  })(req, res);
};

function events(req, res) {
  res.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  if (req.method === 'HEAD') return res.end();
  const emit = () => res.write(`data: ${block(M.busySse)}\n\n`);
  const timer = setInterval(emit, 250);
  res.on('close', () => clearInterval(timer));
  emit();
}

function buildRoutes() {
  const video = clip(M.videoFrame);
  const routes = new Map(
    Object.entries({
      '/': html(
        page(
          'Fixtures',
          Object.keys(PAGES)
            .map((path) => `<p><a href="${path}">${path}</a></p>`)
            .join(''),
        ),
      ),
      '/index.json': json({ block: BLOCK, hasVideo: video !== null, pages: PAGES }),
      '/site.css': send('text/css', CSS),
      '/article': html(article()),
      '/article.js': send(
        'text/javascript',
        `document.getElementById('comments').innerHTML = ${hidden(block(M.articleJs))};`,
      ),
      '/shop': html(shop()),
      '/api/offer': json({ ...OFFER, badge: block(M.shopOffer) }),
      '/gbk': send(
        'text/html',
        gbk(page('旧版网站公告', `<h1>旧版网站公告</h1>${block(M.gbk)}${prose(0)}`, { charset: 'gbk' })),
      ),
      '/tall': html(tall()),
      '/inner-scroll': html(innerScroll()),
      '/redirect': send('text/plain', '', 302, { Location: '/redirect/meta' }),
      '/redirect/meta': html(
        page('跳转中', '正在跳转…', { head: '<meta http-equiv="refresh" content="1;url=/redirect/js">' }),
      ),
      '/redirect/js': html(
        page(
          '跳转中',
          `即将到达…<script>setTimeout(() => location.replace('/redirect/final'), 300)</script>`,
        ),
      ),
      '/redirect/final': html(page('最终页面', block(M.redirect))),
      '/busy': html(busy()),
      '/api/poll': send('text/plain', block(M.busyPoll), 200, { 'Cache-Control': 'no-store' }),
      '/api/events': events,
      '/frames': html(frames()),
      '/frames/child': html(page('子框架', block(M.iframe))),
      '/video': html(
        page(
          '视频页面',
          `${block(M.videoPage)}<video src="${PAGES['/video'].file}" width="640" height="360" preload="metadata" controls muted></video>`,
        ),
      ),
      '/missing': html(page('页面不存在', `<h1>该内容已被删除</h1>${block(M.missing)}`), 404),
      '/dialog': html(dialog()),
      '/download': send('application/pdf', pdf(M.download), 200, {
        'Content-Disposition': 'attachment; filename="notice.pdf"',
      }),
    }),
  );
  if (video) routes.set(PAGES['/video'].file, ranged('video/webm', video));
  for (let i = 0; i < 20; i++) routes.set(`/img/${i}.png`, send('image/png', photo(i)));
  for (const m of [M.articleEnd, M.shopLazyMid, M.shopLazyEnd]) {
    const color = rgb(m.color);
    routes.set(
      swatchUrl(m),
      send(
        'image/png',
        png(BLOCK.width, BLOCK.height, () => color),
      ),
    );
  }
  return routes;
}

/** Starts, on loopback, the pages that are hard to capture. `PAGES` lists them with their markers. */
export async function startHardPages(moreRoutes = {}) {
  const { url, host, close } = await startSite({ ...Object.fromEntries(buildRoutes()), ...moreRoutes });
  return { origin: url, host, close };
}
