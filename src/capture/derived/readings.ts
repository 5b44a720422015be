import { oneLine } from '../shared/warnings';

export interface Values {
  /** A site's id from `rules/sites`, or else the host name. */
  platform?: string;
  title?: string;
  /** As a decimal, or a range such as `59.00-89.00`. */
  price?: string;
  /** An ISO 4217 code. */
  currency?: string;
  seller?: string;
  productId?: string;
  author?: string;
  caption?: string;
}

type Field = keyof Values;
export type Source = 'url' | 'jsonLd' | 'microdata' | 'openGraph' | 'metaTag' | 'renderedPage';
export type Candidate = Values & { source: Source };

interface Reading {
  value: string;
  source: Source;
  /** What other sources say, where that differs. */
  differing?: { value: string; source: Source }[];
}
export type Readings = Partial<Record<Field, Reading>>;

const MAX_LENGTHS: Record<Field, number> = {
  platform: 255,
  title: 300,
  price: 40,
  currency: 3,
  seller: 100,
  productId: 100,
  author: 100,
  caption: 2_000,
};

/** For each field the first source that has it wins, and those that disagree are kept beside it. */
export function chooseReadings(candidates: Candidate[]): Readings {
  const readings: Readings = {};
  for (const field of Object.keys(MAX_LENGTHS) as Field[]) {
    const [first, ...rest] = candidates
      .map((candidate) => ({
        value: oneLine(candidate[field] ?? '', MAX_LENGTHS[field]),
        source: candidate.source,
      }))
      .filter(({ value }) => value);
    if (!first) continue;
    const differing = rest.filter(({ value }) => value !== first.value);
    readings[field] = differing.length > 0 ? { ...first, differing } : first;
  }
  return readings;
}

export const valuesOf = (readings: Readings): Values =>
  Object.fromEntries(Object.entries(readings).map(([field, { value }]) => [field, value]));
