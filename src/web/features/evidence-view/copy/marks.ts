import type { CopyBlock, FileClaims, ReadingCopy } from '#generated/types';
import { CLAIM_LABELS } from '#rules/copy-texts';
import { findSpans, type Span } from '../search/find';

export const CLAIM_NAMES = Object.keys(CLAIM_LABELS) as (keyof FileClaims)[];

/** What holds text: a claim by its name, a block, or a row of a table. */
type Holder = keyof FileClaims | CopyBlock | string[];

/** The spans of a match, by what holds them. A row's are by column, and any other has one. */
export type Marks = Map<Holder, (Span | undefined)[]>;

export function findMarks({ claims, blocks }: ReadingCopy, words: string | undefined): Marks {
  const marks: Marks = new Map();
  if (!words) return marks;
  const piece = (holder: Holder, text = '', column = 0) => ({ holder, text, column });
  const pieces = [
    ...CLAIM_NAMES.map((name) => piece(name, claims[name])),
    ...blocks.flatMap((block) => [
      piece(block, block.text),
      ...(block.rows ?? []).flatMap((row) => row.map((cell, column) => piece(row, cell, column))),
    ]),
  ];
  const spans = findSpans(
    pieces.map(({ text }) => text),
    words,
  );
  for (const [position, { holder, column }] of pieces.entries()) {
    const span = spans.get(position);
    if (span) marks.set(holder, Object.assign(marks.get(holder) ?? [], { [column]: span }));
  }
  return marks;
}
