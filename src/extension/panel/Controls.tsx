import { useState } from 'react';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { captureActiveTab } from '../capture';
import { t } from '../locale';
import { BrowsingSession } from '../session';
import { changePairing, type Draft, type Pairing } from '../store';
import { CaseSelect, ifOpen } from './CaseSelect';
import { TEXTS } from './texts';
import type { Work } from './use-work';

const TYPES = ['web', 'shop'] as const;

interface Props {
  pairing: Pairing | undefined;
  work: Work;
  onCaptured: (draftId: string) => void;
  onBatches: () => void;
}

export function Controls({ pairing, work, onCaptured, onBatches }: Props) {
  const [type, setType] = useState<Draft['type']>();
  const [session, setSession] = useState<BrowsingSession>();
  const cases = pairing?.context?.cases ?? [];
  const caseId = ifOpen(cases, pairing?.caseId);
  const isBusy = work.stage !== undefined;

  const capture = (load?: 'again') =>
    void work.run(async (control) => {
      const choices = { ...control, type, caseId };
      // In a session the holder goes on browsing, and looks at the pages afterwards.
      if (session) await session.mark(choices, load);
      else onCaptured(await captureActiveTab(choices, load));
    });
  const toggleSession = () =>
    void work.run(async () => {
      await session?.end();
      setSession(session ? undefined : await BrowsingSession.begin());
    });

  return (
    <section className="card">
      <CaseSelect
        cases={cases}
        value={caseId}
        onChange={(chosen) => void changePairing((current) => current && { ...current, caseId: chosen })}
      />
      <label>
        {t(TEXTS.type)}
        <select
          value={type ?? ''}
          onChange={({ target }) => setType(TYPES.find((one) => one === target.value))}
        >
          <option value="">{t(TEXTS.automatic)}</option>
          {TYPES.map((one) => (
            <option key={one} value={one}>
              {t(TYPE_TEXTS[one])}
            </option>
          ))}
        </select>
      </label>
      <div className="buttons">
        <button className="primary" disabled={isBusy} onClick={() => capture()}>
          {t(TEXTS.preserve)}
        </button>
        <button disabled={isBusy} onClick={() => capture('again')}>
          {t(TEXTS.reload)}
        </button>
      </div>
      <p className={session ? 'notice' : 'muted'}>{t(session ? TEXTS.sessionHelp : TEXTS.reloadHelp)}</p>
      <div className="buttons">
        <button disabled={isBusy} onClick={toggleSession}>
          {t(session ? TEXTS.endSession : TEXTS.beginSession)}
        </button>
        {!session && (
          <button disabled={isBusy || !pairing} onClick={onBatches}>
            {t(TEXTS.batches)}
          </button>
        )}
      </div>
    </section>
  );
}
