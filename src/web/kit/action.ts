import type { ComponentType, ReactNode } from 'react';
import type { InputOf, OperationId } from '#rules/contract';
import type { Text } from '#rules/text';
import type { AnyRow, Field } from './field';

/** Operations that need nothing but a row's id. */
export type RowOperation = {
  [Id in OperationId]: { id: string } extends InputOf<Id>
    ? 'id' extends keyof InputOf<Id>
      ? Id
      : never
    : never;
}[OperationId];

interface Change {
  /** The message on success. By default, "Done". */
  done?: Text;
  /** A confirmation to ask for first. It marks the action as destructive. */
  question?: ComponentType | Text;
  /** An undo, offered in the success message. */
  undo?: RowOperation;
  /** Where to navigate afterwards, as when the action created or deleted a record. */
  next?: (result: { id: string }) => string;
}

export type Action<Row> = {
  label: Text;
  icon?: ReactNode;
  when?: (row: Row) => boolean;
  /** A button of its own, outside a table. The others are in a menu. */
  prominent?: boolean;
  /** In a table, its icon is a button of its own. For a row's only action. */
  inRow?: boolean;
  /** It changes nothing, so a guard never withholds it. */
  onlyReads?: boolean;
  /** What is sent of the row. By default, its id. */
  input?: (row: Row) => object;
} & (
  | { to: (row: Row) => string }
  | { run: (row: Row) => Promise<void> }
  | { dialog: Dialog }
  | (Change & ({ operation: RowOperation } | { operation: OperationId; input: (row: Row) => object }))
);

/** A guard finds out whether the user may change a row, where the row itself does not say. */
export interface GuardProps<Row> {
  row: Row;
  children: (mayChange: boolean) => ReactNode;
}

export const inputOf = (action: Action<AnyRow>, row: AnyRow) => action.input?.(row) ?? { id: row.id };

/** Shows what an operation answered, in place of its form. */
export type ResultView<Data> = ComponentType<{ result: Data; onDone: () => void }>;

export interface DialogOptions<Data> {
  /** By default, its action's label. */
  title?: Text;
  description?: Text | ((row: never) => Text);
  /** The message on success. By default "Saved" for an edit, none with a `result`, and otherwise "Done". */
  done?: Text | false;
  /** Its fields start with the row's values. */
  isEdit?: boolean;
  isDangerous?: boolean;
  /** For long text or a table. */
  isWide?: boolean;
  result?: ResultView<Data>;
  onDone?: (result: Data) => unknown;
}

/** A form that opens over the page. */
export interface Dialog extends DialogOptions<never> {
  operation: OperationId;
  fields: Field[];
}
