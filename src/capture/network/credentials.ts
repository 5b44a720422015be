import type { Exchange, HeaderMap } from './exchange';

/** Sites invent their own headers for tokens, so a request keeps only those known to hold none. */
const HARMLESS_SENT =
  /^(accept(-[a-z]+)?|content-type|origin|range|referer|user-agent|sec-(ch|fetch)-.*|upgrade-insecure-requests)$/i;
const SECRET_RECEIVED = /cookie|auth|token|session|secret|csrf|xsrf|jwt|api-?key/i;

const filterHeaders = (headers: HeaderMap, isKept: (name: string) => boolean) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => isKept(name)));

/** Evidence is handed to opponents and courts, who must not be able to sign in with it. */
export const withoutCredentials = (exchange: Exchange): Exchange => {
  const { requestHeaders, response } = exchange;
  return {
    ...exchange,
    requestBody: undefined,
    requestHeaders: filterHeaders(requestHeaders, (name) => HARMLESS_SENT.test(name)),
    // Field by field, because the browser's own object also repeats the raw headers.
    response: response && {
      status: response.status,
      statusText: response.statusText,
      headers: filterHeaders(response.headers, (name) => !SECRET_RECEIVED.test(name)),
      mimeType: response.mimeType,
      protocol: response.protocol,
      securityState: response.securityState,
      securityDetails: response.securityDetails,
    },
  };
};

export const CREDENTIALS_NOTE = {
  zh: '请求体、Cookie 和授权类头部均未封存。网站自己写入网址或响应内容的信息（可能包括令牌和个人信息）按原样保存。',
  en: 'Request bodies, cookies and authorisation headers were left out of what is sealed. Whatever a site itself wrote into an address or an answer, which may include tokens and personal data, is kept as it came.',
};
