// The plain files of a tar archive, and no more of the format. Unlike ZIP it streams both ways in constant memory.
import type { Hash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';

const BLOCK = 512;
const CHUNK = 1024 * 1024;
const [NAME_END, SIZE_AT, SIZE_END, CHECKSUM_AT] = [100, 124, 136, 148];
/** From here on, a size does not fit in octal and is written in binary, as GNU tar does. */
const OCTAL_LIMIT = 8 ** 11;
const IS_BINARY = 0x80;

export const TAR_END = Buffer.alloc(2 * BLOCK);

export class TarError extends Error {}

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const octal = (value: number, digits: number) => value.toString(8).padStart(digits, '0');
const paddingAfter = (bytes: number) => Buffer.alloc((BLOCK - (bytes % BLOCK)) % BLOCK);

export function headerOf(name: string, bytes: number): Buffer {
  const header = Buffer.alloc(BLOCK);
  header.write(name, 0, NAME_END);
  // Mode, owner and group; then, after the size, the time, a blank checksum and the type.
  header.write(['0000600', '0000000', '0000000'].join('\0'), NAME_END);
  header.write(`${octal(0, 11)}\0${' '.repeat(8)}0`, SIZE_END);
  header.write('ustar  ', 257);
  if (bytes < OCTAL_LIMIT) header.write(octal(bytes, 11), SIZE_AT);
  else header.fill(IS_BINARY, SIZE_AT, SIZE_AT + 1).writeBigUInt64BE(BigInt(bytes), SIZE_END - 8);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${octal(checksum, 6)}\0`, CHECKSUM_AT);
  return header;
}

export function parseHeader(header: Buffer) {
  const name = header.toString('utf8', 0, NAME_END).replace(/\0+$/, '');
  const bytes =
    header[SIZE_AT] === IS_BINARY
      ? Number(header.readBigUInt64BE(SIZE_END - 8))
      : parseInt(header.toString('latin1', SIZE_AT, SIZE_END), 8);
  if (!Number.isSafeInteger(bytes) || bytes < 0 || !headerOf(name, bytes).equals(header))
    throw new TarError('a header is not valid');
  return { name, bytes };
}

export async function* tarEntry(name: string, bytes: number, content: Chunks) {
  yield headerOf(name, bytes);
  let written = 0;
  for await (const chunk of content) {
    written += chunk.length;
    yield chunk;
  }
  if (written !== bytes) throw new Error(`${name} changed while it was being read`);
  yield paddingAfter(bytes);
}

/** Every byte goes through `hash`, also of content that the caller passes over. */
export async function* readTar(file: FileHandle, hash: Hash) {
  const { size } = await file.stat();
  let position = 0;
  async function take(length: number) {
    const buffer = Buffer.allocUnsafe(length);
    for (let filled = 0; filled < length;) {
      const { bytesRead } = await file.read(buffer, filled, length - filled, position + filled);
      if (bytesRead === 0) throw new TarError('it ends early');
      filled += bytesRead;
    }
    position += length;
    hash.update(buffer);
    return buffer;
  }
  async function* upTo(end: number) {
    while (position < end) yield await take(Math.min(CHUNK, end - position));
  }

  while (position !== size - TAR_END.length) {
    const hashBefore = hash.copy();
    const { name, bytes } = parseHeader(await take(BLOCK));
    const end = position + bytes;
    yield { name, bytes, hashBefore, content: upTo(end) };
    while (position < end) await take(Math.min(CHUNK, end - position));
    const padding = paddingAfter(bytes);
    if (!(await take(padding.length)).equals(padding)) throw new TarError('its padding is not blank');
  }
  if (!(await take(TAR_END.length)).equals(TAR_END)) throw new TarError('it ends early');
}
