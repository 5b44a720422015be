import type { Text } from '#rules/text';

export const INVOICE_TEXTS = {
  title: { zh: '发票', en: 'Invoices' },
  about: {
    zh: '发票由运营者在税务系统中开具后上传到这里。',
    en: 'The operator issues each in the tax system, and attaches its file here.',
  },
  apply: { zh: '申请发票', en: 'Apply for an invoice' },
  applyAbout: {
    zh: '可就已支付且未退款的充值开票。开票后，这些订单不能再退款。',
    en: 'An invoice covers recharges that are paid and not refunded. They can then no longer be refunded.',
  },
  noOrders: { zh: '没有可开票的订单。', en: 'No order can be invoiced.' },
  total: { zh: '合计 {amount}', en: 'In all: {amount}' },
  reapply: { zh: '重新申请', en: 'Apply again' },
  reapplyAbout: {
    zh: '将按所选抬头的当前内容，就原订单重新申请。',
    en: 'It covers the same orders, with the header as it is now.',
  },
  applied: { zh: '已申请', en: 'Applied for' },
  download: { zh: '下载发票', en: 'Download the invoice' },
  headers: { zh: '发票抬头', en: 'Invoice headers' },
  addHeader: { zh: '添加抬头', en: 'Add a header' },
  editHeader: { zh: '修改抬头', en: 'Edit the header' },
  deleteQuestion: { zh: '已申请的发票不受影响。', en: 'Invoices keep their own copy of it.' },
  taxHelp: {
    zh: '单位的 18 位统一社会信用代码。',
    en: "The company's unified social credit code, of 18 characters.",
  },

  all: { zh: '全部发票', en: 'All invoices' },
  none: { zh: '还没有发票', en: 'No invoices yet' },
} satisfies Record<string, Text>;
