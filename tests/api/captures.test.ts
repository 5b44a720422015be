import { expect, test, vi } from 'vitest';
import { createCapturer } from '#capture';
import { SAMPLE_URL } from '#rules/sample';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, eventsOf, faultyFields, OK } from '../support/replies';
import { atEnd } from '../support/scratch';
import { ARTICLE_TITLE, page, startSite } from '../support/site';
import { captureSettings } from '../support/site-capture';

const site = await startSite({
  '/down': (request) => request.socket.destroy(),
  '/deleted': page('<p>该内容已被发布者删除</p>'),
  '/folded': page('<h1>商品</h1><details><summary>品牌授权</summary>授权书编号 88</details>'),
  '/gone': page('<h1>This article has been removed by its author.</h1>', { status: 404 }),
});
const unlisted = await startSite();
atEnd(site.close);
atEnd(unlisted.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const holder = await platform.addAccount();
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const packageOf = ({ no }) => holder.call('downloadPackage', { attestationNo: no });

test('a page becomes a verified package', async () => {
  const url = `${site.url}/article`;
  const record = await holder.capture(url, { onBehalfOf: '委托人' });
  expect(record).toMatchObject({
    status: 'collected',
    outcome: 'complete',
    name: ARTICLE_TITLE,
    httpStatus: 200,
  });
  const bytes = await packageOf(record);
  const { verdict, manifest } = await verify(bytes, await trustOf(platform));
  expect([verdict, manifest]).toMatchObject([
    'verified',
    { onBehalfOf: '委托人', source: { method: 'browser', url } },
  ]);
  expect(manifest.files.map(({ role }) => role).sort()).toEqual([
    'archive',
    'copy',
    'dom',
    'report',
    'screenshot',
    'text',
  ]);
  const { path } = manifest.files.find(({ role }) => role === 'text');
  expect(String((await unpack(bytes))[path])).toContain('MARK-ARTICLE-SCRIPT');
  expect((await holder.send('getFile', { id: record.thumbnailId })).headers.get('content-type')).toBe(
    'image/jpeg',
  );
});

test('a page that is gone is sealed, and its certificate gives the status', async () => {
  const { id } = await holder.capture(`${site.url}/gone`);
  const certificate = await holder.call('getCertificate', { id });
  expect([certificate.httpStatus, codesOf(certificate)]).toEqual([404, []]);
});

test('a notice of a deletion is set apart in the record, the manifest, the certificate and the batch', async () => {
  const batch = await holder.batchWhen(await holder.submit(`${site.url}/deleted`));
  expect(batch).toMatchObject({
    progress: { complete: 0, gone: 1 },
    rows: [{ outcome: 'complete', page: 'gone' }],
  });
  const { manifest } = await verify(await packageOf(batch.rows[0]), await trustOf(platform));
  expect(manifest.source.page).toBe('gone');
  expect((await holder.call('getCertificate', { id: batch.rows[0].id })).page).toBe('gone');
});

test.each([
  [undefined, ['text.txt', 'opened-001.txt']],
  [false, ['text.txt']],
])('with open: %s, the texts are %j', async (open, names) => {
  const { files } = await holder.capture(`${site.url}/folded`, { open });
  expect(files.filter(({ role }) => role === 'text').map(({ name }) => name)).toEqual(names);
});

test('a preview is sealed at once, and released by confirming', async () => {
  const record = await holder.capture(SAMPLE_URL, { preview: true });
  const { id, no, proof } = record;
  expect(record.status).toBe('awaitingConfirmation');
  const screenshot = record.files.find(({ role }) => role === 'screenshot').id;
  expect((await holder.send('getFile', { id: screenshot })).status).toBe(200);
  expect(await codeOf(holder.send('getFile', { id: screenshot, download: true }))).toBe('409 409303');
  expect(await codeOf(holder.send('downloadPackage', { attestationNo: no }))).toBe('409 409303');
  expect(await atOnce(6, () => codeOf(holder.send('confirmCapture', { id })))).toEqual(Array(6).fill(OK));
  expect(await eventsOf(holder, id)).toEqual(['created', 'sealed', 'viewed', 'confirmed']);
  expect(await holder.call('getCertificate', { id })).toMatchObject({ method: 'bundledSample', proof });
});

test('one bad link refuses them all', async () => {
  const client = await platform.addAccount();
  const urls = [site.url, 'not a link', 'ftp://127.0.0.1/', `http://user:secret@${site.host}/`];
  expect(await faultyFields(client.send('createCaptures', { urls }))).toEqual(['urls.1', 'urls.2', 'urls.3']);
  expect((await client.call('listCaptures')).total).toBe(0);
});

test('a private address is refused, naming the setting, and nothing is sealed', async () => {
  const record = await holder.capture(`${unlisted.url}/article`);
  expect([record.status, codesOf(record), record.proof]).toEqual(['failed', ['addressRefused'], undefined]);
  expect(record.warnings[0].en).toContain('YINZHENG_ALLOW_HOSTS');
  expect(unlisted.requests).toEqual([]);
  expect(await codeOf(holder.send('getCertificate', { id: record.id }))).toBe('409 409302');
  expect(await codeOf(holder.send('confirmCapture', { id: record.id }))).toBe('409 409301');
});

test('a site that hangs up fails', async () => {
  expect(await holder.capture(`${site.url}/down`)).toMatchObject({
    status: 'failed',
    outcome: 'failed',
    files: [],
  });
});

test('without a browser a capture fails, and a retry runs once and cannot be deleted meanwhile', async () => {
  const browserless = createCapturer(captureSettings({ chromiumPath: undefined, allowHosts: [site.host] }));
  atEnd(() => browserless.close());
  vi.spyOn(platform.services.capturer, 'capture').mockImplementationOnce((job) => browserless.capture(job));
  const failed = await holder.capture(`${site.url}/slow`);
  const { id, no } = failed;
  expect([failed.status, codesOf(failed)]).toEqual(['failed', ['noBrowser']]);

  const codes = await atOnce(2, () => codeOf(holder.send('retryCapture', { id })));
  expect(codes.sort()).toEqual([OK, '409 409301']);
  await site.slowRequested;
  expect(await codeOf(holder.send('deleteAttestation', { id }))).toBe('409 409305');
  site.release();
  expect(await holder.settled(id)).toMatchObject({ no, status: 'collected', name: '慢速页面' });
  expect(await eventsOf(holder, id)).toEqual(['created', 'retried', 'sealed', 'viewed']);
});
