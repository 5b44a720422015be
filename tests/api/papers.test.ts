// The certificate and the process statement of real evidence, for its holder and through a share.
import { Readable } from 'node:stream';
import { eq } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { recogniseCertificate } from '#proof';
import { EVIDENCE_ERRORS } from '../../src/server/modules/evidence';
import { readingCopies } from '../../src/server/modules/reading/tables';
import { photo } from '../support/documents';
import { eventually } from '../support/eventually';
import { trustOf, unpack, verify } from '../support/package';
import { imagesOf, pagesOf, readingOf, signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { openRemote } from '../support/remote';
import { codeOf, eventsOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { redirect, startSite } from '../support/site';
import { selfSigned } from '../support/site-certificate';
import { lacks } from '../support/tools';

describe.skipIf(lacks('pdftotext', 'pdfsig'))('papers', async () => {
  const site = await startSite({ '/moved': redirect('/article') });
  const untrusted = await startSite({}, await selfSigned('untrusted.example'));
  atEnd(site.close);
  atEnd(untrusted.close);
  const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: `${site.host},${untrusted.host}` });
  const { visitor } = platform;
  const holder = await platform.addAccount();
  const captured = await holder.capture(`${site.url}/moved`);
  const certificateOf = ({ id }) => holder.call('downloadCertificate', { id });
  const statementOf = ({ id }) => holder.call('downloadCleanlinessStatement', { id });
  const copyWhen = ({ files: [{ id }] }, status) =>
    eventually(async () => expect((await holder.call('getReadingCopy', { id })).status).toBe(status));

  test("a capture's statement is signed, listed, in its package, and no certificate", async () => {
    const { id, no } = captured;
    const pdf = await statementOf(captured);
    expect(signaturesOf(pdf)).toMatchObject([{ isValid: true, isWhole: true }]);
    expect(recogniseCertificate(pdf, [])).toBeUndefined();
    expect(textOf(pdf)).toMatch(/Cookie0个.*实际连接127\.0\.0\.1.*302.*网站转至.*article.*已执行.*截图/);
    expect((await holder.call('listDownloads', { id })).list[2]).toMatchObject({
      kind: 'statement',
      bytes: pdf.length,
    });
    const bytes = await holder.call('downloadPackage', { attestationNo: no });
    expect(textOf((await unpack(bytes))['process-statement.pdf'])).toBe(textOf(pdf));
    expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
    expect(imagesOf(await certificateOf(captured))).toEqual(['jpeg', 'image']);
  });

  test('an invalid certificate of the site is said first', async () => {
    const record = await holder.capture(`${untrusted.url}/article`);
    expect(textOf(await statementOf(record))).toMatch(/请留意[^。]*网站证书.*未通过.*untrusted\.example/);
    expect(pagesOf(await certificateOf(record))[0]).toContain('本次取证不完整');
  });

  test("a recording's statement has its log", async () => {
    const browser = await openRemote(holder, platform.url, { url: `${site.url}/article` });
    await browser.until({ tabs: [{ url: `${site.url}/article` }], isLoading: false });
    browser.send({ type: 'screenshot', note: '侵权文章' });
    await browser.until({ screenshots: 1 });
    const record = await browser.stop();
    expect(textOf(await statementOf(record))).toMatch(/实际连接127\.0\.0\.1.*显示页面.*截图：侵权文章/);
    expect(imagesOf(await certificateOf(record))).toContain('jpeg');
  });

  test('an upload has no statement, and gets its picture with its reading copy', async () => {
    const record = await holder.attest(await photo(), '现场.jpg');
    expect(await codeOf(holder.send('downloadCleanlinessStatement', { id: record.id }))).toBe('409 409340');
    await copyWhen(record, 'ready');
    const thisCopy = eq(readingCopies.attestationId, record.id);
    const [{ content: made }] = await platform.db.select().from(readingCopies).where(thisCopy);
    await platform.db
      .update(readingCopies)
      .set({ content: null, problem: { zh: '稍后', en: 'Later' } })
      .where(thisCopy);
    expect(imagesOf(await certificateOf(record))).toEqual(['image']);
    await platform.db.update(readingCopies).set({ content: made, problem: null }).where(thisCopy);
    expect(imagesOf(await certificateOf(record))).toEqual(['jpeg', 'image']);
    const content = await holder.call('getCertificate', { id: record.id });
    expect([content.edition, content.layout]).toEqual([2, undefined]);
  });

  test('a signed certificate prints a name in any script', async () => {
    const name = '𠮷田 ئەلى བཀྲ་ཤིས 김민준 Łukasz';
    const pdf = await certificateOf(await holder.attest('rare', `${name}.txt`));
    expect(readingOf(pdf)).toContain(name.replaceAll(' ', ''));
    expect(signaturesOf(pdf)).toMatchObject([{ isValid: true, isWhole: true }]);
  });

  test('a copy that a user attached is never the picture', async () => {
    const record = await holder.attest(Buffer.from([0, 1, 2, 3]), '图纸.dwg');
    await copyWhen(record, 'none');
    const upload = await holder.call('uploadFile', { name: 'other.jpg', content: await photo() });
    await holder.call('attachReadingCopy', { id: record.files[0].id, uploadId: upload.id });
    await copyWhen(record, 'ready');
    expect(imagesOf(await certificateOf(record))).toEqual(['image']);
  });

  test('a share hands out the papers of its own records, while it is open', async () => {
    const { id, no } = captured;
    const share = await holder.call('createShare', { id, validDays: 1 });
    const { pass } = (await visitor.call('viewShare', { token: share.link.url.split('/').at(-1) })).evidence;
    expect(
      (await visitor.call('getSharedCertificate', { pass, no })).equals(await certificateOf(captured)),
    ).toBe(true);
    expect(textOf(await visitor.call('getSharedCleanlinessStatement', { pass, no }))).toContain(no);
    expect((await eventsOf(holder, id)).filter((event) => event === 'downloadedByShare')).toHaveLength(2);
    const other = await holder.attest('not shared');
    expect(await codeOf(visitor.send('getSharedCertificate', { pass, no: other.no }))).toBe('404 404301');
    await holder.call('revokeShare', { id: share.id });
    for (const operation of ['getSharedCertificate', 'getSharedCleanlinessStatement'])
      expect(await codeOf(visitor.send(operation, { pass, no }))).toBe('404 404307');
  });

  test('no statement is made of a report that has changed', async () => {
    const { id } = captured.files.find(({ role }) => role === 'report');
    const forged = String(await holder.call('getFile', { id })).replace('"cookies": 0', '"cookies": 1');
    const read = vi
      .spyOn(platform.services.blobs, 'read')
      .mockImplementation(() => Readable.from([Buffer.from(forged)]));
    const reply = await holder.send('downloadCleanlinessStatement', { id: captured.id });
    read.mockRestore();
    expect(reply.body.statusCode).toBe(EVIDENCE_ERRORS.fileDamaged.code);
  });
});
