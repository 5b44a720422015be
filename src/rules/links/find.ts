import { readAddress, type Reading } from './address';
import { leadingLink, toHalfWidth, type Doubt } from './link-end';

export type FoundLink = Reading & { start: number; end: number; doubt?: Doubt };

const OTHER_SCHEME = String.raw`(?![a-z\d+.-]*https?:)[a-z][a-z\d+.-]{1,30}:\/\/|(?:javascript|blob|mailto):`;
const BARE_HOST = String.raw`(?:(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}(?=[:/]))(?![\w@-]|:\/)`;
const START = new RegExp(
  String.raw`https?:\/|(?:^|[^a-z\d+.-])(${OTHER_SCHEME})|(?:^|[^\w@./\\-])(${BARE_HOST})`,
  'gi',
);
/** Nothing before it on its line or in its cell but a list's number or bullet, a caption, or a sign that encloses it. */
const LINE_START = /(^|[\r\n\t])\s*((\d{1,5}[.、)]|[-*•·①-⑳])\s*)?(\p{L}{1,8}\d{0,3}: *)?["<“]?$/iu;
/** Angle brackets are how a user says where a link ends. */
const ENCLOSED = /^<([^<>\t\r\n]+)>/;
/** Endings that are rarely anything but a host's. */
const WELL_KNOWN = /^www\.|\.(com|cn|net|org|gov|edu|hk|tw|jp|uk|de|tv|cc|io|me|top|xyz|vip|shop|example)$/i;
/** As much of a line as may be one link. */
const LONGEST_LINK = /^\S{0,20000}[^\t\r\n]{0,300}/;

/** Chat programs and web pages leave these in what is copied from them. */
export const withoutInvisibles = (text: string): string =>
  text.replace(/[\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '').trim();

/** "Amazon.com" in a sentence is a name, and "Node.js" is no host even when it stands alone. */
function isMeantAsLink(host: string, link: string, standsApart: boolean): boolean {
  const hasPath = /^(:\d+)?[/?]/.test(link.slice(host.length));
  if (!WELL_KNOWN.test(host)) return hasPath && standsApart && host === host.toLowerCase();
  return hasPath || standsApart || /^www\./i.test(host);
}

/** Whether the position is inside the brackets that hold a share text's title. */
const isInTitle = (text: string, at: number) => /[【「][^】」]*$/.test(text.slice(Math.max(0, at - 300), at));

/** Every address in a text, usable or not. Positions refer to the text without its invisible characters. */
export function findLinks(input: string): FoundLink[] {
  const text = withoutInvisibles(input);
  const halfWidth = toHalfWidth(text);
  const found: FoundLink[] = [];
  const hasFullLink = /https?:\//i.test(halfWidth);
  const starts = new RegExp(START);
  for (let match; (match = starts.exec(halfWidth));) {
    const [matched, scheme, host] = match;
    const start = match.index + matched.length - (scheme ?? host ?? matched).length;
    const startsLine = LINE_START.test(halfWidth.slice(Math.max(0, start - 20), start));
    const line = LONGEST_LINK.exec(text.slice(start))?.[0] ?? '';
    const enclosed = ENCLOSED.exec(text.charAt(start - 1) + line)?.[1];
    const { link, doubt } = enclosed ? { link: enclosed } : leadingLink(line, startsLine);
    const end = start + link.length;
    const standsApart =
      /(^|[\n\t,;、|]) *$/.test(halfWidth.slice(Math.max(0, start - 8), start)) &&
      /^ *($|[\r\n\t,;、|。])/.test(halfWidth.slice(end, end + 8));
    if (host && (!isMeantAsLink(host, link, standsApart) || (hasFullLink && isInTitle(text, start))))
      continue;
    found.push({ ...readAddress(link), start, end, ...(doubt && { doubt }) });
    starts.lastIndex = Math.max(end, starts.lastIndex);
  }
  return found;
}
