// RFC 6962 trees. Arithmetic stands in for bit operators, which would stop at 32 bits.
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { sameBytes } from './bytes';

const HASH_BYTES = 32;

/** The full subtree of 2^level leaves that starts at leaf `index * 2^level`. Its hash never changes. */
export interface Subtree {
  level: number;
  index: number;
}

export interface TreeNode extends Subtree {
  hash: Uint8Array;
}

/** The leaves from `start` up to, not including, `end`. */
export interface LeafRange {
  start: number;
  end: number;
}

export const leafHash = (data: Uint8Array): Uint8Array => sha256(concatBytes(Uint8Array.of(0), data));

const nodeHash = (left: Uint8Array, right: Uint8Array) => sha256(concatBytes(Uint8Array.of(1), left, right));

function levelWithin(count: number): number {
  let level = 0;
  while (2 ** (level + 1) <= count) level++;
  return level;
}

const splitOf = ({ start, end }: LeafRange) => start + 2 ** levelWithin(end - start - 1);

/** The full subtrees that make up a range, largest first. There are at most log2(n) + 1. */
export function subtreesOf({ start, end }: LeafRange): Subtree[] {
  if (start >= end) return [];
  const level = levelWithin(end - start);
  return [{ level, index: start / 2 ** level }, ...subtreesOf({ start: start + 2 ** level, end })];
}

/** The hash of a range, from the hashes of `subtreesOf` it. */
export function joinSubtrees(hashes: readonly Uint8Array[]): Uint8Array {
  if (hashes.length === 0) return sha256(new Uint8Array());
  return hashes.reduceRight((right, left) => nodeHash(left, right));
}

/** Every node that appending completes. `edge` holds the subtrees of the whole tree so far. */
export function appendLeaves(edge: readonly TreeNode[], leafHashes: readonly Uint8Array[]): TreeNode[] {
  const stack = [...edge];
  const completed: TreeNode[] = [];
  let size = edge.reduce((sum, node) => sum + 2 ** node.level, 0);
  for (const hash of leafHashes) {
    let node: TreeNode = { level: 0, index: size++, hash };
    completed.push(node);
    for (let left = stack.at(-1); left?.level === node.level; left = stack.at(-1)) {
      stack.pop();
      node = { level: left.level + 1, index: left.index / 2, hash: nodeHash(left.hash, node.hash) };
      completed.push(node);
    }
    stack.push(node);
  }
  return completed;
}

/** Walks down toward a leaf until `stop`, and returns the ranges passed by, from the bottom up. */
function descend(leaf: number, size: number, stop: (range: LeafRange) => boolean) {
  const siblings: LeafRange[] = [];
  let range = { start: 0, end: size };
  while (!stop(range)) {
    const split = splitOf(range);
    const left = { start: range.start, end: split };
    const right = { start: split, end: range.end };
    siblings.unshift(leaf < split ? right : left);
    range = leaf < split ? left : right;
  }
  return { siblings, reached: range };
}

const isCount = (value: number) => Number.isSafeInteger(value) && value >= 0;
const allHashes = (hashes: readonly Uint8Array[]) => hashes.every((hash) => hash.length === HASH_BYTES);

/** The ranges whose hashes prove that a leaf is in the tree. */
export function inclusionPath(index: number, size: number): LeafRange[] {
  if (!isCount(index) || !isCount(size) || index >= size) throw new RangeError('No such leaf');
  return descend(index, size, (range) => range.end - range.start === 1).siblings;
}

/** The ranges whose hashes prove that the newer tree only appended to the older. */
export function consistencyPath(oldSize: number, newSize: number): LeafRange[] {
  if (!isCount(oldSize) || !isCount(newSize) || oldSize > newSize) throw new RangeError('No such trees');
  if (oldSize === 0) return [];
  const { siblings, reached } = descend(oldSize - 1, newSize, (range) => range.end === oldSize);
  // A range that starts at 0 is the old root, which the verifier has already.
  return reached.start === 0 ? siblings : [reached, ...siblings];
}

export interface TreeHead {
  size: number;
  root: Uint8Array;
}

export function verifyInclusion(
  leaf: Uint8Array,
  index: number,
  proof: readonly Uint8Array[],
  tree: TreeHead,
) {
  if (!isCount(index) || !isCount(tree.size) || index >= tree.size) return false;
  const path = inclusionPath(index, tree.size);
  if (path.length !== proof.length || !allHashes([leaf, ...proof])) return false;
  const root = proof.reduce(
    (hash, sibling, step) =>
      (path[step]?.start ?? 0) > index ? nodeHash(hash, sibling) : nodeHash(sibling, hash),
    leaf,
  );
  return sameBytes(root, tree.root);
}

export function verifyConsistency(older: TreeHead, newer: TreeHead, proof: readonly Uint8Array[]) {
  // Every tree extends the empty one, so such a proof would say nothing.
  if (!isCount(older.size) || !isCount(newer.size) || older.size === 0 || older.size > newer.size)
    return false;
  const path = consistencyPath(older.size, newer.size);
  if (path.length !== proof.length || !allHashes(proof)) return false;
  let oldRoot = older.root;
  let newRoot = older.root;
  proof.forEach((hash, step) => {
    const { start = 0, end = 0 } = path[step] ?? {};
    if (end === older.size) [oldRoot, newRoot] = [hash, hash];
    else if (start >= older.size) newRoot = nodeHash(newRoot, hash);
    else [oldRoot, newRoot] = [nodeHash(hash, oldRoot), nodeHash(hash, newRoot)];
  });
  return sameBytes(oldRoot, older.root) && sameBytes(newRoot, newer.root);
}
