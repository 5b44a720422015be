const MAX_LENGTH = 1000;
const TRACKING = /^(utm_\w+|spm|from|share_\w+|fbclid|gclid|(php|j)?sess(ion)?_?id)$/i;

/** As it is asked for and remembered. Undefined if it is nothing to fetch. */
export function tidyAddress(text: string, base?: string): string | undefined {
  const url = URL.parse(text, base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  url.hash = '';
  return url.href.length <= MAX_LENGTH ? url.href : undefined;
}

export const siteNameOf = (url: string) => new URL(url).host.replace(/^www\./, '');

/** The same for the spellings of one page: with or without TLS, `www.`, a last slash or tracking parameters. */
export function placeOf(url: string): string {
  const { pathname, searchParams } = new URL(url);
  const query = new URLSearchParams([...searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  return `${siteNameOf(url)}${pathname.replace(/\/$/, '')}${query.size > 0 ? '?' : ''}${query.toString()}`;
}

export function isUnder(url: string, folder: string) {
  const [place, start] = [placeOf(url), placeOf(folder)];
  return place.startsWith(start) && /^([/?&]|$)/.test(place.slice(start.length));
}

/** The same for the pages of one calendar or one listing. */
export function shapeOf(url: string): string {
  const { host, pathname, searchParams } = new URL(url);
  return `${host}/${pathname.split('/')[1]?.replace(/\d+/g, '0')}?${[...searchParams.keys()].sort().join()}`;
}
