// A bundle's arrangement, and the life of its editions. bundle-volumes.test.ts has what they print.
import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { parseBundleManifest, parseCustodyEvent, sha256Hex } from '../../src/proof';
import { accounts } from '../../src/server/modules/accounts/tables';
import { bundleEditions, bundleFiles } from '../../src/server/modules/bundles/tables';
import { custodyLines } from '../../src/server/modules/evidence';
import { attestations } from '../../src/server/modules/evidence/tables';
import { eraseClosedAccounts, purgeDeleted } from '../../src/server/privacy/personal-data';
import { foundInDatabase } from '../support/accounts';
import { build, bundleOf, ended, pageKeysOf } from '../support/bundles';
import { pdfWith } from '../support/documents';
import { bulk, firmWithCase } from '../support/firm';
import { queueDueWork } from '../support/jobs';
import { unpack } from '../support/package';
import { signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields, OK } from '../support/replies';
import { lacks } from '../support/tools';

const platform = await startPlatform();
const { db, visitor } = platform;
const lookUp = async (q) => (await visitor.call('lookUpBundle', { q })).list;

test("it takes only the caller's evidence, once each, and says which one has gone since", async () => {
  const holder = await platform.addAccount();
  const [own, other] = [await holder.attest('own', '后来删除.txt'), await holder.attest('other')];
  const theirs = await (await platform.addAccount()).attest('theirs');
  const create = (exhibits, more) => holder.send('createBundle', bundleOf(exhibits, more));
  expect(await codeOf(create([own, theirs]))).toBe('404 404301');
  const area = { x: 0.9, y: 0, width: 0.5, height: 0.5 };
  for (const exhibits of [
    [own, own],
    [[own, { orderId: other.id }]],
    [[own, { attestationId: undefined }]],
    [[own, { marks: [{ kind: 'mask', page: 'a', area }] }]],
    [[own, { pages: Array.from({ length: 25 }, (_, at) => `at-${at}`) }]],
    [
      [own, { group: '甲' }],
      [other, { group: '甲' }],
    ],
    [[own, { group: '甲', proves: '同' }], other, [theirs, { group: '甲', proves: '同' }]],
  ])
    expect(await faultyFields(create(exhibits))).toEqual(['exhibits']);
  const side = (exhibitId) => ({ exhibitId, page: 'a' });
  const comparisons = [{ own: side(own.id), accused: side(other.id), remark: '相同' }];
  expect(await faultyFields(create([own], { comparisons }))).toEqual(['comparisons']);
  expect(await faultyFields(create([own, [other, { pages: ['b'] }]], { comparisons }))).toEqual([
    'comparisons',
  ]);

  const { id } = (await create([own])).body.data;
  await holder.call('updateBundle', { id, ...bundleOf([own], { name: '改名', court: ' ' }) });
  expect((await holder.call('listBundles', { q: '改名' })).list).toMatchObject([{ id, itemCount: 1 }]);
  await holder.call('deleteAttestation', { id: own.id });
  const { status, body } = await holder.send('downloadBundle', { id });
  expect([status, body.errorMessage]).toEqual([409, expect.stringContaining('后来删除')]);
  expect((await holder.call('checkExhibits', { ids: [own.id, theirs.id] })).list).toEqual([
    {
      id: own.id,
      state: 'unusable',
      problem: expect.objectContaining({ zh: expect.stringContaining('已删除') }),
    },
    { id: theirs.id, state: 'unusable', problem: expect.anything() },
  ]);
  await holder.call('deleteBundle', { id });
  expect((await holder.send('getBundle', { id })).status).toBe(404);
});

