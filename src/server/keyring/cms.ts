import { createHash, sign } from 'node:crypto';
import {
  Null,
  ObjectIdentifier,
  OctetString,
  Primitive,
  Sequence,
  Set as AsnSet,
  type AsnType,
} from 'asn1js';
import * as pki from 'pkijs';
import { derOf, OID, parseCertificates } from '#proof';
import type { SigningKey } from './keyring';

interface Content {
  type: string;
  content: Uint8Array;
  /** False leaves the content out, as a PDF's signature does. */
  enclose: boolean;
}

const digestOf = (data: Uint8Array) =>
  new OctetString({ valueHex: createHash('sha256').update(data).digest() });
const within = (value: AsnType) => new Sequence({ value: [value] });
const sha256 = () => new pki.AlgorithmIdentifier({ algorithmId: OID.sha256 });

const ecdsaSha256 = () => new pki.AlgorithmIdentifier({ algorithmId: OID.ecdsaSha256 });
const rsaSha256 = () =>
  new pki.AlgorithmIdentifier({ algorithmId: OID.rsaSha256, algorithmParams: new Null() });

function readChain(pem: string) {
  const certificates = parseCertificates(pem);
  const [own] = certificates;
  if (!own) throw new Error('The key has no certificate');
  // SignedData's `certificates [0]`, as bytes that are only copied.
  const encoded = new Primitive({
    idBlock: { tagClass: 3, tagNumber: 0 },
    valueHex: Buffer.concat(certificates.map(derOf)),
  });
  encoded.idBlock.isConstructed = true;
  return { own, ownDer: derOf(own), encoded };
}

/** Parsing and encoding a chain takes many times longer than signing. */
const chains = new WeakMap<object, ReturnType<typeof readChain>>();

/** CMS with the ESS signing-certificate attribute, which both RFC 3161 and PAdES require. */
export function signCms(key: Omit<SigningKey, 'id'>, { type, content, enclose }: Content): Sequence {
  const chain = chains.get(key) ?? readChain(key.publicPart);
  chains.set(key, chain);
  const { own, ownDer, encoded } = chain;

  // Listed in DER's order, which for these three is by length.
  const attributes = [
    new pki.Attribute({ type: OID.contentType, values: [new ObjectIdentifier({ value: type })] }),
    new pki.Attribute({ type: OID.messageDigest, values: [digestOf(content)] }),
    new pki.Attribute({
      type: OID.signingCertificateV2,
      values: [within(within(within(digestOf(ownDer))))],
    }),
  ];
  const signedBytes = new AsnSet({ value: attributes.map((attribute) => attribute.toSchema()) }).toBER();
  const signer = new pki.SignerInfo({
    version: 1,
    sid: new pki.IssuerAndSerialNumber({ issuer: own.issuer, serialNumber: own.serialNumber }),
    digestAlgorithm: sha256(),
    signedAttrs: new pki.SignedAndUnsignedAttributes({ type: 0, attributes }),
    signatureAlgorithm: key.privateKey.asymmetricKeyType === 'rsa' ? rsaSha256() : ecdsaSha256(),
    signature: new OctetString({ valueHex: sign('sha256', new Uint8Array(signedBytes), key.privateKey) }),
  });

  const encapContentInfo = new pki.EncapsulatedContentInfo({ eContentType: type });
  // Set afterwards, because the constructor would split it into BER chunks.
  if (enclose) encapContentInfo.eContent = new OctetString({ valueHex: content });
  const signed = new pki.SignedData({
    digestAlgorithms: [sha256()],
    encapContentInfo,
    signerInfos: [signer],
  }).toSchema() as Sequence;
  signed.valueBlock.value.splice(-1, 0, encoded);
  return new pki.ContentInfo({
    contentType: OID.signedData,
    content: signed,
  }).toSchema();
}
