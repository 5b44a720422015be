import { generateKeyPairSync, sign } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as proof from '#proof';
import { flipBit, forAll } from '../../support/property';

function logNamed(origin) {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const key = {
    origin,
    publicKey: new Uint8Array(publicKey.export({ type: 'spki', format: 'der' }).subarray(-32)),
  };
  return { key, note: (tree) => proof.signCheckpoint(tree, key, (body) => sign(null, body, privateKey)) };
}

const log = logNamed('example/log');
const TREE = { size: 2 ** 40, root: new Uint8Array(32) };
const NOTE = log.note(TREE);

test('a checkpoint has the C2SP form, and opens beside a witness', () => {
  expect(NOTE).toMatch(/^example\/log\n1099511627776\nA{43}=\n\n— example\/log \S{92}\n$/);
  const witnessed = NOTE + logNamed('witness').note(TREE).split('\n\n')[1];
  expect(proof.openCheckpoint(witnessed, log.key)).toEqual({ origin: 'example/log', ...TREE });
});

test('a checkpoint is refused with another key, or any bit changed', () => {
  expect(() => proof.openCheckpoint(NOTE, logNamed('example/log').key)).toThrow('did not sign');
  forAll(fc.nat(), fc.nat(7), (position, bit) => {
    const changed = Buffer.from(flipBit(proof.toBytes(NOTE), position, bit)).toString();
    expect(() => proof.openCheckpoint(changed, log.key)).toThrow();
  });
});

test('a verifier key is read back, but not under another name', () => {
  const text = proof.encodeLogKey(log.key);
  expect(proof.parseLogKey(text)).toEqual(log.key);
  for (const wrong of ['', `x${text}`, `${text}\n`])
    expect(() => proof.parseLogKey(wrong)).toThrow('verifier key');
});

test('an inclusion proof is read back, with or without extra data', () => {
  const hashes = fc.array(fc.uint8Array({ minLength: 32, maxLength: 32 }));
  forAll(fc.record({ index: fc.maxSafeNat(), hashes, note: fc.constant(NOTE) }), (given) => {
    const text = proof.encodeInclusionProof(given);
    expect(proof.parseInclusionProof(text)).toEqual(given);
    expect(proof.parseInclusionProof(text.replace('index', 'extra AA==\nindex'))).toEqual(given);
  });
});

test.each(['01', '-1', '1e3', '', '9007199254740992'])('the index "%s" is refused', (index) => {
  expect(() => proof.parseInclusionProof(`c2sp.org/tlog-proof@v1\nindex ${index}\n\n${NOTE}`)).toThrow(
    'count',
  );
});