describe('an edition', async () => {
  const { main, writer, reader, caseId, setMembers } = await firmWithCase(platform);
  const [first, second] = [
    await main.attest('甲文', 'a.txt', { caseId }),
    await main.attest('乙文', 'b.txt', { caseId }),
  ];
  const bundle = await writer.call('createBundle', bundleOf([first, second]));
  const remove = ({ id }) => codeOf(main.send('deleteAttestation', { id }));
  let edition, entries;

  test.skipIf(lacks('pdfsig'))(
    'has a preview, which says so and is neither signed nor handed out',
    async () => {
      const { id, contents, ...preview } = await build(writer, bundle, { isPreview: true });
      expect([preview.status, preview.no, preview.sha256]).toEqual(['ready', undefined, undefined]);
      const { path } = contents.files.find(({ role }) => role === 'volume');
      const pdf = await writer.call('getBundleFile', { id, path });
      expect([signaturesOf(pdf), textOf(pdf)]).toEqual([[], expect.stringMatching(/预览稿.*甲文/)]);
      expect(await codeOf(writer.send('downloadBundleEdition', { id }))).toBe('409 409752');
      expect(await codeOf(writer.send('createBundleShare', { id, validDays: 1 }))).toBe('409 409752');
      expect(await codeOf(reader.send('downloadBundle', { id: bundle.id }))).toBe('409 409753');
    },
  );

  test('is built once for a double click, and is what every download then gives', async () => {
    const clicks = await Promise.all([1, 2].map(() => writer.call('buildBundleEdition', { id: bundle.id })));
    expect(clicks[1].id).toBe(clicks[0].id);
    edition = await ended(writer, clicks[0]);
    expect(edition).toMatchObject({ status: 'ready', percent: 100, edition: 1, isCurrent: true });
    entries = await unpack(await reader.call('downloadBundle', { id: bundle.id }));
    const manifest = parseBundleManifest(entries['proof/bundle.json']);
    expect([manifest.no, sha256Hex(entries['proof/bundle.json'])]).toEqual([edition.no, edition.sha256]);
    expect(manifest.files.filter(({ path, sha256 }) => sha256Hex(entries[path]) !== sha256)).toEqual([]);
    expect(Object.keys(entries).filter((name) => name.includes('declaration'))).toEqual([]);
    expect((await writer.call('listBundleEditions', { id: bundle.id })).list).toMatchObject([
      { id: edition.id },
    ]);
  });

  test('is in the log, and is found by its number, its digest and the digest of a volume', async () => {
    const volume = sha256Hex(entries['2-证据册-01.pdf']);
    for (const q of [edition.no.toLowerCase().replaceAll('-', ' '), edition.sha256, volume])
      expect(await lookUp(q)).toMatchObject([
        { no: edition.no, sha256: edition.sha256, exhibits: 2, isKept: true },
      ]);
    expect(await lookUp(sha256Hex(entries['打开查看.html']))).toEqual([]);
    expect(await faultyFields(visitor.send('lookUpBundle', { q: first.no }))).toEqual(['q']);
    const [{ logIndex }] = await lookUp(edition.no);
    const { list } = await visitor.call('listLogEntries', { pageSize: 100 });
    expect(list.find(({ index }) => index === logIndex).digest).toBe(edition.sha256);
  });

  test('stays as it was, and holds its evidence in the case, after the arrangement has changed', async () => {
    await writer.call('updateBundle', { id: bundle.id, ...bundleOf([first], { withDeclaration: true }) });
    expect((await writer.call('getBundleEdition', { id: edition.id })).isCurrent).toBe(false);
    const later = await unpack(await writer.call('downloadBundle', { id: bundle.id }));
    expect(parseBundleManifest(later['proof/bundle.json']).edition).toBe(2);
    expect(later['4-declaration-unsigned.pdf']).toBeDefined();
    const again = await unpack(await writer.call('downloadBundleEdition', { id: edition.id }));
    expect(again['2-证据册-01.pdf']).toEqual(entries['2-证据册-01.pdf']);
    expect(await lookUp(edition.no)).toMatchObject([{ hasLaterEdition: true }]);

    expect(await remove(second)).toBe('409 409309');
    expect((await bulk(main, [second], { verb: 'unfile', caseId })).leftOut[0].reason.zh).toContain(
      edition.no,
    );
    const elsewhere = (await main.call('createCaseFile', { name: '另案' })).id;
    await bulk(main, [first], { verb: 'file', caseId: elsewhere });
    const moved = main.send('updateBundle', { id: bundle.id, ...bundleOf([first], { caseId: elsewhere }) });
    expect(await codeOf(moved)).toBe('409 409854');
  });

  test('is shared by a link that opens it and none of its records, until its maker leaves the case', async () => {
    const share = await writer.call('createBundleShare', { id: edition.id, validDays: 1, needsCode: true });
    const token = share.link.url.split('/').at(-1);
    expect(await visitor.call('viewShare', { token })).toEqual({});
    const { pass } = await visitor.call('checkExtractionCode', {
      id: token,
      extractionCode: share.extractionCode,
    });
    expect(Object.keys(await visitor.call('viewShare', { token, pass, no: first.no }))).toEqual(['bundle']);
    expect(await visitor.call('getSharedBundle', { pass })).toMatchObject({
      edition: { no: edition.no },
      contents: edition.contents,
      unvouched: 2,
    });
    const page = await visitor.send('getSharedBundlePage', { pass, number: 2 });
    expect(page.headers.get('content-type')).toBe('image/jpeg');
    expect(await codeOf(visitor.send('getSharedBundlePage', { pass, number: 99 }))).toBe('404 404751');
    const given = await unpack(await visitor.call('downloadSharedBundle', { pass }));
    expect(Object.keys(given)).toEqual(Object.keys(entries));
    for (const [operation, input] of [
      ['getSharedFile', { id: first.files[0].id }],
      ['getSharedCopy', { id: first.files[0].id }],
      ['downloadShared', { id: token, no: first.no }],
    ])
      expect((await visitor.send(operation, { pass, ...input })).status).toBe(404);
    expect((await writer.call('listShares', { id: first.id })).list[0].link).toBeUndefined();

    await setMembers();
    expect(await codeOf(visitor.send('getSharedBundle', { pass }))).toBe('404 404307');
  });

  test('frees its evidence and its files when it is deleted, and keeps its number and its place in the log', async () => {
    const share = await main.call('createBundleShare', { id: edition.id, validDays: 1 });
    await main.call('deleteBundleEdition', { id: edition.id });
    expect([await remove(second), await remove(first)]).toEqual([OK, '409 409309']);
    expect((await visitor.send('viewShare', { token: share.link.url.split('/').at(-1) })).status).toBe(404);
    const files = await db.select().from(bundleFiles).where(eq(bundleFiles.editionId, edition.id));
    expect(new Set(files.map(({ expiresAt }) => expiresAt !== null))).toEqual(new Set([true]));
    await main.call('deleteBundle', { id: bundle.id });
    expect(await remove(first)).toBe(OK);
    expect(await lookUp(edition.no)).toMatchObject([{ isKept: false }]);
    for (let cursor, isFirst = true; isFirst || cursor; isFirst = false) {
      const { faults, next } = await platform.operator.call('checkIntegrity', { cursor });
      expect(faults).toEqual([]);
      cursor = next;
    }
  });
});

