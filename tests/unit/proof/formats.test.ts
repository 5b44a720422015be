import { generateKeyPairSync, sign } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as proof from '#proof';
import { flipBit, forAll } from '../../support/property';
import { digestsOf } from '../../support/tools';

const { canonicalJson, toBytes, toText } = proof;
const AT = '2026-03-01T09:30:00.000Z';
const anyText = fc.string({ unit: 'binary' });
const { publicKey, privateKey } = generateKeyPairSync('ed25519');
const spki = new Uint8Array(publicKey.export({ type: 'spki', format: 'der' }));

describe('a manifest', () => {
  const party = { id: '1', name: '张三' };
  const file = {
    path: 'files/a.txt',
    name: 'a',
    role: 'original',
    mediaType: 'x/y',
    bytes: 1,
    ...digestsOf('a'),
  };
  const manifest = {
    ...{ format: 'yinzheng-evidence/1', no: 'YZ', type: 'file', salt: '00', outcome: 'complete' },
    ...{ platform: party, actor: party, holder: { ...party, nameVerified: false } },
    times: { requestedAt: AT, startedAt: AT, finishedAt: AT },
    ...{ source: { method: 'upload' }, warnings: [], files: [file] },
  };
  const text = toText(proof.encodeManifest(manifest));

  test('is canonical JSON, and keeps any text', () => {
    expect(text).toMatch(/^\{"actor":\{"id":"1","name":"张三"\},"files":\[\{"bytes":1,"mediaType":/);
    forAll(anyText, (onBehalfOf) => {
      const given = { ...manifest, onBehalfOf };
      expect(proof.parseManifest(proof.encodeManifest(given))).toEqual(given);
    });
  });

  test('may have unknown fields and roles', () => {
    const later = { ...manifest, future: [1], files: [{ ...file, role: 'hologram', future: true }] };
    expect(proof.parseManifest(toBytes(canonicalJson(later))).files).toEqual([{ ...file, role: 'hologram' }]);
  });

  test.each([
    ['a duplicate key', text.replace('"no":', '"no":"other","no":')],
    ['a space', `${text} `],
    ['an escape', text.replace('张', '\\u5f20')],
    ['another spelling of a number', text.replace('"bytes":1', '"bytes":1.0')],
  ])('is refused with %s', (_what, spelt) => {
    expect(() => proof.parseManifest(toBytes(spelt))).toThrow('Not canonical JSON');
  });

  test.each(['files/../x', '/files/x', 'manifest.json', 'files/甲', 'files/A.TXT'])(
    'cannot also list %s',
    (path) => {
      expect(() => proof.encodeManifest({ ...manifest, files: [file, { ...file, path }] })).toThrow('files');
    },
  );
});

describe('a custody chain', () => {
  function linesFor(details) {
    let head = proof.EMPTY_CUSTODY;
    return details.map((detail) => {
      const next = proof.extendCustody(head, { no: 'YZ', at: AT, event: 'viewed', detail });
      head = next.head;
      return `${next.line}\n`;
    });
  }

  test('links each event to the digest of the line before', () => {
    const first = `{"at":"${AT}","detail":"a","event":"viewed","no":"YZ","prev":"${'0'.repeat(64)}","seq":0}`;
    const lines = linesFor(['a', 'b']);
    expect([lines[0], JSON.parse(lines[1]).prev]).toEqual([`${first}\n`, digestsOf(first).sha256]);
  });

  test('is read back, and breaks if an event is dropped, repeated or edited', () => {
    forAll(fc.array(anyText, { minLength: 2 }), fc.nat(), (details, pick) => {
      const lines = linesFor(details);
      expect(proof.parseCustody(lines.join('')).map(({ detail }) => detail)).toEqual(details);
      const at = pick % (lines.length - 1);
      const edited = lines.with(at, lines[at].replace('"viewed"', '"edited"'));
      for (const wrong of [lines.toSpliced(at, 1), lines.toSpliced(at, 0, lines[at]), edited]) {
        expect(() => proof.parseCustody(wrong.join(''))).toThrow('The chain breaks');
      }
    });
  });
});

describe('a trust file', () => {
  const trust = {
    format: 'yinzheng-trust/1',
    logs: [{ key: proof.encodeLogKey({ origin: 'log', publicKey: spki.subarray(-32) }) }],
    signers: [{ publicKey: proof.encodePem('PUBLIC KEY', spki) }],
    authorities: [],
    witnesses: [],
  };
  const text = proof.encodeTrust(trust);
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');

  test.each([
    ['a byte order mark', toBytes(`\ufeff${text}`)],
    ['CRLF', toBytes(text.replaceAll('\n', '\r\n'))],
    ['UTF-16LE', utf16()],
    ['UTF-16BE', utf16().swap16()],
  ])('keeps its keys and fingerprint with %s', (_what, bytes) => {
    expect(proof.parseTrust(bytes)).toEqual(trust);
    expect(proof.trustFingerprint(proof.parseTrust(bytes))).toBe(digestsOf(text).sha256);
  });

  test.each([
    ['empty', '\n'],
    ['not valid JSON', text.slice(0, -5)],
    ['format is not', 'null'],
    ['format is not', '{}'],
    ['format is not', text.replace('trust/1', 'trust/3')],
    ['field witnesses ', text.replace('witnesses', 'others')],
    ['field logs.0.key ', text.replace('log+', 'x+')],
    ['field signers.0.publicKey ', text.replace('BEGIN', '')],
  ])('is refused with the reason: %s', (reason, given) => {
    expect(proof.readTrust(toBytes(given)).problem.en).toContain(reason);
    expect(proof.parseTrust(toBytes(given))).toBeUndefined();
  });
});

describe('the list of checksums', () => {
  const { sha256 } = digestsOf('a');
  const list = `${sha256}  files/a.txt\n`;
  const signature = proof.encodePackageSignature(spki, sign(null, toBytes(list), privateKey));

  test('has the one form that sha256sum writes', () => {
    expect(proof.encodeChecksums([{ path: 'files/a.txt', sha256 }])).toBe(list);
    expect(proof.parseChecksums(list)).toEqual([{ path: 'files/a.txt', sha256 }]);
    for (const wrong of ['', list.trim(), `${list}\n`, list.replace('\n', '\r\n'), list.toUpperCase()]) {
      expect(() => proof.parseChecksums(wrong)).toThrow('line');
    }
  });

  test('and its signature cannot change by a bit', () => {
    expect(proof.openPackageSignature(signature, toBytes(list))).toEqual(spki);
    forAll(fc.nat(), fc.nat(6), (position, bit) => {
      const flipped = (text) => flipBit(toBytes(text), position, bit);
      expect(() => proof.openPackageSignature(signature, flipped(list))).toThrow('The signature is wrong');
      expect(() => proof.openPackageSignature(toText(flipped(signature)), toBytes(list))).toThrow();
    });
  });
});
