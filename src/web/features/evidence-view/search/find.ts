/** The part of one text that a match covers. */
export interface Span {
  from: number;
  to: number;
  /** A match may run on through several texts. The page scrolls to where it starts. */
  isStart: boolean;
}

const escape = (character: string) => character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');

/**
 * Finds the first match in texts that follow one another, and gives its spans by their texts' positions.
 * White space is ignored, because the index breaks lines and cells differently from the page.
 */
export function findSpans(texts: string[], words = ''): Map<number, Span> {
  const spans = new Map<number, Span>();
  const pattern = [...words.replace(/\s/g, '')].map(escape).join('\\s*');
  const found = pattern && new RegExp(pattern).exec(texts.join('\n'));
  if (!found) return spans;
  let start = 0;
  for (const [position, { length }] of texts.entries()) {
    const from = Math.max(0, found.index - start);
    const to = Math.min(length, found.index + found[0].length - start);
    if (from < to) spans.set(position, { from, to, isStart: spans.size === 0 });
    start += length + 1;
  }
  return spans;
}
