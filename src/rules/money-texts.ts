import { TYPE_TEXTS } from './evidence-texts';
import { SERVICE_TEXTS } from './judicial-texts';
import type { Text } from './text';

export const MOVEMENT_TEXTS = {
  recharge: { zh: '充值', en: 'Recharge' },
  reward: { zh: '邀请奖励', en: 'Invitation reward' },
  hold: { zh: '冻结', en: 'Held' },
  settlement: { zh: '扣费', en: 'Charged' },
  release: { zh: '解冻退回', en: 'Released' },
  purchase: { zh: '购买套餐', en: 'Package bought' },
  refund: { zh: '申请退款', en: 'Refund asked for' },
  refundPaid: { zh: '退款已付', en: 'Refund paid' },
  refundReturned: { zh: '退款退回余额', en: 'Refund returned' },
} satisfies Record<string, Text>;

export const EXPENSE_TEXTS = {
  ...TYPE_TEXTS,
  ...SERVICE_TEXTS,
  postage: { zh: '纸质文书寄送', en: 'Paper copy by post' },
  goods: { zh: '代购货款', en: 'Goods of a purchase' },
} satisfies Record<string, Text>;
