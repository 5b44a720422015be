// Counts as sites show them: 已售 1.2万+, 2000+人付款, 评价(128), 3.4K views, or a bare number beside an icon.
import { sharedDepth, type Found, type PageText } from './page-text';

const NUMBER = String.raw`[\d□]+(?:[.,][\d□]+)*(?: ?[万萬亿千]|[kwm](?![a-z]))?\+?`;
/** Not a part of a date, a price, a rating or a longer number. */
const COUNT = String.raw`(?<![\d□.,a-z¥￥$]|\d[:/-])(${NUMBER})(?![\d□万萬亿千+]|[.,:/-][\d□]| ?(?:[%％年月日元折分星天秒]|小时|(?:min|out of|star)))`;
const MEASURE = '(?: ?(?:人次|[条次人个件位笔份双台套]))?';
const AFTER_LABEL = new RegExp(
  String.raw`^(\s?[:：(（·]?\s?(?:约|超过?|逾|over )?)${COUNT}${MEASURE}[)）]?`,
  'i',
);
const BEFORE_LABEL = new RegExp(String.raw`${COUNT}(${MEASURE}\s?)$`, 'i');
const OPENS_WITH_COUNT = new RegExp(String.raw`^${COUNT}`, 'i');
const ONLY_COUNT = new RegExp(String.raw`^\(?${COUNT}\)?$`, 'i');
const UNITS: Record<string, number> = { 千: 1e3, k: 1e3, 万: 1e4, 萬: 1e4, w: 1e4, m: 1e6, 亿: 1e8 };
/** Within one stretch of text, words are closer than any two elements. */
const SAME_RUN = 1_000;
/** What lies between two words, from the loosest: a line break, a space, nothing, a colon or a measure word. */
const CLOSENESS = [/^\n$/, /^[ ·]+$/, /^$/, /[^]/];

export interface CountWords {
  /** What stands before the number, and what stands after it. */
  before: string;
  after: string;
  /** The names of an element, or of its icon, that holds only the number. */
  names?: RegExp;
}

/** The number that a count stands for, with 1.2万+ as 12,000. Undefined for a fraction, which is a rating. */
export function lowerBound(count: string): number | undefined {
  const [, digits, unit = ''] = /^((?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?) ?(\p{L}?)\+?$/u.exec(count) ?? [];
  const number = Number((Number(digits?.replaceAll(',', '')) * (UNITS[unit.toLowerCase()] ?? 1)).toFixed(3));
  return Number.isSafeInteger(number) && (unit || !digits?.includes('.')) ? number : undefined;
}

/** How closely the characters at two places belong together. */
function bond(page: PageText, left: number, right: number): number {
  const [a, b, between] = [page.runAt(left), page.runAt(right), page.text.slice(left + 1, right)];
  const ends = page.text.charAt(left) + page.text.charAt(right);
  if (ends.length < 2 || /[|·•/,，、丨]/.test(ends)) return -1;
  const closeness = CLOSENESS.findIndex((gap) => gap.test(between)) / CLOSENESS.length;
  return (a === b ? SAME_RUN : sharedDepth(a, b)) + closeness;
}

/** A number between two labels belongs to the one that it is closer to. If it is as close to both, the line's start decides. */
function countBeside(page: PageText, from: number, to: number, side: 'before' | 'after') {
  const { text } = page;
  const skip = (at: number) => (/\s/.test(text.charAt(at)) ? 1 : 0);
  const isNumberFirst = OPENS_WITH_COUNT.test(text.slice(text.lastIndexOf('\n', from) + 1, to));
  const judge = (found: Found, own: number, other: number, winsTie: boolean) => {
    const isOneLine = !found.words.includes('\n');
    const isAlone =
      (found.runs[0]?.areas.find(({ runs }) => found.runs.every((run) => runs.includes(run)))?.length ??
        Infinity) <=
      found.words.length + 2;
    const belongs = isOneLine ? own > other || (own === other && winsTie) : isAlone;
    return belongs ? { found, strength: own } : [];
  };

  if (side === 'after') {
    const [words, lead = '', count = ''] = AFTER_LABEL.exec(text.slice(to, to + 40)) ?? [];
    if (!words) return [];
    const end = to + words.length;
    const other = /[)）]$/.test(words) ? -1 : bond(page, end - 1, end + skip(end));
    return judge(page.found(count, from, end), bond(page, to - 1, to + lead.length), other, !isNumberFirst);
  }
  const [words, count = '', tail = ''] = BEFORE_LABEL.exec(text.slice(Math.max(0, from - 40), from)) ?? [];
  if (!words) return [];
  const start = from - words.length;
  const other = tail.trim() ? -1 : bond(page, start - 1 - skip(start - 1), start);
  return judge(page.found(count, start, to), bond(page, from - tail.length - 1, from), other, isNumberFirst);
}

/** Every count that the words name. A number in a sentence is only talked about. */
export function findCounts(all: PageText, { before, after, names }: CountWords): Found[] {
  const page = all.only(({ text }) => text.length <= 60 && !/[。！？；]|\p{L}{6}，/u.test(text));
  const beside = (label: string, side: 'before' | 'after') =>
    [...page.text.matchAll(new RegExp(label, 'giu'))].map(({ 0: words, index }) => ({
      end: index + words.length,
      counts: [countBeside(page, index, index + words.length, side)].flat(),
    }));
  const labels = [
    ...beside(String.raw`(?<!\p{L})(?:${before})`, 'after'),
    ...beside(String.raw`(?:${after})(?!\p{L})`, 'before'),
  ];
  const labelled = labels
    .sort((a, b) => a.end - b.end)
    .flatMap(({ end, counts }) =>
      counts.filter(({ strength }) =>
        labels.every(
          (other) => other.end !== end || other.counts.every((rival) => rival.strength <= strength),
        ),
      ),
    )
    .map(({ found }) => found);

  const isNamed = ({ areas, text }: PageText['runs'][number]) =>
    areas
      .slice(0, 4)
      .some((area) => area.length <= text.length + 1 && names?.test(`${area.names} ${area.icon ?? ''}`));
  const bare = page.runs
    .filter((run) => ONLY_COUNT.test(run.text) && isNamed(run))
    .map((run) => ({ value: run.text.replace(/[()]/g, ''), words: run.text, runs: [run] }));
  return (labelled.length > 0 ? labelled : bare).filter(
    ({ value }) => lowerBound(value.replaceAll('□', '1')) !== undefined,
  );
}
