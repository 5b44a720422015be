// A picture or a player cannot send the tab's token in a header, and the login cookie is that of
// whichever tab signed in last. So each open page keeps its own cookie, which its addresses name.
import { tabCookieName } from '#rules/wire';
import { API_BASE } from '../host';
import { randomId } from './idempotency';

/** Each request renews it. It runs out only if the page ended without notice. */
const LIFE_SECONDS = 24 * 60 * 60;

export const TAB_ID = randomId();

/** Without a token, it is removed. */
export function setTabCookie(token: string | null) {
  document.cookie = [
    `${tabCookieName(TAB_ID)}=${token ?? ''}`,
    `Path=${new URL(`${API_BASE}/api`).pathname}`,
    `Max-Age=${token ? LIFE_SECONDS : 0}`,
    'SameSite=Strict',
    ...(location.protocol === 'https:' ? ['Secure'] : []),
  ].join('; ');
}
