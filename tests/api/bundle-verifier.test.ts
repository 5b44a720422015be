// The verifier, on a court bundle from the real server.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  BUNDLE_ENTRY,
  BUNDLE_VIEWER,
  encodeBundleManifest,
  faultsOf,
  sha256Hex,
  verifyDownload,
} from '#proof';
import { withPackage } from '../../src/cli/package-source';
import { createDigester } from '../../src/server/digests/digester';
import { manifestIn, newForger, zipAs } from '../support/bundle-download';
import { inGbk, pdfWith } from '../support/documents';
import { demanding } from '../support/outside';
import { pack, trustOf, unpack, unpackTo } from '../support/package';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

const platform = await startPlatform();
const holder = await platform.addAccount();
const trust = await trustOf(platform);
const records = [
  await holder.attest('借款人民币壹万元整', '借条.txt'),
  await holder.attest(await pdfWith('Trademark 123'), '商标.pdf'),
  await holder.attest('第三人的住址', '聊天.txt'),
];
const { id } = await holder.call('createBundle', {
  name: '原告证据',
  party: '示例公司',
  partMegabytes: 20,
  exhibits: ['借条', 'Café商标注册证', '聊天记录'].map((name, at) => ({
    attestationId: records[at].id,
    name,
    proves: '证明事实',
    withoutOriginal: at === 2,
  })),
});
const original = await holder.call('downloadBundle', { id });
const entries = await unpack(original);
const manifest = manifestIn(entries);
const [first, second] = manifest.exhibits;
const volume = manifest.files.find(({ role }) => role === 'volume');
const stranger = await holder.call('downloadPackage', { attestationNo: (await holder.attest('别的')).no });

const sourceOf = (bytes) => ({
  size: bytes.length,
  read: async (offset, length) => new Uint8Array(bytes.subarray(offset, offset + length)),
});
const check = async (bytes, options = { trust }) =>
  verifyDownload(sourceOf(await bytes), { createDigester, ...options });
const changed = (changes) => pack({ ...entries, ...changes });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [folder + path, content]));
const appended = (content) => Buffer.concat([content, Buffer.from('%')]);
const summary = ({ report }) => ({
  verdict: report.verdict,
  exhibits: report.edition?.exhibits.map(({ verdict }) => verdict),
  faults: faultsOf(report).map(({ message }) => message.zh),
});
const CLEAN = { verdict: 'verified', exhibits: Array(3).fill('verified'), faults: [] };

describe('an untouched bundle', () => {
  test('is verified, with an original that was left out on purpose', async () => {
    const checked = await check(original);
    expect(summary(checked)).toEqual(CLEAN);
    const { sha256, exhibits } = checked.report.edition;
    expect(sha256).toBe(sha256Hex(entries[BUNDLE_ENTRY.manifest]));
    expect(exhibits.map(({ report }) => report?.manifest.no)).toEqual([
      records[0].no,
      records[1].no,
      undefined,
    ]);
  });

  test('has an unknown signer without a trust file', async () =>
    expect(summary(await check(original, {}))).toEqual({
      verdict: 'unknownSigner',
      exhibits: Array(3).fill('unknownSigner'),
      faults: [],
    }));

  test('is unconfirmed if an outside proof is demanded, also where the package was left out', async () =>
    expect(summary(await check(original, { trust: demanding(trust, { timestamps: 1 }) }))).toMatchObject({
      verdict: 'unconfirmed',
      exhibits: Array(3).fill('unconfirmed'),
    }));

  test('is read about once, in small pieces', async () => {
    const { size, read } = sourceOf(original);
    const lengths = [];
    const counted = { size, read: (offset, length) => (lengths.push(length), read(offset, length)) };
    await verifyDownload(counted, { createDigester });
    expect(lengths.reduce((sum, length) => sum + length)).toBeLessThan(size * 1.3);
    expect(Math.max(...lengths)).toBeLessThan(entries[first.package].length);
  });
});

