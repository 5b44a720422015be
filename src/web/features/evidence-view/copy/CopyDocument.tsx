import { Tag } from 'antd';
import { useMemo } from 'react';
import type { ReadingCopy } from '#generated/types';
import { CLAIM_LABELS, clockTime, MADE_ELSEWHERE } from '#rules/copy-texts';
import { formatInstant } from '#rules/format';
import { Detail, Notice } from '../../../kit/plain';
import { useText } from '../../../locales/locale';
import type { FileAccess } from '../access';
import { Marked } from '../search/Marked';
import { Blocks } from './Blocks';
import { CLAIM_NAMES, findMarks, type Marks } from './marks';
import { TEXTS } from './texts';
import './copy.css';

function Claims({ copy: { claims, attached }, marks }: { copy: ReadingCopy; marks: Marks }) {
  const t = useText();
  const names = CLAIM_NAMES.filter((name) => claims[name]);
  if (names.length === 0) return null;
  return (
    <div className="file-claims">
      <p>
        <b>{t(attached ? TEXTS.attachedClaims : TEXTS.claims)}</b>{' '}
        <span className="muted">{t(TEXTS.unverified)}</span>
      </p>
      <dl className="details">
        {names.map((name) => (
          <Detail key={name} label={CLAIM_LABELS[name]}>
            <Marked text={claims[name]} span={marks.get(name)?.[0]} />
          </Detail>
        ))}
      </dl>
    </div>
  );
}

interface Props {
  copy: ReadingCopy;
  sourceOf: FileAccess['sourceOf'];
  /** What a search found in it. */
  words?: string;
  /** The browser shows the original above, so the copy adds only what that lacks. */
  isBesideOriginal: boolean;
}

export function CopyDocument({ copy, sourceOf, words, isBesideOriginal }: Props) {
  const t = useText();
  const marks = useMemo(() => findMarks(copy, words), [copy, words]);
  const { attached, seconds } = copy;
  const notes = copy.notes.filter(({ en }) => en !== MADE_ELSEWHERE.en);
  const isArchive = copy.blocks[0]?.kind === 'webPage';
  const onlyAdds = isBesideOriginal && !attached;
  const blocks = onlyAdds ? copy.blocks.filter(({ kind }) => kind === 'still') : copy.blocks;
  const claims = <Claims copy={copy} marks={marks} />;
  const duration = seconds !== undefined && <p>{t(TEXTS.duration, { time: clockTime(seconds) })}</p>;
  if (onlyAdds && blocks.length === 0)
    return (
      <>
        {duration}
        {claims}
      </>
    );
  return (
    <div className="reading-copy">
      <p className="copy-mark">
        <Tag color="gold">{t(TEXTS.copy)}</Tag>
        {isArchive && <Tag color="gold">{t(TEXTS.elsewhere)}</Tag>}
        {t(TEXTS.notEvidence)}
      </p>
      <div className="stack tight">
        {attached && (
          <Notice
            type="warning"
            role="note"
            text={TEXTS.attached}
            values={{ ...attached, time: formatInstant(attached.at) }}
          />
        )}
        {isArchive && <Notice type="warning" role="note" text={MADE_ELSEWHERE} />}
        <div className="muted">
          {[...(attached ? [] : [TEXTS.derived]), ...notes].map((note, position) => (
            <p key={position}>{t(note)}</p>
          ))}
        </div>
        {duration}
        {claims}
        {blocks.length > 0 ? (
          <Blocks key={words} blocks={blocks} marks={marks} sourceOf={sourceOf} />
        ) : (
          <p>{t(TEXTS.empty)}</p>
        )}
      </div>
    </div>
  );
}
