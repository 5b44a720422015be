import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { files } from '../../src/server/modules/evidence/tables';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { flipBit } from '../support/property';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';
import { digestsOf } from '../support/tools';

const LIMIT = 1024 * 1024;
const platform = await startPlatform({ YINZHENG_MAX_UPLOAD_BYTES: String(LIMIT) });
const { db, services } = platform;
const holder = await platform.addAccount();
const blobPath = (id) => join(platform.settings.YINZHENG_DATA, 'blobs', id.slice(0, 2), id);
const drafts = () => readdirSync(services.scratchDir);
const upload = (content, name = 'a.bin') => holder.send('uploadFile', { name, content });
const uploadedId = async () => (await upload('content')).body.data.id;
const chunked = (bytes) => new Blob([bytes]).stream();

describe('an upload', () => {
  test('of exactly the limit is digested, sealed and served back', async () => {
    const content = randomBytes(LIMIT);
    const record = await holder.attest(chunked(content), '合同.bin');
    expect(record).toMatchObject({
      status: 'collected',
      name: '合同.bin',
      bytes: LIMIT,
      ...digestsOf(content),
    });
    expect((await holder.call('getFile', { id: record.files[0].id })).equals(content)).toBe(true);
  });

  test.each([
    ['empty', '400 400301', Buffer.alloc(0)],
    ['oversized', '413 413301', Buffer.alloc(LIMIT + 1)],
    ['far oversized', '413 413301', Buffer.alloc(LIMIT * 12)],
  ])('that is %s gets %s, declared or chunked, and leaves nothing', async (_what, code, content) => {
    const before = await db.$count(files);
    expect([await codeOf(upload(content)), await codeOf(upload(chunked(content)))]).toEqual([code, code]);
    expect(await codeOf(platform.visitor.send('computeDigests', { content: chunked(content) }))).toBe(code);
    expect([drafts(), await db.$count(files)]).toEqual([[], before]);
  });

  test('that is interrupted leaves nothing, and is no fault of the server', async () => {
    const headers = { 'x-auth-token': holder.token, 'content-type': 'application/octet-stream' };
    const request = http.request(`${platform.url}/api/file/upload?name=cut.bin`, { method: 'POST', headers });
    request.on('error', () => undefined).write('the first part');
    await vi.waitUntil(() => drafts().length === 1, 20_000);
    request.destroy();
    await vi.waitUntil(async () => (await db.$count(files, eq(files.name, 'cut.bin'))) === 0, 20_000);
    expect(drafts()).toEqual([]);
    expect(platform.logLines.join()).not.toContain('A request failed');
  });

  test('is attested once, even at once', async () => {
    const fileIds = [await uploadedId()];
    const codes = await atOnce(4, () => codeOf(holder.send('attestFiles', { fileIds })));
    expect(codes.sort()).toEqual([OK, ...Array(3).fill('404 404302')]);
  });

  test('expires unless attested, and then refuses its whole batch', async () => {
    const kept = (await holder.attest('kept')).files[0].id;
    const [fresh, stale] = [await uploadedId(), await uploadedId()];
    await db
      .update(files)
      .set({ expiresAt: new Date(0) })
      .where(eq(files.id, stale));
    expect(await codeOf(holder.send('attestFiles', { fileIds: [fresh, stale] }))).toBe('404 404302');
    await platform.sweepBlobs();
    expect([kept, fresh, stale].map((id) => existsSync(blobPath(id)))).toEqual([true, true, false]);
    expect(await codeOf(holder.send('attestFiles', { fileIds: [fresh] }))).toBe(OK);
  });

  test.each([
    ['../../up.txt', '.txt'],
    ['a"\r\nX-Injected: 1', ''],
    ['\u202egnp.exe', '.exe'],
    ['/ByteRange [0 1 2 3] %41 (😀).PDF', '.pdf'],
    [`${'长'.repeat(251)}.txt`, '.txt'],
  ])('named %j keeps its name as text only', async (name, extension) => {
    const record = await holder.attest('content', name);
    const { status, headers } = await holder.send('getFile', { id: record.files[0].id });
    expect([status, headers.has('x-injected')]).toEqual([200, false]);
    expect(headers.get('content-disposition')).toMatch(/^[ -.0-~]+$/);
    const bytes = await holder.call('downloadPackage', { attestationNo: record.no });
    const { verdict, manifest } = await verify(bytes, await trustOf(platform));
    expect(verdict).toBe('verified');
    expect(manifest.files).toMatchObject([{ name, path: `files/001-original${extension}` }]);
  });
});

