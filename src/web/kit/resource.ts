import type { ResourceProps } from '@refinedev/core';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { fieldsOf } from '#generated/fields';
import type { DataOf, InputOf, OperationId } from '#rules/contract';
import type { Text } from '#rules/text';
import { resolveFields, type AnyRow, type Field, type FieldSpec } from './field';

type RowOf<Id extends OperationId> = DataOf<Id> extends { list: (infer Row)[] } ? Row : DataOf<Id>;
type RowTable<Id extends OperationId> = (typeof fieldsOf)[Id]['row'];
type InputTable<Id extends OperationId> = (typeof fieldsOf)[Id]['input'];
type RowField<Id extends OperationId> = FieldSpec<RowTable<Id>, RowOf<Id>>;
type InputField<Id extends OperationId> = FieldSpec<InputTable<Id>, never>;

/** Operations that need nothing but a row's id. */
type RowOperation = {
  [Id in OperationId]: { id: string } extends InputOf<Id>
    ? 'id' extends keyof InputOf<Id>
      ? Id
      : never
    : never;
}[OperationId];

export type Action<Row> = {
  label: Text;
  icon?: ReactNode;
  when?: (row: Row) => boolean;
  /** A button of its own on the show page. The others are in a menu. */
  prominent?: boolean;
} & (
  | { to: (row: Row) => string }
  | { run: (row: Row) => Promise<void> }
  | { dialog: Dialog }
  | {
      operation: RowOperation;
      done: Text;
      /** Asked first. It marks the action as destructive. */
      question?: ComponentType;
      /** Offered with the notice that it is done. */
      undo?: RowOperation;
      /** Where to go if the reply is another record. */
      next?: (result: { id: string }) => string;
    }
);

/** A form that opens over the page, and is sent with the row's id. */
export interface Dialog {
  operation: OperationId;
  fields: Field[];
  description?: Text;
  done: Text;
}

interface Page {
  operation: OperationId;
  route: string;
}

interface Rows<Row> {
  actions?: readonly Action<Row>[];
  /** While this holds for a row, the page polls. */
  isBusy?: (row: Row) => boolean;
}

interface TableOptions<Row> extends Rows<Row> {
  /** Shown when there is nothing at all. By default it offers the create forms. */
  empty?: ComponentType;
  /** For rows without an `id`. */
  keyOf?: (row: Row) => string;
}

interface ListOptions {
  route: string;
  description?: Text;
  /** Shown above and below the table. */
  header?: ComponentType;
  footer?: ComponentType;
}

/** Input that is always sent. */
interface Fixed<Input = object> {
  fixed?: Partial<Input>;
}

type TableOf<Id extends OperationId> = TableOptions<RowOf<Id>> &
  Fixed<InputOf<Id>> & { columns: readonly RowField<Id>[]; filters: readonly InputField<Id>[] };

interface ShowOptions<Row> extends Rows<Row> {
  route: string;
  title: (row: Row) => string;
  /** Arranges the page round the kit's details. */
  layout?: ComponentType<{ row: Row; details: ReactNode }>;
}

interface FormOptions<Data> {
  route: string;
  title: Text;
  description?: Text;
  submit?: Text;
  /** Shown inside the form, before and after its fields. */
  before?: ComponentType;
  after?: ComponentType;
  /** Where to go afterwards. By default, to the list. */
  next?: (result: Data) => string | undefined;
}

export type RowsTable = TableOptions<AnyRow> &
  Fixed & { operation: OperationId; columns: Field[]; filters: Field[] };
export type ListPage = RowsTable & ListOptions;
export type ShowPage = Page & ShowOptions<AnyRow> & { fields: Field[] };
export type FormPage = Page & FormOptions<unknown> & Fixed & { fields: Field[]; loadWith?: OperationId };

/** A way to create that is more than a form. */
export type CustomPage = Page & { title: Text; icon?: ReactNode; element: ReactElement };

export interface Resource {
  name: string;
  title: Text;
  icon: ReactNode;
  /** Its heading in the menu. */
  group?: Text;
  list: ListPage;
  show?: ShowPage;
  create?: (FormPage | CustomPage)[];
  edit?: FormPage;
}

// Each of these checks a page against its operation, then forgets the row's type.

export const rowsTable = <Id extends OperationId>(operation: Id, options: TableOf<Id>): RowsTable => ({
  ...(options as TableOptions<AnyRow>),
  operation,
  columns: resolveFields<RowTable<Id>, RowOf<Id>>(fieldsOf[operation].row, options.columns),
  filters: resolveFields<InputTable<Id>, never>(fieldsOf[operation].input, options.filters),
});

export const listPage = <Id extends OperationId>(
  operation: Id,
  options: ListOptions & TableOf<Id>,
): ListPage => ({
  ...(options as ListOptions),
  ...rowsTable(operation, options),
});

export const inputFields = <Id extends OperationId>(operation: Id, fields: readonly InputField<Id>[]) =>
  resolveFields<InputTable<Id>, never>(fieldsOf[operation].input, fields);

export const dialog = <Id extends OperationId>(
  operation: Id,
  options: Pick<Dialog, 'description' | 'done'> & { fields: readonly InputField<Id>[] },
): Dialog => ({ ...options, operation, fields: inputFields(operation, options.fields) });

export const showPage = <Id extends RowOperation>(
  operation: Id,
  options: ShowOptions<RowOf<Id>> & { fields: readonly RowField<Id>[] },
): ShowPage => ({
  ...(options as unknown as ShowOptions<AnyRow>),
  operation,
  fields: resolveFields<RowTable<Id>, RowOf<Id>>(fieldsOf[operation].row, options.fields),
});

/** With `loadWith` it edits the row that the route's `:id` names. Without, it creates. */
export const formPage = <Id extends OperationId>(
  operation: Id,
  options: FormOptions<DataOf<Id>> &
    Fixed<InputOf<Id>> & { fields: readonly InputField<Id>[]; loadWith?: RowOperation },
): FormPage => ({
  ...(options as FormOptions<unknown>),
  operation,
  fields: inputFields(operation, options.fields),
});

export const routesOf = ({ list, show, create = [], edit }: Resource): string[] =>
  [list, show, ...create, edit].flatMap((page) => page?.route ?? []);

export const toRefineResource = ({ name, list, show, create, edit }: Resource): ResourceProps => ({
  name,
  list: list.route,
  show: show?.route,
  create: create?.[0]?.route,
  edit: edit?.route,
});
