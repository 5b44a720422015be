import { BasicConstraints, Certificate } from 'pkijs';
import { FormatError, sha256Hex } from '../bytes';
import { OID } from './oids';
import { decodePem } from './pem';
import { verifySignature } from './signature';

const MAX_CHAIN_LENGTH = 8;

export const parseCertificates = (pem: string): Certificate[] =>
  decodePem('CERTIFICATE', pem).map((der) => Certificate.fromBER(der.slice()));

export const derOf = (certificate: Certificate) => new Uint8Array(certificate.toSchema().toBER());

export const extensionOf = (certificate: Certificate, oid: string) =>
  certificate.extensions?.find((extension) => extension.extnID === oid);

const nameOf = (names: Certificate['subject']) =>
  names.typesAndValues.find(({ type }) => type === OID.commonName)?.value.getValue() ?? '';

export const describeCertificate = (certificate: Certificate) => ({
  subject: nameOf(certificate.subject),
  issuer: nameOf(certificate.issuer),
  notBefore: certificate.notBefore.value.toISOString(),
  notAfter: certificate.notAfter.value.toISOString(),
  fingerprint: sha256Hex(derOf(certificate)),
});

function hasIssued(issuer: Certificate, subject: Certificate): boolean {
  const constraints: unknown = extensionOf(issuer, OID.basicConstraints)?.parsedValue;
  return (
    constraints instanceof BasicConstraints &&
    constraints.cA &&
    subject.issuer.isEqual(issuer.subject) &&
    verifySignature(
      issuer.subjectPublicKeyInfo,
      subject.signatureAlgorithm.algorithmId,
      subject.tbsView,
      subject.signatureValue.valueBlock.valueHexView,
    )
  );
}

/** The path from a certificate to a self-signed root, all of it valid at the given time. */
export function chainOf(leaf: Certificate, pool: readonly Certificate[], at: Date): Certificate[] {
  const isValid = ({ notBefore, notAfter }: Certificate) => notBefore.value <= at && at <= notAfter.value;
  if (!isValid(leaf)) throw new FormatError('The certificate was not valid at that time');
  const chain = [leaf];
  let last = leaf;
  while (!last.issuer.isEqual(last.subject)) {
    const subject = last;
    const issuer = pool.find((candidate) => isValid(candidate) && hasIssued(candidate, subject));
    if (!issuer || chain.length >= MAX_CHAIN_LENGTH) throw new FormatError('The chain has no root');
    chain.push(issuer);
    last = issuer;
  }
  return chain;
}
