import { createPublicKey, generateKeyPairSync, randomBytes, X509Certificate } from 'node:crypto';
import { OID } from '#proof';
import type { KeyPair, Purpose } from './tables';
import { issueCertificate } from './x509';

export type NewKeys = Partial<Record<Purpose, KeyPair>>;

/** The common name, as `issueCertificate` writes it. */
const nameOf = ({ publicPart }: KeyPair) => new X509Certificate(publicPart).subject.replace(/^CN=/, '');

const newCurveKey = () => generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey;

function newRoot(): KeyPair {
  const root = { name: `Yinzheng root ${randomBytes(4).toString('hex')}`, privateKey: newCurveKey() };
  return { privateKey: root.privateKey, publicPart: issueCertificate(root, root) };
}

const nameUnder = (root: KeyPair, role: string) => nameOf(root).replace('root', role);

function certified(root: KeyPair, name: string, onlyFor?: string): KeyPair {
  const subject = { name, privateKey: newCurveKey() };
  const own = issueCertificate(subject, { name: nameOf(root), privateKey: root.privateKey }, onlyFor);
  return { privateKey: subject.privateKey, publicPart: own + root.publicPart };
}

const pdfKey = (root: KeyPair) => certified(root, nameUnder(root, 'certificates'));

export function newBareKey(): KeyPair {
  const { privateKey } = generateKeyPairSync('ed25519');
  const publicPart = createPublicKey(privateKey).export({ type: 'spki', format: 'pem' }).toString();
  return { privateKey, publicPart };
}

export function firstKeys(): Record<Purpose, KeyPair> {
  const root = newRoot();
  return {
    root,
    timestamp: certified(root, nameUnder(root, 'self-issued timestamps'), OID.timeStamping),
    certificate: pdfKey(root),
    log: newBareKey(),
    package: newBareKey(),
    link: newBareKey(),
  };
}

/** A new root takes along what the old one certified, which an imported certificate is not. */
export function successorsOf(current: Record<Purpose, KeyPair>, purpose: Purpose): NewKeys {
  // Timestamps are filed under the authority's name, so it outlives its keys.
  const timestampKey = (root: KeyPair) => certified(root, nameOf(current.timestamp), OID.timeStamping);
  if (purpose === 'timestamp') return { timestamp: timestampKey(current.root) };
  if (purpose === 'certificate') return { certificate: pdfKey(current.root) };
  if (purpose !== 'root') return { [purpose]: newBareKey() };
  const root = newRoot();
  const isOwn = current.certificate.publicPart.endsWith(current.root.publicPart);
  return { root, timestamp: timestampKey(root), ...(isOwn && { certificate: pdfKey(root) }) };
}
