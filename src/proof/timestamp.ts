import { ExtKeyUsage, TimeStampResp, TSTInfo, type Certificate } from 'pkijs';
import { FormatError, sameBytes } from './bytes';
import { chainOf, derOf, describeCertificate, extensionOf, parseCertificates } from './pki/certificates';
import { openSignedData } from './pki/cms';
import { OID } from './pki/oids';
import { encodePem } from './pki/pem';
import { digestWith } from './pki/signature';

const GRANTED: number[] = [0, 1];

function isOnlyForTimestamps(certificate: Certificate): boolean {
  const extension = extensionOf(certificate, OID.extendedKeyUsage);
  const usage: unknown = extension?.parsedValue;
  return (
    extension?.critical === true &&
    usage instanceof ExtKeyUsage &&
    usage.keyPurposes.join() === OID.timeStamping
  );
}

/**
 * Checks an RFC 3161 response over `data`, and returns its time and the authority's chain.
 * Certificates are judged at that time, so their later expiry breaks nothing.
 */
export function openTimestamp(response: Uint8Array, data: Uint8Array, chainPem: string) {
  const { status, timeStampToken } = TimeStampResp.fromBER(response.slice());
  if (!GRANTED.includes(status.status) || !timeStampToken) throw new FormatError('No timestamp was granted');
  const { content, signer, pool } = openSignedData(timeStampToken, {
    contentType: OID.timestampInfo,
    certificates: parseCertificates(chainPem),
  });
  const { messageImprint, genTime, nonce } = TSTInfo.fromBER(content.slice());
  const digest = digestWith(messageImprint.hashAlgorithm.algorithmId, data);
  if (!sameBytes(digest, messageImprint.hashedMessage.valueBlock.valueHexView)) {
    throw new FormatError('The timestamp is for other data');
  }
  if (!isOnlyForTimestamps(signer)) throw new FormatError('The signer is no timestamp authority');
  const chain = chainOf(signer, pool, genTime);
  return {
    time: genTime,
    nonce: nonce?.toBigInt(),
    chain: chain.map(describeCertificate),
    chainPem: chain.map((link) => encodePem('CERTIFICATE', derOf(link))).join(''),
  };
}
