import { createHash } from 'node:crypto';

/**
 * A key stands for what its leaf shows. If a reading copy is replaced, or a release lays it out differently, the key
 * changes, and an old mask is refused where it would otherwise cover the wrong place.
 */
export function keyOf(number: number, ...shown: (string | Uint8Array)[]) {
  const hash = createHash('sha256');
  for (const piece of shown) hash.update(piece);
  return `${hash.digest('hex').slice(0, 8)}-${number}`;
}
