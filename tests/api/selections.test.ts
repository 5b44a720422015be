// Many records at once: bulk actions, one download, one share, and several files as one record.
import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { attestations } from '../../src/server/modules/evidence/tables';
import { pictureOf } from '../support/accounts';
import { photo } from '../support/documents';
import { eventually } from '../support/eventually';
import { bulk, firmWithCase, namesFor } from '../support/firm';
import { queueDueWork } from '../support/jobs';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';
import { readWorkbook } from '../support/workbook';

// The guard refuses it, which ends a capture without a browser.
const unlisted = await startSite();
atEnd(unlisted.close);
const platform = await startPlatform();
const { db, visitor } = platform;

const attestDigest = async (user, name, more) =>
  user.settled((await user.call('attestDigest', { name, sha256: 'b'.repeat(64), ...more })).id);
const reasonsOf = ({ leftOut }) => leftOut.map(({ no, reason }) => [no, reason.en]);

test('an action names each record that it leaves out, and does the rest', async () => {
  const { main, writer, reader, caseId } = await firmWithCase(platform);
  const [filed, own] = [
    await writer.attest('1', 'filed.txt', { caseId }),
    await reader.attest('2', 'own.txt'),
  ];
  const full = await reader.attest('3', 'full.txt', {
    labels: Array.from({ length: 20 }, (_, at) => `${at}`),
  });
  expect(reasonsOf(await bulk(reader, {}, { verb: 'label', label: ' 重要 ' }))).toEqual([
    [filed.no, expect.stringContaining('can read this case')],
    [full.no, 'A record has at most 20 labels.'],
  ]);
  expect((await bulk(reader, [own], { verb: 'label', label: '重要' })).leftOutCount).toBe(0);
  const { labels, custody } = await reader.call('getAttestation', { id: own.id });
  expect([labels, custody.filter(({ event }) => event === 'edited').length]).toEqual([['重要'], 1]);

  await bulk(main, { label: '重要' }, { verb: 'file', caseId });
  await bulk(writer, [filed], { verb: 'unfile', caseId });
  expect([await namesFor(writer), await namesFor(reader)]).toEqual([
    ['filed.txt', 'own.txt'],
    ['full.txt', 'own.txt'],
  ]);
  await bulk(main, { q: 'own' }, { verb: 'unlabel', label: '重要' });
  await bulk(main, { caseId }, { verb: 'delete' });
  expect((await main.call('restoreAttestation', { id: own.id })).labels).toEqual([]);
});

test('a long action goes on in steps, also after its job is lost, and stops filing in a case that has closed', async () => {
  const { main, caseId } = await firmWithCase(platform);
  const [model] = await db
    .select()
    .from(attestations)
    .where(eq(attestations.id, (await attestDigest(main, 'model')).id));
  await db
    .insert(attestations)
    .values(
      Array.from({ length: 249 }, (_, at) => ({ ...model, id: randomUUID(), no: `${model.id} ${at}` })),
    );
  const { id: selectionId, total } = await main.call('createSelection', { filter: { type: 'hash' } });
  expect([total, await codeOf(main.send('getSelectionContents', { id: selectionId }))]).toEqual([
    250,
    '413 413303',
  ]);
  expect(await bulk(main, {}, { verb: 'label', label: '全部' })).toMatchObject({
    done: 250,
    leftOutCount: 0,
  });
  expect((await main.call('listLabels')).list).toEqual([{ label: '全部', count: 250 }]);

  const enqueue = vi.spyOn(platform.services.jobs, 'enqueue').mockResolvedValue();
  const { id, done } = await main.call('createBulkAction', { selectionId, verb: 'file', caseId });
  await main.call('closeCaseFile', { id: caseId });
  expect([done, (await main.call('listBulkActions')).total]).toEqual([100, 1]);
  enqueue.mockRestore();
  await queueDueWork(platform);
  await eventually(async () =>
    expect(await main.call('getBulkAction', { id })).toMatchObject({ done: 250, leftOutCount: 150 }),
  );
  expect(await db.$count(attestations, sql`${caseId} = any(${attestations.caseIds})`)).toBe(100);
});

