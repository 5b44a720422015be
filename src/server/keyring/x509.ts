import { createHash, createPublicKey, subtle, type KeyObject } from 'node:crypto';
import { DAY, fromNow } from '../time';

const VALID_DAYS = 30 * 365;
const ECDSA = { name: 'ECDSA', namedCurve: 'P-256' };

export interface NamedKey {
  name: string;
  privateKey: KeyObject;
}

const publicKeyOf = ({ privateKey }: NamedKey) =>
  new Uint8Array(createPublicKey(privateKey).export({ type: 'spki', format: 'der' }));

// A new certificate must name a stored root exactly as that root names itself, so neither of these may change.
const keyIdOf = (key: NamedKey) => createHash('sha256').update(publicKeyOf(key)).digest('hex').slice(0, 40);
const nameOf = ({ name }: NamedKey) => [{ CN: [{ utf8String: name }] }];

/** Returns PEM. A key that issues its own certificate is a root. */
export async function issueCertificate(subject: NamedKey, issuer: NamedKey, onlyFor?: string) {
  // Loaded here, because most starts issue nothing. The library needs the polyfill first.
  await import('reflect-metadata');
  const x509 = await import('@peculiar/x509');
  const { keyCertSign, cRLSign, digitalSignature, nonRepudiation } = x509.KeyUsageFlags;
  const isRoot = subject === issuer;
  const issuerKey = new Uint8Array(issuer.privateKey.export({ type: 'pkcs8', format: 'der' }));
  const certificate = await x509.X509CertificateGenerator.create({
    subject: new x509.Name(nameOf(subject)),
    issuer: new x509.Name(nameOf(issuer)),
    // A day early, in case the clock is corrected after the first start.
    notBefore: fromNow(-DAY),
    notAfter: fromNow(VALID_DAYS * DAY),
    publicKey: publicKeyOf(subject),
    signingKey: await subtle.importKey('pkcs8', issuerKey, ECDSA, false, ['sign']),
    extensions: [
      new x509.BasicConstraintsExtension(isRoot, undefined, true),
      new x509.KeyUsagesExtension(isRoot ? keyCertSign | cRLSign : digitalSignature | nonRepudiation, true),
      new x509.SubjectKeyIdentifierExtension(keyIdOf(subject)),
      new x509.AuthorityKeyIdentifierExtension(keyIdOf(issuer)),
      ...(onlyFor ? [new x509.ExtendedKeyUsageExtension([onlyFor], true)] : []),
    ],
  });
  return `${certificate.toString('pem')}\n`;
}
