// A page's key is one that the exhibit lists, or names a moment of its video.
import type { Exhibit, ExhibitCheck, ExhibitPage } from '#generated/types';
import { fill } from '#rules/text';
import { urlOf } from '../../../api/client';
import { PAGE_TEXTS } from './texts';

export const MAX_STILLS = 24;

export const isStill = (key: string) => /^at-\d+(\.\d{1,3})?$/.test(key);

const secondsOf = (key: string) => Number(key.slice('at-'.length));

/** Rounded down, so that the video's last moment does not become one after its end. */
export const stillAt = (seconds: number) => `at-${Math.floor(seconds * 1000) / 1000}`;

export const pictureOf = (id: string, key: string) => urlOf('getExhibitPage', { id, key });

export const keysOf = ({ pages = [], marks = [] }: Pick<Exhibit, 'pages' | 'marks'>) => [
  ...pages,
  ...marks.map(({ page }) => page),
];

export type ShownPage = Pick<ExhibitPage, 'key' | 'label'>;

/** The listed pages, and then the stills among `keys`. */
export function withStills(listed: ExhibitPage[], keys: string[]): ShownPage[] {
  const stills = [...new Set(keys)]
    .filter((key) => isStill(key) && !listed.some((page) => page.key === key))
    .sort((a, b) => secondsOf(a) - secondsOf(b));
  return [
    ...listed,
    ...stills.map((key) => ({ key, label: fill(PAGE_TEXTS.still, { seconds: secondsOf(key) }) })),
  ];
}

/** Those of `keys` that were pages of an earlier reading copy. */
export function staleAmong(keys: string[], listed: ExhibitPage[], { videoId }: ExhibitCheck) {
  const known = new Set(listed.map(({ key }) => key));
  return keys.filter((key) => !known.has(key) && !(videoId && isStill(key)));
}

export function omitsPages({ pages }: Pick<Exhibit, 'pages'>, listed: ExhibitPage[]) {
  const chosen = new Set(pages);
  return pages !== undefined && listed.some(({ key }) => !chosen.has(key));
}
