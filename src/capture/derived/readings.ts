import type { Extracted } from './derived';
import { clip } from '../warnings';

export type Field = Exclude<keyof Extracted, 'shopPage' | 'licence'>;
export type Source = 'url' | 'jsonLd' | 'microdata' | 'openGraph' | 'metaTag' | 'renderedPage';
export type Values = Partial<Record<Field, string>>;
export type Offered = Values & { source: Source };

export interface Reading {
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
export function chooseReadings(offers: Offered[]): Readings {
  const readings: Readings = {};
  for (const field of Object.keys(MAX_LENGTHS) as Field[]) {
    const [first, ...rest] = offers
      .map((offer) => ({ value: clip(offer[field] ?? '', MAX_LENGTHS[field]), source: offer.source }))
      .filter(({ value }) => value);
    if (!first) continue;
    const differing = rest.filter(({ value }) => value !== first.value);
    readings[field] = differing.length > 0 ? { ...first, differing } : first;
  }
  return readings;
}

export const valuesOf = (readings: Readings): Values =>
  Object.fromEntries(Object.entries(readings).map(([field, { value }]) => [field, value]));
