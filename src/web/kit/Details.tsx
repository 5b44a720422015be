import type { ReactNode } from 'react';
import type { Text } from '#rules/text';
import { useText } from '../locales/locale';
import type { AnyRow, Field } from './field';
import { FieldValue, isEmpty } from './widgets';

/** One entry of a `dl`. */
export function Detail({ label, children }: { label: Text; children: ReactNode }) {
  const t = useText();
  return (
    <div>
      <dt>{t(label)}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Labelled values. Those that are empty are left out. */
export function Details({ fields, row }: { fields: Field[]; row: AnyRow }) {
  return (
    <dl className="details">
      {fields
        .filter(({ name, when }) => !isEmpty(row[name]) && (when?.(row) ?? true))
        .map((field) => (
          <Detail key={field.name} label={field.label}>
            <FieldValue field={field} row={row} />
          </Detail>
        ))}
    </dl>
  );
}
