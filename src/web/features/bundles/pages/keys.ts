// A page's key is one that the exhibit lists, or names a moment of one of its videos.
import type { Exhibit, ExhibitCheck, ExhibitPage, ExhibitVideo } from '#generated/types';
import { readStillKey, stillLabel } from '#rules/exhibits';
import { urlOf } from '../../../api/client';

export const pictureOf = (id: string, key: string) => urlOf('getExhibitPage', { id, key });

export const keysOf = ({ pages = [], marks = [] }: Pick<Exhibit, 'pages' | 'marks'>) => [
  ...pages,
  ...marks.map(({ page }) => page),
];

export type ShownPage = Pick<ExhibitPage, 'key' | 'label' | 'note'>;

/** The listed pages, and then the other stills among `keys`. */
export function withStills(listed: ExhibitPage[], keys: string[], videos?: ExhibitVideo[]): ShownPage[] {
  const stills = [...new Set(keys)]
    .flatMap((key) => {
      const moment = listed.some((page) => page.key === key) ? undefined : readStillKey(key, videos);
      return moment ? { key, seconds: moment.seconds, video: moment.video?.number ?? 1 } : [];
    })
    .sort((a, b) => a.video - b.video || a.seconds - b.seconds);
  return [
    ...listed,
    ...stills.map(({ key, seconds, video }) => ({ key, label: stillLabel(seconds, video) })),
  ];
}

/** Those of `keys` that were pages of an earlier reading copy. */
export function staleAmong(keys: string[], listed: ExhibitPage[], { videos }: ExhibitCheck) {
  const known = new Set(listed.map(({ key }) => key));
  return keys.filter((key) => !known.has(key) && !readStillKey(key, videos)?.video);
}
