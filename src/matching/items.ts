// A line that only moved is no change, unless it left one item for another, as a swapped price does.
import { groupBy, pathOf, roleOf, shapeOf, sharedSteps, type Picture } from './blocks';
import { CLOCK } from './clocks';
import { COUNTER, CURRENCY } from './counters';
import { NUMBERS, type Line } from './lines';

/** What an item showed, what it shows in its place, and the line that names the item. */
export interface Replacement {
  before?: Line;
  after?: Line;
  name?: Line;
}

interface Entry {
  line: Line;
  /** The same for lines that say the same. */
  key: string;
  role: string;
  /** A value says nothing without the text that it belongs to. */
  isValue: boolean;
  picture?: Picture;
}

type Item = Entry[];

const STATES = String.raw`[有无缺现]货|已?售[罄完]|已?下架|在售|预售|in stock|out of stock|sold out|(?:un)?available`;
const STATE = new RegExp(`^(?:${STATES})$`, 'i');
const VALUE_WORDS = new RegExp(
  String.raw`${CURRENCY}|${STATES}|\p{Script=Han}{0,3}[价價]格?|到手|券后|包邮|库存|仅剩|[起件个万折]|\b(?:price|from|only|now|was|sale|each|off|left)\b|\P{L}`,
  'giu',
);
const PRICE = new RegExp(
  String.raw`(?:${CURRENCY}) ?\d[\d,.]*|(?<![\d,.])\d[\d,.]* ?(?:${CURRENCY})|(?<![\d,.])\d[\d,]*\.\d\d`,
  'giu',
);
const COUNTED = new RegExp(String.raw`[^\d ]{0,6} ?[${COUNTER}${CLOCK}] ?[^\d ]{0,8}`, 'g');
const RANK = /^(?:no\.? ?|top ?|#|第)?0?(\d{1,3})[.、名位]?$/i;
/** The most lines in which a text is taken to belong to the first. */
const SMALL_ITEM = 12;
const HEADING = /^h[1-6]\./;
const MOST_ROLES_TRIED = 4;

function entriesOf(lines: Line[], others: Line[]): Entry[] {
  const known = new Set(others.map(({ keys }) => keys[0]));
  const unpriced = groupBy(lines, ({ keys }) => keys[0]?.replace(PRICE, '¤'));
  // 1, 2, 3 down a list belong to its positions, and not to its items.
  const ranks = [...groupBy(lines, roleOf).values()].flatMap((alike) => {
    const numbered = alike.filter(({ shown }) => RANK.test(shown));
    const isRun = numbered.every(({ shown }, index) => Number(RANK.exec(shown)?.[1]) === index + 1);
    return isRun && numbered.length > 1 ? numbered : [];
  });
  const isRank = new Set(ranks);
  function textOf(line: Line): Entry | never[] {
    const [steady = '', undated = ''] = line.keys;
    const rest = steady.replace(COUNTED, '');
    if (isRank.has(line) || !/[\p{L}\d]/u.test(rest)) return [];
    const form = steady.replace(PRICE, '¤');
    const isValue =
      rest.replace(VALUE_WORDS, '') === '' || (form !== steady && (unpriced.get(form)?.length ?? 0) > 1);
    return { line, key: known.has(steady) ? steady : undated, role: roleOf(line), isValue };
  }
  return lines.flatMap((line) =>
    [
      line.pictures?.map(pictureEntry) ?? [],
      textOf(line),
      line.picturesAfter?.map(pictureEntry) ?? [],
    ].flat(),
  );
}

const fileOf = ({ source }: Picture) => source.replace(/^(?:\w+:)?\/\/[^/]*|[?#].*/g, '');
/** An address may change its host or its query with each load, or be the same stand-in for all. */
const PICTURE_KEYS = [fileOf, ({ source }: Picture) => source, ({ label }: Picture) => label];

function pictureEntry(picture: Picture): Entry {
  const shown = picture.label || (fileOf(picture).split('/').at(-1) ?? '').slice(-60);
  return {
    line: { place: picture.place, text: '', shown, keys: [] },
    key: '',
    role: 'picture',
    isValue: false,
    picture,
  };
}

/** Keeps only the pictures of lists in which some item has no text of its own, and gives them keys. */
function withNamingPictures(old: Entry[], now: Entry[]): [Entry[], Entry[]] {
  const listsIn = (entries: Entry[]) =>
    groupBy(
      entries.flatMap(({ picture }, at) => (picture ? { ...picture, at } : [])),
      shapeOf,
    );
  const texts = groupBy(old, ({ key }) => key);
  const isName = ({ isValue, picture, key }: Entry) => !isValue && !picture && texts.get(key)?.length === 1;
  const newLists = listsIn(now);
  const keysByList = new Map<string, (picture: Picture) => string>();
  for (const [shape, list] of listsIn(old)) {
    const gaps = list.slice(1).map(({ at }, index) => old.slice(list[index]?.at, at));
    if (gaps.every((gap) => gap.some(isName))) continue;
    const matches = PICTURE_KEYS.map((keyOf) => {
      const [before, after] = [groupBy(list, keyOf), groupBy(newLists.get(shape) ?? [], keyOf)];
      return [...before].filter(([key, same]) => same.length === 1 && after.get(key)?.length === 1).length;
    });
    const best = PICTURE_KEYS[matches.indexOf(Math.max(2, ...matches))];
    if (best) keysByList.set(shape, best);
  }
  const named = (entries: Entry[]) =>
    entries.flatMap((entry) => {
      if (!entry.picture) return entry;
      const keyOf = keysByList.get(shapeOf(entry.picture));
      return keyOf ? { ...entry, key: `\n${keyOf(entry.picture)}` } : [];
    });
  return [named(old), named(now)];
}

/** In a list without an element for each item, a run of values goes with the text before it, or after it. */
function flatItems(parts: Item[]): Item[] {
  const runs: { name?: Item; values: Item; next?: Item }[] = [];
  const isText = (part?: Item) => part?.some(({ isValue }) => !isValue);
  const nameIn = (part?: Item) => (part?.every(({ isValue }) => !isValue) ? part : undefined);
  for (const [index, part] of parts.entries()) {
    if (isText(part)) continue;
    if (isText(parts[index - 1]) !== false) runs.push({ name: nameIn(parts[index - 1]), values: [] });
    const run = runs.at(-1);
    if (run) Object.assign(run, { values: [...run.values, ...part], next: nameIn(parts[index + 1]) });
  }
  const sides = (['name', 'next'] as const).filter((side) =>
    runs.every((run) => run[side] && run[side][0]?.role === runs[0]?.[side]?.[0]?.role),
  );
  const [side] = sides;
  const byValue = side && sides.length === 1 ? runs.map((run) => [...(run[side] ?? []), ...run.values]) : [];
  const described = parts.flatMap((part, index) =>
    part[0]?.role.startsWith('dt.') ? [[...part, ...(parts[index + 1] ?? [])]] : [],
  );
  return [...(runs.length > 1 ? byValue : []), ...described];
}

/** In such a list, items of more lines start at each heading, or wherever one sequence of elements starts again. */
function sectionsOf(parts: Item[]): Item[] {
  const roleAt = (index: number) => (parts[index]?.length === 1 ? parts[index][0]?.role : '');
  const recurring = [...groupBy([...parts.keys()], roleAt)].filter(([role, at]) => role && at.length > 1);
  for (const [rank, [role = '', starts]] of recurring.slice(0, MOST_ROLES_TRIED).entries()) {
    const [first = 0, second = 0] = starts;
    const length = second - first;
    const outlineAt = (start: number) => Array.from({ length }, (_, at) => roleAt(start + at)).join();
    const isRegular = starts.every(
      (start, index) => start === first + index * length && outlineAt(start) === outlineAt(first),
    );
    if (isRegular) return length > 2 ? starts.map((start) => parts.slice(start, start + length).flat()) : [];
    if (rank === 0 && HEADING.test(role))
      return starts.map((start, index) => parts.slice(start, starts[index + 1]).flat());
  }
  return [];
}

/** Whatever could be one item of a list, the smallest first: each element with several lines, and flat runs. */
function itemsOf(entries: Entry[]): Item[] {
  const paths = entries.map(({ line }) => pathOf(line));
  const sharedDepths = paths.map((path, index) => sharedSteps(path, paths[index + 1] ?? []));
  const items: Item[] = [];
  const open: [number, number][] = [[0, entries.length]];
  for (const [start, end] of open) {
    if (end - start < 2) continue;
    const leastDepth = Math.min(...sharedDepths.slice(start, end - 1));
    const parts: [number, number][] = [];
    for (let [from, at] = [start, start]; at < end; at++)
      if (at === end - 1 || sharedDepths[at] === leastDepth) parts.push([from, (from = at + 1)]);
    const flat = parts.map((part) => entries.slice(...part));
    items.push(entries.slice(start, end), ...flatItems(flat), ...sectionsOf(flat));
    open.push(...parts);
  }
  return items.filter((item) => textsOf(item).length > 0).sort((a, b) => a.length - b.length);
}

const textsOf = (item: Item) => item.filter(({ isValue }) => !isValue);
const valuesOf = (item: Item) => item.filter(({ isValue }) => isValue);
const formOf = (entry?: Entry) => entry?.key.replace(NUMBERS, '0');
const inOrder = (item: Item) => item.map(({ key }) => key).join('\n');
const inAnyOrder = (item: Item) => inOrder(item.toSorted((a, b) => (a.key < b.key ? -1 : 1)));

function without<One>(list: One[], others: One[], keyOf: (one: One) => string) {
  const left = groupBy(others, keyOf);
  return list.filter((one) => !left.get(keyOf(one))?.pop());
}

/** The old and new items that have the same name, apart from those that are the same altogether. */
function* changedItems(old: Item[], now: Item[], nameOf: (item: Item) => string) {
  const named = groupBy(without(now, old, inOrder), nameOf);
  for (const before of without(old, now, inOrder)) {
    const after = named.get(nameOf(before))?.shift();
    if (after) yield [before, after] as const;
  }
}

/** The lines that have been replaced within an item, whether or not they stand elsewhere on the page. */
export function replacementsIn(oldLines: Line[], newLines: Line[]): Replacement[] {
  const [oldEntries, newEntries] = withNamingPictures(
    entriesOf(oldLines, newLines),
    entriesOf(newLines, oldLines),
  );
  const [old, now] = [itemsOf(oldEntries), itemsOf(newEntries)];
  const found: Replacement[] = [];
  const settled = new Set<Entry | undefined>();
  function replace(item: Item, before?: Entry, after?: Entry) {
    if (settled.has(before) || settled.has(after) || before?.key === after?.key || before?.picture) return;
    for (const entry of [before, after]) if (entry) settled.add(entry);
    found.push({ before: before?.line, after: after?.line, name: textsOf(item)[0]?.line });
  }
  const keyOf = ({ key }: Entry) => key;

  // The same texts with other values.
  for (const [before, after] of changedItems(old, now, (item) => inAnyOrder(textsOf(item)))) {
    const [was, is] = [valuesOf(before), valuesOf(after)];
    const [gone, come] = [without(was, is, keyOf), without(is, was, keyOf)];
    if (gone.length === come.length) gone.forEach((entry, index) => replace(after, entry, come[index]));
    else if (textsOf(after).length < SMALL_ITEM) {
      for (const entry of gone) if (STATE.test(entry.key)) replace(after, entry);
      for (const entry of come) if (STATE.test(entry.key)) replace(after, undefined, entry);
    }
  }

  // The same name, with something else in a part that the item has once, such as its seller.
  const [oldKeys, newKeys] = [groupBy(oldEntries, keyOf), groupBy(newEntries, keyOf)];
  const nameOf = (item: Item) => textsOf(item)[0]?.key ?? '';
  const isNamed = (item: Item) =>
    item.length <= SMALL_ITEM && [oldKeys, newKeys].every((keys) => keys.get(nameOf(item))?.length === 1);
  const intact = new Set(now.map(inOrder));
  const moved = new Set(old.filter((item) => intact.has(inOrder(item)) && isNamed(item)).flat());
  const outlineOf = (item: Item) => [nameOf(item), ...item.map(({ role }) => role)].join('\n');
  for (const [before, after] of changedItems(old.filter(isNamed), now.filter(isNamed), outlineOf)) {
    const [roles, forms] = [groupBy(before, ({ role }) => role), groupBy(before, formOf)];
    for (const [index, entry] of before.entries()) {
      const isSwapped = entry.isValue || newKeys.get(entry.key)?.some(({ role }) => role === entry.role);
      const isOnlyOfForm = forms.get(formOf(entry))?.length === 1 && formOf(entry) === formOf(after[index]);
      if (isSwapped && (roles.get(entry.role)?.length === 1 || isOnlyOfForm) && !moved.has(entry))
        replace(after, entry, after[index]);
    }
  }

  // The same texts in the same order, and the values in another: columns, or a list that has no outline.
  const offers = new Set(old.filter((item) => intact.has(inOrder(item)) && valuesOf(item).length > 0).flat());
  const orderOf = (item: Item) => item.map(({ isValue, key }) => (isValue ? '' : key)).join('\n');
  for (const [before, after] of changedItems(old, now, orderOf)) {
    if (textsOf(before).length < 2 || inAnyOrder(before) !== inAnyOrder(after)) continue;
    for (const [index, entry] of before.entries())
      if (entry.isValue && !offers.has(entry)) replace([], entry, after[index]);
  }
  return found;
}
