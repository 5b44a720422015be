import { createHash } from 'node:crypto';

const hash = createHash('sm3');
let hashedBytes = 0;

/** Returns the digest of the stream so far. */
export function update({ offset, block }: { offset: number; block: Uint8Array }): string {
  // The pool replaces a thread that dies, and the new one would give a wrong digest.
  if (offset !== hashedBytes) throw new Error('The SM3 thread has lost part of its stream');
  hashedBytes += block.length;
  return hash.update(block).copy().digest('hex');
}
