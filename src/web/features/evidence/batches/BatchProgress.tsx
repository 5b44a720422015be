import type { Batch } from '#generated/types';
import { ROW_STATE_TEXTS } from '#rules/row-texts';
import { useText } from '../../../locales/locale';
import './batches.css';
import { TEXTS } from './texts';

const STATES = [
  'complete',
  'gone',
  'partial',
  'failed',
  'cancelled',
  'deleted',
  'running',
  'queued',
] as const;

export function BatchProgress({ batch: { progress, total } }: { batch: Batch }) {
  const t = useText();
  const done = total - progress.queued - progress.running;
  const present = STATES.filter((state) => progress[state] > 0);
  return (
    <div className="batch-progress">
      <div
        role="progressbar"
        aria-label={t(TEXTS.done, { done, total })}
        aria-valuenow={done}
        aria-valuemax={total}
      >
        {present.map((state) => (
          <i key={state} data-state={state} style={{ flexGrow: progress[state] }} />
        ))}
      </div>
      <p className="row">
        {present.map((state) => (
          <span key={state}>
            <i data-state={state} /> {t(ROW_STATE_TEXTS[state])} {progress[state]}
          </span>
        ))}
      </p>
    </div>
  );
}
