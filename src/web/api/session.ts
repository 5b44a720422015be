// What this tab remembers about its login and its platform.
import { QueryClient } from '@tanstack/react-query';
import { ACCOUNT_HEADER, tabCookieName, TOKEN_HEADER, XSRF_COOKIE, XSRF_HEADER } from '#rules/wire';
import { CACHE_TTL_MS } from '../constants';
import { API_BASE } from '../host';
import { LANGUAGE_TAGS, locale } from '../locales/locale';
import { PREFERENCE_PREFIX } from '../preferences';
import { randomId } from './idempotency';

// A picture or a player cannot send the tab's token in a header, and the login cookie is that of
// whichever tab signed in last. So each open page keeps its own cookie, which its addresses name.

/** Each request renews the cookie, so it expires only if the page closed without removing it. */
const TAB_COOKIE_SECONDS = 24 * 60 * 60;

export const TAB_ID = randomId();

/** Without a token, it is removed. */
function setTabCookie(token: string | null) {
  document.cookie = [
    `${tabCookieName(TAB_ID)}=${token ?? ''}`,
    `Path=${new URL(`${API_BASE}/api`).pathname}`,
    `Max-Age=${token ? TAB_COOKIE_SECONDS : 0}`,
    'SameSite=Strict',
    ...(location.protocol === 'https:' ? ['Secure'] : []),
  ].join('; ');
}

const NOTARY_ID = 'notaryId';

// Our own client, because Refine's would show one record's data while the next one loads.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, gcTime: CACHE_TTL_MS, refetchOnWindowFocus: false, networkMode: 'always' },
    mutations: { networkMode: 'always' },
  },
});

export const setNotaryId = (id: string) => sessionStorage.setItem(NOTARY_ID, id);

/** Empty until the platform is known, which leaves the choice to the host name. */
export const notaryId = () => sessionStorage.getItem(NOTARY_ID) ?? '';

const linkedPlatform = new URLSearchParams(location.search).get(NOTARY_ID);
if (linkedPlatform) setNotaryId(linkedPlatform);

const xsrfToken = () => new RegExp(`(?:^|; )${XSRF_COOKIE}=([^;]+)`).exec(document.cookie)?.[1];

const tabToken = () => sessionStorage.getItem(TOKEN_HEADER);

/** An ended token is still sent. Otherwise running work would fall back to the cookies, which may be another tab's account. */
let endedToken: string | null = null;
let shownAccountId: string | undefined;

export const hasTabToken = () => tabToken() !== null;

export function saveTabToken(token: string) {
  sessionStorage.setItem(TOKEN_HEADER, token);
  setTabCookie(token);
  shownAccountId = undefined;
}

/** From now on the server refuses this page's requests unless they act as this account. */
export const expectAccount = (id: string) => void (shownAccountId = id);

export function keepTabCookieWhileOpen() {
  addEventListener('pageshow', () => setTabCookie(tabToken()));
  addEventListener('pagehide', () => setTabCookie(null));
}

/** A new tab has no token of its own, and goes by the cookies. */
export const mayBeSignedIn = () => hasTabToken() || (!endedToken && xsrfToken() !== undefined);

export function requestHeaders(): Record<string, string> {
  const token = tabToken() ?? endedToken;
  if (hasTabToken()) setTabCookie(token);
  return {
    'Accept-Language': LANGUAGE_TAGS[locale.get()],
    ...(token ? { [TOKEN_HEADER]: token } : { [XSRF_HEADER]: xsrfToken() ?? '' }),
    ...(shownAccountId && { [ACCOUNT_HEADER]: shownAccountId }),
  };
}

export function beginLogin(token: string) {
  saveTabToken(token);
  queryClient.clear();
}

/** The server removes its cookies in the reply that ends a login. */
export function endLogin() {
  endedToken = tabToken() ?? endedToken;
  sessionStorage.removeItem(TOKEN_HEADER);
  setTabCookie(null);
  for (const key of Object.keys(localStorage))
    if (!key.startsWith(PREFERENCE_PREFIX)) localStorage.removeItem(key);
  queryClient.clear();
}
