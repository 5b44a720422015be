import { truncate } from './format';
import { readAddress } from './links/address';
import { findLinks, withoutInvisibles } from './links/find';
import { LINK_PROBLEM_TEXTS, type LinkProblem } from './links/problems';
import { appOnlyKind, isShareAdvice, titleOf } from './links/share-texts';
import { siteOf } from './sites';
import { fill, type Text } from './text';

export {
  appOnlyKind,
  findLinks,
  readAddress,
  LINK_PROBLEM_TEXTS,
  titleOf,
  withoutInvisibles,
  type LinkProblem,
};

/** Reads one link, typed alone or inside an app's share text, whose title is offered as `name`. */
export function readLink(input: string): { url: string; name?: string } | { problem: LinkProblem } {
  const text = withoutInvisibles(input);
  const found = findLinks(text);
  const usable = found.filter((link) => 'url' in link);
  if (new Set(usable.map(({ url }) => url)).size > 1) return { problem: 'several' };

  const link = usable[0] ?? found[0];
  if (!link || 'problem' in link) {
    const problem = appOnlyKind(text) ?? link?.problem;
    return problem ? { problem } : readAddress(text);
  }
  // A search's words may be typed with spaces. After any other address, they are a comment.
  const goesOn =
    found.length === 1 &&
    link.start === 0 &&
    /[?&](q|query|wd|keywords?|search)=[^&]*$/.test(link.url) &&
    /^[^\S\t]+\w[ \r\n!-~]*$/.test(text.slice(link.end));
  if (goesOn && !siteOf(new URL(link.url).hostname)) return readAddress(text);
  const name = titleOf(text);
  return name ? { url: link.url, name } : { url: link.url };
}

export const describeLinkProblem = (problem: LinkProblem, text: string): Text =>
  fill(LINK_PROBLEM_TEXTS[problem], { link: truncate(text.trim().slice(0, 200), 80) });

/** Whether the link stands among other words, as in a share text. */
export function holdsMoreThanLink(input: string): boolean {
  const text = withoutInvisibles(input);
  const [link] = findLinks(text);
  return link !== undefined && link.end - link.start < text.length;
}

function splitLine(line: string): string[] {
  const links = findLinks(line);
  const starts = links.map(({ start }, index) => (index === 0 ? 0 : start));
  if (starts.length < 2) return [line];
  return starts.map((start, index) =>
    line.slice(start, starts[index + 1]).replace(/(?<![\s,;|，；、])[\s,;|，；、]+$/, ''),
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
