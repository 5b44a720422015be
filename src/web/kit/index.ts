export type { Action, Dialog, GuardProps, RowOperation } from './action';
export { Actions } from './Actions';
export { deleteAction, editAction } from './common-actions';
export { DocumentsInput } from './DocumentsInput';
export { filtersToInput, type FilterProps, Filters } from './Filters';
export { PictureInput } from './PictureInput';
export * from './plain';
export { routesOf, type RouteHandle } from './routes';
export { Rows } from './Rows';
export {
  actionsOn,
  dialog,
  formPage,
  inputFields,
  listPage,
  rowFields,
  rowsTable,
  showPage,
  toRefineResource,
  type CustomPage,
  type Resource,
  type RowsTable,
  type View,
  type ViewProps,
} from './resource';
export { ShownOnce } from './ShownOnce';
export { refreshData } from './use-actions';
export type { BulkProps } from './use-selection';
export { FieldValue } from './widgets';
