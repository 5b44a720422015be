import { generateKeyPairSync } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { OID, openTimestamp, toBytes } from '#proof';
import { createBuiltInAuthority } from '../../../src/server/adapters/built-in-authority';
import { issueCertificate } from '../../../src/server/keyring/x509';
import { flipBit, forAll } from '../../support/property';
import { scratchFolder } from '../../support/scratch';
import { lacks, shell } from '../../support/tools';

const DATA = toBytes('manifest');
const party = (name) => ({ name, privateKey: generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey });
const open = ({ response, chainPem }, data = DATA) => openTimestamp(response, data, chainPem);

/** With certificates that are issued on 1 January 2030, for thirty years. */
async function stampAt(time, { usage = OID.timeStamping, issuer } = {}) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-01') });
  const [root, signer] = [party('Root'), party('Signer')];
  const publicPart =
    (await issueCertificate(signer, issuer ?? root, usage)) + (await issueCertificate(root, root));
  return createBuiltInAuthority({ timestamp: { ...signer, publicPart } }, () => new Date(time)).stamp(DATA);
}

afterEach(() => vi.useRealTimers());

describe('our timestamp', () => {
  test.each([
    ['00.000', '00Z'],
    ['10.100', '10.1Z'],
    ['10.120', '10.12Z'],
    ['10.001', '10.001Z'],
    ['59.999', '59.999Z'],
    ['10.570', '10.57Z'],
    ['10.029', '10.029Z'],
  ])('writes the second %s as %s, and reads it back', async (seconds, written) => {
    const time = new Date(`2031-02-03T04:05:${seconds}Z`);
    const stamp = await stampAt(time);
    expect(Buffer.from(stamp.response).includes(`203102030405${written}`)).toBe(true);
    expect(open(stamp)).toMatchObject({ time, chain: [{ subject: 'Signer' }, { subject: 'Root' }] });
  });

  test('outlives its certificate, and is for its own data only', async () => {
    const stamp = await stampAt('2031-01-01');
    vi.setSystemTime(new Date('2090-01-01'));
    expect(open(stamp).time).toEqual(new Date('2031-01-01'));
    expect(() => open(stamp, toBytes('other'))).toThrow('for other data');
  });

  test.each([
    ['2029-01-01', {}, 'not valid at that time'],
    ['2070-01-01', {}, 'not valid at that time'],
    ['2031-01-01', { usage: null }, 'no timestamp authority'],
    ['2031-01-01', { usage: '1.3.6.1.5.5.7.3.1' }, 'no timestamp authority'],
    ['2031-01-01', { issuer: party('Root') }, 'no root'],
  ])('at %s with %j is refused: %s', async (time, options, reason) => {
    const stamp = await stampAt(time, options);
    expect(() => open(stamp)).toThrow(reason);
  });

  test('cannot have its time changed', async () => {
    const stamp = await stampAt('2031-02-03T04:05:06Z');
    const start = Buffer.from(stamp.response).indexOf('20310203040506Z');
    forAll(fc.nat(13), fc.nat(2), (offset, bit) => {
      const response = flipBit(stamp.response, start + offset, bit);
      expect(() => open({ ...stamp, response })).toThrow();
    });
  });
});

describe.skipIf(lacks('sh', 'openssl'))("OpenSSL's timestamp", () => {
  test.each([
    ['rsa:2048', 'sha256', 'sha1'],
    ['ec -pkeyopt ec_paramgen_curve:P-256', 'sha256', 'sha256'],
    ['ec -pkeyopt ec_paramgen_curve:P-384', 'sha384', 'sha512'],
  ])('with %s, %s and a %s certificate id opens', (key, digest, certificateId) => {
    const folder = scratchFolder();
    const settings = `serial=serial\ndefault_policy=1.2.3\ndigests=${digest}\ness_cert_id_alg=${certificateId}`;
    writeFileSync(join(folder, 'tsa.cnf'), `[req]\n[authority]\nsigner_digest=${digest}\n${settings}\n`);
    writeFileSync(join(folder, 'data'), DATA);
    const issue = `openssl req -config tsa.cnf -x509 -nodes -newkey ${key}`;
    shell(
      `${issue} -subj /CN=Root -keyout root.key -out root.pem -addext basicConstraints=critical,CA:true
      ${issue} -subj /CN=Outside -keyout tsa.key -out tsa.pem -CA root.pem -CAkey root.key \\
        -addext extendedKeyUsage=critical,timeStamping
      openssl ts -query -data data -${digest} -out query
      openssl ts -reply -config tsa.cnf -section authority -queryfile query -signer tsa.pem -inkey tsa.key -out reply`,
      folder,
    );
    const read = (name) => readFileSync(join(folder, name));
    const stamp = { response: read('reply'), chainPem: `${read('tsa.pem')}${read('root.pem')}` };
    expect(open(stamp).chain.map(({ subject }) => subject)).toEqual(['Outside', 'Root']);
    expect(() => open(stamp, toBytes('other'))).toThrow('for other data');
    const response = flipBit(stamp.response, stamp.response.length - 1);
    expect(() => open({ ...stamp, response })).toThrow('The signature is wrong');
  });
});
