import type { Text } from '#rules/text';

export const WIZARD_TEXTS = {
  choose: { zh: '选择证据', en: 'Evidence' },
  apply: { zh: '填写申请', en: 'Application' },
  sign: { zh: '阅读并签署', en: 'Read and sign' },
  pay: { zh: '支付', en: 'Payment' },
  next: { zh: '下一步', en: 'Next' },
  previous: { zh: '上一步', en: 'Previous' },
  changing: { zh: '您正在修改尚未签署的申请 {no}。', en: 'You are changing the unsigned application {no}.' },
  startAnew: { zh: '另起一份', en: 'Start another' },
  byAgent: { zh: '由代理人申请', en: 'An agent applies' },
  applicantHelp: {
    zh: '申请人总是本账户的实名主体。要以委托人为申请人，请在委托人的账户中取证和申请，并把律师填为代理人。',
    en: "The applicant is always this account's verified holder. To apply in a client's name, preserve and apply in the client's account, with the lawyer as agent.",
  },
  applicant: { zh: '申请人：{name}（已实名认证）', en: 'Applicant: {name} (verified)' },
  agentHelp: {
    zh: '为保护隐私，此号码不保存在浏览器的草稿中。',
    en: "For privacy, this number is not kept in the browser's draft.",
  },
  purposeHelp: { zh: '例如：用于某商标侵权诉讼。', en: 'For example: for a trade mark case.' },
  budgetHelp: {
    zh: '与服务费一同冻结，未用完的部分在商品封存后退回。',
    en: 'It is held with the fee. What is not spent returns once the goods are sealed.',
  },
  postage: { zh: '纸质件另收 {price}。', en: 'Paper costs {price} more.' },
  change: { zh: '修改申请', en: 'Change the application' },
  unread: { zh: '请先逐一打开并阅读：{names}', en: 'First open and read: {names}' },
  readNext: { zh: '阅读下一份：{name}', en: 'Read next: {name}' },
  drawn: { zh: '手写签名', en: 'Draw a signature' },
  generated: { zh: '使用生成的印章', en: 'Use a generated seal' },
  padLabel: { zh: '在此签名', en: 'Sign here' },
  again: { zh: '重写', en: 'Clear' },
  drawFirst: { zh: '请先在框内签名。', en: 'Sign in the box first.' },
  codeTo: { zh: '发送到 {phone} 的验证码', en: 'Code sent to {phone}' },
  noPhone: {
    zh: '签署须用短信验证码确认，请先绑定手机号。订单会保留。',
    en: 'A signature is confirmed by an SMS code, so bind a phone first. The order is kept.',
  },
  signAll: { zh: '确认签署', en: 'Sign' },
  total: { zh: '合计', en: 'Total' },
  payBalance: { zh: '用余额支付并提交', en: 'Pay from the balance' },
  submit: { zh: '提交', en: 'Submit' },
  balance: {
    zh: '可用余额 {amount}。有适用的套餐时先用套餐。',
    en: '{amount} is available. A package that covers it is used first.',
  },
  refunds: {
    zh: '受理前放弃或不予受理，全额退回余额；受理后放弃，收取服务费的 {percent}%。',
    en: 'If it ends before acceptance, everything returns to your balance. If you abandon it afterwards, the office keeps {percent}% of the fee.',
  },
  submitted: { zh: '申请已提交', en: 'The application is submitted' },
  whatNext: {
    zh: '平台先重新核验证据，再交由{office}决定是否受理。进展会通过消息通知您。',
    en: 'The platform verifies the evidence again, and {office} then decides whether to accept it. Messages will keep you informed.',
  },
  viewOrder: { zh: '查看订单', en: 'See the order' },
} satisfies Record<string, Text>;
