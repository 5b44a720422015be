import { createHash, randomBytes } from 'node:crypto';
import { Integer, Null, OctetString } from 'asn1js';
import { AlgorithmIdentifier, MessageImprint, TimeStampReq } from 'pkijs';
import { OID, openTimestamp } from '#proof';
import type { AuthorityConfig } from '../settings/outside';
import { post, type RequestLimits } from './outside-post';

/** RFC 3161 over HTTP. The authority sees only a digest. */
export async function requestTimestamp(
  { url, roots }: AuthorityConfig,
  data: Uint8Array,
  limits: RequestLimits,
) {
  // The leading 1 keeps the integer positive, and its encoding the shortest.
  const nonce = new Integer({ valueHex: Uint8Array.of(1, ...randomBytes(8)) });
  const messageImprint = new MessageImprint({
    hashAlgorithm: new AlgorithmIdentifier({ algorithmId: OID.sha256, algorithmParams: new Null() }),
    hashedMessage: new OctetString({ valueHex: createHash('sha256').update(data).digest() }),
  });
  const request = new TimeStampReq({ version: 1, messageImprint, nonce, certReq: true }).toSchema().toBER();
  const { status, bytes } = await post(url, 'application/timestamp-query', new Uint8Array(request), limits);
  if (status !== 200) throw new Error(`The authority answered HTTP ${status}`);

  const token = openTimestamp(bytes, data, roots.map(({ pem }) => pem).join(''));
  if (token.nonce !== nonce.toBigInt())
    throw new Error('The timestamp answers another request: its nonce differs');
  const root = token.chain.at(-1)?.fingerprint;
  if (!roots.some(({ fingerprint }) => fingerprint === root))
    throw new Error("The timestamp's root is not a pinned one");
  return { response: bytes, chainPem: token.chainPem, time: token.time };
}
