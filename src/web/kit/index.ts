export type { FilterProps } from './Filters';
export { FormField, showAtFields, valuesToInput } from './FormField';
export { pageAt } from './page-at';
export * from './plain';
export { Rows } from './Rows';
export {
  dialog,
  formPage,
  inputFields,
  listPage,
  rowsTable,
  routesOf,
  showPage,
  toRefineResource,
  type Action,
  type CustomPage,
  type Resource,
} from './resource';
export { refreshData } from './use-actions';
export { useIdempotencyKey } from './use-idempotency-key';
