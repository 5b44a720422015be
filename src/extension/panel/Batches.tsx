import { useEffect, useState } from 'react';
import type { WalledBatch } from '#generated/types';
import type { Text } from '#rules/text';
import { openable, runBatch, type Row } from '../batch';
import { t } from '../locale';
import { ask } from '../platform';
import type { Draft } from '../store';
import { TEXTS } from './texts';
import type { Work } from './use-work';

interface Props {
  work: Work;
  drafts: Draft[];
  onClose: () => void;
}

export function Batches({ work, drafts, onClose }: Props) {
  const [loaded, setLoaded] = useState<{ list: WalledBatch[] } | Error>();
  const [progress, setProgress] = useState<{ position: number; count: number }>();
  const [help, setHelp] = useState<{ why: Text; answer: (again: boolean) => void }>();
  useEffect(
    () => void ask((client) => client.GET('/api/extension/walled-rows')).then(setLoaded, setLoaded),
    [],
  );

  const start = (rows: Row[]) =>
    void work.run((control) =>
      runBatch(rows, {
        ...control,
        onRow: (index) => setProgress({ position: index + 1, count: rows.length }),
        askForHelp: (why) =>
          new Promise<boolean>((answer) => {
            control.signal.addEventListener('abort', () => answer(false));
            setHelp({ why, answer });
          }).finally(() => setHelp(undefined)),
      }).finally(() => setProgress(undefined)),
    );

  if (progress)
    return (
      <section className="card">
        <h2>{t(TEXTS.row, progress)}</h2>
        {help && (
          <>
            <p className="notice caution" role="alert">
              {t(TEXTS.needsHelp, { why: t(help.why).replace(/[。.]$/, '') })}
            </p>
            <div className="buttons">
              <button className="primary" onClick={() => help.answer(true)}>
                {t(TEXTS.goOn)}
              </button>
              <button onClick={() => help.answer(false)}>{t(TEXTS.skip)}</button>
            </div>
          </>
        )}
      </section>
    );

  const left = (loaded && 'list' in loaded ? loaded.list : [])
    .map((batch) => ({
      ...batch,
      rows: openable(batch.rows).filter(({ id }) => !drafts.some(({ rowId }) => rowId === id)),
    }))
    .filter(({ rows }) => rows.length > 0);
  return (
    <section className="card">
      <h2>{t(TEXTS.batches)}</h2>
      {loaded instanceof Error && <p className="notice problem">{loaded.message}</p>}
      {loaded && 'list' in loaded && (
        <p className="muted">{t(left.length > 0 ? TEXTS.batchesHelp : TEXTS.noBatches)}</p>
      )}
      {left.map(({ id, name, rows }, position) => (
        <details key={id} open={position === 0}>
          <summary>{t(TEXTS.rows, { name, count: rows.length })}</summary>
          <pre tabIndex={0}>{rows.map(({ url }) => url).join('\n')}</pre>
          <button className="primary" disabled={work.stage !== undefined} onClick={() => start(rows)}>
            {t(TEXTS.runBatch, { count: rows.length })}
          </button>
        </details>
      ))}
      <button onClick={onClose}>{t(TEXTS.back)}</button>
    </section>
  );
}
