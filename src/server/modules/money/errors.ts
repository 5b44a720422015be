import { PRICE_CHANGED_CODE, SHOW_TYPE } from '#rules/wire';
import type { ErrorKind } from '../../http/errors';

export const MONEY_ERRORS = {
  badNotification: {
    status: 400,
    code: '400601',
    zh: '通知的签名、商户或金额不符。',
    en: "The notification's signature, merchant or amount is wrong.",
  },
  shortBalance: {
    status: 402,
    code: '402601',
    // The pages answer it with a dialog of their own.
    showType: SHOW_TYPE.silent,
    zh: '余额不足，还差 {missing}。',
    en: 'The balance is short by {missing}.',
  },
  // Without the amount, from which a sub-account could work out the balance.
  shortMainBalance: {
    status: 402,
    code: '402601',
    zh: '主账户的余额不足。请主账户充值后再试。',
    en: "The main account's balance is too low. Ask it to recharge, and try again.",
  },
  overLimit: {
    status: 402,
    code: '402602',
    zh: '这将超出本月限额 {limit}（尚余 {left}）。请主账户调高限额。',
    en: 'This would pass your monthly limit of {limit}, of which {left} is left. Ask the main account to raise it.',
  },
  moved: {
    status: 409,
    code: '409601',
    zh: '状态已改变，请刷新后查看。',
    en: 'This has moved on. Reload to see where it stands.',
  },
  priceChanged: {
    status: 409,
    code: PRICE_CHANGED_CODE,
    zh: '价格已变为 {price}，未扣费。请确认后再提交一次。',
    en: 'The price is now {price}, and nothing was charged. Check that, and submit again.',
  },
  invoiced: {
    status: 409,
    code: '409603',
    zh: '该订单已申请或开具发票。须先由运营者驳回或红冲发票，才能退款。',
    en: 'An invoice covers this order. The operator must reject or reverse it before a refund.',
  },
  refundUnderWay: {
    status: 409,
    code: '409604',
    zh: '支付渠道已受理此退款，不能驳回。',
    en: 'The provider has taken this refund on, so it cannot be rejected.',
  },
  tooManyOpen: {
    status: 409,
    code: '409605',
    zh: '未完成的订单过多，请先支付或关闭其中一些。',
    en: 'Too many orders are open. Pay or close some first.',
  },
  tooManyAttempts: {
    status: 409,
    code: '409606',
    zh: '此订单更换支付设备的次数过多。请关闭它，重新下单。',
    en: 'This order has changed devices too often. Close it, and make a new one.',
  },
} satisfies Record<string, ErrorKind>;
