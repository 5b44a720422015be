import { generateKeyPairSync, sign } from 'node:crypto';
import { expect } from 'vitest';
import {
  decodePem,
  DEMANDING_TRUST_FORMAT,
  encodeChecksums,
  encodePackageSignature,
  ENTRY,
  parseTrust,
  sha256Hex,
  toBytes,
} from '#proof';
import { transact } from '../../src/server/db/database';
import { keys } from '../../src/server/keyring';
import { ensureLog, sequence, signedLog, submitEntries } from '../../src/server/modules/log';
import { eventually } from './eventually';
import { pack } from './package';

export const proofOf = async ({ visitor }, { no }) => (await visitor.call('lookUpNumber', { no })).proof;

/** The record's proof, once exactly these parties vouch for it. */
export const vouchedBy = (platform, record, ...parties) =>
  eventually(async () => {
    const proof = await proofOf(platform, record);
    expect(proof.independentParties.toSorted()).toEqual(parties.toSorted());
    return proof;
  });

/** The operator's view of a party, once it matches. */
export const partyWhen = ({ operator }, name, expected) =>
  eventually(async () => {
    const party = (await operator.call('getIndependence')).parties.find((one) => one.name === name);
    expect(party).toMatchObject(expected);
    return party;
  });

export const packageOf = ({ operator }, { no }) => operator.call('downloadPackage', { attestationNo: no });

export const demanding = (trust, require) =>
  parseTrust(toBytes(JSON.stringify({ ...trust, format: DEMANDING_TRUST_FORMAT, require })));

/** The report's lines of one name, as `status code`. */
export const checkOf = ({ checks }, name) =>
  checks.filter((one) => one.name === name).map(({ status, findings }) => `${status} ${findings[0].code}`);

/** What a dishonest operator could hand out: any entries, under the platform's true signature. */
export function signedByOperator({ services: { keyring } }, entries) {
  const { [ENTRY.checksums]: _list, [ENTRY.signature]: _signature, ...listed } = entries;
  const list = toBytes(
    encodeChecksums(
      Object.entries(listed).map(([path, content]) => ({ path, sha256: sha256Hex(Buffer.from(content)) })),
    ),
  );
  const { publicPart, privateKey } = keyring.package;
  const signature = encodePackageSignature(
    decodePem('PUBLIC KEY', publicPart)[0],
    sign(null, list, privateKey),
  );
  return pack({ ...listed, [ENTRY.checksums]: list, [ENTRY.signature]: signature });
}

/** Enters the texts' digests in the log under one checkpoint, and returns its size. */
export async function enter(services, ...texts) {
  await transact(services.db, async (tx) => {
    for (const text of texts) await submitEntries(tx, [sha256Hex(toBytes(text))]);
  });
  await sequence(services);
  return (await signedLog(services)).size;
}

/** A second log in the same installation, under a retired key. Returns services that write to it. */
export async function openOtherLog({ services }) {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519');
  const publicPart = publicKey.export({ type: 'spki', format: 'pem' });
  const [{ id }] = await services.db
    .insert(keys)
    .values({ purpose: 'log', publicPart, encryptedSecret: Buffer.alloc(0), retiredAt: new Date() })
    .returning();
  const other = { ...services, keyring: { ...services.keyring, log: { id, publicPart, privateKey } } };
  await ensureLog(other);
  return { ...other, origin: (await signedLog(other)).origin };
}
