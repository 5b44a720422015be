// Brings a baseline without a version up to date. One that was stored as text alone runs its numbers together: 199.00 and 300 read "199.00300".
import { gapsIn, groupBy, pathOf, type Block, type Snapshot } from './blocks';
import type { Change } from './changes';
import { CLOCK, withoutClocks, withoutClocksOrToday } from './clocks';
import { COUNTER, withoutCountersIn } from './counters';
import { cardsIn, comparedText, linesOf, NUMBERS, shownOf, type Line, type Restless } from './lines';

const COUNT = /^[(（]?\d[\d,.]*[万亿千萬億kwm]?[+余多]?[)）]?$/i;
const MOST_CLOCK_LENGTH = 60;
const MOST_TRIED = 200;

const squashed = (text: string) => text.replaceAll(' ', '');
const wordsOf = ({ text }: Block) => text.replace(/[^\p{L}]|[万亿千]/gu, '');

/** Whether the old text is this form, with any counts and times in its gaps. */
function fits(old: Block, now: Block, form: string) {
  const parts = squashed(form).split(new RegExp(`[${COUNTER}${CLOCK}]`));
  const kinds = form.match(new RegExp(`[${COUNTER}${CLOCK}]`, 'g')) ?? [];
  const counts = gapsIn(squashed(now.text), parts) ?? [];
  return gapsIn(squashed(old.text), parts)?.every((gap, index) => {
    if (kinds[index] === CLOCK) return gap.length < MOST_CLOCK_LENGTH;
    const touchesNumber = /\d$/.test(parts[index] ?? '') || /^\d/.test(parts[index + 1] ?? '');
    // A count that was many times today's has taken a digit from the price beside it.
    const hasTakenDigit = touchesNumber && Number(gap) > 3 * Number(counts[index]) + 10;
    return COUNT.test(gap) && !hasTakenDigit;
  });
}

function hasSameCards({ text }: Block, { marked = '' }: Block) {
  const cards = cardsIn(marked)?.map(squashed);
  return (
    cards?.join('').length === squashed(text).length && cards.every((card) => squashed(text).includes(card))
  );
}

/** Gives each block the outline of a block of the look that says the same. The others stay as they are. */
export function withOutline(plain: Snapshot, look: Snapshot, restless: Restless[]): Snapshot {
  const numbers = new Map(restless.map((one) => [one.place, one.numbers]));
  const uncounted = withoutCountersIn(look.blocks);
  const outlined = look.blocks.flatMap((block, index) => {
    const text = comparedText(block, uncounted[index], numbers.get(block.place));
    const forms = [squashed(block.text), withoutClocks(text), withoutClocksOrToday(text, look.at)];
    // A lone count would fit any number, and needs no outline to be known for a count.
    return block.marked ? { block, forms: text === COUNTER ? forms.slice(0, 1) : forms } : [];
  });
  const byPlace = groupBy(outlined, ({ block }) => block.place);
  const byWords = groupBy(outlined, ({ block }) => wordsOf(block));
  const blocks = plain.blocks.map((old) => {
    const alike = [...(byPlace.get(old.place) ?? []), ...(byWords.get(wordsOf(old)) ?? [])];
    const same =
      alike.find(({ block }) => block.text === old.text) ??
      byPlace.get(old.place)?.find(({ block }) => hasSameCards(old, block)) ??
      alike.slice(0, MOST_TRIED).find(({ block, forms }) => forms.some((form) => fits(old, block, form)));
    return same ? { ...same.block, place: old.place } : old;
  });
  return { at: plain.at, blocks };
}

/** Drops the ignored numbers whose positions were counted in a text that ran some numbers together. */
export function stillRestless(restless: Restless[], { blocks }: Snapshot) {
  const countIn = (text: string) => text.match(NUMBERS)?.length;
  const parted = blocks.filter((block) => countIn(shownOf(block)) !== countIn(block.text));
  return restless.filter(({ place, numbers }) => !numbers || !parted.some((one) => one.place === place));
}

const wordsIn = (lines: Line[]) => lines.flatMap(({ keys }) => keys[0]?.match(/[\d.,]+|\S/g) ?? []);

function isBesidePicture({ blocks }: Snapshot, text: string) {
  const hasPicture = ({ pictures, picturesAfter }: Block) => pictures ?? picturesAfter;
  return blocks.some(
    (block, at) => shownOf(block) === text && blocks.slice(Math.max(0, at - 2), at + 3).some(hasPicture),
  );
}

/**
 * Such a baseline has no pictures and runs inline cards together, so cards that only moved look like changes.
 * `oldWay` and `now` are one look at the page, read in the baseline's way and in today's.
 */
export function withoutMovedCards(
  changes: Change[],
  baseline: Snapshot,
  oldWay: Snapshot,
  now: Snapshot,
  restless: Restless[],
) {
  const [oldWords, newWords] = [wordsIn(linesOf(baseline, restless)), wordsIn(linesOf(oldWay, restless))];
  const elementOf = (block: Block) => pathOf(block).join('/');
  const known = new Set(oldWay.blocks.map(elementOf));
  const cards = [...groupBy(linesOf(now), elementOf)]
    .filter(([element]) => !known.has(element) && !/\/field\d+$/.test(element))
    .map(([, lines]) => lines);
  const oldText = oldWords.join('');
  const haveOnlyMoved =
    oldWords.toSorted().join() === newWords.toSorted().join() &&
    cards.every((card) => oldText.includes(wordsIn(card).join('')));
  const cardLines = new Set(haveOnlyMoved ? cards.flat().map(({ shown }) => shown) : []);
  const isOfCards = (text: string) => [...cardLines].some((line) => text.includes(line));
  return changes.filter(
    ({ before, after, isSwap, item }) =>
      !isOfCards(after || before) && !(isSwap && !item && isBesidePicture(now, after)),
  );
}
