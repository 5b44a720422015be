import { createPublicKey, generateKeyPairSync, randomBytes, X509Certificate } from 'node:crypto';
import { OID } from '#proof';
import type { KeyPair, Purpose } from './tables';
import { issueCertificate } from './x509';

export type NewKeys = Partial<Record<Purpose, KeyPair>>;

/** The common name, as `issueCertificate` writes it. */
const nameOf = ({ publicPart }: KeyPair) => new X509Certificate(publicPart).subject.replace(/^CN=/, '');

const newCurveKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;

async function newRoot(): Promise<KeyPair> {
  const root = { name: `Yinzheng root ${randomBytes(4).toString('hex')}`, privateKey: newCurveKey() };
  return { privateKey: root.privateKey, publicPart: await issueCertificate(root, root) };
}

const nameUnder = (root: KeyPair, role: string) => nameOf(root).replace('root', role);

async function newCertifiedKey(root: KeyPair, name: string, onlyFor?: string): Promise<KeyPair> {
  const subject = { name, privateKey: newCurveKey() };
  const own = await issueCertificate(subject, { name: nameOf(root), privateKey: root.privateKey }, onlyFor);
  return { privateKey: subject.privateKey, publicPart: own + root.publicPart };
}

const newPdfKey = (root: KeyPair) => newCertifiedKey(root, nameUnder(root, 'certificates'));

export function newBareKey(): KeyPair {
  const { privateKey } = generateKeyPairSync('ed25519');
  const publicPart = createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString();
  return { privateKey, publicPart };
}

export async function firstKeys(): Promise<Record<Purpose, KeyPair>> {
  const root = await newRoot();
  return {
    root,
    timestamp: await newCertifiedKey(root, nameUnder(root, 'self-issued timestamps'), OID.timeStamping),
    certificate: await newPdfKey(root),
    log: newBareKey(),
    package: newBareKey(),
    link: newBareKey(),
  };
}

/** A new root also replaces the keys that the old one certified. An imported certificate stays. */
export async function successorsOf(current: Record<Purpose, KeyPair>, purpose: Purpose): Promise<NewKeys> {
  // Timestamps are filed under the authority's name, so it outlives its keys.
  const timestampKey = (root: KeyPair) => newCertifiedKey(root, nameOf(current.timestamp), OID.timeStamping);
  if (purpose === 'timestamp') return { timestamp: await timestampKey(current.root) };
  if (purpose === 'certificate') return { certificate: await newPdfKey(current.root) };
  if (purpose !== 'root') return { [purpose]: newBareKey() };
  const root = await newRoot();
  const isOwn = current.certificate.publicPart.endsWith(current.root.publicPart);
  return { root, timestamp: await timestampKey(root), ...(isOwn && { certificate: await newPdfKey(root) }) };
}
