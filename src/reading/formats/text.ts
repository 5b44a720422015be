import { attempt } from '#rules/attempt';
import { decodeText } from '../../sheets/formats/decode-text';
import type { Draft } from '../draft';
import { PROBLEMS, Unreadable } from '../problems';

const SAMPLE_LENGTH = 65_536;
/** Nearly any bytes decode as UTF-16, but a tenth of them then fall where no character is. */
const NO_CHARACTER = /[\ufffd\p{Co}\p{Cn}]/gu;

/** Refuses what is not text. */
export function textIn(bytes: Buffer): string {
  const text = attempt(() => decodeText(bytes));
  const sample = text?.slice(0, SAMPLE_LENGTH) ?? '';
  const strays = sample.match(NO_CHARACTER)?.length ?? 0;
  if (text === undefined || strays > Math.max(4, sample.length / 20)) throw new Unreadable(PROBLEMS.unknown);
  return text;
}

/** An empty line ends a paragraph. Other line ends and indents stay. */
export function addParagraphs(text: string, draft: Draft): void {
  let lines: string[] = [];
  for (const [line] of `${text}\n\n`.matchAll(/[^\n]*\n/g)) {
    if (line.trim()) lines.push(line.trimEnd());
    else if (lines.length > 0) {
      if (!draft.takesBlock()) return;
      draft.addText('paragraph', lines.join('\n'));
      lines = [];
    }
  }
}
