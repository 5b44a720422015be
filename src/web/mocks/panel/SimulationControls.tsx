import { enums } from '#generated/enums';
import { PAGES } from '#rules/pages';
import { queryClient } from '../../api/session';
import { reloadAt } from '../../host';
import { ENUM_LABELS } from '../../locales/enums';
import { useText } from '../../locales/locale';
import { SCENARIOS, type Scenario } from '../simulation/scenarios';
import { database, login, role, scenario } from '../storage';
import { PANEL_TEXTS as TEXTS } from './texts';

const VISITOR = 'visitor';

function pickRole(value: string) {
  const picked = enums.Role.find((one) => one === value);
  if (picked) role.set(picked);
  login.set(picked ? 'in' : 'out');
  if (picked && location.pathname === PAGES.login) reloadAt(PAGES.workbench);
  else location.reload();
}

/** The page stays, so that a form that is half filled in can meet the failure. */
function pickScenario(value: Scenario) {
  scenario.set(value);
  void queryClient.invalidateQueries({ queryKey: ['data'] });
}

export function SimulationControls() {
  const t = useText();
  const current = role.useValue();
  const isSignedIn = login.useValue() === 'in';
  return (
    <>
      <label htmlFor="mock-role">{t(TEXTS.role)}</label>
      <select
        id="mock-role"
        value={isSignedIn ? current : VISITOR}
        onChange={({ target }) => pickRole(target.value)}
      >
        <option value={VISITOR}>{t(TEXTS.visitor)}</option>
        {enums.Role.map((one) => (
          <option key={one} value={one}>
            {t(ENUM_LABELS.Role[one])}
          </option>
        ))}
      </select>
      {!isSignedIn && <p>{t(TEXTS.anyPassword)}</p>}
      <label htmlFor="mock-scenario">{t(TEXTS.scenario)}</label>
      <select
        id="mock-scenario"
        value={scenario.useValue()}
        onChange={({ target }) => pickScenario(target.value as Scenario)}
      >
        {Object.entries(SCENARIOS).map(([name, text]) => (
          <option key={name} value={name}>
            {t(text)}
          </option>
        ))}
      </select>
      <button onClick={() => void database.clear('tables').then(() => location.reload())}>
        {t(TEXTS.reset)}
      </button>
    </>
  );
}
