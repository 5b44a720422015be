import { groupBy, roleOf, type Block, type Snapshot } from './blocks';
import { withoutClocks, withoutClocksOrToday } from './clocks';
import { COUNTER, CURRENCY, withoutCounters, withoutCountersIn } from './counters';

/** A block that changes at every load, such as a rotating advert, with a sample of its text. It is ignored. */
export interface Restless extends Block {
  /** If only some of its numbers do, which ones. The rest of it is still compared. */
  numbers?: number[];
}

/** A block as it is compared. */
export interface Line extends Block {
  /** As a person reads it. */
  shown: string;
  /** The forms under which it counts as the same as another. */
  keys: string[];
}

export const NUMBERS = /\d+(?:[,.]\d+)*/g;
const HINTS = /⦃[^⦄]*⦄/g;
const MARKS = /[⟦⟧⟪⟫]/g;
const NUMBER_ENDS = new RegExp(String.raw`(?<=[\d${COUNTER}])[⟦⟧⟪⟫]+(?=[\d${COUNTER}])`, 'g');
const PRICED = new RegExp(String.raw`${CURRENCY}|\d\.\d\d`, 'iu');
const HINT_OR_CURRENCY = new RegExp(`${HINTS.source}|${CURRENCY}`, 'giu');
const ORDINAL = /^(\d{1,3})(?:[.、)）](?!\d)| )(?=.*\p{L})/u;

/** Numbers that only the markup separated get a space between them. */
const unmarked = (marked: string) =>
  marked.replace(HINTS, '').replace(NUMBER_ENDS, ' ').replace(MARKS, '').replace(/ +/g, ' ').trim();

export const shownOf = (block: Block) => (block.marked ? unmarked(block.marked) : block.text);

/** The texts of its cards, if the line is a listing. Their order is no change. */
export function cardsIn(marked: string): string[] | undefined {
  const cards: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: mark, index } of marked.matchAll(/[⟦⟧]/g)) {
    if (mark === '⟦' && depth++ === 0) start = index;
    if (mark === '⟧' && --depth === 0) cards.push(marked.slice(start + 1, index));
  }
  const rest = cards.reduce((left, card) => left.replace(`⟦${card}⟧`, ''), marked);
  if (rest.trim() || cards.length === 0) return undefined;
  if (cards.length === 1) return cardsIn(cards[0] ?? '');
  const isNamed = (card: string) => /\p{L}/u.test(card.replace(HINT_OR_CURRENCY, ''));
  // Without an element for each card, a name goes with the prices after it.
  const offers: string[] = [];
  for (const card of cards) offers.push(isNamed(card) ? card : `${offers.pop() ?? ''}⟧⟦${card}`);
  const isOffer = (offer: string) =>
    isNamed(offer) &&
    !offer.startsWith('⟧') &&
    /\d/.test(offer) &&
    (PRICED.test(offer) || offer.includes('⟦'));
  return offers.length > 1 && offers.every(isOffer) ? offers.map(unmarked) : undefined;
}

/** The block's text to compare, from its marked text without counters. The numbers at these positions go too. */
export function comparedText(block: Block, marked = '', numbers: number[] = []): string {
  if (numbers.length === 0)
    return block.marked ? (cardsIn(marked)?.sort().join(' ') ?? unmarked(marked)) : marked;
  let position = 0;
  return (block.marked ? unmarked(marked) : marked).replace(
    new RegExp(`${NUMBERS.source}|${COUNTER}`, 'g'),
    (number) => (numbers.includes(position++) ? COUNTER : number),
  );
}

/** The blocks that begin with 1, 2, 3 down a list. Those numbers belong to its positions, and not to its items. */
const numberedIn = (blocks: Block[]) =>
  new Set(
    [
      ...groupBy(
        blocks.filter((block) => ORDINAL.test(shownOf(block))),
        roleOf,
      ).values(),
    ]
      .filter(
        (list) => list.length > 1 && list.every((block, index) => parseInt(shownOf(block)) === index + 1),
      )
      .flat(),
  );

export function linesOf({ at, blocks }: Snapshot, restless: Restless[] = []): Line[] {
  const known = new Map(restless.map((one) => [one.place, one]));
  const numbered = numberedIn(blocks);
  const uncounted = withoutCountersIn(blocks);
  return blocks.flatMap((block, index) => {
    const { numbers } = known.get(block.place) ?? { numbers: [] as number[] };
    if (!numbers) return [];
    const text = comparedText(block, uncounted[index], numbers);
    const unnumbered = numbered.has(block) ? text.replace(ORDINAL, '') : text;
    const shown = shownOf(block);
    // The last is for a line that stayed as it was, while its neighbours changed what counts as a counter in it.
    return {
      ...block,
      shown,
      keys: [withoutClocks(text), withoutClocksOrToday(unnumbered, at), `${block.place}\n${shown}`],
    };
  });
}

/** Whether a page's plain text has a line, whatever its clocks and counters then said. */
export function showsLineIn(text: string, at: string) {
  const squashed = (line: string) => line.replace(/\s+/g, '').toLowerCase();
  const formsOf = (line: string) => [line, withoutClocksOrToday(withoutCounters(line), at)].map(squashed);
  const lines = text.split('\n').map(formsOf);
  const pages = [0, 1].map((form) => lines.map((forms) => forms[form]).join('\n'));
  // 99 is not in 199.
  const has = (whole = '', part = '') =>
    whole.split(part).some((before, index, all) => {
      const after = all[index + 1];
      return (
        after !== undefined &&
        !(/^\d/.test(part) && /[\d.]$/.test(before)) &&
        !(/\d$/.test(part) && /^\d/.test(after))
      );
    });
  return (line: string) => formsOf(line).some((part, form) => has(pages[form], part));
}
