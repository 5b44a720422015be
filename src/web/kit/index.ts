export type { Action, Dialog, RowOperation } from './action';
export { Actions } from './Actions';
export { deleteAction, editAction } from './common-actions';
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
} from './resource';
export { ShownOnce } from './ShownOnce';
export { refreshData } from './use-actions';
export { FieldValue } from './widgets';