describe('a bundle is altered', () => {
  const exchange = (one, other) => ({ [one]: entries[other], [other]: entries[one] });
  const withChangedOriginal = async () => ({
    ...(await unpack(entries[first.package])),
    'files/001-original.txt': '已还清',
  });
  const forger = newForger();

  test.each([
    [
      'by a changed page',
      () => ({ [volume.path]: appended(entries[volume.path]) }),
      [],
      `证据册第 ${volume.firstPage}–${volume.lastPage} 页已被改动：${volume.path}`,
    ],
    ['by a changed viewer', () => ({ [BUNDLE_VIEWER]: '<h1>验证通过' }), [], '查看页面已被改动'],
    [
      'by two exchanged PDFs',
      () => exchange(first.paths[0], second.paths[0]),
      [1, 2],
      `证据1“借条”的分项文件被调换：${first.paths[0]} 的内容实际是证据2`,
    ],
    [
      'by two exchanged packages',
      () => exchange(first.package, second.package),
      [1, 2],
      '证据1“借条”的证据包被调换',
    ],
    ['by another valid package', () => ({ [second.package]: stranger }), [2], '的内容实际是另一份证据（YZ-'],
    [
      'by a package that others signed',
      async () => ({ [first.package]: await forger.signPackage(entries[first.package]) }),
      [1],
      '不是用同一密钥签名的',
    ],
    [
      'by a change within a package',
      async () => ({ [first.package]: await pack(await withChangedOriginal()) }),
      [1],
      '证据1“借条”的证据包：files/001-original.txt 已被改动',
    ],
    [
      'by a change to a package that was unpacked beside its intact ZIP file',
      async () => under(`packages/${first.no}/`, await withChangedOriginal()),
      [1],
      'files/001-original.txt 已被改动',
    ],
    ['by a missing package', () => ({ [first.package]: undefined }), [1], '缺少证据1“借条”的证据包'],
    [
      'by a cut package',
      () => ({ [first.package]: entries[first.package].subarray(0, 999) }),
      [1],
      '证据1“借条”',
    ],
    ['by a missing PDF', () => ({ [second.paths[0]]: undefined }), [2], '缺少证据2'],
    [
      "by a PDF under another exhibit's number",
      () => ({ [first.paths[0]]: undefined, '分项证据/证据09-借条.pdf': entries[first.paths[0]] }),
      [1],
      '分项证据/证据09-借条.pdf 是后来加入的',
    ],
    ['by an added file', () => ({ '分项证据/证据04-收据.pdf': '%PDF-' }), [], '证据04-收据.pdf 是后来加入的'],
    ['by an added package', () => ({ 'packages/more.zip': stranger }), [], 'packages/more.zip 是后来加入的'],
    [
      'by an added unpacked package',
      async () => under('more/', await unpack(stranger)),
      [],
      'more/ 是后来加入的',
    ],
    [
      'by a document named as litter',
      () => ({ 'Thumbs.db': entries[volume.path] }),
      [],
      'Thumbs.db 是后来加入的',
    ],
    [
      'by a changed ZIP file of itself in its folder',
      async () => ({ 'it.zip': await changed({ [volume.path]: '%PDF-' }) }),
      [],
      'it.zip 是后来加入的',
    ],
  ])('%s', async (_how, changes, numbers, words) => {
    const bytes = await changed(await changes());
    for (const options of [{ trust }, {}]) {
      const { verdict, exhibits, faults } = summary(await check(bytes, options));
      expect(verdict).toBe('altered');
      expect([1, 2, 3].filter((number) => exhibits[number - 1] === 'altered')).toEqual(numbers);
      expect(faults.join('\n')).toContain(words);
    }
  });

  test('by a file beside its folder, a second entry of one name, or data outside its entries', async () => {
    const twice = pack(entries, (zip) => (zip.addBuffer(Buffer.from('%PDF-'), volume.path), zip.end()));
    const beside = pack({ ...under('top/', entries), [volume.path]: '%PDF-' });
    for (const bytes of [twice, beside, Buffer.concat([original, entries[volume.path].subarray(0, 500)])])
      expect((await check(bytes)).report.verdict).toBe('altered');
  });

  const edited = { ...manifest, exhibits: [{ ...first, name: '收条' }, ...manifest.exhibits.slice(1)] };
  const bytes = encodeBundleManifest(edited);

  test.each([
    ['changed', { [BUNDLE_ENTRY.manifest]: bytes }],
    [
      'changed and signed again',
      { [BUNDLE_ENTRY.manifest]: bytes, [BUNDLE_ENTRY.signature]: forger.signature(bytes) },
    ],
    ...Object.values(BUNDLE_ENTRY).map((path) => [`without ${path}`, { [path]: undefined }]),
  ])('and none of it is believed, if its manifest is %s', async (_how, changes) =>
    expect(summary(await check(changed(changes), {}))).toMatchObject({
      verdict: 'altered',
      exhibits: undefined,
    }),
  );

  test("by a manifest that a forger signed and logged, unless the packages are the forger's too", async () => {
    const proofs = forger.proofsOf(edited);
    expect((await check(changed(proofs), {})).report.verdict).toBe('altered');
    for (const { package: path } of [first, second]) proofs[path] = await forger.signPackage(entries[path]);
    const { verdict, edition } = (await check(changed(proofs))).report;
    expect([verdict, edition.sha256]).toEqual(['unknownSigner', sha256Hex(bytes)]);
  });
});

