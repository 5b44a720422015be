import type { FormRule } from 'antd';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import type { enums } from '#generated/enums';
import type { Text } from '#rules/text';
import type { ENUM_LABELS, EnumName } from '../locales/enums';
import { FIELD_LABELS } from '../locales/fields';
import type { Translate } from '../locales/locale';

/** One entry of the generated field data. */
export interface FieldData {
  kind: string;
  label: string;
  required: boolean;
  list?: boolean;
  enum?: EnumName;
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
  maxItems?: number;
}

export type FieldTable = Record<string, FieldData>;

/** What a resource may say about a field, beyond what the contract does. */
export interface FieldOptions<Row> {
  label?: Text;
  help?: Text;
  /** Replaces the widget that shows it. */
  render?: (row: Row, t: Translate) => ReactNode;
  /** Makes it a link to this route, for the row's id. */
  linksTo?: string;

  /** For details: shown only if this holds. */
  when?: (row: Row) => boolean;
  /** Replaces the widget that edits it: any antd control, or a component with `value` and `onChange`. */
  input?: ReactElement;
  /** Replaces the whole form item, for a field that brings others along or shows only sometimes. */
  item?: ComponentType<{ field: Field }>;
  /** Sent, but set by another field's `item`. */
  hidden?: boolean;
  /** For a field that only this form needs. */
  required?: boolean;
  /** What a new form starts with. */
  initial?: unknown;
  /** A new form starts with this field's value in the page's address, if it has one. */
  fromAddress?: boolean;
  rules?: FormRule[];
  /** Turns the control's value into the request's. */
  toWire?: (value: never) => unknown;
  /** For a choice: the words for each value. Needed unless locales/enums.ts has them. */
  choices?: Record<string, Text>;
  /** For a choice: offers only these. */
  only?: readonly string[];
  /** For a choice: shows it as a tag, in these antd colours. */
  colors?: Record<string, string>;
  /** For a column. */
  width?: number;
  /** For a column: hidden on narrower screens. */
  from?: 'sm' | 'md' | 'lg' | 'xl' | 'xxl';
  sortable?: boolean;
}

type NeededLabel<Data extends FieldData> = Data['label'] extends keyof typeof FIELD_LABELS
  ? unknown
  : { label: Text };

type NeededChoices<Data> = Data extends {
  enum: infer Name extends Exclude<EnumName, keyof typeof ENUM_LABELS>;
}
  ? { choices: Record<(typeof enums)[Name][number], Text> }
  : unknown;

/** The words that a field must bring itself, because `locales` has none for it. */
type NeededWords<Data extends FieldData> = NeededLabel<Data> & NeededChoices<Data>;

/** A field by name, or with options. A name that the contract lacks, or a missing word, fails compilation. */
export type FieldSpec<Table extends FieldTable, Row> = {
  [Name in keyof Table & string]:
    | (unknown extends NeededWords<Table[Name]> ? Name : never)
    | ({ name: Name } & NeededWords<Table[Name]> & FieldOptions<Row>);
}[keyof Table & string];

/** The props that a form item passes to its control. */
export interface Control<Value> {
  id?: string;
  value?: Value;
  onChange?: (value: Value) => void;
}

export type AnyRow = Record<string, unknown>;

export interface Field extends FieldOptions<AnyRow> {
  name: string;
  label: Text;
  data: FieldData;
}

export function resolveFields<Table extends FieldTable, Row>(
  table: Table,
  specs: readonly FieldSpec<Table, Row>[],
): Field[] {
  const labels: Record<string, Text> = FIELD_LABELS;
  return specs.map((spec) => {
    // From here on the kit treats all rows alike. It only ever passes a field the rows of its own operation.
    const options = (typeof spec === 'string' ? { name: spec } : spec) as FieldOptions<AnyRow> & {
      name: string;
    };
    const data = table[options.name];
    const label = options.label ?? labels[data?.label ?? ''];
    if (!data || !label) throw new Error(`The field ${options.name} is unknown or has no label`);
    return { ...options, label, data };
  });
}
