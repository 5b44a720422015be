import type { ExtensionContext } from '#generated/types';
import { t } from '../locale';
import { TEXTS } from './texts';

interface Props {
  cases: ExtensionContext['cases'];
  value: string | undefined;
  onChange: (caseId: string | undefined) => void;
}

/** A case that has been closed since it was chosen counts as none. */
export const ifOpen = (cases: Props['cases'], caseId: string | undefined) =>
  cases.find(({ id }) => id === caseId)?.id;

export function CaseSelect({ cases, value = '', onChange }: Props) {
  return (
    <label>
      {t(TEXTS.case)}
      <select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        <option value="">{t(TEXTS.noCase)}</option>
        {cases.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
