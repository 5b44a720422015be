import type { LinkProblem } from './problems';

export type Reading = { url: string } | { problem: LinkProblem };

const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+([/?#]|$))/i;
const NOT_AN_APP =
  /^(s?ftps?|file|javascript|data|blob|mailto|tel|about|chrome|edge|wss?|rt[ms]p|smb|[a-z]):/;
const MISTYPED_HTTP = /^(h?t+p+s*|h+t+s?|htps?|hhttps?|hxxps?):/;
export const FILE_TYPES =
  'jpe?g|png|gif|webp|bmp|svg|pdf|ofd|caj|wps|epub|docx?|xlsx?|pptx?|csv|txt|s?html?|php|aspx?|jsp|mp[34]|m3u8|flv|avi|wav|rar|zip|7z|apk|exe';
export const FILE_ENDING = new RegExp(String.raw`\.(${FILE_TYPES})$`, 'i');
/** Without a scheme, any two Chinese sentences would otherwise pass for a host. */
const HOST_ENDING = /[.。]([a-z][a-z\d-]+|\d+|中国|中國|香港|台湾|公司|网络|网址|商城|商标|рф)\.?$/i;

function looksLikeHost(typed: string): boolean {
  if (/:\d|\]/.test(typed)) return true;
  if (/^[\d.]+$/.test(typed)) return /^\d+(\.\d+){3}$/.test(typed);
  return HOST_ENDING.test(typed) && !FILE_ENDING.test(typed);
}

function problemOfScheme({ protocol }: URL, typed: string): LinkProblem {
  if (NOT_AN_APP.test(protocol)) return 'notHttp';
  return typed.startsWith('//', protocol.length) && !MISTYPED_HTTP.test(protocol) ? 'appScheme' : 'malformed';
}

/** Reads an address with nothing around it. A bare host gets `https://`, as in a browser's address bar. */
export function readAddress(typed: string): Reading {
  const isBare = !HAS_SCHEME.test(typed);
  let url: URL;
  try {
    url = new URL(isBare ? `https://${typed}` : typed);
  } catch {
    return { problem: 'malformed' };
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return { problem: problemOfScheme(url, typed) };
  // The link is sealed and printed on the certificate, where a password could never be taken back.
  if (url.password || (url.username && !isBare)) return { problem: 'hasPassword' };

  // The URL parser is more forgiving than a reader: it joins lines, and takes "12" or "word" for a host.
  const typedHost = /^\/*([^/?#]*)/.exec(typed)?.[1] ?? '';
  const isNoHost = !/^[\w.:[\]-]+$/.test(url.hostname) || (isBare && !looksLikeHost(typedHost));
  return isNoHost || url.username || /[\t\r\n]/.test(typed) ? { problem: 'malformed' } : { url: url.href };
}
