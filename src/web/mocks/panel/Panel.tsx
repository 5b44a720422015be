import type { KeyboardEvent } from 'react';
import { useText } from '../../locales/locale';
import type { Mode } from '../modes';
import { SCENARIOS } from '../simulation/scenarios';
import { scenario } from '../storage';
import { RecordingControls } from './RecordingControls';
import { ReplayControls } from './ReplayControls';
import { SimulationControls } from './SimulationControls';
import { PANEL_TEXTS as TEXTS } from './texts';
import './panel.css';

function closeOnEscape({ key, currentTarget }: KeyboardEvent<HTMLDetailsElement>) {
  if (key !== 'Escape') return;
  currentTarget.open = false;
  currentTarget.querySelector('summary')?.focus();
}

/** Closed, it is the notice that every page carries. */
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
