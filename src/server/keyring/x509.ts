import { createHash, createPublicKey, randomBytes, sign, type KeyObject } from 'node:crypto';
import { BitString, Integer, OctetString, Utf8String, type AsnType } from 'asn1js';
import * as pki from 'pkijs';
import { derOf, encodePem, OID } from '#proof';
import { DAY, fromNow } from '../time';

const VALID_DAYS = 30 * 365;
const KEY_USAGE = {
  signing: { valueHex: Uint8Array.of(0b1100_0000), unusedBits: 6 },
  issuing: { valueHex: Uint8Array.of(0b0000_0110), unusedBits: 1 },
};

export interface Party {
  name: string;
  privateKey: KeyObject;
}

export const ecdsaSha256 = () => new pki.AlgorithmIdentifier({ algorithmId: OID.ecdsaSha256 });

export function randomSerial(): Integer {
  // The first byte keeps the integer positive and its encoding shortest.
  return new Integer({ valueHex: Buffer.concat([Uint8Array.of(0x40), randomBytes(16)]) });
}

const publicKeyOf = ({ privateKey }: Party) =>
  createPublicKey(privateKey).export({ type: 'spki', format: 'der' });

const keyIdOf = (party: Party) =>
  new OctetString({ valueHex: createHash('sha256').update(publicKeyOf(party)).digest().subarray(0, 20) });

const nameOf = ({ name }: Party) =>
  new pki.RelativeDistinguishedNames({
    typesAndValues: [
      new pki.AttributeTypeAndValue({ type: OID.commonName, value: new Utf8String({ value: name }) }),
    ],
  });

function timeOf(date: Date) {
  const value = new Date(date.setUTCMilliseconds(0));
  return new pki.Time({
    type: value.getUTCFullYear() < 2050 ? pki.TimeType.UTCTime : pki.TimeType.GeneralizedTime,
    value,
  });
}

const extension = (extnID: string, critical: boolean, value: AsnType) =>
  new pki.Extension({ extnID, critical, extnValue: value.toBER() });

/** Returns PEM. A party that issues its own certificate is a root. */
export function issueCertificate(subject: Party, issuer: Party, onlyFor?: string): string {
  const isRoot = subject === issuer;
  const certificate = new pki.Certificate({
    version: 2,
    serialNumber: randomSerial(),
    signature: ecdsaSha256(),
    signatureAlgorithm: ecdsaSha256(),
    issuer: nameOf(issuer),
    subject: nameOf(subject),
    // A day early, in case the clock is corrected after the first start.
    notBefore: timeOf(fromNow(-DAY)),
    notAfter: timeOf(fromNow(VALID_DAYS * DAY)),
    subjectPublicKeyInfo: pki.PublicKeyInfo.fromBER(new Uint8Array(publicKeyOf(subject))),
    extensions: [
      extension(OID.basicConstraints, true, new pki.BasicConstraints({ cA: isRoot }).toSchema()),
      extension(OID.keyUsage, true, new BitString(isRoot ? KEY_USAGE.issuing : KEY_USAGE.signing)),
      extension(OID.subjectKeyId, false, keyIdOf(subject)),
      extension(
        OID.authorityKeyId,
        false,
        new pki.AuthorityKeyIdentifier({ keyIdentifier: keyIdOf(issuer) }).toSchema(),
      ),
      ...(onlyFor
        ? [extension(OID.extendedKeyUsage, true, new pki.ExtKeyUsage({ keyPurposes: [onlyFor] }).toSchema())]
        : []),
    ],
  });
  certificate.tbsView = new Uint8Array(certificate.encodeTBS().toBER());
  certificate.signatureValue = new BitString({
    valueHex: sign('sha256', certificate.tbsView, issuer.privateKey),
  });
  return encodePem('CERTIFICATE', derOf(certificate));
}
