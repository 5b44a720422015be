export { Payment } from './Payment';
export {
  CREATED,
  isRefundable,
  METHOD,
  ORDER_FIELDS,
  ORDER_NO,
  ORDER_STATUS,
  REASON,
  REFUND_COLUMNS,
} from './fields';
export { PriceNotice } from './PriceNotice';
export { TopUpDialog } from './TopUpDialog';
