import type { Text } from '#rules/text';

export const FINANCE_TEXTS = {
  prices: { zh: '价格', en: 'Prices' },
  pricesAbout: {
    zh: '0 表示免费。已受理的取证保持原价。',
    en: '0 is free. Work that was accepted keeps its price.',
  },
  noWayToPay: {
    zh: '用户还无法充值。请在“品牌与设置”中填写“银行转账”，或在“收款”中开通支付宝或微信支付。',
    en: 'Nobody can pay yet. In Branding and settings, fill in Bank transfer, or turn on Alipay or WeChat Pay under Payment.',
  },
  freeCapture: {
    zh: '网页、商品页和视频页都能保全任意页面。只要其中一项免费，用户就能绕过另两项的收费。',
    en: 'Web page, Shop page and Video page each preserve any page. While one is free, users can avoid the price of the others.',
  },
  setPrice: { zh: '修改价格', en: 'Change the price' },
  plans: { zh: '套餐', en: 'Packages' },
  addPlan: { zh: '添加套餐', en: 'Add a package' },
  editPlan: { zh: '修改套餐', en: 'Edit the package' },
  editOfferAbout: {
    zh: '如需改变次数或有效期，请下架并另建套餐。',
    en: 'For another quantity or validity, take it off sale and add a new one.',
  },

  transfers: { zh: '转账与订单', en: 'Transfers and orders' },
  transfersAbout: { zh: '待确认的转账排在最前。', en: 'Transfers that wait for confirmation come first.' },
  confirm: { zh: '确认到账', en: 'Confirm the transfer' },
  confirmAbout: {
    zh: '请以银行流水为准填写，不要照抄凭证。',
    en: "Copy these from the bank's own statement, and not from the voucher.",
  },
  reject: { zh: '驳回', en: 'Reject' },
  endDispute: { zh: '结束争议', en: 'End the dispute' },
  endDisputeAbout: {
    zh: '请先在支付渠道的后台退回这笔款项，再在此说明。用户会看到您的说明。',
    en: "First return the payment in the provider's own console, then say so here. The user sees your words.",
  },
  plansAbout: { zh: '服务免费期间，其套餐不出售。', en: 'A package is not sold while its service is free.' },
  openRefund: { zh: '发起退款', en: 'Open a refund' },
  openRefundAbout: {
    zh: '最多可退 {most}。金额将立即从用户余额中扣出，再到“退款”页批准。',
    en: "Up to {most} can be refunded. The amount leaves the user's balance at once. Then approve it under Refunds.",
  },
  refunds: { zh: '退款', en: 'Refunds' },
  approve: { zh: '批准退款', en: 'Approve the refund' },
  approveOnline: {
    zh: '将通过原支付渠道退回 {amount}，不能撤销。',
    en: 'The provider will pay {amount} back. This cannot be undone.',
  },
  approveBank: {
    zh: '请先通过银行把 {amount} 转回原付款账户，再在此确认。',
    en: 'First transfer {amount} back to the account that paid it, then confirm that here.',
  },
  invoices: { zh: '发票', en: 'Invoices' },
  invoicesAbout: {
    zh: '本平台不开具发票。请在税务系统中开具，再上传其文件和号码。',
    en: 'The platform makes no tax invoice. Issue it in the tax system, then attach its file and number.',
  },
  issue: { zh: '上传发票', en: 'Attach the invoice' },
  file: { zh: '发票文件（PDF、OFD、XML 或 ZIP）', en: 'Its file: PDF, OFD, XML or ZIP' },
  reverse: { zh: '红冲', en: 'Record a reversal' },
  reverseAbout: {
    zh: '请先在税务系统中开具红字发票。此后其订单可重新开票或退款。',
    en: 'First issue the red-letter invoice in the tax system. The orders can then be invoiced again or refunded.',
  },
  reconciliation: { zh: '对账', en: 'Reconciliation' },
  reconciliationAbout: {
    zh: '把账本的每个科目与订单、扣费、退款和余额记录核对。三项净收还应与银行和支付渠道的账单核对。',
    en: "Each book of the ledger, against the orders, charges, refunds and balances. Compare the three received sums with the bank's and the providers' own statements.",
  },
  balanced: { zh: '账目相符。', en: 'The books agree, to the fen.' },
  unbalanced: {
    zh: '账目不符。余额与账本不一致的账户：{count} 个。',
    en: 'The books do not agree. Accounts whose balance differs from their entries: {count}.',
  },
  disputed: {
    zh: '渠道通知的金额为 {reported}，与订单的 {amount} 不符，未入账：',
    en: 'The provider reported {reported} and not {amount}, so nothing was credited:',
  },
  book: { zh: '科目', en: 'Book' },
  ledger: { zh: '账本', en: 'Ledger' },
  records: { zh: '业务记录', en: 'Records' },
} satisfies Record<string, Text>;
