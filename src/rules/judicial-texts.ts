import type { Text } from './text';

export const SERVICE_TEXTS = {
  notarization: { zh: '公证', en: 'Notarization' },
  appraisal: { zh: '司法鉴定', en: 'Appraisal' },
  seal: { zh: '盖章', en: 'Official seal' },
  purchase: { zh: '购买公证', en: 'Notarized purchase' },
} satisfies Record<string, Text>;

export const STEP_TEXTS = {
  order: { zh: '下单', en: 'Ordering' },
  payGoods: { zh: '付款', en: 'Payment' },
  receive: { zh: '收货', en: 'Parcel' },
  unbox: { zh: '开箱', en: 'Unboxing' },
  sealGoods: { zh: '封存', en: 'Sealing' },
} satisfies Record<string, Text>;

export const FORM_TEXTS = {
  apply: { zh: '公证申请表', en: 'Application' },
  acceptance: { zh: '受理通知单', en: 'Acceptance notice' },
  inform: { zh: '公证告知书', en: 'Notice of rights' },
  inquiry: { zh: '询问笔录', en: 'Inquiry transcript' },
  commission: { zh: '司法鉴定委托书', en: 'Commission' },
} satisfies Record<string, Text>;

export const ORDER_STATUS_TEXTS = {
  unsigned: { zh: '待签署', en: 'To sign' },
  unpaid: { zh: '待支付', en: 'To pay' },
  checking: { zh: '证据核验中', en: 'Verifying' },
  submitted: { zh: '待受理', en: 'Submitted' },
  incomplete: { zh: '待补正', en: 'Incomplete' },
  accepted: { zh: '办理中', en: 'Accepted' },
  supplementing: { zh: '待补充材料', en: 'To supplement' },
  ordered: { zh: '已下单', en: 'Ordered' },
  goodsPaid: { zh: '已付货款', en: 'Goods paid' },
  received: { zh: '已收货', en: 'Received' },
  unboxed: { zh: '已开箱', en: 'Unboxed' },
  goodsSealed: { zh: '已封存', en: 'Goods sealed' },
  cosigning: { zh: '待会签', en: 'To co-sign' },
  reviewing: { zh: '待审批', en: 'In review' },
  sealing: { zh: '盖章中', en: 'Sealing' },
  posting: { zh: '待寄出', en: 'To post' },
  issued: { zh: '已出具', en: 'Issued' },
  abandoned: { zh: '已放弃', en: 'Abandoned' },
  refused: { zh: '不予办理', en: 'Refused' },
  failedCheck: { zh: '核验未通过', en: 'Check failed' },
} satisfies Record<string, Text>;
