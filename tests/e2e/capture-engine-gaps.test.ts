import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { page, redirect, send, startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';
import { selfSigned } from '../support/site-certificate';

const MAX_BYTES = 500_000;
const MAX_PIXELS = 6_000;

const breakOff = (headers) => (request, response) => {
  response.writeHead(200, { 'Content-Length': 100_000, ...headers });
  response.write('<p>The beginning'.padEnd(5_000), () => request.socket.end());
};

let site, forbidden, secure, certificate, closed, udp, capturer;

beforeAll(async () => {
  certificate = await selfSigned('untrusted.test');
  forbidden = await startSite();
  secure = await startSite({}, certificate);
  udp = createSocket('udp4').bind(0, '127.0.0.1');
  await once(udp, 'listening');
  site = await startSite({
    '/blank': page('<script>/* nothing */</script>'),
    '/invisible': page('<p style="opacity:0">Text</p>'),
    '/never-rendered': page('<header>示例商城</header><p>加载中...</p><script>undefinedFunction()</script>'),
    '/login-mask':
      page(`<p>${'很长的文章。'.repeat(400)}</p><div style="position:fixed;inset:0;background:#0008"></div>
      <div style="position:fixed;inset:35%;background:white">登录后查看更多内容</div>`),
    '/empty-player': page('Text <video controls></video>'),
    '/empty-404': send('text/html', '', 404),
    '/unsized-404': (_request, response) => response.writeHead(404, { 'X-Reason': 'removed' }).end(),
    '/packed-410': send('text/html', gzipSync(''), 410, { 'Content-Encoding': 'gzip' }),
    '/unsized-503': (_request, response) => response.writeHead(503).end(),
    '/binary-404': send('application/octet-stream', 'gone', 404),
    '/password-401': (_request, response) => response.writeHead(401, { 'WWW-Authenticate': 'Basic' }).end(),
    '/cut-404': (request, response) =>
      response.writeHead(404, { 'Content-Length': 99 }).write('', () => request.socket.end()),
    '/broken-image': page('Text <img src="/nowhere.png">'),
    '/placeholder': page('Text <img data-src="/nowhere.png" width="200" height="60">'),
    '/app-only': page('请在微信客户端打开链接'),
    '/to-app': page('Opening <script>location.href = "snssdk1128://aweme/detail/1"</script>'),
    '/far-script-redirect': page(
      'Text <script>setTimeout(() => (location.href = "/article"), 60000)</script>',
    ),
    '/endless-feed': page(
      `<p style="height:2000px">Text</p><script>onscroll = () => (document.body.style.height = scrollY + 3000 + 'px')</script>`,
    ),
    '/limited': send('text/html', 'Too many requests', 429, { 'Retry-After': '7' }),
    '/inner-scroll': page('<div style="height:200px;overflow:auto"><p style="height:9000px">Text</p></div>'),

    '/video': page('Text <video src="/clip.webm" preload="none" controls></video>'),
    '/login': page('<form>账号 <input> 密码 <input type="password"></form>'),
    '/challenge': page('请拖动下方滑块完成验证', { status: 403 }),
    '/late-refresh': page('<meta http-equiv="refresh" content="600;url=/article">Text'),
    '/popup': page('Text <script>open("/article")</script>'),
    '/cut-short': breakOff({ 'Content-Type': 'text/html' }),
    '/too-tall': page(`<p style="height:${MAX_PIXELS * 2}px">Text</p>`),
    '/too-heavy': page('Text <script src="/heavy.js"></script>'),
    '/heavy.js': send('text/javascript', ' '.repeat(MAX_BYTES * 8)),
    '/unpacks-too-heavy': page('Text <script src="/packed.js"></script>'),
    '/packed.js': send('text/javascript', gzipSync(' '.repeat(MAX_BYTES * 2)), 200, {
      'Content-Encoding': 'gzip',
    }),
    '/heavy.zip': send('application/zip', Buffer.alloc(MAX_BYTES * 8)),
    '/cut-short.zip': breakOff({ 'Content-Type': 'application/zip' }),
    '/loop': redirect('/loop'),
    '/to-forbidden': redirect(`${forbidden.url}/article`),
    '/reaches-out':
      page(`Text <img src="${forbidden.url}/photo.png"><iframe src="${forbidden.url}/article"></iframe>
      <script>
        new WebSocket('ws://${forbidden.host}/');
        fetch('https://${forbidden.host}/').catch(() => {});
        const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${udp.address().port}' }] });
        peer.createDataChannel('');
        peer.setLocalDescription().then(() => document.body.append('MARK-OFFERED'));
      </script>`),
  });
  closed = await startSite();
  await closed.close();
  capturer = startCapturer({
    allowHosts: [site.host, secure.host, closed.host],
    // These pages are tiny, and many of them never deliver.
    limits: { maxBytes: MAX_BYTES, maxPixels: MAX_PIXELS, waitScale: 0.5 },
  });
});

afterAll(() => Promise.all([capturer.close(), site.close(), forbidden.close(), secure.close(), udp.close()]));

describe.concurrent('a capture with a gap is partial', () => {
  test.each([
    ['/blank', 'blankPage'],
    ['/invisible', 'blankPage'],
    ['/never-rendered', 'stillLoading'],
    ['/login-mask', 'loginWall'],
    ['/empty-player', 'emptyPlayer'],
    ['/broken-image', 'missingResources'],
    ['/placeholder', 'missingResources'],
    ['/inner-scroll', 'innerScroll'],
    ['/app-only', 'appOnly'],
    ['/to-app', 'appOnly'],
    ['/far-script-redirect', 'pendingScriptRedirect'],
    ['/endless-feed', 'endlessScroll'],
    ['/video', 'mediaFailed'],
    ['/login', 'loginWall'],
    ['/challenge', 'botChallenge'],
    ['/late-refresh', 'pendingRedirect'],
    ['/popup', 'popupNotPreserved'],
    ['/cut-short', 'notArchived'],
    ['/too-tall', 'pixelLimit'],
    ['/too-heavy', 'byteLimit'],
    ['/unpacks-too-heavy', 'byteLimit'],
  ])('%s: %s', async (path, code) => {
    const { outcome, codes, warnings, report } = await capturer.capture(site.url + path);
    expect(codes).toContain(code);
    expect(outcome).toBe('partial');
    expect(report).toMatchObject({ outcome, warnings });
  });

  test.each([
    ['/empty-404', 404, 'and no content', null],
    ['/unsized-404', 404, 'and no content', null],
    ['/packed-410', 410, 'and no content', null],
    ['/unsized-503', 503, 'and no content', null],
    ['/binary-404', 404, 'that a browser does not show', null],
    ['/password-401', 401, 'read no content', 'unspecified'],
    ['/cut-404', 404, 'read no content', 'unspecified'],
  ])('%s has no page, and its answer is preserved', async (path, status, words, truncated) => {
    const result = await capturer.capture(site.url + path);
    expect(result).toMatchObject({ outcome: 'partial', httpStatus: status, report: { httpStatus: status } });
    expect(result.warnings.find(({ code }) => code === 'blankPage').en).toMatch(
      new RegExp(`HTTP ${status}.*${words}`),
    );
    expect([(await result.archive()).at(path), result.tiles()]).toMatchObject([{ status, truncated }, []]);
  });

  test.each([
    ['/limited', { retryAfterSeconds: 7 }],
    ['/challenge', {}],
    ['/login', undefined],
  ])('%s asks for a slower pace: %o', async (path, rateLimit) => {
    expect((await capturer.capture(site.url + path)).rateLimit).toEqual(rateLimit);
  });

  test('a bad certificate is flagged, and its chain recorded', async () => {
    const { outcome, codes, text, report } = await capturer.capture(`${secure.url}/article`);
    expect([outcome, codes]).toEqual(['partial', ['badCertificate']]);
    expect(text).toContain('MARK-ARTICLE-TOP');
    expect(report.tls).toMatchObject([
      {
        origin: secure.url,
        validated: false,
        error: expect.stringContaining('ERR_CERT'),
        subject: 'untrusted.test',
        chain: [certificate.der.toString('base64')],
      },
    ]);
  });
});

describe.concurrent('a capture that obtains nothing fails', () => {
  test.each([
    ['/loop', 'redirectLoop'],
    ['/heavy.zip', 'byteLimit'],
    ['/cut-short.zip', 'downloadFailed'],
  ])('%s: %s', async (path, code) => {
    const result = await capturer.capture(site.url + path);
    expect(result).toMatchObject({ outcome: 'failed', codes: [code], files: [] });
  });

  test('a site that is down', async () => {
    const result = await capturer.capture(closed.url);
    expect(result).toMatchObject({ outcome: 'failed', codes: ['unreachable'], files: [] });
    expect(result.warnings[0].en).toContain(`${closed.host} (ECONNREFUSED)`);
  });
});

describe('the guard', () => {
  test('refuses a loopback site, directly or by redirect, and says how to allow it', async () => {
    for (const url of [forbidden.url, `${site.url}/to-forbidden`]) {
      const result = await capturer.capture(url);
      expect(result).toMatchObject({ outcome: 'failed', codes: ['addressRefused'], files: [] });
      expect(result.warnings[0].en).toContain(`add ${forbidden.host} to YINZHENG_ALLOW_HOSTS`);
    }
    expect(forbidden.requests).toEqual([]);
  });

  test('cannot be passed by a picture, frame, script, WebSocket or WebRTC', async () => {
    const contacts = [];
    forbidden.server.on('connection', () => contacts.push('tcp'));
    udp.on('message', () => contacts.push('udp'));
    const result = await capturer.capture(`${site.url}/reaches-out`);
    expect(result.text).toContain('MARK-OFFERED');
    expect(contacts).toEqual([]);
    expect(result).toMatchObject({ outcome: 'partial', codes: ['missingResources', 'addressRefused'] });
    expect((await result.archive()).responses.filter(({ url }) => url.includes(forbidden.host))).toEqual([]);
  });
});
