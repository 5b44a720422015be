// Plain JavaScript rather than WebCrypto, which browsers withhold from pages served over HTTP.
import { p256, p384, p521 } from '@noble/curves/nist.js';
import { bytesToNumberBE } from '@noble/curves/utils.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import { ObjectIdentifier } from 'asn1js';
import { PKCS1_SHA256, PKCS1_SHA384, PKCS1_SHA512 } from 'micro-rsa-dsa-dh/rsa.js';
import { RSAPublicKey, type PublicKeyInfo } from 'pkijs';
import { FormatError } from '../bytes';
import { OID } from './oids';

const SUITES = [
  { digest: OID.sha256, rsa: OID.rsaSha256, ecdsa: OID.ecdsaSha256, hash: sha256, pkcs1: PKCS1_SHA256 },
  { digest: OID.sha384, rsa: OID.rsaSha384, ecdsa: OID.ecdsaSha384, hash: sha384, pkcs1: PKCS1_SHA384 },
  { digest: OID.sha512, rsa: OID.rsaSha512, ecdsa: OID.ecdsaSha512, hash: sha512, pkcs1: PKCS1_SHA512 },
];

const CURVES = new Map<string, typeof p256>([
  [OID.p256, p256],
  [OID.p384, p384],
  [OID.p521, p521],
]);

function suiteOf(oid: string) {
  const suite = SUITES.find(({ digest, rsa, ecdsa }) => oid === digest || oid === rsa || oid === ecdsa);
  if (!suite) throw new FormatError(`Unsupported algorithm ${oid}`);
  return suite;
}

export const digestWith = (oid: string, data: Uint8Array): Uint8Array => suiteOf(oid).hash(data);

/** `algorithm` names a signature scheme or only its digest; the key decides between RSA and ECDSA. */
export function verifySignature(
  key: PublicKeyInfo,
  algorithm: string,
  data: Uint8Array,
  signature: Uint8Array,
) {
  const { hash, pkcs1 } = suiteOf(algorithm);
  const keyBytes = key.subjectPublicKey.valueBlock.valueHexView;
  if (key.algorithm.algorithmId === OID.rsa) {
    const { modulus, publicExponent } = RSAPublicKey.fromBER(keyBytes.slice());
    const n = bytesToNumberBE(modulus.valueBlock.valueHexView);
    const e = bytesToNumberBE(publicExponent.valueBlock.valueHexView);
    return pkcs1.verify({ n, e }, data, signature);
  }
  const parameters: unknown = key.algorithm.algorithmParams;
  const curve = parameters instanceof ObjectIdentifier ? CURVES.get(parameters.getValue()) : undefined;
  if (key.algorithm.algorithmId !== OID.ecPublicKey || !curve) throw new FormatError('Unsupported key');
  return curve.verify(signature, hash(data), keyBytes, { prehash: false, lowS: false, format: 'der' });
}
