import type { Text } from './text';

export type LinkProblem = 'malformed' | 'notHttp' | 'hasPassword';

const HAS_SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+([/?#]|$))/i;

/** Reads one link as typed. A bare host name gets `https://`, as in a browser's address bar. */
export function readLink(input: string): { url: string } | { problem: LinkProblem } {
  const typed = input.trim();
  const isBare = !HAS_SCHEME.test(typed);
  let url: URL;
  try {
    url = new URL(isBare ? `https://${typed}` : typed);
  } catch {
    return { problem: 'malformed' };
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return { problem: 'notHttp' };
  // The link is sealed and printed on the certificate, where a password could never be taken back.
  if (url.username || url.password) return { problem: 'hasPassword' };

  // The URL parser is more forgiving than a reader: it joins lines, and takes "12" or "word" for a host.
  const typedHost = /^(?:https?:\/*)?([^/?#]*)/i.exec(typed)?.[1] ?? '';
  const looksLikeHost = /[^.。][.。][^.。]|:\d|\]/.test(typedHost) && !/^\d+\.\d+$/.test(typedHost);
  const isTwoLinks = /[\t\r\n]|\shttps?:\/\//i.test(typed);
  if (isTwoLinks || !/^[\w.:[\]-]+$/.test(url.hostname) || (isBare && !looksLikeHost)) {
    return { problem: 'malformed' };
  }
  return { url: url.href };
}

/** Splits pasted text into its links: one a line, or several on a line with spaces between. */
export const splitLinks = (text: string): string[] =>
  text
    .split(/[\r\n]+|\s+(?=https?:\/\/)/i)
    .map((line) => line.trim())
    .filter(Boolean);

export const LINK_PROBLEM_TEXTS: Record<LinkProblem, Text> = {
  malformed: {
    zh: '“{link}”不是网址。网址形如 https://example.com/page。',
    en: '"{link}" is not a web address. One looks like https://example.com/page.',
  },
  notHttp: {
    zh: '“{link}”无法取证：只支持 http 和 https 网址。',
    en: '"{link}" cannot be captured: only http and https can.',
  },
  hasPassword: {
    zh: '请去掉网址中的用户名和密码，否则它们会被永久写入证据。',
    en: 'Take the user name and password out of the link, or they would be sealed into the evidence for good.',
  },
};
