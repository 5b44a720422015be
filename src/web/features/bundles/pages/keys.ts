// A page's key is one that the exhibit lists, or names a moment of its video.
import type { Exhibit, ExhibitCheck, ExhibitPage } from '#generated/types';
import { isStillKey, readStillKey } from '#rules/exhibits';
import { fill } from '#rules/text';
import { urlOf } from '../../../api/client';
import { PAGE_TEXTS } from './texts';

const secondsOf = (key: string) => readStillKey(key)?.seconds ?? 0;

export const pictureOf = (id: string, key: string) => urlOf('getExhibitPage', { id, key });

export const keysOf = ({ pages = [], marks = [] }: Pick<Exhibit, 'pages' | 'marks'>) => [
  ...pages,
  ...marks.map(({ page }) => page),
];

export type ShownPage = Pick<ExhibitPage, 'key' | 'label'>;

/** The listed pages, and then the stills among `keys`. */
export function withStills(listed: ExhibitPage[], keys: string[]): ShownPage[] {
  const stills = [...new Set(keys)]
    .filter((key) => isStillKey(key) && !listed.some((page) => page.key === key))
    .sort((a, b) => secondsOf(a) - secondsOf(b));
  return [
    ...listed,
    ...stills.map((key) => ({ key, label: fill(PAGE_TEXTS.still, { seconds: secondsOf(key) }) })),
  ];
}

/** Those of `keys` that were pages of an earlier reading copy. */
export function staleAmong(keys: string[], listed: ExhibitPage[], { videoId }: ExhibitCheck) {
  const known = new Set(listed.map(({ key }) => key));
  return keys.filter((key) => !known.has(key) && !(videoId && isStillKey(key)));
}
