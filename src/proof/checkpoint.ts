// C2SP checkpoints and inclusion proofs (c2sp.org/tlog-checkpoint, tlog-proof).
import { base64 } from '@scure/base';
import { FormatError, linesOf, parseCount, toBytes } from './bytes';
import type { TreeHead } from './merkle';
import { encodeKey, parseKey, signatureLine, signaturesBy, splitNote, verifyEd25519 } from './note';

const ED25519_TYPE = 1;
const PROOF_HEADER = 'c2sp.org/tlog-proof@v1';

export interface LogKey {
  origin: string;
  publicKey: Uint8Array;
}

export interface Checkpoint extends TreeHead {
  origin: string;
}

export interface InclusionProof {
  index: number;
  hashes: Uint8Array[];
  /** The signed checkpoint that the hashes lead to. */
  note: string;
}

const typed = ({ origin, publicKey }: LogKey) => ({ name: origin, type: ED25519_TYPE, publicKey });

export const encodeLogKey = (key: LogKey): string => encodeKey(typed(key));

export function parseLogKey(text: string): LogKey {
  const { name, publicKey } = parseKey(text, ED25519_TYPE);
  return { origin: name, publicKey };
}

export function signCheckpoint(
  tree: TreeHead,
  key: LogKey,
  sign: (message: Uint8Array) => Uint8Array,
): string {
  const body = `${key.origin}\n${tree.size}\n${base64.encode(tree.root)}\n`;
  return `${body}\n${signatureLine(typed(key), sign(toBytes(body)))}`;
}

/** Reads a checkpoint that this key signed. Signatures of others, such as witnesses, are passed over. */
export function openCheckpoint(note: string, key: LogKey): Checkpoint {
  const { body } = splitNote(note);
  if (
    !signaturesBy(note, typed(key)).some((signature) =>
      verifyEd25519(signature, toBytes(body), key.publicKey),
    )
  ) {
    throw new FormatError('The log key did not sign the checkpoint');
  }
  const [origin, size, root = ''] = linesOf(body);
  if (origin !== key.origin) throw new FormatError('The checkpoint is of another log');
  return { origin, size: parseCount(size), root: base64.decode(root) };
}

export function encodeInclusionProof({ index, hashes, note }: InclusionProof): string {
  return [PROOF_HEADER, `index ${index}`, ...hashes.map((hash) => base64.encode(hash)), '', note].join('\n');
}

export function parseInclusionProof(text: string): InclusionProof {
  const gap = text.indexOf('\n\n');
  const [header, ...lines] = text.slice(0, gap).split('\n');
  if (gap < 0 || header !== PROOF_HEADER) throw new FormatError('Not an inclusion proof');
  const [position, ...hashes] = lines[0]?.startsWith('extra ') ? lines.slice(1) : lines;
  return {
    index: parseCount(/^index (.*)$/.exec(position ?? '')?.[1]),
    hashes: hashes.map((hash) => base64.decode(hash)),
    note: text.slice(gap + 2),
  };
}
