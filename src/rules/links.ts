import { truncate } from './format';
import { readAddress } from './links/address';
import { mayContinue } from './links/breaks';
import { findLinks, withoutInvisibles, type FoundLink } from './links/find';
import type { Doubt } from './links/link-end';
import { DOUBT_TEXTS, LINK_PROBLEM_TEXTS, type LinkProblem } from './links/problems';
import { appOnlyKind, isShareAdvice, titleOf } from './links/share-texts';
import { fill, type Text } from './text';

export {
  appOnlyKind,
  findLinks,
  mayContinue,
  readAddress,
  titleOf,
  withoutInvisibles,
  type Doubt,
  type LinkProblem,
};

interface Link {
  url: string;
  name?: string;
  /** Set when the words after it were left out as a comment, but just might belong to it. */
  doubt?: Doubt;
}

/** In a field meant for a link, a host counts that would be passed over in prose, such as `localhost:8080`. */
function linksInField(text: string): FoundLink[] {
  const found = findLinks(text);
  if (found.length > 0) return found;
  const address = readAddress(text);
  if ('problem' in address) return [{ ...address, start: 0, end: text.length }];
  const afterHost = text.replace(/^(https?:)?\/*[^/?#]*/i, '');
  const [link] = findLinks(new URL(address.url).origin + afterHost);
  return link ? [{ ...link, start: 0, end: text.length }] : [];
}

/**
 * Reads one link, typed alone or inside an app's share text, whose title is offered as `name`.
 * A link is sealed for good, so one whose end is unclear is a problem, and never a guess.
 */
export function readLink(input: string): Link | { problem: LinkProblem } {
  const text = withoutInvisibles(input);
  const found = linksInField(text);
  const usable = found.filter((link) => 'url' in link);
  if (new Set(usable.map(({ url }) => url)).size > 1) return { problem: 'several' };

  const link = usable[0] ?? found[0];
  if (!link || 'problem' in link) return { problem: appOnlyKind(text) ?? link?.problem ?? 'malformed' };
  if (link.doubt?.readings) return { problem: 'unclearEnd' };
  const { url, doubt } = link;
  const name =
    link.end - link.start < text.length ? titleOf(text.slice(0, link.start) + text.slice(link.end)) : '';
  return { url, ...(name && { name }), ...(doubt && { doubt }) };
}

export const describeDoubt = ({ words, isTaken }: Doubt): Text =>
  fill(isTaken ? DOUBT_TEXTS.taken : DOUBT_TEXTS.leftOut, { words: truncate(words.slice(0, 200), 40) });

export function describeLinkProblem(problem: LinkProblem, text: string): Text {
  const link = truncate(text.trim().slice(0, 200), 80);
  const found = problem === 'unclearEnd' ? linksInField(withoutInvisibles(text)) : [];
  const { short = '', whole = '' } = found.find((one) => 'url' in one)?.doubt?.readings ?? {};
  // The two differ only at the end, so that is the part to show.
  const from = Math.max(0, short.length - 120);
  const show = (reading: string) => (from > 0 ? '…' : '') + truncate(reading.slice(from), 200);
  return fill(LINK_PROBLEM_TEXTS[problem], { link, short: show(short), whole: show(whole) });
}

/** Whether the link stands among other words, as in a share text. */
export function holdsMoreThanLink(input: string): boolean {
  const text = withoutInvisibles(input);
  const [link] = findLinks(text);
  return link !== undefined && link.end - link.start < text.length;
}

function splitLine(line: string): string[] {
  const links = findLinks(line);
  const starts = links.map(({ start }, index) => (index === 0 ? 0 : start - Number(line[start - 1] === '<')));
  if (starts.length < 2) return [line];
  return starts.map((start, index) =>
    line.slice(start, starts[index + 1]).replace(/([^\s,;|，；、])[\s,;|，；、]+$/, '$1'),
  );
}

/** Splits pasted text into one piece for each link. A line with no link is kept, so that it can be refused. */
export function splitLinks(text: string): string[] {
  const lines = text
    .split(/[\r\n]+/)
    .map(withoutInvisibles)
    .filter(Boolean);
  const hasLink = (line = '') => findLinks(line).length > 0;
  return lines
    .filter((line, index) => !isShareAdvice(line) || hasLink(line) || !hasLink(lines[index - 1]))
    .flatMap(splitLine);
}
