import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { FieldValue, isEmpty } from './widgets';

/** Labelled values. Those that are empty are left out. */
export function Details({ fields, row }: { fields: Field[]; row: AnyRow }) {
  const t = useText();
  return (
    <dl className="details">
      {fields
        .filter(({ name, when }) => !isEmpty(row[name]) && (when?.(row) ?? true))
        .map((field) => (
          <div key={field.name}>
            <dt>{t(field.label)}</dt>
            <dd>
              <FieldValue field={field} row={row} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
