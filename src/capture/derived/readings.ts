import { oneLine } from '../shared/warnings';
import { lowerBound } from './counts';
import { placeOf, type Found, type View } from './page-text';
import type { Place } from './place';

const MAX_LENGTHS = {
  /** A site's id from `rules/sites`, or else the host name. */
  platform: 255,
  title: 300,
  /** As a decimal, or a range such as `59.00-89.00`. */
  price: 40,
  /** An ISO 4217 code. */
  currency: 3,
  /** With its label, which may name a period: `月销 1.2万+`. */
  sales: 60,
  reviews: 20,
  dispatchPlace: 100,
  seller: 100,
  productId: 100,
  company: 100,
  creditCode: 18,
  companyAddress: 200,
  author: 100,
  authorId: 100,
  /** `2026-03-05`, with the time of day if the page gives it. */
  published: 40,
  reads: 20,
  likes: 20,
  caption: 2_000,
};

export type Field = keyof typeof MAX_LENGTHS;
export const READING_FIELDS = Object.keys(MAX_LENGTHS) as Field[];
export type Source = 'url' | 'jsonLd' | 'microdata' | 'openGraph' | 'metaTag' | 'renderedPage';
/** What one source says. A plain string is from markup or an address, which a screenshot does not show. */
export type Candidate = Partial<Record<Field, string | Found>> & { source: Source; view?: View };

interface Reading {
  /** Missing if the page draws its digits through a substitute font. */
  value?: string;
  source: Source;
  words: string;
  /** Where a screenshot shows those words. */
  place?: Place;
  substituteFont?: true;
  /** What other sources say, where that differs. */
  differing?: { value: string; source: Source }[];
}
export type Readings = Partial<Record<Field, Reading>>;

export type Values = Partial<Record<Field, string>> & {
  salesAtLeast?: number;
  /** The values that are left out because of a substitute font. */
  substituteFont?: Field[];
};

/** Markup and the page often give one time with more or less precision. */
const agree = (field: Field, a: string, b: string) =>
  field === 'published' ? a.slice(0, 10) === b.slice(0, 10) : a === b;

/**
 * For each field the first source that has it wins, and those that disagree are kept beside it.
 * A value from markup is given the words and the place of the same value on `page`.
 */
export function chooseReadings(candidates: Candidate[], page?: View): Readings {
  const readings: Readings = {};
  for (const field of READING_FIELDS) {
    const all = candidates
      .map(({ source, view, [field]: given = '' }) => {
        const found = typeof given === 'string' ? undefined : given;
        const value = oneLine(typeof given === 'string' ? given : given.value, MAX_LENGTHS[field]);
        return { value, source, found, view, isMasked: found !== undefined && /□/.test(value) };
      })
      .filter(({ value }) => value);
    const legible = all.filter(({ isMasked }) => !isMasked);
    const first = legible[0] ?? all[0];
    if (!first) continue;
    const { value, source, isMasked } = first;
    const { found = shownIn(page, value), view = page } =
      all.find((each) => each.found && agree(field, each.value, value)) ?? {};
    const differing = legible.filter((each) => !agree(field, each.value, value));
    readings[field] = {
      ...(isMasked ? { substituteFont: true } : { value }),
      source,
      words: oneLine(found?.words ?? value, MAX_LENGTHS.caption),
      place: found && view && placeOf(found, view.tiles),
      ...(differing.length > 0 && { differing: differing.map(({ value, source }) => ({ value, source })) }),
    };
  }
  return readings;
}

function shownIn(page: View | undefined, value: string): Found | undefined {
  const run = page?.text.runs.find(({ text }) => text === value);
  return run && { value, words: value, runs: [run] };
}

export function valuesOf(readings: Readings): Values {
  const entries = Object.entries(readings) as [Field, Reading][];
  const masked = entries.filter(([, { substituteFont }]) => substituteFont).map(([field]) => field);
  // A label such as 30天销量 has a number of its own.
  const sold = readings.sales?.value
    ?.replace(/30 ?[天日]/, '')
    .match(/\d[\d.,]*(?: ?[万萬亿千]|[kwm](?![a-z]))?/i)?.[0];
  return {
    ...Object.fromEntries(entries.flatMap(([field, { value }]) => (value ? [[field, value]] : []))),
    ...(sold && { salesAtLeast: lowerBound(sold) }),
    ...(masked.length > 0 && { substituteFont: masked }),
  };
}

/** The title and the price as the page shows them. What only its markup says is left out, since no screenshot bears that out. */
export function shownValuesOf(readings: Readings = {}): Pick<Values, 'title' | 'price'> {
  const shown = (reading: Reading | undefined) =>
    reading?.differing?.find(({ source }) => source === 'renderedPage' && reading.source !== source)?.value ??
    (reading?.source === 'renderedPage' || reading?.place ? reading.value : undefined);
  return { title: shown(readings.title), price: shown(readings.price) };
}
