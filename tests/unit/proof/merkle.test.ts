import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as merkle from '#proof';
import { auditPath, rootOf, subproof } from '../../support/merkle';
import { flipBit, forAll } from '../../support/property';

const { consistencyPath, inclusionPath, joinSubtrees, leafHash, subtreesOf } = merkle;
const { verifyConsistency, verifyInclusion } = merkle;

const LEAVES = Array.from({ length: 70 }, (_, number) => merkle.toBytes(`leaf ${number}`));
const treeOf = (size) => ({ size, root: rootOf(LEAVES.slice(0, size)) });

/** Appends in batches, as the sequencer does, and returns the hash of any range. */
function grow(batchSize) {
  const nodes = new Map();
  const find = ({ level, index }) => nodes.get(`${level}/${index}`);
  for (let end = 0; end < LEAVES.length; end += batchSize) {
    const batch = LEAVES.slice(end, end + batchSize).map(leafHash);
    const added = merkle.appendLeaves(subtreesOf({ start: 0, end }).map(find), batch);
    for (const node of added) nodes.set(`${node.level}/${node.index}`, node);
  }
  return (range) => joinSubtrees(subtreesOf(range).map((subtree) => find(subtree).hash));
}

const leafInTree = (min, max) =>
  fc.integer({ min, max }).chain((size) => fc.tuple(fc.nat(size - 1), fc.constant(size)));

const mutationsOf = (proof) => [
  ...proof.map((hash, step) => proof.with(step, flipBit(hash, step))),
  ...proof.map((_hash, step) => proof.toSpliced(step, 1)),
  [...proof, leafHash(LEAVES[0])],
];

test('the root is that of RFC 6962, however the leaves were batched', () => {
  expect(grow(1)({ start: 0, end: 0 })).toEqual(rootOf([]));
  forAll(fc.integer({ min: 1, max: 70 }), fc.nat(70), (batchSize, end) => {
    expect(grow(batchSize)({ start: 0, end })).toEqual(treeOf(end).root);
  });
});

test('every proof in small trees is that of RFC 6962, and verifies', () => {
  const hashOf = grow(7);
  for (let size = 1; size <= 20; size++) {
    const [leaves, tree] = [LEAVES.slice(0, size), treeOf(size)];
    for (const [index, leaf] of leaves.entries()) {
      const inclusion = inclusionPath(index, size).map(hashOf);
      const consistency = consistencyPath(index + 1, size).map(hashOf);
      expect([inclusion, consistency]).toEqual([auditPath(index, leaves), subproof(index + 1, leaves)]);
      expect(verifyInclusion(leafHash(leaf), index, inclusion, tree)).toBe(true);
      expect(verifyConsistency(treeOf(index + 1), tree, consistency)).toBe(true);
    }
  }
});

test('a changed inclusion proof fails', () => {
  forAll(leafInTree(2, 70), ([index, size]) => {
    const [leaf, proof, tree] = [
      leafHash(LEAVES[index]),
      auditPath(index, LEAVES.slice(0, size)),
      treeOf(size),
    ];
    for (const wrong of mutationsOf(proof)) expect(verifyInclusion(leaf, index, wrong, tree)).toBe(false);
    for (const wrong of [(index + 1) % size, size, -1, 0.5, NaN]) {
      expect(verifyInclusion(leaf, wrong, proof, tree)).toBe(false);
    }
    expect(verifyInclusion(flipBit(leaf, 0), index, proof, tree)).toBe(false);
  });
});

test('a changed consistency proof fails', () => {
  forAll(leafInTree(1, 70), ([last, size]) => {
    const [older, newer, proof] = [treeOf(last + 1), treeOf(size), subproof(last + 1, LEAVES.slice(0, size))];
    const forked = (tree) => ({ ...tree, root: flipBit(tree.root, 0) });
    for (const wrong of mutationsOf(proof)) expect(verifyConsistency(older, newer, wrong)).toBe(false);
    expect(verifyConsistency(forked(older), newer, proof)).toBe(false);
    expect(verifyConsistency(older, forked(newer), proof)).toBe(false);
    expect(verifyConsistency(treeOf(0), newer, [])).toBe(false);
  });
});

test('beyond 2^32 leaves, proofs verify and read O(log n) nodes', () => {
  // With equal leaves, a full subtree's hash depends only on its level.
  const levels = [leafHash(LEAVES[0])];
  while (levels.length < 53) levels.push(joinSubtrees([levels.at(-1), levels.at(-1)]));
  const hashOf = (range) => joinSubtrees(subtreesOf(range).map(({ level }) => levels[level]));
  const head = (size) => ({ size, root: hashOf({ start: 0, end: size }) });
  const large = fc.bigInt(2n ** 32n, 2n ** 51n).map(Number);
  forAll(large, large, (index, more) => {
    const size = index + more;
    const [inclusion, consistency] = [inclusionPath(index, size), consistencyPath(index, size)];
    for (const path of [inclusion, consistency]) {
      expect(path.flatMap(subtreesOf).length).toBeLessThanOrEqual(2 * Math.log2(size) + 2);
    }
    expect(verifyInclusion(levels[0], index, inclusion.map(hashOf), head(size))).toBe(true);
    expect(verifyConsistency(head(index), head(size), consistency.map(hashOf))).toBe(true);
  });
});
