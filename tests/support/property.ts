import fc from 'fast-check';

/** Checks a property with a fixed seed, so that a failure repeats. The last argument is the predicate. */
export const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 6962, numRuns: 60 });

export function flipBit(bytes, position, bit = 0) {
  const copy = Uint8Array.from(bytes);
  copy[position % copy.length] ^= 1 << bit;
  return copy;
}
