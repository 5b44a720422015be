// C2SP signed notes and their keys (c2sp.org/signed-note).
import { ed25519 } from '@noble/curves/ed25519.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { base64, hex } from '@scure/base';
import { FormatError, linesOf, sameBytes, toBytes } from './bytes';

const KEY_ID_BYTES = 4;

interface NoteKey {
  name: string;
  /** The signature type's byte. */
  type: number;
  publicKey: Uint8Array;
}

const typedBytes = ({ type, publicKey }: NoteKey) => concatBytes(Uint8Array.of(type), publicKey);

const keyId = (key: NoteKey) =>
  sha256(concatBytes(toBytes(`${key.name}\n`), typedBytes(key))).slice(0, KEY_ID_BYTES);

export const encodeKey = (key: NoteKey): string =>
  `${key.name}+${hex.encode(keyId(key))}+${base64.encode(typedBytes(key))}`;

export function parseKey(text: string, type: number) {
  const [, name = '', encoded = ''] = /^([^\s+]+)\+[0-9a-f]{8}\+(\S{44})$/.exec(text) ?? [];
  const publicKey = base64.decode(encoded).slice(1);
  if (!name || encodeKey({ name, type, publicKey }) !== text)
    throw new FormatError(`Not a verifier key of type ${type}`);
  return { name, publicKey };
}

export const signatureLine = (key: NoteKey, signature: Uint8Array): string =>
  `— ${key.name} ${base64.encode(concatBytes(keyId(key), signature))}\n`;

/** `body` is the text that is signed. */
export function splitNote(note: string) {
  const gap = note.lastIndexOf('\n\n');
  if (gap < 0) throw new FormatError('The note has no signatures');
  return { body: note.slice(0, gap + 1), lines: linesOf(note.slice(gap + 2)) };
}

/** The signatures that claim to be by this key, not yet checked. Those of others are passed over. */
export const signaturesBy = (note: string, key: NoteKey): Uint8Array[] =>
  splitNote(note).lines.flatMap((line) => {
    const [, name, encoded] = /^— (\S+) (\S+)$/.exec(line) ?? [];
    if (encoded === undefined) throw new FormatError('Not a signature line');
    const bytes = base64.decode(encoded);
    return name === key.name && sameBytes(bytes.slice(0, KEY_ID_BYTES), keyId(key))
      ? [bytes.slice(KEY_ID_BYTES)]
      : [];
  });

/** RFC 8032's strict rules, which are also OpenSSL's. */
export const verifyEd25519 = (signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean =>
  signature.length === 64 && ed25519.verify(signature, message, publicKey, { zip215: false });
