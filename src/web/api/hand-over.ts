// WeChat saves no files, but opens its current address in the phone's browser. So that address names the file.
import { attempt } from '#rules/attempt';
import { PAGES, SITE_PATH, withQuery } from '#rules/pages';
import { API_BASE, currentPath, reloadAt } from '../host';
import { notaryId, TAB_ID } from './session';

const API = `${API_BASE}/api/`;
/** In the fragment, so that a share's pass reaches no log. */
const START = '#save=';

const isApiAddress = (url: string) => url.startsWith(API);

/** It loads a page anew, because WeChat on iOS is reported to hand over the address that it last loaded. */
export function handOver(url: string) {
  const file = new URL(url, document.baseURI).href.slice(API.length);
  const fragment = `${START}${encodeURIComponent(file)}&from=${encodeURIComponent(currentPath())}`;
  reloadAt(withQuery(PAGES.home, { notaryId: notaryId() }) + fragment);
}

export interface HandedFile {
  url: string;
  needsLogin: boolean;
  /** The page that offered it. */
  from: string;
}

/** Anyone can write such an address, so it gives only this platform's own files and pages. */
export function readHandOver(fragment: string): HandedFile | undefined {
  if (!fragment.startsWith(START)) return undefined;
  const { save = '', from = '' } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const url = attempt(() => new URL(save, API));
  if (!url || !isApiAddress(url.href)) return undefined;
  const needsLogin = url.searchParams.has('tab');
  if (needsLogin) url.searchParams.set('tab', TAB_ID);
  return { url: url.href, needsLogin, from: SITE_PATH.test(from) ? from : PAGES.home };
}

/** For the ordinary links to files, which do not go through `download`. */
export function handOverLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || event.defaultPrevented || !isApiAddress(link.href)) return;
  event.preventDefault();
  handOver(link.href);
}
