// The verifier and outside tools, on packages from the real server.
import { generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as proof from '#proof';
import { withPackage } from '../../src/cli/package-source';
import { createDigester } from '../../src/server/digests/digester';
import { signPdf } from '../../src/server/pdf/sign';
import { pack, trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { flipBit } from '../support/property';
import { scratchFolder } from '../support/scratch';
import { digestsOf, lacks, shell } from '../support/tools';

const { ENTRY, sha256Hex, toBytes } = proof;
const FILE = 'files/001-original.txt';
const CONTENT = '借款人民币壹万元整';

const platform = await startPlatform();
const holder = await platform.addAccount();
const trust = await trustOf(platform);
const download = ({ no }) => holder.call('downloadPackage', { attestationNo: no });
const record = await holder.attest(CONTENT, '借条.txt');
const other = await unpack(await download(await holder.attest('other content')));
const original = await download(record);
const entries = await unpack(original);

const check = async (changes, finish) => verify(await pack({ ...entries, ...changes }, finish), trust);
const spkiOf = (key) => key.export({ type: 'spki', format: 'der' });
const realKey = {
  privateKey: platform.services.keyring.package.privateKey,
  spki: proof.decodePem('PUBLIC KEY', trust.signers[0].publicKey)[0],
};

/** The changes, with a list and a signature that agree with them. */
function signedAgain(changes, { privateKey, spki } = realKey) {
  const listed = Object.entries({ ...entries, ...changes })
    .filter(([path, content]) => content && path !== ENTRY.checksums && path !== ENTRY.signature)
    .map(([path, content]) => ({ path, sha256: sha256Hex(Buffer.from(content)) }));
  const list = toBytes(proof.encodeChecksums(listed));
  const signature = proof.encodePackageSignature(spki, sign(null, list, privateKey));
  return { ...changes, [ENTRY.checksums]: list, [ENTRY.signature]: signature };
}

const adding = (path, content, options) => (zip) => {
  zip.addBuffer(Buffer.from(content), path, options);
  zip.end();
};

describe('an untouched package', () => {
  test('holds the documented entries, and is verified', async () => {
    expect(Object.keys(entries).sort()).toEqual([...Object.values(ENTRY), FILE].sort());
    const report = await verify(original, trust);
    expect(report.verdict).toBe('verified');
    expect(report.checks.map(({ status }) => status)).toEqual(Array(8).fill('passed'));
    expect(report.checks.find(({ name }) => name === 'timestamp').findings[0].code).toBe('timeSelfIssued');
    expect(report.manifestSha256).toBe(record.proof.manifestSha256);
    expect(report.manifest.files).toMatchObject([{ path: FILE, name: '借条.txt', ...digestsOf(CONTENT) }]);
  });

  test.each([
    ['nothing', undefined],
    ['the timestamp alone', { ...trust, logs: [], signers: [] }],
    ['all but the log', { ...trust, logs: [] }],
    ['all but the package key', { ...trust, signers: [] }],
  ])('has an unknown signer for one who trusts %s', async (_what, given) => {
    expect(await verify(original, given)).toMatchObject({ verdict: 'unknownSigner', faults: [] });
  });

  test('is verified when packed again', async () => {
    expect((await check(signedAgain({}))).verdict).toBe('verified');
  });

  test('is verified when it holds only a digest', async () => {
    const { id } = await holder.call('attestDigest', { name: 'Draft', sm3: 'ab'.repeat(32) });
    const { verdict, manifest } = await verify(await download(await holder.settled(id)), trust);
    expect([verdict, manifest.files, manifest.digest]).toEqual(['verified', [], { sm3: 'ab'.repeat(32) }]);
  });
});

describe.each(Object.keys(entries))('%s', (path) => {
  const expectAltered = ({ verdict, faults }, fault) => {
    expect(verdict).toBe('altered');
    expect(faults).toContain(fault);
  };

  test('changed', async () => {
    const own = { [ENTRY.checksums]: 'checksums invalid', [ENTRY.signature]: 'signature invalid' }[path];
    const report = await check({ [path]: Buffer.concat([entries[path], Buffer.from('\n')]) });
    expectAltered(report, `${own ?? 'checksums changed'} ${path}`);
  });

  test('missing or renamed', async () => {
    expectAltered(await check({ [path]: undefined }), `checksums missing ${path}`);
    expectAltered(
      await check({ [path]: undefined, [`${path}2`]: entries[path] }),
      `checksums missing ${path}`,
    );
  });

  test('listed twice', async () => {
    expectAltered(await check({}, adding(path, entries[path])), `archive twice ${path}`);
  });
});

describe('other changes', () => {
  test.each(['extra.txt', 'files/002-original.txt', 'proof/x.tsr', 'MANIFEST.JSON'])(
    'an added %s',
    async (path) => {
      const { verdict, faults } = await check({ [path]: '' });
      expect([verdict, faults[0]]).toEqual(['altered', `checksums added ${path}`]);
    },
  );

  test('a link in place of a file', async () => {
    const { faults } = await check({ [FILE]: undefined }, adding(FILE, CONTENT, { mode: 0o120777 }));
    expect(faults).toContain(`archive damaged ${FILE}`);
  });

  function withGapBeforeDirectory() {
    const offsetField = original.length - 6;
    const directory = original.readUInt32LE(offsetField);
    const bytes = Buffer.concat([
      original.subarray(0, directory),
      Buffer.alloc(40),
      original.subarray(directory),
    ]);
    bytes.writeUInt32LE(directory + 40, offsetField + 40);
    return bytes;
  }

  /** Tools stop at the end of a compressed stream, whatever size the headers give. */
  async function withDataAfterDeflate() {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { dataDescriptor: false });
    for (const [path, content] of Object.entries(entries)) {
      const stored = Buffer.concat([deflateRawSync(content), Buffer.from(path === FILE ? 'hidden' : '')]);
      const raw = {
        passThrough: true,
        compressionMethod: 8,
        uncompressedSize: content.length,
        crc32: crc32(content),
      };
      await zip.add(path, new Uint8ArrayReader(new Uint8Array(stored)), raw);
    }
    return zip.close();
  }

  test('data after the end of a compressed entry', async () => {
    expect((await verify(await withDataAfterDeflate(), trust)).faults).toEqual([
      `archive damaged ${FILE}`,
      `checksums changed ${FILE}`,
      `manifest changed ${FILE}`,
    ]);
  });

  test.each([
    [
      'in an extra field',
      async () => {
        const zip = new ZipWriter(new Uint8ArrayWriter());
        const extraField = new Map([[0x4242, new Uint8Array(2000)]]);
        for (const [path, content] of Object.entries(entries)) {
          await zip.add(
            path,
            new Uint8ArrayReader(new Uint8Array(content)),
            path === FILE ? { extraField } : {},
          );
        }
        return zip.close();
      },
    ],
    ['appended', () => Buffer.concat([original, Buffer.from('hidden')])],
    ['prepended', () => Buffer.concat([Buffer.from('hidden'), original])],
    ['behind another ZIP file', async () => Buffer.concat([await pack({ [FILE]: 'forged' }), original])],
    ['before the directory', withGapBeforeDirectory],
    ...Object.entries({
      'a page': '<html>已还清',
      'a PDF': '%PDF-1.7',
      'a ZIP entry': 'PK\x03\x04',
      'a long text': 'word '.repeat(2000),
    }).map(([what, text]) => [
      `${what} in a comment`,
      () => pack(entries, (zip) => zip.end({ comment: Buffer.from(text) })),
    ]),
  ])('data outside the entries: %s', async (_where, make) => {
    expect(await verify(await make(), trust)).toMatchObject({
      verdict: 'altered',
      faults: ['archive irregular'],
    });
  });

  test('every failure is reported at once', async () => {
    const { faults } = await check({ [FILE]: 'forged', [ENTRY.custody]: undefined, 'note.txt': 'x' });
    expect(faults).toEqual([
      'checksums added note.txt',
      `checksums missing ${ENTRY.custody}`,
      `checksums changed ${FILE}`,
      `manifest changed ${FILE}`,
      `custody missing ${ENTRY.custody}`,
    ]);
  });

  test('no flipped bit throws, or verifies with other content', async () => {
    // Small entries leave mostly ZIP structure, which is where a flip could go unnoticed.
    const small = { ...entries, ...signedAgain({ [ENTRY.verifier]: 'x', [ENTRY.readme]: 'x' }) };
    const bytes = await pack(small);
    const headers = [...bytes.toString('latin1').matchAll(/PK\p{Cc}{2}/gu)];
    const flips = fc.tuple(fc.constantFrom(...headers.map(({ index }) => index)), fc.nat(70), fc.nat(7));
    const digests = (files) =>
      Object.entries(files).map(([path, data]) => [path, sha256Hex(Buffer.from(data))]);
    const verdicts = new Set();
    for (const [header, offset, bit] of fc.sample(flips, { seed: 6962, numRuns: 80 })) {
      const flipped = flipBit(bytes, header + offset, bit);
      const { verdict } = await verify(flipped, trust);
      verdicts.add(verdict);
      if (verdict === 'verified') expect(digests(await unpack(flipped))).toEqual(digests(small));
    }
    expect([...verdicts].sort()).toEqual(['altered', 'unreadable', 'verified']);
  });

  test.each([
    ['empty', () => Buffer.alloc(0)],
    ['a PDF', () => entries[ENTRY.certificate]],
    ['cut in half', () => original.subarray(0, original.length >> 1)],
    ['one byte short', () => original.subarray(0, -1)],
    ['another kind of ZIP', () => pack({ 'a.txt': 'a' })],
  ])('input that is %s is unreadable', async (_what, make) => {
    expect(await verify(await make(), trust)).toMatchObject({
      verdict: 'unreadable',
      faults: ['archive notPackage'],
    });
  });
});

describe('zipped again', () => {
  const padded = (start) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(200)]);
  const APPLE_DOUBLE = Buffer.concat([
    Buffer.from('\0\x05\x16\x07\0\x02\0\0Mac OS X        \0\x02'),
    // The Finder's information, then an empty resource fork.
    Buffer.from('000000090000003200000020' + '000000020000005200000000', 'hex'),
    Buffer.alloc(32, 'TEXT'),
  ]);
  function withResourceFork(fork) {
    const bytes = Buffer.concat([APPLE_DOUBLE, fork]);
    bytes.writeUInt32BE(fork.length, 46);
    return bytes;
  }
  const DS_STORE = padded('\0\0\0\x01Bud1');
  const THUMBS = padded('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');
  const PICTURE = padded('\x89PNG\r\n\x1a\n');
  const renamed = (rename) => Object.entries(entries).map(([path, content]) => [rename(path), content]);
  const inTop = renamed((path) => `top/${path}`);

  /** Writes each name as it is given. One in Latin-1 stands for its bytes, and may have a second name. */
  async function zipOf(list) {
    const zip = new ZipWriter(new Uint8ArrayWriter(), { level: 0, useUnicodeFileNames: false });
    const names = [];
    for (const [name, content = '', unicodeName] of list) {
      const raw = Buffer.from(name, 'latin1');
      const head = Buffer.from([1, 0, 0, 0, 0]);
      head.writeUInt32LE(crc32(raw), 1);
      const second = unicodeName && new Map([[0x7075, Buffer.concat([head, Buffer.from(unicodeName)])]]);
      await zip.add(String(names.push(raw)), new Uint8ArrayReader(new Uint8Array(Buffer.from(content))), {
        encodeText: (_text, kind) => (kind === 'filename' ? raw : undefined),
        extraField: second,
      });
    }
    return zip.close();
  }
  const verifyList = async (list) => verify(await zipOf(list), trust);

  // 证据乗 in GBK, whose last byte is a backslash.
  const GBK = '\xd6\xa4\xbe\xdd\x81\x5c';
  test.each([
    ['a top folder', [['top/'], ['top/proof/'], ...inTop]],
    ['several folders above it', renamed((path) => `/Users/a b/files/${path}`)],
    ['./', [['./'], ['./files/'], ...renamed((path) => `./${path}`)]],
    ['backslashes', [['top\\files\\'], ...renamed((path) => `top\\${path.replace('/', '\\')}`)]],
    ['a folder named in GBK', [[`${GBK}/`], ...renamed((path) => `${GBK}/${path}`)]],
    [
      'a long folder named in both GBK and Unicode',
      Object.entries(entries).map(([path, content]) => [
        `${GBK.repeat(30)}/${path}`,
        content,
        `${'证据乗'.repeat(30)}/${path}`,
      ]),
    ],
  ])('with %s, it is verified', async (_how, list) => {
    const { verdict, faults, ignored } = await verifyList(list);
    expect([verdict, faults, ignored]).toEqual(['verified', [], undefined]);
  });

  test.each([
    ['a comment', (zip) => zip.end({ comment: Buffer.from('好压 www.example.com\r\n\0') })],
    ['a comment in UTF-16', (zip) => zip.end({ comment: Buffer.from('\ufeff一份证据 v2', 'utf16le') })],
    ['a comment on an entry', adding('.DS_Store', '', { fileComment: '请查收' })],
  ])('with %s, it is verified, and that is listed as ignored', async (_what, finish) => {
    const { verdict, ignored } = await check({}, finish);
    expect([verdict, ignored[0]]).toEqual(['verified', '(ZIP comment)']);
  });

  test('with zeros that fill its last block, it is verified', async () =>
    expect((await verify(Buffer.concat([original, Buffer.alloc(9000)]), trust)).verdict).toBe('verified'));

  describe('inside another ZIP file', () => {
    const wrap = (bytes, beside = {}) => pack(beside, adding('附件/证据(1).dat', bytes));

    test('it is checked by its content, also when large or wrapped twice', async () => {
      const large = await download(await holder.attest(randomBytes(18 * 2 ** 20)));
      for (const bytes of [original, large, await wrap(original)]) {
        const report = await verify(await wrap(bytes, { '附件/.DS_Store': DS_STORE }), trust);
        expect(report).toMatchObject({ verdict: 'verified', ignored: ['附件/.DS_Store'] });
        expect(report.checks[0].findings[0]).toMatchObject({ code: 'wrapped', file: '附件/证据(1).dat' });
      }
    });

    test.each([
      ['changed', async () => wrap(await pack({ ...entries, [FILE]: 'forged' }))],
      ['beside a picture named as litter', () => wrap(original, { 'Thumbs.db': PICTURE })],
      ['behind other data', async () => Buffer.concat([PICTURE, await wrap(original)])],
    ])('it is altered if %s', async (_what, make) =>
      expect((await verify(await make(), trust)).verdict).toBe('altered'),
    );

    test('beside other files, it is recognised and no verdict covers them', async () => {
      const letter = await pack({ 'word/document.xml': 'x' });
      const faultsOf = async (bytes) => (await verify(await wrap(bytes, { 'a.docx': letter }), trust)).faults;
      expect(await faultsOf(original)).toEqual(['archive packagesInside']);
      expect(await faultsOf(letter)).toEqual(['archive notPackage']);
    });
  });

  test('litter is listed as ignored', async () => {
    const litter = [
      ['__MACOSX/._top', APPLE_DOUBLE],
      [`__MACOSX/top/files/._001-original.txt`, APPLE_DOUBLE],
      ['.DS_Store', DS_STORE],
      ['top/._manifest.json', APPLE_DOUBLE],
      ['top/proof/.DS_Store', ''],
      ['top/files/Thumbs.db', THUMBS],
      ['top/desktop.ini', Buffer.from('\ufeff\r\n[.ShellClassInfo]\r\nIconResource=x', 'utf16le')],
      ['top/Icon\r', ''],
      ['__MACOSX/top/._Icon\r', withResourceFork(Buffer.concat([PICTURE, Buffer.alloc(2 ** 20, 1)]))],
      ['top/files/Icon_', ''],
      ['top/files/~$1-original.docx', Buffer.from('\x02li'.padEnd(162, '\0'))],
      ['top/.localized', ''],
      ['top/.nomedia', ''],
      ['top/.~lock.README.txt#', ',li,pc,02.03.2026 10:00,file:///home/li/.config/libreoffice/4;'],
      ['top/README.txt:Zone.Identifier', '[ZoneTransfer]\r\nZoneId=3\r\n'],
    ];
    expect(await verifyList([['__MACOSX/'], ['__MACOSX/top/'], ...litter, ...inTop])).toMatchObject({
      verdict: 'verified',
      // A name that is not marked as Unicode is read in code page 437.
      ignored: litter.map(([name]) => name.replace(/^top\//, '').replace('\r', '♪')),
    });
  });

  test.each([
    ['a picture named as litter', 'top/files/Thumbs.db', PICTURE],
    ['a picture named as an icon', 'top/Icon_', PICTURE],
    ['a few words named as a marker', 'top/.nomedia', '已还清'],
    ['a few words named as litter', 'top/files/._001-original.txt', '已还清'],
    [
      'a PDF behind a header',
      '__MACOSX/top/._certificate.pdf',
      Buffer.concat([APPLE_DOUBLE, entries[ENTRY.certificate]]),
    ],
    [
      'words behind a header',
      'top/files/._001-original.txt',
      Buffer.concat([APPLE_DOUBLE, toBytes('已还清')]),
    ],
    [
      'words behind a header among litter',
      '__MACOSX/top/._a.txt',
      Buffer.concat([APPLE_DOUBLE, toBytes('已还清')]),
    ],
    ['words named as a lock file', 'top/~$a.txt', '1. 借款已于三月还清，利息另计'],
    ['a Word file', 'top/Thumbs.db', Buffer.concat([THUMBS, Buffer.from('WordDocument', 'utf16le')])],
    ['litter of a size that none has', 'top/.DS_Store', Buffer.concat([DS_STORE, Buffer.alloc(2 ** 20)])],
    ['a file among litter', '__MACOSX/top/files/002-original.png', PICTURE],
    ['a folder named as litter', 'top/.DS_Store/receipt.png', PICTURE],
    ['litter in a folder of its own', 'top/debt repaid/.DS_Store', DS_STORE],
    ['litter that climbs out', '__MACOSX/../../._a', APPLE_DOUBLE],
    ['a folder with content', 'top/files/', 'forged'],
    ['a file beside the top folder', FILE, 'forged'],
    ['a second manifest beside it', 'other/manifest.json', other[ENTRY.manifest]],
    ['a path that climbs back in', `top/proof/../${FILE}`, 'forged'],
  ])('%s is an alteration', async (_what, name, content) => {
    const { verdict, faults, ignored } = await verifyList([...inTop, [name, content]]);
    expect([verdict, ignored]).toEqual(['altered', undefined]);
    expect(faults[0]).toContain(name.replace(/^top\//, ''));
  });

  test.each([`top/./${FILE}`, `top//${FILE}`, `top\\${FILE}`, `./top/${FILE}`])(
    '%s is a second entry for one path',
    async (name) => {
      expect((await verifyList([[name, 'forged'], ...inTop])).faults).toEqual([`archive twice ${FILE}`]);
    },
  );

  test('a file outside the top folder does not stand in for one inside', async () => {
    const list = renamed((path) => (path === FILE ? path : `top/${path}`));
    expect((await verifyList(list)).faults).toContain(`manifest missing ${FILE}`);
  });

  test('litter whose other name is an original is an alteration', async () => {
    const { faults } = await verifyList([...inTop, [`top/${FILE}`, DS_STORE, 'top/.DS_Store']]);
    expect(faults).toEqual(['archive irregular']);
  });

  test('two packages side by side are not taken for one', async () => {
    const second = Object.entries(other).map(([path, content]) => [`second/${path}`, content]);
    expect((await verifyList([...inTop, ...second])).faults).toEqual(['archive severalPackages']);
  });
});

describe('a certificate on its own', () => {
  const pdf = entries[ENTRY.certificate];
  const { manifestSha256 } = record.proof;
  const signers = async () => (await platform.visitor.call('listCertificateSigners')).fingerprints;

  test("is genuine only with the platform's key", async () => {
    expect(proof.recogniseCertificate(pdf, await signers())).toEqual({ verdict: 'genuine', manifestSha256 });
    const { privateKey, publicPart } = platform.services.keyring.timestamp;
    const reason = proof.certificateReason(manifestSha256);
    const forged = await signPdf(
      pdf,
      { privateKey, publicPart },
      { name: 'Yinzheng', reason, at: new Date() },
    );
    expect(proof.recogniseCertificate(forged, await signers()).verdict).toBe('unknownSigner');
  });

  test.each([
    ['a changed byte', flipBit(pdf, 500, 0)],
    ['an addition', Buffer.concat([pdf, Buffer.from('\n% more')])],
    [
      "another record's digest",
      Buffer.from(pdf.toString('latin1').replace(manifestSha256, sha256Hex(other[ENTRY.manifest])), 'latin1'),
    ],
  ])('is altered by %s', async (_what, bytes) => {
    expect(proof.recogniseCertificate(bytes, await signers()).verdict).toBe('altered');
  });

  test('is not seen in another PDF', async () => {
    expect(proof.recogniseCertificate(toBytes('%PDF-1.7'), await signers())).toBeUndefined();
  });
});

describe('a list that is signed again', () => {
  test.each([
    ['log', ENTRY.inclusionProof],
    ['timestamp', ENTRY.timestamp],
    ['custody', ENTRY.custody],
    ['certificate', ENTRY.certificate],
  ])("does not make another record's %s fit", async (name, path) => {
    const fault = `${name} invalid ${path}`;
    expect((await check({ [path]: other[path] })).faults).toEqual([`checksums changed ${path}`, fault]);
    expect(await check(signedAgain({ [path]: other[path] }))).toMatchObject({
      verdict: 'altered',
      faults: [fault],
    });
  });

  test('does not cover for a changed or added file, or an extended certificate', async () => {
    const pdf = Buffer.concat([entries[ENTRY.certificate], Buffer.from('\n% more')]);
    const { faults } = await check(
      signedAgain({ [FILE]: 'forged', 'files/x': 'x', [ENTRY.certificate]: pdf }),
    );
    expect(faults).toEqual([
      'manifest added files/x',
      `manifest changed ${FILE}`,
      'certificate invalid certificate.pdf',
    ]);
  });

  test('with other keys throughout has an unknown signer', async () => {
    const { privateKey, publicKey } = generateKeyPairSync('ed25519');
    const key = { origin: record.proof.logOrigin, publicKey: spkiOf(publicKey).subarray(-32) };
    const root = proof.leafHash(Buffer.from(record.proof.manifestSha256, 'hex'));
    const note = proof.signCheckpoint({ size: 1, root }, key, (body) => sign(null, body, privateKey));
    const log = {
      [ENTRY.logKey]: `${proof.encodeLogKey(key)}\n`,
      [ENTRY.inclusionProof]: proof.encodeInclusionProof({ index: 0, hashes: [], note }),
    };
    const { verdict, checks } = await check(signedAgain(log, { privateKey, spki: spkiOf(publicKey) }));
    const untrusted = checks.filter(({ status }) => status === 'untrusted').map(({ name }) => name);
    expect([verdict, untrusted]).toEqual(['unknownSigner', ['signature', 'log']]);
  });

  test('does not pass a change off as a later format', async () => {
    const manifest = entries[ENTRY.manifest].toString().replace('evidence/1', 'evidence/2');
    expect((await check(signedAgain({ [ENTRY.manifest]: manifest }))).verdict).toBe('altered');
  });
});

describe.skipIf(lacks('sh', 'unzip', 'sha256sum', 'openssl', 'pdfsig'))('outside tools', () => {
  function unzipped(changes = {}) {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'package.zip'), original);
    shell('unzip -q package.zip -d top', folder);
    for (const [path, content] of Object.entries(changes)) writeFileSync(join(folder, 'top', path), content);
    return join(folder, 'top');
  }
  const commands = entries[ENTRY.readme].toString().match(/(?<=^ {4})\S.*/gm);

  test("run the README's commands", () => {
    const output = shell(commands.join('\n'), unzipped());
    const { sha256, sm3 } = digestsOf(CONTENT);
    const expected = [`${FILE}: OK`, 'Signature Verified Successfully', 'Verification: OK', sha256, sm3];
    for (const text of [...expected, trust.signers[0].publicKey]) expect(output).toContain(text);
  });

  test.each([
    ['sha256sum', { [FILE]: 'forged' }],
    ['test', { 'extra.txt': 'x' }],
    [
      'openssl pkeyutl',
      { ...signedAgain({ [FILE]: 'forged' }), [ENTRY.signature]: entries[ENTRY.signature] },
    ],
    ['openssl ts -verify', signedAgain({ [ENTRY.manifest]: other[ENTRY.manifest] })],
  ])('catch a change at %s', (failing, changes) => {
    const folder = unzipped(changes);
    const run = () => commands.forEach((command) => shell(command, folder));
    expect(run).toThrow(new RegExp(`^${failing} `));
  });

  test('accept and read the certificate', () => {
    const folder = unzipped();
    // Its exit status also reflects trust in the issuer, so only its words are read.
    const signature = shell('pdfsig -no-ocsp certificate.pdf || true', folder);
    for (const text of ['Signature is Valid', 'Total document signed', 'ETSI.CAdES.detached']) {
      expect(signature).toContain(text);
    }
    const text = shell('pdftotext certificate.pdf -', folder).replace(/\s/g, '');
    const words = ['电子数据保全证书', '示例律师事务所', '借条.txt', '没有独立第三方作证', record.no];
    for (const part of [...words, record.sha256, record.sm3, record.proof.manifestSha256]) {
      expect(text).toContain(part);
    }
  });

  const PYTHON = `python3 -c "import shutil; shutil.make_archive('../again', 'zip', '..', 'top')"`;
  for (const [command, ignored] of [
    ['zip -qr ../again.zip .'],
    ['zip -qr -fz ../again.zip .'],
    ['zip -qr -fd ../again.zip .'],
    ['zip -qr -s 1g ../again.zip .'],
    ['zip -qr ../again.zip . && echo 请查收 | zip -qz ../again.zip', ['(ZIP comment)']],
    [PYTHON],
    ['jar cf ../again.zip .', ['META-INF/MANIFEST.MF']],
  ]) {
    test.skipIf(lacks(command.split(' ')[0]))(`${command} makes one that is verified`, async () => {
      const folder = unzipped();
      shell(command, folder);
      const report = await verify(readFileSync(join(folder, '../again.zip')), trust);
      expect([report.verdict, report.faults, report.ignored]).toEqual(['verified', [], ignored]);
    });
  }

  test.skipIf(lacks('zip'))('zip with a password makes one that is unreadable, and not altered', async () => {
    const folder = unzipped();
    shell('zip -qr -P secret ../again.zip .', folder);
    expect(await verify(readFileSync(join(folder, '../again.zip')), trust)).toMatchObject({
      verdict: 'unreadable',
      faults: ['archive unsupportedZip'],
    });
  });

  test('unzip makes a folder that is verified, until something in it changes', async () => {
    const reportOn = (folder) =>
      withPackage(folder, (source) => proof.verifyPackage(source, { trust, createDigester }));
    expect(await reportOn(unzipped({ '.DS_Store': '' }))).toMatchObject({
      verdict: 'verified',
      ignored: ['.DS_Store'],
    });
    const [linked, extended] = [unzipped(), unzipped()];
    symlinkSync('../manifest.json', join(linked, 'files/.DS_Store'));
    mkdirSync(join(extended, 'debt repaid'));
    for (const folder of [unzipped({ [FILE]: 'forged' }), unzipped({ 'a.txt': '' }), linked, extended])
      expect((await reportOn(folder)).verdict).toBe('altered');
  });
});
