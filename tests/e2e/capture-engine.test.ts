import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CAPTURE_STAGES } from '#capture';
import { SAMPLE_URL } from '#rules/sample';
import {
  ARTICLE_COLOURS,
  ARTICLE_TITLE,
  block,
  page,
  picture,
  redirect,
  send,
  startSite,
} from '../support/site';
import { REQUESTER, startCapturer } from '../support/site-capture';

const [RED, GREEN, BLUE] = ['#c81e1e', '#1ec81e', '#1e1ec8'];
const sha256 = (bytes) => `sha256:${createHash('sha256').update(bytes).digest('hex')}`;

/** "中文证据" in GBK. */
const GBK_PAGE = Buffer.concat([
  Buffer.from('<meta charset="gbk"><p>'),
  Buffer.from('d6d0cec4d6a4bedd', 'hex'),
]);
const BOM_SCRIPT = Buffer.from('\uFEFFconst greeting = "你好";');
const PDF = Buffer.from('%PDF-1.4\n%\xe2\xe3\n%%EOF\n', 'latin1');

let site, otherSite, otherHost, capturer;

beforeAll(async () => {
  otherSite = await startSite({
    '/child': page(`MARK-CROSS-SITE ${block(RED)}<img src="/green.png">`),
    '/green.png': picture(GREEN),
  });
  // Another name makes it another site, which Chromium runs in another process.
  otherHost = otherSite.host.replace('127.0.0.1', 'localhost');
  site = await startSite({
    '/encodings': send(
      'text/html',
      Buffer.concat([GBK_PAGE, Buffer.from('<script src="/bom.js"></script>')]),
    ),
    '/bom.js': send('text/javascript', gzipSync(BOM_SCRIPT), 200, { 'Content-Encoding': 'gzip' }),
    '/redirect': redirect('/meta'),
    '/meta': page('<meta http-equiv="refresh" content="1;url=/script">Moving'),
    '/script': page('Moving<script>location.replace("/article")</script>'),
    '/tall': page(`<div style="position:fixed;top:0">${block(RED)}</div>
      <div style="height:9000px"></div><img data-src="/green.png" width="200" height="60" style="display:block">
      <div style="height:8000px"></div><div style="content-visibility:auto;height:60px;background:${BLUE}">MARK-END</div>
      <script>
        const image = document.images[0];
        let timer;
        new IntersectionObserver(([seen]) => {
          clearTimeout(timer);
          if (seen.isIntersecting) timer = setTimeout(() => (image.src = image.dataset.src), 200);
        }).observe(image);
      </script>`),
    '/green.png': picture(GREEN),
    '/frames': page(`<div id="shut"></div><div style="height:2000px"></div>
      <iframe src="http://${otherHost}/child" width="400" height="300"></iframe>
      <script>
        shut.attachShadow({ mode: 'closed' }).innerHTML = '<p>MARK-' + 'SHADOW</p>';
        new Worker('/worker.js');
      </script>`),
    '/worker.js': send('text/javascript', 'fetch("/from-worker").then((answer) => answer.text())'),
    '/from-worker': send('text/plain', 'MARK-WORKER'),
    '/busy': page(`<p id="polled"></p><p id="pushed"></p><script>
      setInterval(async () => (polled.textContent = await (await fetch('/poll?t=' + Date.now())).text()), 200);
      new EventSource('/events').onmessage = ({ data }) => (pushed.textContent = data);
    </script>`),
    '/poll': send('text/plain', 'MARK-POLL'),
    '/events': (_request, response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('data: MARK-PUSH\n\n');
    },
    '/gone': page('<script>alert("该内容已被删除")</script>MARK-GONE', { status: 404 }),
    '/attachment': send('application/pdf', PDF, 200, {
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent('通知.pdf')}`,
    }),
    '/inline.pdf': send('application/pdf', PDF),
    '/cookie': (request, response) => {
      response.setHeader('Set-Cookie', ['a=1', 'b=2']);
      page(`Cookies: ${request.headers.cookie ?? 'none'}`)(request, response);
    },
  });
  capturer = startCapturer({ allowHosts: [site.host, otherHost] });
});

afterAll(() => Promise.all([capturer.close(), site.close(), otherSite.close()]));

async function captureWhole(path, request) {
  const result = await capturer.capture(site.url + path, request);
  expect(result).toMatchObject({ warnings: [], outcome: 'complete' });
  return result;
}

describe('an ordinary page', () => {
  const stages = [];
  let result;
  beforeAll(async () => {
    result = await captureWhole('/article', { onStage: (stage) => stages.push(stage) });
  });

  test('gives a screenshot, DOM, text, archive, copy and report, and leaves nothing else', () => {
    expect(result).toMatchObject({ title: ARTICLE_TITLE, httpStatus: 200, finalUrl: `${site.url}/article` });
    expect(result.files.map(({ role }) => role)).toEqual([
      'screenshot',
      'dom',
      'text',
      'archive',
      'copy',
      'report',
    ]);
    expect(Object.values(ARTICLE_COLOURS).filter((colour) => !result.shows(colour))).toEqual([]);
    expect(result.read('dom').join()).toContain('MARK-ARTICLE-SCRIPT');
    expect(result.text).toContain('MARK-ARTICLE-TOP 记者昨日获悉');
    expect(readFileSync(result.thumbnail).toString('hex', 0, 2)).toBe('ffd8');
    expect(readdirSync(result.workDir)).toHaveLength(result.files.length + 1);
    expect(stages).toEqual(CAPTURE_STAGES);
  });

  test('reports what was observed', () => {
    const { report } = result;
    expect(report).toMatchObject({ requestedBy: REQUESTER, bundledSample: false, outcome: 'complete' });
    expect(report.cleanliness).toMatchObject({
      profile: { cookies: 0, originsWithStorage: 0, history: ['about:blank'] },
      proxy: { upstream: null },
      browser: { version: expect.stringMatching(/\d+\.\d+/) },
      product: { version: '9.9.9' },
    });
    expect(report.network.hosts).toMatchObject([{ target: site.host, connectedTo: ['127.0.0.1'] }]);
    const done = report.steps.filter((step) => step.result === 'done').map((step) => step.name);
    expect(done.join(' ')).toBe(
      'cleanliness navigate settle scroll screenshot areas overlays dom text snapshot post open responses review archive copy',
    );
  });

  test('writes a WACZ whose digests and index are true', async () => {
    const { entries } = await result.archive();
    const json = (name) => JSON.parse(entries[name].content);
    expect(json('datapackage-digest.json').hash).toBe(sha256(entries['datapackage.json'].content));
    const { resources, ...datapackage } = json('datapackage.json');
    expect(datapackage).toMatchObject({ profile: 'data-package', wacz_version: '1.1.1' });
    expect(resources).toHaveLength(Object.keys(entries).length - 2);
    for (const { path, hash, bytes } of resources) {
      expect([hash, bytes]).toEqual([sha256(entries[path].content), entries[path].content.length]);
    }

    const warc = entries['archive/data.warc.gz'];
    expect(warc.stored).toBe(true);
    const lines = entries['indexes/index.cdx'].content.toString().trim().split('\n');
    expect(lines).toEqual(lines.toSorted());
    const index = lines.map((line) => JSON.parse(line.slice(line.indexOf('{'))));
    const paths = index.map(({ url }) => new URL(url).pathname);
    expect(paths).toEqual(expect.arrayContaining(['/article', '/site.css', '/article.js', '/photo.png']));
    for (const { url, offset, length, digest } of index) {
      const record = gunzipSync(warc.content.subarray(offset, offset + length));
      const content = record.subarray(record.indexOf('\r\n\r\n') + 4, -4);
      expect(digest).toBe(sha256(content.subarray(content.indexOf('\r\n\r\n') + 4)));
      expect(record.toString('latin1').split('\r\n')).toEqual(
        expect.arrayContaining([
          `WARC-Target-URI: ${url}`,
          `WARC-Block-Digest: ${sha256(content)}`,
          `WARC-Payload-Digest: ${digest}`,
          `Content-Length: ${content.length}`,
        ]),
      );
    }
  });
});

test('the bundled sample needs no network, and the report says what it is', async () => {
  const result = await capturer.capture(SAMPLE_URL);
  expect(result).toMatchObject({ warnings: [], report: { bundledSample: true, network: { hosts: [] } } });
  expect(result.text).toContain('It is not a real site');
  expect((await result.archive()).at('/picture.svg').status).toBe(200);
});

describe.concurrent('harder pages, captured side by side', () => {
  test('the archive has the exact bytes of a GBK page, and its DOM opens as UTF-8', async () => {
    const result = await captureWhole('/encodings');
    expect(result.read('dom').join()).toMatch(/^\uFEFF.*中文证据/s);
    const archive = await result.archive();
    expect(archive.at('/encodings').body.subarray(0, GBK_PAGE.length)).toEqual(GBK_PAGE);
    const { body, headers } = archive.at('/bom.js');
    expect(body).toEqual(BOM_SCRIPT);
    expect(headers.get('content-encoding')).toBeNull();
    expect(headers.get('content-length')).toBe(String(BOM_SCRIPT.length));
  });

  test('HTTP, meta and script redirects are followed and recorded', async () => {
    const { report, finalUrl, archive } = await captureWhole('/redirect');
    expect(finalUrl).toBe(`${site.url}/article`);
    expect(report.redirects.map(({ url, status, reachedBy }) => [url, status, reachedBy])).toEqual([
      [`${site.url}/redirect`, 302, 'request'],
      [`${site.url}/meta`, 200, 'httpRedirect'],
      [`${site.url}/script`, 200, 'metaTagRefresh'],
      [`${site.url}/article`, 200, 'scriptInitiated'],
    ]);
    expect((await archive()).at('/script').body.toString()).toContain('location.replace');
  });

  test('a tall page comes in tiles, with its lazy parts and one fixed header', async () => {
    const result = await captureWhole('/tall');
    const tiles = result.tiles();
    const colourAt = (tile, y) => `#${tile.data.toString('hex', y * tile.width * 4, y * tile.width * 4 + 3)}`;
    expect(tiles.map(({ height }) => height)).toEqual([8000, 8000, 1120]);
    expect(tiles.map((tile) => colourAt(tile, 0))).toEqual([RED, '#ffffff', '#ffffff']);
    expect([999, 1000, 1059, 1060].map((y) => colourAt(tiles[1], y))).toEqual([
      '#ffffff',
      GREEN,
      GREEN,
      '#ffffff',
    ]);
    expect(colourAt(tiles[2], 1119)).toBe(BLUE);
    expect(result.text).toContain('MARK-END');
    expect(result.report.actions.map(({ action }) => action)).toEqual([
      'watchTimers',
      'drawOffscreenContent',
      'scroll',
    ]);
  });

  test('cross-site frames, closed shadow roots and workers are preserved', async () => {
    const result = await captureWhole('/frames');
    const [main, child] = result.read('dom').map(String);
    expect(main).toContain('MARK-SHADOW');
    expect(child).toContain('MARK-CROSS-SITE');
    expect(result.text).toMatch(/MARK-SHADOW.*MARK-CROSS-SITE/s);
    expect([result.shows(RED), result.shows(GREEN)]).toEqual([true, true]);
    const archive = await result.archive();
    expect(archive.at('/child').body.toString()).toContain('MARK-CROSS-SITE');
    expect(archive.at('/green.png').status).toBe(200);
    expect(archive.at('/from-worker').body.toString()).toBe('MARK-WORKER');
    expect(result.report.network.hosts.find(({ host }) => host === 'localhost').dnsAnswers).toContain(
      '127.0.0.1',
    );
  });

  test('a page that never goes idle is captured, with its open stream so far', async () => {
    const result = await captureWhole('/busy');
    expect(result.text).toMatch(/MARK-POLL\s+MARK-PUSH/);
    const stream = (await result.archive()).at('/events');
    expect([stream.body.toString(), stream.truncated]).toEqual(['data: MARK-PUSH\n\n', 'time']);
  });

  test('a 404 page is evidence, and so is the text of its dialog', async () => {
    const { httpStatus, text, report } = await captureWhole('/gone');
    expect([httpStatus, text.trim()]).toEqual([404, 'MARK-GONE']);
    expect(report.dialogs).toMatchObject([{ type: 'alert', message: '该内容已被删除' }]);
    expect(report.actions).toContainEqual(expect.objectContaining({ action: 'dismissDialog' }));
  });

  test.each([
    ['/attachment', '通知.pdf', expect.stringContaining('attachment')],
    ['/inline.pdf', 'inline.pdf', null],
  ])('%s gives the file itself', async (path, originalName, disposition) => {
    const result = await captureWhole(path);
    expect(result.files[0]).toMatchObject({
      name: 'download-001.pdf',
      mediaType: 'application/pdf',
      originalName,
    });
    expect(result.read('download')).toEqual([PDF]);
    const { body, headers } = (await result.archive()).at(path);
    expect([body, headers.get('content-disposition')]).toEqual([PDF, disposition]);
  });

  test('cookies are archived, and never reach the next capture', async () => {
    const first = await captureWhole('/cookie');
    const warc = gunzipSync((await first.archive()).entries['archive/data.warc.gz'].content).toString();
    expect(warc).toMatch(/Set-Cookie: a=1\r\nSet-Cookie: b=2\r\n/i);
    expect((await captureWhole('/cookie')).text).toContain('Cookies: none');
  });
});
