import { useState } from 'react';
import { PAGES } from '#rules/pages';
import { t } from '../locale';
import { Batches } from './Batches';
import { Controls } from './Controls';
import { DraftList } from './DraftList';
import { Review } from './Review';
import { STAGE_TEXTS, TEXTS } from './texts';
import { useStore } from './use-store';
import { useWork } from './use-work';

export function Panel({ root }: { root: string | undefined }) {
  const stored = useStore();
  const work = useWork();
  const [reviewedId, setReviewedId] = useState<string>();
  const [showsBatches, setShowsBatches] = useState(false);
  if (!root) return <p className="notice">{t(TEXTS.notDownloaded)}</p>;
  if (!stored) return null;

  const { pairing, drafts } = stored;
  const context = pairing?.context;
  const reviewed = drafts.find(
    ({ id, state }) => id === reviewedId && (state === 'review' || state === 'refused'),
  );
  return (
    <>
      <header>
        <h1>{context?.platformName ?? new URL(root).host}</h1>
        <span className="muted">{context?.userName}</span>
      </header>
      {!context && (
        <p className="notice">
          {t(TEXTS.unpaired)}{' '}
          <a href={root + PAGES.extension} target="_blank" rel="noreferrer">
            {t(TEXTS.toPair)}
          </a>
        </p>
      )}
      {reviewed && (
        <Review
          key={reviewed.id}
          draft={reviewed}
          context={context}
          onClose={() => setReviewedId(undefined)}
        />
      )}
      {/* Hidden and not removed, because a session or a batch goes on during a review. */}
      <div className="stack" hidden={reviewed !== undefined}>
        {showsBatches ? (
          <Batches work={work} drafts={drafts} onClose={() => setShowsBatches(false)} />
        ) : (
          <Controls
            {...{ pairing, work }}
            onCaptured={setReviewedId}
            onBatches={() => setShowsBatches(true)}
          />
        )}
        {work.stage && (
          <div className="notice working" role="status">
            <span>
              {showsBatches ? t(TEXTS.keepPanel) : `${t(STAGE_TEXTS[work.stage])} ${t(TEXTS.keepOpen)}`}
            </span>
            <button onClick={work.stop}>{t(TEXTS.cancel)}</button>
          </div>
        )}
        {work.problem && (
          <p className="notice problem" role="alert">
            {work.problem}
          </p>
        )}
        <DraftList {...{ root, drafts, context }} onReview={setReviewedId} />
      </div>
    </>
  );
}
