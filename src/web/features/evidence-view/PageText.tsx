import { useMemo } from 'react';
import type { StoredFile } from '#generated/types';
import { formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import { Loaded, Notice } from '../../kit/plain';
import { findSpans } from './search/find';
import { useHit } from './search/hits';
import { Marked } from './search/Marked';
import { useFileContent, type SourceOf } from './use-content';

const TEXTS = {
  onlyStart: {
    zh: '此处只显示前 {size}，封存的文件是完整的。',
    en: 'Only the first {size} is shown here. The sealed file is whole.',
  },
  onlyAround: {
    zh: '文字很长，此处只显示搜索结果前后的部分，封存的文件是完整的。',
    en: 'The text is long, so only the part around the match is shown here. The sealed file is whole.',
  },
} satisfies Record<string, Text>;

const SHOWN_BYTES = 512 * 1024;
/** How many characters of a long text are shown on each side of a match. */
const AROUND = 50_000;

function Passage({ text, words }: { text: string; words?: string }) {
  const span = useMemo(() => findSpans([text], words).get(0), [text, words]);
  const { from = 0, to = 0 } = span ?? {};
  const start = Math.max(0, from - AROUND);
  const shown = words ? text.slice(start, to + AROUND) : text;
  return (
    <>
      {shown.length < text.length && <Notice type="info" text={TEXTS.onlyAround} />}
      <div className="page-text multiline" tabIndex={0}>
        <Marked text={shown} span={span && { ...span, from: from - start, to: to - start }} />
      </div>
    </>
  );
}

/** The sealed text of a page. A search's match can be anywhere in it, so for that all of it is fetched. */
export function PageText({ file, sourceOf }: { file: StoredFile; sourceOf: SourceOf }) {
  const words = useHit().wordsIn(file);
  const maxBytes = words ? Infinity : SHOWN_BYTES;
  return (
    <Loaded query={useFileContent(sourceOf, file, String, maxBytes)}>
      {(text) => (
        <div className="stack tight">
          {file.bytes > maxBytes && (
            <Notice type="info" text={TEXTS.onlyStart} values={{ size: formatSize(SHOWN_BYTES) }} />
          )}
          <Passage text={text} words={words} />
        </div>
      )}
    </Loaded>
  );
}
