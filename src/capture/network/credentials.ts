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
  zh: '请求体、Cookie 和授权类头部均未封存。网址和内容中认得出的令牌已替换为 [token]，因此有改动的响应在请求列表中标有 edited。网站显示或写入的其他信息（包括个人信息）按原样保存。',
  en: 'Request bodies, cookies and authorisation headers were left out of what is sealed. Tokens that could be recognised in addresses and content read [token], and the list of requests marks such an answer as `edited`. Whatever else a site showed or wrote, personal data too, is kept as it came.',
};
