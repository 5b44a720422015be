import { Button, Image } from 'antd';
import { diffArrays } from 'diff';
import { Fragment, memo, useState } from 'react';
import type { Finding, FindingSide, Passage } from '#generated/types';
import { formatInstant } from '#rules/format';
import { urlOf } from '../../api/client';
import { useText } from '../../locales/locale';
import { MONITOR_TEXTS } from './texts';

const FIRST_PASSAGES = 3;
/** Beyond this many edits, highlighting them would freeze the page and help nobody. */
const MAX_EDITS = 600;

const piecesOf = (text: string) => text.match(/[\p{Script=Latin}\d.]+|[^]/gu) ?? [];

/** In a copy it marks what is the same, and in a change what is not. */
const Pair = memo(function Pair({ before, after, isCopy }: Passage & { isCopy: boolean }) {
  const parts = diffArrays(piecesOf(before), piecesOf(after), { maxEditLength: MAX_EDITS });
  if (!parts) return [before, after].map((text, side) => <p key={side}>{text}</p>);
  return (['added', 'removed'] as const).map((absent) => (
    <p key={absent}>
      {parts.map(({ value, added, removed, ...part }, position) => {
        if ({ added, removed }[absent]) return null;
        const Mark =
          added || removed
            ? isCopy
              ? Fragment
              : added
                ? 'ins'
                : 'del'
            : isCopy && part.count > 1
              ? 'mark'
              : Fragment;
        return <Mark key={position}>{value.join('')}</Mark>;
      })}
    </p>
  ));
});

export function SideBySide({ finding }: { finding: Finding }) {
  const t = useText();
  const [isWhole, setWhole] = useState(false);
  const { id, kind, passages, passageCount, hasBefore, hasAfter, beforeAt } = finding;
  const isCopy = kind === 'copy';
  const titles = isCopy ? { before: MONITOR_TEXTS.yours, after: MONITOR_TEXTS.theirs } : MONITOR_TEXTS;
  const picture = (side: FindingSide, isThere: boolean) => (
    <div className="watched">
      {isThere && <Image width="100%" src={urlOf('getFindingPicture', { id, side })} alt={t(titles[side])} />}
    </div>
  );
  return (
    <>
      <div className="side-by-side">
        <span className="muted">
          {t(titles.before)} {beforeAt && formatInstant(beforeAt)}
        </span>
        <span className="muted">{t(titles.after)}</span>
        {passages.slice(0, isWhole ? undefined : FIRST_PASSAGES).map((passage, position) => (
          <Fragment key={position}>
            {passage.item && <b className="item">{passage.item}</b>}
            <Pair {...passage} isCopy={isCopy} />
          </Fragment>
        ))}
        {(hasBefore || hasAfter) && (
          <>
            {picture('before', hasBefore)}
            {picture('after', hasAfter)}
          </>
        )}
      </div>
      {!isWhole && passages.length > FIRST_PASSAGES && (
        <div>
          <Button size="small" onClick={() => setWhole(true)}>
            {t(MONITOR_TEXTS.allPassages, { count: passages.length })}
          </Button>
        </div>
      )}
      {isWhole && passageCount > passages.length && (
        <p className="muted">{t(MONITOR_TEXTS.morePassages, { count: passageCount - passages.length })}</p>
      )}
    </>
  );
}
