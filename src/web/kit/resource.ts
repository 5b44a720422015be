import type { ResourceProps } from '@refinedev/core';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { fieldsOf } from '#generated/fields';
import type { Dictionary } from '#generated/types';
import type { DataOf, InputOf, OperationId } from '#rules/contract';
import type { Text } from '#rules/text';
import type { Action, Dialog, DialogOptions, GuardProps, ResultView, RowOperation } from './action';
import { resolveFields, type AnyRow, type Field, type FieldSpec } from './field';
import type { BulkProps } from './use-selection';

type RowOf<Id extends OperationId> = DataOf<Id> extends { list: (infer Row)[] } ? Row : DataOf<Id>;
type RowTable<Id extends OperationId> = (typeof fieldsOf)[Id]['row'];
type InputTable<Id extends OperationId> = (typeof fieldsOf)[Id]['input'];
type RowField<Id extends OperationId> = FieldSpec<RowTable<Id>, RowOf<Id>>;
type InputField<Id extends OperationId> = FieldSpec<InputTable<Id>, never>;

interface Page {
  operation: OperationId;
  route: string;
}

interface Rows<Row> {
  actions?: readonly Action<Row>[];
  /** Withholds the actions that change a row from those who may not. */
  guard?: ComponentType<GuardProps<Row>>;
  /** While this holds for a row, the page polls. */
  isBusy?: (row: Row) => boolean;
}

export interface ViewProps<Row> {
  rows: Row[];
  checkboxOf: (row: Row) => ReactNode;
  actionsOf: (row: Row) => ReactNode;
}

/** Another way to show a page of rows. The URL keeps its `name`. */
export interface View<Row> {
  name: string;
  label: Text;
  icon: ReactNode;
  component: ComponentType<ViewProps<Row>>;
}

interface TableOptions<Row> extends Rows<Row> {
  /** Makes the rows selectable, and acts on them. Each needs an `id` and a `name`. */
  bulk?: ComponentType<BulkProps>;
  /** Offered beside the table. */
  views?: readonly View<Row>[];
  /** Shown when there is nothing at all. By default it offers the create forms. */
  empty?: ComponentType | Text;
  /** For rows without an `id`. */
  keyOf?: (row: Row) => string;
}

interface ListOptions {
  route: string;
  description?: Text;
  /** Beside the title, for the list as a whole. */
  pageActions?: readonly Action<AnyRow>[];
  /** Shown above and below the table. */
  header?: ComponentType;
  footer?: ComponentType;
}

/** Input that is always sent. */
interface Fixed<Input = object> {
  fixed?: Partial<Input>;
}

type TableOf<Id extends OperationId> = TableOptions<RowOf<Id>> &
  Fixed<InputOf<Id>> & { columns: readonly RowField<Id>[]; filters?: readonly InputField<Id>[] };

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
  /** It may hold much writing, so leaving it unsaved asks first. */
  isLong?: boolean;
  /** What is typed stays in this browser until it is saved or discarded. */
  keepsDraft?: boolean;
  /** Shown inside the form, before and after its fields. */
  before?: ComponentType;
  after?: ComponentType;
  /** Shown before going on, for a reply that holds a secret. */
  result?: ResultView<Data>;
  /** Where to go afterwards. By default, to the list. */
  next?: (result: Data) => string | undefined;
}

export type RowsTable = TableOptions<AnyRow> &
  Fixed & { operation: OperationId; columns: Field[]; filters: Field[] };
export type ListPage = RowsTable & ListOptions;
export type ShowPage = Page & ShowOptions<AnyRow> & { fields: Field[] };
export type FormPage = Page & FormOptions<unknown> & Fixed & { fields: Field[]; loadWith?: OperationId };

/** A page that the kit only routes and guards. */
export type OwnPage = Page & { element: ReactElement };
/** A way to create that is more than a form. */
export type CustomPage = OwnPage & { title: Text; icon?: ReactNode };

export interface Resource {
  name: string;
  title: Text;
  icon?: ReactNode;
  /** Its heading in the menu. */
  group?: Text;
  /** The resource that it is a tab of, instead of having a place in the menu. */
  tabOf?: string;
  /** The dictionary's flag without which the menu leaves it out. */
  needs?: keyof Dictionary['service'];
  list: ListPage | OwnPage;
  show?: ShowPage;
  create?: (FormPage | CustomPage)[];
  edit?: FormPage;
  /** Further pages, which no button of the kit leads to. */
  more?: OwnPage[];
}

// Each of these type-checks a page against its operation, and returns it with the row's type erased.

export const rowsTable = <Id extends OperationId>(operation: Id, options: TableOf<Id>): RowsTable => ({
  ...(options as TableOptions<AnyRow>),
  operation,
  columns: rowFields(operation, options.columns),
  filters: inputFields(operation, options.filters ?? []),
});

export const listPage = <Id extends OperationId>(
  operation: Id,
  options: ListOptions & TableOf<Id>,
): ListPage => ({
  ...(options as ListOptions),
  ...rowsTable(operation, options),
});

export const rowFields = <Id extends OperationId>(operation: Id, fields: readonly RowField<Id>[]) =>
  resolveFields<RowTable<Id>, RowOf<Id>>(fieldsOf[operation].row, fields);

export const inputFields = <Id extends OperationId>(operation: Id, fields: readonly InputField<Id>[]) =>
  resolveFields<InputTable<Id>, never>(fieldsOf[operation].input, fields);

export const dialog = <Id extends OperationId>(
  operation: Id,
  options: DialogOptions<DataOf<Id>> & { fields?: readonly InputField<Id>[] },
): Dialog => ({
  ...(options as DialogOptions<never>),
  operation,
  fields: inputFields(operation, options.fields ?? []),
});

export const showPage = <Id extends RowOperation>(
  operation: Id,
  options: ShowOptions<RowOf<Id>> & { fields: readonly RowField<Id>[] },
): ShowPage => ({
  ...(options as unknown as ShowOptions<AnyRow>),
  operation,
  fields: rowFields(operation, options.fields),
});

/** Lets actions that know their row's type be shown outside a resource's pages. */
export const actionsOn = <Row>(actions: readonly Action<Row>[]) => actions as readonly Action<AnyRow>[];

/** As a resource's `edit`, it loads its row as the show page does, unless `loadWith` names another operation. */
export const formPage = <Id extends OperationId>(
  operation: Id,
  options: FormOptions<DataOf<Id>> &
    Fixed<InputOf<Id>> & { fields: readonly InputField<Id>[]; loadWith?: RowOperation },
): FormPage => ({
  ...(options as FormOptions<unknown>),
  operation,
  fields: inputFields(operation, options.fields),
});

export const toRefineResource = ({ name, list, show, create, edit }: Resource): ResourceProps => ({
  name,
  list: list.route,
  show: show?.route,
  create: create?.[0]?.route,
  edit: edit?.route,
});