test('a download holds each package, digests too, and an index that names what is left out', async () => {
  const firm = await platform.addAccount();
  const kept = [await firm.attest('1', 'a.txt', { name: '=1+1' }), await attestDigest(firm, '摘要')];
  const failed = await firm.capture(`${unlisted.url}/gone`);
  const { id } = await firm.call('createSelection', { filter: {} });
  expect(await firm.call('getSelectionContents', { id })).toMatchObject({
    ready: kept.map(({ no }) => ({ no })),
    leftOut: [{ no: failed.no }],
  });
  const entries = await unpack(
    await firm.call('downloadSelection', { id }, { headers: { 'accept-language': 'zh' } }),
  );
  for (const { no } of kept)
    expect((await verify(entries[`packages/${no}.zip`], await trustOf(platform))).verdict).toBe('verified');
  expect(String(entries['MISSING.txt'])).toContain(failed.no);
  const rows = Object.values(readWorkbook(entries['index.xlsx']))[0];
  expect(rows.map((row) => [row.名称, row.保全编号, '证据包' in row, '未收入的原因' in row])).toEqual([
    ["'=1+1", kept[0].no, true, false],
    ['摘要', kept[1].no, true, false],
    [failed.name, failed.no, false, true],
  ]);
});

test('one share with one code covers several records, and nothing else of the firm', async () => {
  const { main, writer, caseId } = await firmWithCase(platform);
  const filed = await writer.attest('聊天', 'a.txt', { caseId, labels: ['内部标签'], remark: '内部备注' });
  const [other, unshared] = [await main.attest('2', 'b.txt'), await main.attest('3', 'c.txt')];
  const input = {
    attestationIds: [other.id, filed.id],
    title: '第一组',
    recipient: '示例法院',
    validDays: 1,
    needsCode: true,
    caseId,
  };
  const { id, link, extractionCode } = await main.call('createCollectionShare', input);
  const token = link.url.split('/').at(-1);
  expect(await visitor.call('viewShare', { token, no: filed.no })).toEqual({});
  const { pass } = await visitor.call('checkExtractionCode', { id: token, extractionCode });
  const listed = async () =>
    (await visitor.call('viewShare', { token, pass })).collection.records.map(({ name }) => name);
  expect(await listed()).toEqual(['b.txt', 'a.txt']);
  expect((await visitor.call('viewShare', { token, pass, no: filed.no })).evidence.name).toBe('a.txt');
  await eventually(async () =>
    expect((await visitor.call('getSharedCopy', { id: filed.files[0].id, pass })).blocks).toMatchObject([
      { text: '聊天' },
    ]),
  );
  for (const [operation, more] of [
    ['viewShare', { token, no: unshared.no }],
    ['downloadShared', { id: token, no: unshared.no }],
    ['getSharedFile', { id: unshared.files[0].id }],
    ['getSharedCopy', { id: unshared.files[0].id }],
  ])
    expect(await codeOf(visitor.send(operation, { pass, ...more })), operation).toBe('404 404301');

  const entries = await unpack(await visitor.call('downloadShared', { id: token, pass }));
  expect(Object.keys(entries)).toEqual([
    `packages/${other.no}.zip`,
    `packages/${filed.no}.zip`,
    'index.xlsx',
  ]);
  expect(JSON.stringify(readWorkbook(entries['index.xlsx']))).not.toMatch(/内部|示例法院|侵权案/);

  // The link would open a record that this member does not see.
  const seen = [
    await writer.call('listCaseShares', { id: caseId }),
    await writer.call('getAttestation', { id: filed.id }),
  ];
  expect(seen[0].list).toMatchObject([{ id, status: 'open', count: 2 }]);
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${token}|示例法院|第一组`));
  await main.call('deleteAttestation', { id: other.id });
  expect(await listed()).toEqual(['a.txt']);
  await writer.call('revokeShare', { id });
  expect(await codeOf(visitor.send('viewShare', { token, pass }))).toBe('404 404307');
});

test('several files are one record in their order, and the position in any of them is disclosed', async () => {
  const firm = await platform.addAccount();
  const files = { '3.png': await pictureOf(), '1.jpg': await photo(), '2.png': await pictureOf('red') };
  const fileIds = [];
  for (const [name, content] of Object.entries(files))
    fileIds.push((await firm.call('uploadFile', { name, content })).id);
  const { list } = await firm.call('attestFiles', { fileIds, asOne: true });
  const record = await firm.settled(list[0].id);
  expect([list.length, record.name, record.sha256, record.files.map(({ name }) => name)]).toEqual([
    1,
    '3.png (+2)',
    undefined,
    Object.keys(files),
  ]);
  const bytes = await firm.call('downloadPackage', { attestationNo: record.no });
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');
  expect((await firm.call('getCertificate', { id: record.id })).digests.map(({ sha256 }) => sha256)).toEqual(
    record.files.map(({ sha256 }) => sha256),
  );
  expect((await visitor.call('lookUpDigest', { digest: record.files[2].sha256 })).total).toBe(1);
  expect((await firm.call('getDisclosure', { id: record.id })).photo.position).toMatch(/^\d+\.\d+, \d+/);
});
