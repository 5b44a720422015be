// What a page holds beside its own text and pictures: WebSocket messages, PDFs, and very many small files.
import { afterAll, describe, expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { unpack } from '../support/package';
import { page, picture, send, startSite } from '../support/site';
import { signInWith, startCapturer } from '../support/site-capture';
import { pdf } from '../support/site-files';

const PDF = Buffer.from(pdf({ text: 'Licence', color: '#112233' }));
const asBlob = (path, options) =>
  `fetch('${path}', ${options}).then((reply) => reply.blob()).then((blob) => (f.src = URL.createObjectURL(new Blob([blob], { type: 'application/pdf' }))))`;
const VIEWERS = {
  frame: '<iframe src="/授权书.pdf#page=2"></iframe>',
  embed: '<embed src="/授权书.pdf" type="application/pdf">',
  object: '<object data="/chunked"></object>',
  blob: `<iframe id="f"></iframe><script>${asBlob('/bytes', '{}')}</script>`,
  posted: `<iframe id="f"></iframe><script>${asBlob('/chunked', '{ method: "POST" }')}</script>`,
  ranges: `<canvas></canvas><script>fetch('/ranges.pdf', { headers: { Range: 'bytes=0-9' } }).then((reply) => reply.blob())</script>`,
};
const socket = (path) =>
  page(`<h1>直播间</h1><script>const socket = new WebSocket('ws://' + location.host + '${path}');
    socket.onopen = () => socket.send('join'); socket.onmessage = ({ data }) => typeof data === 'string' && document.body.append(data.slice(0, 20), ' ')</script>`);
const dot = picture('#336699');

const site = await startSite({
  ...Object.fromEntries(
    Object.entries(VIEWERS).map(([name, html]) => [`/${name}`, page(`<h1>公告</h1>${html}`)]),
  ),
  [encodeURI('/授权书.pdf')]: send('application/pdf', PDF),
  '/bytes': send('application/octet-stream', PDF),
  '/chunked': (_request, response) => response.writeHead(200, { 'Content-Type': 'application/pdf' }).end(PDF),
  '/ranges.pdf': (request, response) =>
    (request.headers.range
      ? send('application/pdf', PDF.subarray(0, 10), 206, { 'Content-Range': `bytes 0-9/${PDF.length}` })
      : send('application/pdf', PDF))(request, response),
  '/lost': page('<h1>公告</h1><embed src="/missing.pdf" type="application/pdf">'),
  '/live': socket('/chat'),
  '/flood': socket('/flood'),
  '/dot': (request, response) => setTimeout(dot, 10, request, response),
  '/gallery': page(Array.from({ length: 2000 }, (_, n) => `<img src="/dot?${n}" width="24">`).join('')),
});
const sockets = new WebSocketServer({ server: site.server }).on('connection', (client, { url }) => {
  if (url === '/flood') return Array.from({ length: 33 }, () => client.send('x'.repeat(2 ** 20)));
  client.send(Buffer.from([0, 255]));
  setTimeout(() => client.send('本场已售 300 件'), 600);
});
const capturer = startCapturer({ allowHosts: [site.host], limits: { timeoutMs: 200_000 } });
afterAll(async () => {
  await capturer.close();
  sockets.close();
  await site.close();
});

describe.concurrent('an embedded PDF', () => {
  test.for(Object.keys(VIEWERS))('is preserved as a file: %s', async (name, { expect }) => {
    const { warnings, read, archive, report } = await capturer.capture(`${site.url}/${name}`);
    expect([warnings, read('download')]).toEqual([[], [PDF]]);
    expect(report.downloads).toMatchObject([{ embedded: true }]);
    const pages = (await archive()).responses.filter(({ body }) => /<html/i.test(body));
    expect(pages.map(({ url }) => url)).toEqual([`${site.url}/${name}`]);
  });

  test('that the site does not give makes the capture partial', async () => {
    const { codes, read } = await capturer.capture(`${site.url}/lost`);
    expect([codes.includes('downloadFailed'), read('download')]).toEqual([true, []]);
  });
});

describe('WebSocket messages', () => {
  const messagesOf = ({ read }) =>
    String(read('sockets'))
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  const url = `ws://${site.host}/chat`;

  test('are awaited, and preserved with their times', async () => {
    const result = await capturer.capture(`${site.url}/live`);
    expect([result.warnings, result.text]).toEqual([[], expect.stringContaining('本场已售 300 件')]);
    const at = expect.stringMatching(/^2\d{3}-.*Z$/);
    expect(messagesOf(result)).toEqual(
      expect.arrayContaining([
        { at, url, direction: 'sent', text: 'join' },
        { at, url, direction: 'received', base64: 'AP8=' },
        { at, url, direction: 'received', text: '本场已售 300 件' },
      ]),
    );
  });

  test('behind a sign-in leave out what was sent, and what holds the password', async () => {
    const result = await capturer.capture(`${site.url}/live`, { signIn: signInWith('本场已售') });
    expect(messagesOf(result)).toMatchObject([{ base64: 'AP8=' }]);
    expect([result.codes.includes('passwordWithheld'), result.read('copy')]).toEqual([true, []]);
  });

  test('past the limit make the capture partial', async () =>
    expect((await capturer.capture(`${site.url}/flood`)).codes).toEqual(['socketNotPreserved']));
});

test('a signed-in capture whose search for secrets fails keeps only its pictures', async () => {
  const signIn = signInWith('本场已售');
  signIn.passwords.areIn = () => {
    throw new Error('the search failed');
  };
  const { codes, files, read } = await capturer.capture(`${site.url}/live`, { signIn });
  expect(codes).toContain('stepFailed');
  expect([...new Set(files.map(({ role }) => role))]).toEqual(['screenshot', 'archive', 'report']);
  const archive = await unpack(read('archive')[0]);
  expect(String(archive['indexes/index.cdx'])).toBe('');
});

test('a page with 2,000 small pictures is complete, also when they take longer than a page may', async () => {
  const impatient = startCapturer({
    allowHosts: [site.host],
    limits: { timeoutMs: 200_000, waitScale: 0.2 },
  });
  const { warnings, report } = await impatient
    .capture(`${site.url}/gallery`)
    .finally(() => impatient.close());
  expect(warnings).toEqual([]);
  expect(report.requests.filter(({ url, archived }) => url.includes('/dot?') && archived)).toHaveLength(2000);
});