describe('a stored file', () => {
  test.each([
    ['page.html', 'attachment', 'application/octet-stream'],
    ['picture.svg', 'attachment', 'application/octet-stream'],
    ['picture.png', 'inline', 'image/png'],
  ])('%s is served as %s, in a sandbox', async (name, disposition, type) => {
    const record = await holder.attest('<script>alert(1)</script>', name);
    const { headers } = await holder.send('getFile', { id: record.files[0].id });
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-disposition': `${disposition}; filename="${name}"`,
      'content-type': type,
      'x-content-type-options': 'nosniff',
      'content-security-policy': expect.stringMatching(/^sandbox;/),
    });
  });

  test('is served in ranges', async () => {
    const [{ id }] = (await holder.attest('0123456789')).files;
    const part = async (range) => {
      const { status, headers, bytes, body } = await holder.send('getFile', { id }, { headers: { range } });
      return [status, headers.get('content-range'), body?.statusCode ?? bytes.toString()];
    };
    expect(await part('bytes=2-4')).toEqual([206, 'bytes 2-4/10', '234']);
    expect(await part('bytes=-2')).toEqual([206, 'bytes 8-9/10', '89']);
    expect(await part('bytes=0-')).toEqual([206, 'bytes 0-9/10', '0123456789']);
    expect(await part('bytes=0-1,5-6')).toEqual([200, null, '0123456789']);
    expect(await part('bytes=10-')).toEqual([416, 'bytes */10', '416001']);
  });

  test.each([
    ['missing', (path) => rmSync(path)],
    ['cut', (path) => writeFileSync(path, 'c')],
  ])('that is %s is reported, and no download is recorded', async (_what, damage) => {
    const { id, no, files: stored, custody } = await holder.attest('content');
    damage(blobPath(stored[0].id));
    expect(await codeOf(holder.send('getFile', { id: stored[0].id, download: true }))).toBe('500 500301');
    expect(await codeOf(holder.send('downloadPackage', { attestationNo: no }))).toBe('500 500301');
    expect((await holder.call('getAttestation', { id })).custody.slice(custody.length)).toEqual([]);
  });

  test('that has changed never arrives looking whole', async () => {
    const content = randomBytes(LIMIT);
    const record = await holder.attest(content);
    const { id } = record.files[0];
    writeFileSync(blobPath(id), flipBit(content, 5));
    const expectCut = (...request) => expect(codeOf(holder.send(...request))).rejects.toThrow('terminated');
    await expectCut('getFile', { id });
    await expectCut('getFile', { id }, { headers: { range: 'bytes=0-' } });
    await expectCut('downloadPackage', { attestationNo: record.no });
  });

  test('that is small and has changed gets a clear message', async () => {
    const [{ id }] = (await holder.attest('content')).files;
    writeFileSync(blobPath(id), 'CONTENT');
    expect(await codeOf(holder.send('getFile', { id }))).toBe('500 500301');
  });
});

describe('digests', () => {
  test('are taken as tools print them, and refused when wrong', async () => {
    const { id } = await holder.call('attestDigest', { name: 'Draft', sha256: ' AB:'.repeat(32) });
    expect(await holder.settled(id)).toMatchObject({
      status: 'collected',
      sha256: 'ab'.repeat(32),
      files: [],
    });
    expect(await faultyFields(holder.send('attestDigest', { name: 'x', sm3: 'abc' }))).toEqual(['sm3']);
    expect(await faultyFields(holder.send('attestDigest', { name: 'x', sm3: ' ' }))).toEqual(['sha256']);
  });

  test('are computed for a visitor', async () => {
    expect(await platform.visitor.call('computeDigests', { content: 'abc' })).toEqual({
      bytes: 3,
      ...digestsOf('abc'),
    });
  });
});