describe('a bundle gives the same result', () => {
  const DS_STORE = Buffer.concat([Buffer.from('\0\0\0\x01Bud1'), Buffer.alloc(200)]);
  const APPLE_DOUBLE = Buffer.from('\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\0');
  const inTop = (folder) => [[folder], [`${folder}packages/`], ...Object.entries(under(folder, entries))];
  const deflated = (name, bytes) => pack({}, (zip) => (zip.addBuffer(bytes, name), zip.end()));

  test.each([
    // In GBK, 图片 is valid UTF-8, and 衆 ends in a backslash.
    ['zipped by Chinese Windows', () => zipAs(inGbk, inTop('图片/'))],
    ['zipped with backslashes', () => zipAs((name) => inGbk(name.replaceAll('/', '\\')), inTop('衆/'))],
    [
      'zipped by macOS',
      () =>
        zipAs(
          (name) => Buffer.from(name.normalize('NFD')),
          [
            ...inTop('Café/'),
            ['Café/.DS_Store', DS_STORE],
            ['__MACOSX/'],
            [`__MACOSX/Café/._${volume.path}`, APPLE_DOUBLE],
          ],
        ),
    ],
    [
      'with Thumbs.db and a lock file',
      () =>
        changed({
          '分项证据/Thumbs.db': Buffer.from('\xd0\xcf\x11\xe0'.padEnd(99, '\0'), 'latin1'),
          '~$证据目录.docx': '\x02li'.padEnd(162, '\0'),
        }),
    ],
    [
      'with packages unpacked in place',
      async () =>
        changed({
          ...under(`packages/${first.no}/${first.no}/`, await unpack(entries[first.package])),
          ...under('packages/', await unpack(entries[second.package])),
          [first.package]: undefined,
        }),
    ],
    ['with its ZIP file in its folder', () => changed({ '原告证据.zip': original })],
    ['with its ZIP file beside its folder', () => pack({ ...under('it/', entries), 'it.zip': original })],
    [
      'with a garbled name',
      () =>
        changed({
          [volume.path]: undefined,
          [volume.path.replace('证据册', '璇佹嵁鍐')]: entries[volume.path],
        }),
    ],
    ['wrapped twice', async () => deflated('附件.dat', await pack({ 'it.zip': original }))],
  ])('%s, and its content can be read again', async (_how, make) => {
    const items = new Map();
    const onRead = (sha256, item) => items.set(sha256, item);
    expect(summary(await check(make(), { trust, onRead }))).toEqual(CLEAN);
    const chunks = [];
    const sink = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
    await items.get(sha256Hex(Buffer.from('借款人民币壹万元整'))).pipeTo(sink);
    expect(Buffer.concat(chunks).toString()).toBe('借款人民币壹万元整');
  });

  test('as a folder on disk', async () => {
    const folder = scratchFolder();
    await unpackTo(folder, original);
    writeFileSync(join(folder, 'it.zip'), original);
    const checked = await withPackage(folder, (source) => verifyDownload(source, { trust, createDigester }));
    expect([summary(checked), checked.report.ignored]).toEqual([CLEAN, ['it.zip']]);
  });
});

test.each([
  ['unsignedBundle', () => changed(Object.fromEntries(Object.values(BUNDLE_ENTRY).map((path) => [path])))],
  ['severalBundles', () => pack({ ...under('a/', entries), ...under('b/', entries) })],
  ['bundleInside', () => pack({ 'it.zip': original, [volume.path]: '%PDF-' })],
  ['notPackage', () => original.subarray(0, 5000)],
])('no verdict is given, and the reason is %s', async (code, make) => {
  const { report } = await check(make());
  expect([report.verdict, faultsOf(report)[0].code]).toEqual(['unreadable', code]);
});

describe('packages without a manifest', () => {
  test('are each checked, and the other files are named', async () => {
    const { reports, unchecked } = await check(
      pack({
        '1-证据目录.pdf': '%PDF-',
        [first.package]: entries[first.package],
        [second.package]: 'cut',
        ...under('packages/third/', await unpack(stranger)),
      }),
    );
    expect(reports.map(({ name, verdict }) => [name, verdict])).toEqual([
      [`${first.no}.zip`, 'verified'],
      [`${second.no}.zip`, 'unreadable'],
      ['third', 'verified'],
    ]);
    expect(unchecked).toEqual(['1-证据目录.pdf']);
  });

  test("one package's folder may hold its own ZIP file, and no other", async () => {
    const folder = scratchFolder();
    await unpackTo(folder, stranger);
    const verdictWith = async (zip) => {
      writeFileSync(join(folder, 'it.zip'), zip);
      return (await withPackage(folder, (source) => verifyDownload(source, { trust, createDigester }))).report
        .verdict;
    };
    expect([await verdictWith(stranger), await verdictWith(entries[first.package])]).toEqual([
      'verified',
      'altered',
    ]);
  });
});

test('an edition that is downloaded after the signing key was replaced is still intact', async () => {
  await platform.operator.call('rotateSigningKey', { purpose: 'package' });
  const later = await holder.call('downloadBundle', { id });
  expect((await unpack(later))[BUNDLE_ENTRY.manifest]).toEqual(entries[BUNDLE_ENTRY.manifest]);
  expect((await check(later, {})).report.verdict).toBe('unknownSigner');
  expect(summary(await check(later, { trust: await trustOf(platform) }))).toEqual(CLEAN);
});
