// C2SP cosignatures, and the request that obtains one (c2sp.org/tlog-cosignature, tlog-witness).
import { bytesToNumberBE, numberToBytesBE } from '@noble/curves/utils.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64 } from '@scure/base';
import { FormatError, parseCount, toBytes } from './bytes';
import { encodeKey, parseKey, signatureLine, signaturesBy, splitNote, verifyEd25519 } from './note';

const COSIGNATURE_TYPE = 4;
const TIME_BYTES = 8;
const MAX_PROOF_HASHES = 63;
/** The end of the year 9999, past which an instant has no usual spelling. */
const MAX_SECONDS = 253_402_300_799;

export interface WitnessKey {
  name: string;
  publicKey: Uint8Array;
}

const typed = (key: WitnessKey) => ({ ...key, type: COSIGNATURE_TYPE });

export const encodeWitnessKey = (key: WitnessKey): string => encodeKey(typed(key));
export const parseWitnessKey = (text: string): WitnessKey => parseKey(text, COSIGNATURE_TYPE);

const messageOf = (note: string, seconds: number) =>
  toBytes(`cosignature/v1\ntime ${seconds}\n${splitNote(note).body}`);

/** The signature line by which a witness says that it saw this checkpoint at that time. */
export function cosign(
  note: string,
  key: WitnessKey,
  at: Date,
  sign: (message: Uint8Array) => Uint8Array,
): string {
  const seconds = Math.floor(at.getTime() / 1000);
  return signatureLine(
    typed(key),
    concatBytes(numberToBytesBE(seconds, TIME_BYTES), sign(messageOf(note, seconds))),
  );
}

/** Finds this witness's valid cosignature among a note's signatures. */
export function openCosignature(note: string, key: WitnessKey): { line: string; time: Date } {
  for (const bytes of signaturesBy(note, typed(key))) {
    const seconds = Number(bytesToNumberBE(bytes.slice(0, TIME_BYTES)));
    const isTime = seconds > 0 && seconds <= MAX_SECONDS;
    if (isTime && verifyEd25519(bytes.slice(TIME_BYTES), messageOf(note, seconds), key.publicKey)) {
      return { line: signatureLine(typed(key), bytes), time: new Date(seconds * 1000) };
    }
  }
  throw new FormatError("There is no valid cosignature by the witness's key");
}

export interface WitnessRequest {
  /** The size that the witness is believed to have cosigned last. */
  oldSize: number;
  /** The consistency proof from that size. */
  hashes: Uint8Array[];
  note: string;
}

export const encodeWitnessRequest = ({ oldSize, hashes, note }: WitnessRequest): string =>
  [`old ${oldSize}`, ...hashes.map((hash) => base64.encode(hash)), '', note].join('\n');

export function parseWitnessRequest(text: string): WitnessRequest {
  const gap = text.indexOf('\n\n');
  const [old = '', ...hashes] = text.slice(0, gap).split('\n');
  if (gap < 0 || hashes.length > MAX_PROOF_HASHES) throw new FormatError('Not a request to a witness');
  return {
    oldSize: parseCount(/^old (.*)$/.exec(old)?.[1]),
    hashes: hashes.map((hash) => base64.decode(hash)),
    note: text.slice(gap + 2),
  };
}
