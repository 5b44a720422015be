export type { FilterProps } from './Filters';
export { FormField, showAtFields } from './FormField';
export { pageAt } from './page-at';
export * from './plain';
export {
  formPage,
  listPage,
  routesOf,
  showPage,
  toRefineResource,
  type Action,
  type Resource,
} from './resource';
export { refreshData } from './use-actions';
export { useIdempotencyKey } from './use-idempotency-key';
