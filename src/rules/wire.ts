// Names and codes that the server and its clients share.

export const SUCCESS_CODE = '000000';
export const LOGIN_EXPIRED_CODE = '500002';

export const PRICE_CHANGED_CODE = '409602';

/** The prices that the user saw, as `web=500&shop=800`. */
export const QUOTE_HEADER = 'x-quoted-prices';
export const TOKEN_HEADER = 'x-auth-token';
export const TOKEN_COOKIE = 'bq-x-token';
/** A page's address for a picture names, in the parameter `tab`, the cookie with that page's own login. */
export const tabCookieName = (tab: string) => `yz-tab-${tab}`;
/** The account that the page shows. */
export const ACCOUNT_HEADER = 'x-expected-account';
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';
export const XSRF_HEADER = 'X-XSRF-TOKEN';
export const XSRF_COOKIE = 'XSRF-TOKEN';

/** How a failure asks to be shown. */
export const SHOW_TYPE = { silent: 0, warning: 1, error: 2, notification: 4, redirect: 9 } as const;
