import { readAddress, type Reading } from './address';
import { isFileWithSpaces, leadingLink, narrow } from './link-end';

export type FoundLink = Reading & { start: number; end: number };

const WITH_SCHEME = String.raw`https?:\/|(?<![a-z\d+.-])(?:(?![a-z\d+.-]*https?:)[a-z][a-z\d+.-]{1,30}:\/\/|(?:javascript|blob|mailto):)`;
const BARE_HOST = String.raw`(?<![\w@./\\-])(?:(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}|\d{1,3}(?:\.\d{1,3}){3}(?=[:/]))(?![\w@-]|:\/)`;
const START = new RegExp(`(${WITH_SCHEME})|${BARE_HOST}`, 'gi');
/** Endings that are rarely anything but a host's. */
const WELL_KNOWN = /^www\.|\.(com|cn|net|org|gov|edu|hk|tw|jp|uk|de|tv|cc|io|me|top|xyz|vip|shop|example)$/i;
const LONGEST_RUN = 20_000;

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
  if (isFileWithSpaces(text)) return [{ ...readAddress(text), start: 0, end: text.length }];
  const narrowed = narrow(text);
  const found: FoundLink[] = [];
  const hasFullLink = /https?:\//i.test(narrowed);
  const starts = new RegExp(START);
  for (let match; (match = starts.exec(narrowed));) {
    const start = match.index;
    const run = /^[^\s"<>]*/.exec(text.slice(start, start + LONGEST_RUN))?.[0] ?? '';
    const link = leadingLink(run, run.length === text.length);
    const end = start + link.length;
    const standsApart =
      /(^|[\n\t,;、|]) *$/.test(narrowed.slice(Math.max(0, start - 8), start)) &&
      /^ *($|[\r\n\t,;、|。])/.test(narrowed.slice(end, end + 8));
    const isBare = match[1] === undefined;
    if (isBare && (!isMeantAsLink(match[0], link, standsApart) || (hasFullLink && isInTitle(text, start))))
      continue;
    found.push({ ...readAddress(link), start, end });
    starts.lastIndex = Math.max(end, starts.lastIndex);
  }
  return found;
}
