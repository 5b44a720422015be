// A page's visible text, searchable as a reader reads it: a line at a time, whatever elements it is made of.
import type { ShownElement, ShownRun, ShownText } from '../in-page/shown-text';
import { placeInTiles, type Place, type Tile } from './place';

export interface Area extends ShownElement {
  /** The text that it holds. */
  runs: TextRun[];
  length: number;
}

export interface TextRun extends ShownRun {
  /** The elements around it, from the inside out. */
  areas: Area[];
}

/** A value, with the words that it was read from. In these, □ stands for a digit in a substitute font. */
export interface Found {
  value: string;
  words: string;
  runs: TextRun[];
}

/** The page in one state, with the screenshots of that state. */
export interface View {
  text: PageText;
  tiles: Tile[];
  kind: 'untouched' | 'opened' | 'hoverCard' | 'shopPage' | 'licence';
}

export function pageTextOf({ elements, runs }: ShownText): PageText {
  const areas: Area[] = elements.map((element) => ({ ...element, runs: [], length: 0 }));
  const placed = runs.map((shown) => {
    const run: TextRun = { ...shown, areas: [] };
    for (let area = areas[run.element]; area; area = areas[area.parent]) {
      run.areas.push(area);
      area.runs.push(run);
      area.length += run.text.length;
    }
    return run;
  });
  return new PageText(placed);
}

/** Sites split one number over several elements, and put unrelated numbers side by side. */
function separatorBetween(previous: TextRun, next: TextRun): string {
  if (!/[\d□]$/.test(previous.text)) return next.gap;
  if (next.isRaised && /^[\d□]{2}$/.test(next.text)) return '.';
  if (next.gap === '\n') return '\n';
  const isNextDigit =
    /^[\d□]$/.test(next.text) && /^\D?[\d□]$/.test(previous.text) && next.fontSize === previous.fontSize;
  return isNextDigit || /^[.,万千?？*+]/.test(next.text) ? '' : /^[\d□]/.test(next.text) ? ' ' : next.gap;
}

export class PageText {
  text = '';
  private readonly starts: number[] = [];

  /** `skipped` has the runs that follow one that was left out. */
  constructor(
    readonly runs: TextRun[],
    skipped = new Set<TextRun>(),
  ) {
    for (const [index, run] of runs.entries()) {
      const previous = runs[index - 1];
      if (previous) this.text += skipped.has(run) ? '\n' : separatorBetween(previous, run);
      this.starts.push(this.text.length);
      this.text += run.text;
    }
  }

  only(isWanted: (run: TextRun) => boolean): PageText {
    const wanted = new Set(this.runs.filter(isWanted));
    const afterGap = this.runs.filter((_, index) => !wanted.has(this.runs[index - 1] as TextRun));
    return new PageText([...wanted], new Set(afterGap));
  }

  /** Without each part that a matching heading opens, up to the next heading like it or the end of what holds both. */
  withoutSections(title: RegExp): PageText {
    const headingOf = ({ areas }: TextRun) => areas.find(({ names }) => /^(h[2-5]|b|strong)\b/.test(names));
    let open: { tag?: string; holder?: Area } | undefined;
    return this.only((run) => {
      const heading = headingOf(run);
      const tag = heading?.names.split(' ')[0];
      if (open?.holder && !run.areas.includes(open.holder)) open = undefined;
      if (heading?.runs[0] === run && run.gap === '\n' && heading.length < 30) {
        if (title.test(run.text)) open = { tag, holder: run.areas[run.areas.indexOf(heading) + 1] };
        else if (tag === open?.tag && tag?.startsWith('h')) open = undefined;
      }
      return !open;
    });
  }

  /** The run that holds this place in the text, or the last one before it. */
  runAt(position: number): TextRun | undefined {
    return this.runs[this.indexAt(position)];
  }

  endOfRunAt(position: number): number {
    const index = this.indexAt(position);
    return (this.starts[index] ?? 0) + (this.runs[index]?.text.length ?? 0);
  }