test('an edition is closed to its maker, and so is their link, once its evidence is in a case that is not theirs', async () => {
  const { main, writer } = await firmWithCase(platform);
  const record = await writer.attest('己文');
  const bundle = await writer.call('createBundle', bundleOf([record]));
  const { id } = await build(writer, bundle);
  const { link } = await writer.call('createBundleShare', { id, validDays: 1 });
  const { pass } = (await visitor.call('viewShare', { token: link.url.split('/').at(-1) })).bundle;
  const statuses = async () => {
    const replies = [
      await writer.send('getBundleFile', { id, path: '2-证据册-01.pdf' }),
      await writer.send('getBundleEdition', { id }),
      await writer.send('downloadBundle', { id: bundle.id }),
      await visitor.send('getSharedBundleFile', { pass, path: '2-证据册-01.pdf' }),
    ];
    return replies.map(({ status }) => status);
  };
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  await bulk(main, [record], {
    verb: 'file',
    caseId: (await main.call('createCaseFile', { name: '密案' })).id,
  });
  expect(await statuses()).toEqual([404, 404, 404, 404]);
  const listedFor = async (user) => (await user.call('listBundleEditions', { id: bundle.id })).list;
  expect([await listedFor(writer), await listedFor(main)]).toMatchObject([[], [{ id }]]);
});

test('an excerpt or a mask keeps its original out of the download and the share, unless it is asked for', async () => {
  const holder = await platform.addAccount();
  const choices = {
    excerpt: (keys) => ({ pages: [keys[0]] }),
    mask: ([page]) => ({ marks: [{ kind: 'mask', page, area: { x: 0, y: 0, width: 1, height: 0.5 } }] }),
    asked: (keys) => ({ pages: [keys[0]], withoutOriginal: false }),
    whole: (keys) => ({ pages: keys }),
  };
  const exhibits = [];
  for (const [name, choose] of Object.entries(choices)) {
    const record = await holder.attest(await pdfWith(name, '未选的一页'), `${name}.pdf`);
    exhibits.push([record, choose(await pageKeysOf(holder, record))]);
  }
  const { id, contents } = await build(holder, await holder.call('createBundle', bundleOf(exhibits)));
  const isDeclared = ({ notes }) => notes.some(({ zh }) => zh.includes('未附原件'));
  expect(contents.exhibits.map(isDeclared)).toEqual([true, true, false, false]);
  const { link } = await holder.call('createBundleShare', { id, validDays: 1 });
  const { pass } = (await visitor.call('viewShare', { token: link.url.split('/').at(-1) })).bundle;
  for (const zip of [
    await holder.call('downloadBundleEdition', { id }),
    await visitor.call('downloadSharedBundle', { pass }),
  ])
    expect(Object.keys(await unpack(zip)).filter((name) => name.startsWith('packages/'))).toEqual(
      exhibits.slice(2).map(([{ no }]) => `packages/${no}.zip`),
    );
});

