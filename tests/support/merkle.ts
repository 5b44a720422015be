// RFC 6962, section 2.1, word for word and without regard for speed.
import { createHash } from 'node:crypto';

const hash = (...parts) => new Uint8Array(createHash('sha256').update(Buffer.concat(parts)).digest());
const splitOf = (leaves) => 2 ** Math.ceil(Math.log2(leaves.length) - 1);
const halves = (leaves) => [leaves.slice(0, splitOf(leaves)), leaves.slice(splitOf(leaves))];

export function rootOf(leaves) {
  if (leaves.length === 0) return hash();
  if (leaves.length === 1) return hash(Uint8Array.of(0), leaves[0]);
  return hash(Uint8Array.of(1), ...halves(leaves).map(rootOf));
}

export function auditPath(index, leaves) {
  if (leaves.length === 1) return [];
  const [left, right] = halves(leaves);
  return index < left.length
    ? [...auditPath(index, left), rootOf(right)]
    : [...auditPath(index - left.length, right), rootOf(left)];
}

export function subproof(size, leaves, isOldRoot = true) {
  if (size === leaves.length) return isOldRoot ? [] : [rootOf(leaves)];
  const [left, right] = halves(leaves);
  return size <= left.length
    ? [...subproof(size, left, isOldRoot), rootOf(right)]
    : [...subproof(size - left.length, right, false), rootOf(left)];
}
