import { EXPENSE_TEXTS, MOVEMENT_TEXTS } from '#rules/money-texts';
import type { Text } from '#rules/text';

const METHODS = {
  wechat: { zh: '微信支付', en: 'WeChat Pay' },
  alipay: { zh: '支付宝', en: 'Alipay' },
  bank: { zh: '银行转账', en: 'Bank transfer' },
  balance: { zh: '余额', en: 'Balance' },
} satisfies Record<string, Text>;

export const MONEY_ENUM_LABELS = {
  Service: EXPENSE_TEXTS,
  Expense: EXPENSE_TEXTS,
  RechargeMethod: METHODS,
  PayMethod: METHODS,
  Movement: MOVEMENT_TEXTS,
  OrderStatus: {
    pending: { zh: '待支付', en: 'To pay' },
    reviewing: { zh: '待确认', en: 'In review' },
    paid: { zh: '已支付', en: 'Paid' },
    closed: { zh: '已关闭', en: 'Closed' },
    rejected: { zh: '未确认', en: 'Rejected' },
  },
  RefundStatus: {
    requested: { zh: '待审核', en: 'Requested' },
    processing: { zh: '退款中', en: 'Under way' },
    succeeded: { zh: '已退款', en: 'Refunded' },
    rejected: { zh: '未退款', en: 'Not refunded' },
  },
  ChargeStatus: {
    held: { zh: '已冻结', en: 'Held' },
    settled: { zh: '已扣费', en: 'Charged' },
    released: { zh: '未收费', en: 'Not charged' },
  },
  BuyerKind: {
    company: { zh: '单位', en: 'A company' },
    person: { zh: '个人', en: 'A person' },
  },
  InvoiceType: {
    ordinary: { zh: '普通发票', en: 'Ordinary' },
    special: { zh: '专用发票', en: 'Special' },
  },
  InvoiceStatus: {
    pending: { zh: '待开具', en: 'Applied for' },
    issued: { zh: '已开具', en: 'Issued' },
    rejected: { zh: '已驳回', en: 'Rejected' },
    reversed: { zh: '已红冲', en: 'Reversed' },
  },
  Book: {
    bank: { zh: '银行转账净收', en: 'Received by bank, net' },
    alipay: { zh: '支付宝净收', en: 'Received by Alipay, net' },
    wechat: { zh: '微信支付净收', en: 'Received by WeChat Pay, net' },
    promotion: { zh: '已发放的奖励', en: 'Rewards given' },
    cash: { zh: '用户的充值余额', en: "Users' recharged balances" },
    rewards: { zh: '用户的奖励余额', en: "Users' rewards" },
    held: { zh: '冻结中', en: 'Held' },
    refunding: { zh: '退款中', en: 'Being refunded' },
    revenue: { zh: '收入', en: 'Revenue' },
  },
};
