import {
  encodeWitnessRequest,
  openCosignature,
  parseCount,
  toBytes,
  toText,
  type WitnessRequest,
} from '#proof';
import type { WitnessAnswer } from '../outside';
import type { WitnessConfig } from '../settings/outside';
import { post, type RequestLimits } from './outside-post';

const REFUSALS: Record<number, string> = {
  403: "The witness does not accept this log's signature (HTTP 403)",
  404: 'The witness does not know this log, or the address is wrong (HTTP 404)',
};

/** C2SP tlog-witness. */
export async function addCheckpoint(
  { url, key }: WitnessConfig,
  request: WitnessRequest,
  limits: RequestLimits,
): Promise<WitnessAnswer> {
  const address = `${url.replace(/\/+$/, '')}/add-checkpoint`;
  const { status, bytes } = await post(
    address,
    'text/plain; charset=utf-8',
    toBytes(encodeWitnessRequest(request)),
    limits,
  );
  if (status === 200) return { cosignature: openCosignature(request.note + toText(bytes), key) };
  if (status === 422) return { heldSize: request.oldSize };
  if (status !== 409) throw new Error(REFUSALS[status] ?? `The witness answered HTTP ${status}`);
  // For another root at the same size, the protocol prescribes no body.
  const text = toText(bytes);
  return { heldSize: /^\d+\n$/.test(text) ? parseCount(text.trimEnd()) : request.oldSize };
}
