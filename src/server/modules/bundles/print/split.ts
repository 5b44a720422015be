// Divides pages among files that stay under a size. It is done before any is written, so each can name the others.
import type { VolumePage, Weight } from './types';

/** More than the title page, the signature and the fixed parts of the fonts take. */
const FILE_BYTES = 250_000;
/** More than a page's own objects take, each letter in its frame, and that letter's outline in two weights. */
const [PAGE_BYTES, LETTER_BYTES, GLYPH_BYTES] = [2500, 12, 700];
const DRAWING_BYTES = 60;
const MAX_FRAME_BYTES = 500_000;
const MAX_ADDRESS_LETTERS = 300;

export const totalOf = (weight: Weight) => [...weight.values()].reduce((sum, bytes) => sum + bytes, 0);

/** What is left for one leaf, in a file that holds nothing else. */
export const roomForLeaf = (maxBytes: number) => maxBytes - FILE_BYTES - MAX_FRAME_BYTES;

function weightOf({ title, address = '', facts, slots, bookmarks }: VolumePage, position: number): Weight {
  const captions = slots.map(({ caption }) => caption);
  const words = slots.flatMap(({ leaf }) => leaf.words ?? []);
  const text = [
    ...words.map((one) => one.text),
    title,
    address.slice(0, MAX_ADDRESS_LETTERS),
    facts,
    ...captions,
    ...bookmarks.flat(),
  ].join('');
  const marks = slots.flatMap(({ leaf }) => leaf.marks).length;
  return new Map([
    [
      `page ${position}`,
      PAGE_BYTES * slots.length + LETTER_BYTES * text.length + DRAWING_BYTES * (marks + words.length),
    ],
    ...[...text].map((letter) => [letter, GLYPH_BYTES] as const),
    ...slots.flatMap(({ leaf }) => [...leaf.weight]),
  ]);
}

/** More pages at the end never move those before them. */
export function splitBySize(pages: VolumePage[], maxBytes: number): VolumePage[][] {
  const files: VolumePage[][] = [];
  let [held, bytes] = [new Set<string>(), Infinity];
  for (const [position, page] of pages.entries()) {
    const weight = weightOf(page, position);
    const added = () => totalOf(new Map([...weight].filter(([name]) => !held.has(name))));
    if (bytes + added() > maxBytes) {
      files.push([]);
      [held, bytes] = [new Set(), FILE_BYTES];
    }
    bytes += added();
    for (const name of weight.keys()) held.add(name);
    files.at(-1)?.push(page);
  }
  return files;
}