  found(value: string, from: number, to: number): Found {
    const runs = this.runs.slice(this.indexAt(from), this.indexAt(to - 1) + 1);
    return { value, words: this.text.slice(from, to), runs };
  }

  /** Each match of a global pattern. The value is its first group that took part. */
  matches(pattern: RegExp): Found[] {
    return [...this.text.matchAll(pattern)].map((match) =>
      this.found(match.slice(1).find(Boolean) ?? match[0], match.index, match.index + match[0].length),
    );
  }

  /** What follows each label that begins a line or a cell: the rest of its element, or else the next one. */
  labelled(label: string): Found[] {
    const pattern = new RegExp(String.raw`(?<![^\s|·•（(])(?:${label})(\s?[:：])?`, 'gi');
    return [...this.text.matchAll(pattern)].flatMap(({ 0: words, 1: colon, index }) => {
      const after = index + words.length;
      if (!colon && !/^\s/.test(this.text.slice(after, after + 1)) && this.endOfRunAt(index) !== after)
        return [];
      const from = after + (/^\s*/.exec(this.text.slice(after, after + 3))?.[0].length ?? 0);
      let to = this.endOfRunAt(from);
      while (/^\S/.test(this.text.slice(to, to + 1))) to = this.endOfRunAt(to);
      // Another label may follow in the same element.
      const value = this.text
        .slice(from, to)
        .replace(/(^|[\s|·;；，])\p{L}{2,12}[:：].*|\s20\d\d[-/.年]\d.*/su, '')
        .trim();
      return value ? this.found(value, index, from + value.length) : [];
    });
  }

  /** The text of each innermost element whose names match. */
  named(pattern: RegExp): PageText[] {
    const byArea = new Map<Area, TextRun[]>();
    for (const run of this.runs) {
      const area = run.areas.find(({ names }) => pattern.test(names));
      if (area && !byArea.has(area)) byArea.set(area, []);
      if (area) byArea.get(area)?.push(run);
    }
    const outer = new Set(
      [...byArea].flatMap(([area, [run]]) => run?.areas.slice(run.areas.indexOf(area) + 1) ?? []),
    );
    return [...byArea].flatMap(([area, runs]) => (outer.has(area) ? [] : new PageText(runs)));
  }

  get whole(): Found {
    return this.found(this.text, 0, this.text.length);
  }

  private indexAt(position: number): number {
    let [low, high] = [0, this.starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.starts[middle] ?? 0) <= position) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }
}

/** Headings above other goods and posts. */
export const RECOMMENDED =
  /推荐|[还也]?(会|在)?喜欢$|还在看|看了又看|^(相[似关]|热[销卖门搜]|.{0,4}排行|接下来)|^(recommended|related|similar|you (may|might)|customers (also|who)|more from|up next|most read|trending)|related to/i;

/** How many elements hold both. */
export const sharedDepth = (a: TextRun | undefined, b: TextRun | undefined) =>
  a && b ? a.areas.filter((area) => b.areas.includes(area)).length : -1;

/** The first, unless they differ. */
export const ifAgreed = (found: Found[]): Found | undefined =>
  found.every(({ value }) => value === found[0]?.value) ? found[0] : undefined;

/** Of those that differ, the ones that stand nearest to `anchor` in the page's structure count. */
export function nearest(found: Found[], anchor: TextRun | undefined): Found | undefined {
  const depths = found.map(({ runs }) => sharedDepth(runs[0], anchor));
  const deepest = Math.max(...depths);
  return ifAgreed(found) ?? ifAgreed(found.filter((_, index) => depths[index] === deepest));
}

export function placeOf({ runs }: Found, tiles: Tile[]): Place | undefined {
  const boxes = runs.filter(({ isClipped }) => !isClipped).map(({ box }) => box);
  if (boxes.length === 0) return undefined;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return placeInTiles(tiles, {
    x,
    y,
    width,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  });
}
