import type { Passage } from './article';
import { groupBy, type Snapshot } from './blocks';
import { replacementsIn } from './items';
import { linesOf, NUMBERS, shownOf, type Line, type Restless } from './lines';

export interface Change extends Passage {
  /** The old or the new text also stands elsewhere on the page, and only its item tells that it changed. */
  isSwap?: true;
  /** For such a one, the line that names the item. */
  item?: string;
}

/** The lines that have no partner among the others. One that only moved has. */
function missingFrom(others: Line[], lines: Line[]): Line[] {
  const taken = new Set<Line>();
  function withoutPartner(left: Line[], nameOf: (line: Line, key: string) => string) {
    const named = others.flatMap((other) => other.keys.map((key) => ({ other, name: nameOf(other, key) })));
    const index = groupBy(named.reverse(), ({ name }) => name);
    function take(name: string) {
      for (let next; (next = index.get(name)?.pop());)
        if (!taken.has(next.other)) return taken.add(next.other);
      return undefined;
    }
    return left.filter((line) => !line.keys.some((key) => take(nameOf(line, key))));
  }
  return withoutPartner(
    withoutPartner(lines, ({ place }, key) => `${place}\n${key}`),
    (_line, key) => key,
  );
}

const picturesOf = ({ pictures, picturesAfter }: Line) => JSON.stringify([pictures, picturesAfter]);

const isSame = (lines: Line[], others?: Line[]) =>
  lines.length === others?.length &&
  lines.every(
    (line, index) =>
      line.place === others[index]?.place &&
      line.keys[0] === others[index].keys[0] &&
      picturesOf(line) === picturesOf(others[index]),
  );

/** Consecutive looks are mostly identical, and need to be read only once. */
const withoutRepeats = (looks: Snapshot[]) =>
  looks.filter(({ blocks }, index) => JSON.stringify(blocks) !== JSON.stringify(looks[index + 1]?.blocks));

function differenceOf(old: Line[], now: Line[]) {
  const replacements = replacementsIn(old, now);
  const replaced = new Set(replacements.flatMap(({ before, after }) => [before, after]));
  const [oldRest = [], newRest = []] = [old, now].map((lines) => lines.filter((line) => !replaced.has(line)));
  const [gone, come] = [new Set(missingFrom(newRest, oldRest)), new Set(missingFrom(oldRest, newRest))];
  return {
    now,
    replacements,
    gone: new Set(old.filter((line) => replaced.has(line) || gone.has(line))),
    come: now.filter((line) => replaced.has(line) || come.has(line)),
  };
}

/** What all the looks agree has changed, with old and new text paired where they stand in one item or place. */
export function changesBetween(baseline: Snapshot, looks: Snapshot[], restless: Restless[]): Change[] {
  const old = linesOf(baseline, restless);
  const distinct = withoutRepeats(looks)
    .map((look) => linesOf(look, restless))
    .filter((lines, index, all) => !isSame(lines, all[index + 1]));
  if (distinct.every((lines) => isSame(old, lines))) return [];
  const differences = distinct.map((lines) => differenceOf(old, lines));
  const { come = [], replacements = [], now = [] } = differences.at(-1) ?? {};
  const notInEveryLook = new Set(differences.flatMap((difference) => missingFrom(difference.come, come)));
  const added = new Set(come.filter((line) => !notInEveryLook.has(line)));
  // Something else stands there in each look: it rotates, and nothing was taken away.
  const rotatingPlaces = new Set([...notInEveryLook].map(({ place }) => place));
  const inItems = new Map(replacements.flatMap((one) => [one.before, one.after].map((line) => [line, one])));
  const byPlace = new Map([...added].filter((line) => !inItems.has(line)).map((line) => [line.place, line]));
  const [oldKeys, newKeys] = [old, now].map((lines) => new Set(lines.map(({ keys }) => keys[0])));

  function change(before?: Line, after?: Line): Change {
    const standsElsewhere = newKeys?.has(before?.keys[0]) || oldKeys?.has(after?.keys[0]);
    const swap = standsElsewhere ? inItems.get(before ?? after) : undefined;
    const texts = { before: before?.shown ?? '', after: after?.shown ?? '' };
    return swap ? { ...texts, isSwap: true, item: swap.name?.shown } : texts;
  }
  const changes = old
    .filter((line) => differences.every(({ gone }) => gone.has(line)))
    .flatMap((line) => {
      const after = inItems.has(line) ? inItems.get(line)?.after : byPlace.get(line.place);
      if (rotatingPlaces.has((after ?? line).place)) return [];
      return change(line, after && added.delete(after) ? after : undefined);
    });
  return [...changes, ...[...added].map((line) => change(undefined, line))];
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
export function restlessPlaces(seen: Snapshot[]): Restless[] {
  const looks = withoutRepeats(seen);
  if (looks.length < 3) return [];
  const changes = new Map<string, number>();
  const texts = looks.map(({ blocks }) => new Map(blocks.map((block) => [block.place, shownOf(block)])));
  const all = looks.map((look) => linesOf(look));
  for (const [index, now] of all.slice(1).entries()) {
    for (const { place } of missingFrom(all[index] ?? [], now))
      if (texts[index]?.has(place)) changes.set(place, (changes.get(place) ?? 0) + 1);
  }
  const { blocks = [] } = looks.at(-1) ?? {};
  const restless = blocks
    .filter(({ place }) => (changes.get(place) ?? 0) > 1)
    .map((block) => ({
      place: block.place,
      text: shownOf(block),
      numbers: restlessNumbers(texts.flatMap((look) => look.get(block.place) ?? [])),
    }));
  // A page that is mostly different each time is not to be ignored for good.
  return 2 * restless.filter(({ numbers }) => !numbers).length <= blocks.length ? restless : [];
}
