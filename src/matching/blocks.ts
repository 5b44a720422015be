export interface Picture {
  place: string;
  /** The end of its address. */
  source: string;
  /** Its alternative text, or empty. */
  label: string;
}

/** A run of a page's text, and a name for where it stands. */
export interface Block {
  /** The path of its element, then a space and the number of its line there. */
  place: string;
  text: string;
  /**
   * The text with its markup's outline, if there is any: `⟦…⟧` is an inline element, `⦃…⦄` says what a
   * number is though the text does not (a style's currency sign, a column's heading), and `⟪…⟫` is no
   * longer watched.
   */
  marked?: string;
  /** Those since the block before. They are not compared, but may be all that names an item. */
  pictures?: Picture[];
  /** For the last block, those after it. */
  picturesAfter?: Picture[];
}

export interface Snapshot {
  at: string;
  blocks: Block[];
}

export const markedOf = ({ text, marked }: Block) => marked ?? text;

/** The steps from the watched part down to the block's element. */
export const pathOf = ({ place }: Block) => place.replace(/ \d+$/, '').split('/');

/** The same for the blocks that play one part in the items of a list. */
export const roleOf = (block: Block) => pathOf(block).at(-1)?.replace(/\d+$/, '') ?? '';

/** The same for the blocks that stand alike in the items of one list. */
export const shapeOf = ({ place }: { place: string }) => place.replace(/\d+(?=[/ ]|$)/g, '');

export function sharedSteps(one: string[], other: string[]) {
  const first = one.findIndex((step, index) => step !== other[index]);
  return first < 0 ? one.length : first;
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** What stands in the gaps, if the text is these parts with gaps between them. */
export function gapsIn(text: string, [first = '', ...parts]: string[]): string[] | undefined {
  if (!text.startsWith(first) || (parts.length === 0 && text !== first)) return undefined;
  const gaps = [];
  let at = first.length;
  for (const [index, part] of parts.entries()) {
    const start = index === parts.length - 1 ? text.length - part.length : text.indexOf(part, at);
    if (start < at || !text.startsWith(part, start)) return undefined;
    gaps.push(text.slice(at, start));
    at = start + part.length;
  }
  return gaps;
}
