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
export { orders } from './orders';
export { PriceNotice } from './PriceNotice';
export { ownedPackages, refunds, spendingLimits, statement, usage } from './tabs';
export { TopUpDialog } from './TopUpDialog';
