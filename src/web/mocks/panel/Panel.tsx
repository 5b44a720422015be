import type { KeyboardEvent } from 'react';
import { saveBlob } from '../../api/download';
import { useText } from '../../locales/locale';
import { recordedCount, recordingFile, type Mode } from '../modes';
import { SCENARIOS } from '../simulation/scenarios';
import { database, scenario } from '../storage';
import { ReplayControls } from './ReplayControls';
import { SimulationControls } from './SimulationControls';
import { PANEL_TEXTS as TEXTS } from './texts';
import './panel.css';

const save = async () =>
  saveBlob(new Blob([await recordingFile()], { type: 'application/json' }), 'yinzheng-calls.json');

/** The reload records the calls that every page starts with. */
const discard = () => database.clear('recorded').then(() => location.reload());

function RecordingControls({ server }: { server: string }) {
  const t = useText();
  return (
    <>
      <p>{t(TEXTS.recorded, { server, count: recordedCount.useValue() })}</p>
      <p>{t(TEXTS.secrets)}</p>
      <button onClick={() => void save()}>{t(TEXTS.save)}</button>
      <button onClick={() => void discard()}>{t(TEXTS.discard)}</button>
    </>
  );
}

function closeOnEscape({ key, currentTarget }: KeyboardEvent<HTMLDetailsElement>) {
  if (key !== 'Escape') return;
  currentTarget.open = false;
  currentTarget.querySelector('summary')?.focus();
}

/** When collapsed, it is the mock-mode notice on every page. */
export function Panel({ mode }: { mode: Mode }) {
  const t = useText();
  const current = scenario.useValue();
  return (
    <aside className="mock-panel" aria-label={t(TEXTS.panel)}>
      <details onKeyDown={closeOnEscape}>
        <summary>
          {t(TEXTS[mode.name])}
          {mode.name === 'simulation' && current !== 'normal' && ` · ${t(SCENARIOS[current])}`}
        </summary>
        <div>
          {mode.name === 'simulation' && <SimulationControls />}
          {mode.name === 'recording' ? (
            <RecordingControls server={mode.server} />
          ) : (
            <ReplayControls file={mode.name === 'replay' ? mode.file : undefined} />
          )}
        </div>
      </details>
    </aside>
  );
}
