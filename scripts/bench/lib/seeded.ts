/** Mulberry32. The same seed gives the same set on every machine. */
export function seeded(seed: number) {
  function next() {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  return {
    between: (low: number, high: number) => low + next() * (high - low),
    pick: <Item>(items: readonly Item[]) => items[Math.floor(next() * items.length)] as Item,
    shuffled: <Item>(items: readonly Item[]) =>
      items
        .map((item) => ({ item, key: next() }))
        .sort((a, b) => a.key - b.key)
        .map(({ item }) => item),
  };
}

export type Random = ReturnType<typeof seeded>;

/** One comparison: how its item was made, whether it is a copy, and whether a threshold finds it. */
export interface Trial {
  kind: string;
  isCopy: boolean;
  isFound: (threshold: number) => boolean;
}

/** The two seeds get different halves of the material. */
export const halfFor = <Item>(seed: number, items: Item[]) =>
  items.filter((_, index) => index % 2 === seed % 2);
