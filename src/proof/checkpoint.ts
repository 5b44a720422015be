// C2SP signed notes, checkpoints and inclusion proofs (c2sp.org/signed-note, tlog-checkpoint, tlog-proof).
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64, hex } from '@scure/base';
import { FormatError, linesOf, parseCount, sameBytes, toBytes } from './bytes';
import type { TreeHead } from './merkle';

const ED25519_TYPE = Uint8Array.of(1);
const KEY_ID_BYTES = 4;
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

const keyId = ({ origin, publicKey }: LogKey) =>
  sha256(concatBytes(toBytes(`${origin}\n`), ED25519_TYPE, publicKey)).slice(0, KEY_ID_BYTES);

export const encodeLogKey = (key: LogKey): string =>
  `${key.origin}+${hex.encode(keyId(key))}+${base64.encode(concatBytes(ED25519_TYPE, key.publicKey))}`;

export function parseLogKey(text: string): LogKey {
  const [, origin = '', encoded = ''] = /^([^\s+]+)\+[0-9a-f]{8}\+(\S{44})$/.exec(text) ?? [];
  const key = { origin, publicKey: base64.decode(encoded).slice(1) };
  if (!origin || encodeLogKey(key) !== text) throw new FormatError('Not an Ed25519 verifier key');
  return key;
}

export function signCheckpoint(
  tree: TreeHead,
  key: LogKey,
  sign: (message: Uint8Array) => Uint8Array,
): string {
  const body = `${key.origin}\n${tree.size}\n${base64.encode(tree.root)}\n`;
  return `${body}\n— ${key.origin} ${base64.encode(concatBytes(keyId(key), sign(toBytes(body))))}\n`;
}

/** Reads a checkpoint that this key signed. Signatures of others, such as witnesses, are passed over. */
export function openCheckpoint(note: string, key: LogKey): Checkpoint {
  const gap = note.lastIndexOf('\n\n');
  if (gap < 0) throw new FormatError('The note has no signatures');
  const body = note.slice(0, gap + 1);
  const signed = linesOf(note.slice(gap + 2)).map((line) => {
    const [, name, encoded] = /^— (\S+) (\S+)$/.exec(line) ?? [];
    if (encoded === undefined) throw new FormatError('Not a signature line');
    const bytes = base64.decode(encoded);
    const ours = name === key.origin && sameBytes(bytes.slice(0, KEY_ID_BYTES), keyId(key));
    return ours && verifyEd25519(bytes.slice(KEY_ID_BYTES), toBytes(body), key.publicKey);
  });
  if (!signed.includes(true)) throw new FormatError('The log key did not sign the checkpoint');
  const [origin, size, root = ''] = linesOf(body);
  if (origin !== key.origin) throw new FormatError('The checkpoint is of another log');
  return { origin, size: parseCount(size), root: base64.decode(root) };
}

/** RFC 8032's strict rules, which are also OpenSSL's. */
export const verifyEd25519 = (signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean =>
  signature.length === 64 && ed25519.verify(signature, message, publicKey, { zip215: false });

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
