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
