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

/** Public pages that the server links to. */
export const QUERY_PATH = '/website-show/query';
export const EXPLORER_PATH = '/website-show/explorer';
export const REGISTRATION_PATH = '/registry';
export const RETURN_PATH = '/bridge-login';
export const QR_APPROVAL_PATH = '/app/auth-login';
export const SHARE_PATH = '/attestation-share/';
export const EMBEDDED_SHARE_PATH = '/attestation-mobile/lilapp/';

/** Pages that messages and providers lead to. */
export const SETTINGS_PATH = '/accountSetting/basicSetting';
export const FACE_CHECK_PATH = '/accountSetting/basicSetting/aliRealName';
export const COST_CENTRE_PATH = '/accountSetting/costCenter';
export const orderPath = (id: string) => `/accountSetting/costCenter/rechargeOrderDetail?id=${id}`;
export const invoicePath = (id: string) => `/accountSetting/controlOverInvoices/detail?id=${id}`;

export const ORDER_FOLDERS = {
  notarization: '/judicialEvidence/notarization/detail',
  appraisal: '/judicialEvidence/expertiseDetail',
  seal: '/judicialEvidence/officialSeal/detail',
  purchase: '/purchaseNotarization/detail',
};
export const judicialOrderPath = ({ service, id }: { service: keyof typeof ORDER_FOLDERS; id: string }) =>
  `${ORDER_FOLDERS[service]}/${id}`;
export const DESK_PATH = '/admin/desk';

/** Browsers read `//host` and `/\host` as another site. */
export const SITE_PATH = /^\/(?![/\\])[^\s\p{Cc}]*$/u;
