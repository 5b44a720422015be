import { sha1 } from '@noble/hashes/legacy.js';
import { Constructed, ObjectIdentifier, OctetString } from 'asn1js';
import { Certificate, SignedData, type ContentInfo, type SignerInfo } from 'pkijs';
import { FormatError, sameBytes } from '../bytes';
import { derOf } from './certificates';
import { OID } from './oids';
import { digestWith, verifySignature } from './signature';

const attributeOf = (signer: SignerInfo, oid: string): unknown =>
  signer.signedAttrs?.attributes.find(({ type }) => type === oid)?.values[0];

const childrenOf = (block: unknown): unknown[] =>
  block instanceof Constructed ? block.valueBlock.value : [];

function octetsOf(block: unknown): Uint8Array {
  if (!(block instanceof OctetString)) throw new FormatError('Expected an octet string');
  return new Uint8Array(block.getValue());
}

/** Finds the signer by the signed ESS attribute. The signer's plain identifier is not signed. */
function findSigner(signer: SignerInfo, pool: readonly Certificate[]): Certificate {
  const modern = attributeOf(signer, OID.signingCertificateV2);
  const [identifiers] = childrenOf(modern ?? attributeOf(signer, OID.signingCertificate));
  const [first, second] = childrenOf(childrenOf(identifiers)[0]);
  const [algorithm] = first instanceof OctetString ? [] : childrenOf(first);
  const digestOid = algorithm instanceof ObjectIdentifier ? algorithm.getValue() : OID.sha256;
  const wanted = octetsOf(algorithm ? second : first);
  const hash = (der: Uint8Array) => (modern ? digestWith(digestOid, der) : sha1(der));
  const found = pool.find((certificate) => sameBytes(hash(derOf(certificate)), wanted));
  if (!found) throw new FormatError("The signer's certificate is missing");
  return found;
}

interface Expected {
  contentType: string;
  /** What was signed, when the signature does not enclose it. */
  detached?: Uint8Array;
  /** Certificates beyond those that the signature carries. */
  certificates?: readonly Certificate[];
}

/** Checks a CMS signature with one signer. Whether that signer deserves trust is the caller's question. */
export function openSignedData(
  envelope: ContentInfo,
  { contentType, detached, certificates = [] }: Expected,
) {
  if (envelope.contentType !== OID.signedData) throw new FormatError('Not signed data');
  const signed = new SignedData({ schema: envelope.content as unknown });
  const [info, ...others] = signed.signerInfos;
  if (!info?.signedAttrs || others.length > 0) throw new FormatError('Expected one signer, with attributes');

  const signedType = attributeOf(info, OID.contentType);
  if (!(signedType instanceof ObjectIdentifier) || signedType.getValue() !== contentType) {
    throw new FormatError('Another kind of content was signed');
  }
  const content = detached ?? octetsOf(signed.encapContentInfo.eContent);
  const algorithm = info.digestAlgorithm.algorithmId;
  if (!sameBytes(digestWith(algorithm, content), octetsOf(attributeOf(info, OID.messageDigest)))) {
    throw new FormatError('Other content was signed');
  }

  // The caller's come first, so that a chain ends at its root and not at a cross-signed twin.
  const pool = [
    ...certificates,
    ...(signed.certificates ?? []).filter((item) => item instanceof Certificate),
  ];
  const signer = findSigner(info, pool);
  const attributes = new Uint8Array(info.signedAttrs.encodedValue);
  if (!verifySignature(signer.subjectPublicKeyInfo, algorithm, attributes, octetsOf(info.signature))) {
    throw new FormatError('The signature is wrong');
  }
  return { content, signer, pool };
}
