import type { Passage } from './article';
import { steady, undated } from './noise';

/** A run of a page's text, and a name for where it stands. */
export interface Block {
  place: string;
  text: string;
}

export interface Snapshot {
  at: string;
  blocks: Block[];
}

/** A place that changes at every load, with a sample. */
export interface Restless extends Block {
  /** If only some of its numbers do, which ones. The rest of it is still compared. */
  numbers?: number[];
}

const NUMBERS = /\d+(?:[,.]\d+)*/g;

/** A block with the two forms under which it counts as the same as another. */
type Keyed = Block & { keys: string[] };

function keyed({ at, blocks }: Snapshot, restless: Restless[] = []): Keyed[] {
  const known = new Map(restless.map((one) => [one.place, one]));
  return blocks.flatMap((block) => {
    const { numbers } = known.get(block.place) ?? { numbers: [] as number[] };
    if (!numbers) return [];
    let position = 0;
    const text = block.text.replace(NUMBERS, (number) => (numbers.includes(position++) ? '0' : number));
    return { ...block, keys: [steady(text), undated(text, at)] };
  });
}

/** The blocks that have no partner among the others. One that only moved has. */
function missingFrom(others: Keyed[], blocks: Keyed[]): Keyed[] {
  const taken = new Set<Keyed>();
  function withoutPartner(left: Keyed[], nameOf: (block: Keyed, key: string) => string) {
    const index = new Map<string, Keyed[]>();
    for (const other of others) {
      for (const name of other.keys.map((key) => nameOf(other, key)))
        if (!index.get(name)?.push(other)) index.set(name, [other]);
    }
    return left.filter((block) => {
      const partner = block.keys
        .map((key) => index.get(nameOf(block, key))?.find((other) => !taken.has(other)))
        .find(Boolean);
      return !(partner && taken.add(partner));
    });
  }
  return withoutPartner(
    withoutPartner(blocks, ({ place }, key) => `${place}\n${key}`),
    (_block, key) => key,
  );
}

/** What all the looks agree has changed, with old and new text paired where they stand in one place. */
export function changesBetween(baseline: Snapshot, looks: Snapshot[], restless: Restless[]): Passage[] {
  const old = keyed(baseline, restless);
  const differences = looks
    .map((look) => keyed(look, restless))
    .map((now) => ({ gone: new Set(missingFrom(now, old)), come: missingFrom(old, now) }));
  const { come = [] } = differences.at(-1) ?? {};
  const fleeting = new Set(differences.flatMap((difference) => missingFrom(difference.come, come)));
  const added = new Map(come.filter((block) => !fleeting.has(block)).map(({ place, text }) => [place, text]));
  // Something else stands there in each look: it rotates, and nothing was taken away.
  const unsettled = new Set([...fleeting].map(({ place }) => place));
  const passages = old
    .filter((block) => !unsettled.has(block.place) && differences.every(({ gone }) => gone.has(block)))
    .map(({ place, text }) => {
      const after = added.get(place) ?? '';
      added.delete(place);
      return { before: text, after };
    });
  return [...passages, ...[...added.values()].map((after) => ({ before: '', after }))];
}

/** Undefined unless the texts differ in nothing but numbers. */
function restlessNumbers(texts: string[]) {
  if (new Set(texts.map((text) => text.replace(NUMBERS, '0'))).size > 1) return undefined;
  const lists = texts.map((text) => text.match(NUMBERS) ?? []);
  return [...(lists[0] ?? []).keys()].filter(
    (position) =>
      lists.slice(1).filter((list, index) => list[position] !== lists[index]?.[position]).length > 1,
  );
}

/** The blocks whose text changed more than once within a few looks, as a rotating advert's does. One edit cannot do that. */
export function restlessPlaces(looks: Snapshot[]): Restless[] {
  const changes = new Map<string, number>();
  const texts = looks.map(({ blocks }) => new Map(blocks.map(({ place, text }) => [place, text])));
  const all = looks.map((look) => keyed(look));
  for (const [index, now] of all.slice(1).entries()) {
    for (const { place } of missingFrom(all[index] ?? [], now))
      if (texts[index]?.has(place)) changes.set(place, (changes.get(place) ?? 0) + 1);
  }
  const { blocks = [] } = looks.at(-1) ?? {};
  const restless = blocks
    .filter(({ place }) => (changes.get(place) ?? 0) > 1)
    .map((block) => ({
      ...block,
      numbers: restlessNumbers(texts.flatMap((look) => look.get(block.place) ?? [])),
    }));
  // A page that is mostly different each time is not to be ignored for good.
  return 2 * restless.filter(({ numbers }) => !numbers).length <= blocks.length ? restless : [];
}