test('the custody chain has what was handed out of an edition, and nothing for a build', async () => {
  const holder = await platform.addAccount();
  const [packaged, bare] = [await holder.attest('庚文'), await holder.attest('辛文')];
  const usesOf = async ({ id }) =>
    (await custodyLines(db, id))
      .map(parseCustodyEvent)
      .filter(({ event }) => /^(viewed|downloaded)/.test(event))
      .map(({ event, detail }) => (event === 'downloaded' ? detail : event));
  const before = [await usesOf(packaged), await usesOf(bare)];
  const added = async () => [
    (await usesOf(packaged)).slice(before[0].length),
    (await usesOf(bare)).slice(before[1].length),
  ];

  const stale = await holder.call('createBundle', bundleOf([packaged, [bare, { pages: ['gone-1'] }]]));
  for (const isPreview of [true, false])
    expect((await build(holder, stale, { isPreview })).status).toBe('failed');
  const bundle = await holder.call('createBundle', bundleOf([packaged, [bare, { withoutOriginal: true }]]));
  const { id, no, contents } = await build(holder, bundle);
  await holder.call('getBundleFile', { id, path: '3-核验说明.pdf' });
  expect(await added()).toEqual([[], []]);

  await holder.call('getBundleFile', { id, path: contents.exhibits[1].paths[0] });
  expect(await added()).toEqual([[], [no]]);
  await holder.call('downloadBundleEdition', { id });
  expect(await added()).toEqual([[`${packaged.no}.zip`], [no, no]]);

  const { link } = await holder.call('createBundleShare', { id, validDays: 1 });
  const { pass } = (await visitor.call('viewShare', { token: link.url.split('/').at(-1) })).bundle;
  await visitor.call('getSharedBundlePage', { pass, number: contents.exhibits[0].firstPage });
  await visitor.call('getSharedBundleFile', { pass, path: '2-证据册-01.pdf' });
  expect(await added()).toEqual([
    [`${packaged.no}.zip`, 'viewedByShare', 'downloadedByShare'],
    [no, no, 'downloadedByShare'],
  ]);
});

test('a build that was cut short is taken up again, and one that keeps ending the process is given up', async () => {
  const holder = await platform.addAccount();
  const record = await holder.attest('丙文');
  const preview = await build(holder, await holder.call('createBundle', bundleOf([record])), {
    isPreview: true,
  });
  const afterCrashes = async (crashes) => {
    await db
      .update(bundleEditions)
      .set({ status: 'building', built: null, crashes })
      .where(eq(bundleEditions.id, preview.id));
    await queueDueWork(platform);
    return ended(holder, preview);
  };
  expect(await afterCrashes(2)).toMatchObject({
    status: 'ready',
    contents: { pages: preview.contents.pages },
  });
  expect(await afterCrashes(3)).toMatchObject({
    status: 'failed',
    problem: { zh: expect.stringContaining('重试') },
  });
});

test('purging a record takes the preview that shows it, and erasing the account takes its editions', async () => {
  const holder = await platform.addAccount();
  const [purged, held] = [await holder.attest('丁文'), await holder.attest('戊文')];
  const preview = await build(
    holder,
    await holder.call('createBundle', bundleOf([[purged, { name: '不应留下的名称' }]])),
    { isPreview: true },
  );
  await holder.call('deleteAttestation', { id: purged.id });
  expect(await codeOf(holder.send('getBundlePage', { id: preview.id, number: 2 }))).toBe('409 409311');
  await db
    .update(attestations)
    .set({ purgeAt: new Date(0) })
    .where(eq(attestations.id, purged.id));
  await purgeDeleted(db);
  expect(await foundInDatabase(platform, '不应留下的名称')).toEqual([]);

  const { no } = await build(
    holder,
    await holder.call('createBundle', bundleOf([held], { name: '不应留下的案名' })),
  );
  await db
    .update(accounts)
    .set({ eraseAt: new Date(0) })
    .where(eq(accounts.id, holder.account.id));
  await eraseClosedAccounts(db);
  await purgeDeleted(db);
  expect(await foundInDatabase(platform, '不应留下的案名')).toEqual([]);
  expect((await visitor.call('lookUpNumber', { no: held.no })).filesKept).toBe(false);
  expect(await lookUp(no)).toMatchObject([{ isKept: false }]);
});
