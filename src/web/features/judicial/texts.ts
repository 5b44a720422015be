import type { Text } from '#rules/text';

export const TEXTS = {
  all: { zh: '全部订单', en: 'All orders' },
  allAbout: {
    zh: '把已保全的证据交给公证处或鉴定机构，取得加盖其印章的文书。',
    en: 'Take preserved evidence to a notary office or an appraisal institute, and get a document under its seal.',
  },
  orderNo: { zh: '订单号', en: 'Order number' },
  matter: { zh: '事项', en: 'Matter' },
  phone: { zh: '联系电话', en: 'Phone' },
  reason: { zh: '理由', en: 'Reason' },
  overdue: { zh: '已逾期', en: 'Overdue' },
  noOffice: {
    zh: '本平台目前没有可受理此项服务的机构，平台自身不能出具此类文书。',
    en: 'No office takes such orders here at present, and the platform itself cannot issue such a document.',
  },
  notOffered: { zh: '本平台未开通公证服务。', en: 'This platform does not offer notarization.' },
  bundleInstead: {
    zh: '诉讼证据册无需机构参与，可以直接下载提交法院。',
    en: 'A court bundle needs no office, and can be filed as it is.',
  },
  makeBundle: { zh: '制作诉讼证据册', en: 'Make a court bundle' },
  verifyFirst: { zh: '申请前须完成实名认证。', en: 'Verify your name before you apply.' },
  toSettings: { zh: '前往账户设置', en: 'Go to the settings' },
  terms: {
    zh: '由{office}办理 · 服务费 {fee} · 自受理起 {days} 个工作日内出具',
    en: 'Handled by {office} · fee {fee} · due {days} {days, plural, one {working day} other {working days}} after acceptance',
  },
  operatorTerms: {
    zh: '由{office}办理 · 费用由运营者与机构另行结算 · 自受理起 {days} 个工作日内出具',
    en: 'Handled by {office} · an operator settles the cost with the office directly · due {days} {days, plural, one {working day} other {working days}} after acceptance',
  },
  byOperator: {
    zh: '{name}是本平台的运营者：其实名信息未经独立核验，由机构核对；费用不通过平台收取。',
    en: '{name} operates this platform. Nobody independent has verified that name, so the office checks it. The platform charges nothing.',
  },
  dueIfToday: { zh: '如今日受理，应于 {day} 前出具。', en: 'If it is accepted today, it is due by {day}.' },
  unknownYear: {
    zh: '该年度的节假日尚未录入，日期可能顺延。',
    en: "That year's holidays are not entered yet, so the date may move.",
  },
  toFinish: { zh: '继续签署和支付', en: 'Sign and pay' },
  abandon: { zh: '放弃申请', en: 'Abandon it' },
  abandonFree: {
    zh: '已付的费用全部退回余额。放弃后不能恢复。',
    en: 'All that you paid returns to your balance. This cannot be undone.',
  },
  abandonCosts: {
    zh: '机构已受理，将收取服务费的 {percent}%，其余退回余额；以套餐支付的，按套餐的实际单价折算。放弃后不能恢复。',
    en: 'The office has accepted it, and keeps {percent}% of the fee. The rest returns to your balance; if a package paid, at what its unit cost. This cannot be undone.',
  },
  abandonUnpaid: {
    zh: '已发生的费用请与机构另行结算。放弃后不能恢复。',
    en: 'Settle any cost so far with the office. This cannot be undone.',
  },
  supplement: { zh: '补充材料', en: 'Supplement it' },
  write: { zh: '留言', en: 'Write a message' },
  downloadAll: { zh: '下载全部', en: 'Download all' },
  download: { zh: '下载 {name}', en: 'Download {name}' },
  downloadIssued: { zh: '下载文书', en: 'Download the document' },
  facts: { zh: '订单', en: 'Order' },
  documents: { zh: '文书和材料', en: 'Documents and materials' },
  evidence: { zh: '证据', en: 'Evidence' },
  timeline: { zh: '进度和留言', en: 'Timeline and messages' },
  answers: { zh: '询问和回答', en: 'Questions and answers' },
  office: { zh: '机构', en: 'Office' },
  platform: { zh: '平台', en: 'The platform' },
  officeCertificate: { zh: '下载机构的签名证书', en: "Download the office's certificate" },
  selfIssued: {
    zh: '该证书为自行签发，未经电子认证服务机构认证。',
    en: 'That certificate is self-issued. No certification authority vouches for it.',
  },
  examine: { zh: '查验证据', en: 'Examine evidence' },
  report: { zh: '核验报告', en: "The verifier's report" },
  reportAbout: {
    zh: '平台按陌生人下载的方式组装证据包，用本平台的公钥逐项核验。如需独立核验，请下载证据包离线检查。',
    en: 'The platform assembled the package as a stranger would get it, and checked it against its own public keys. For an independent check, download the package and verify it offline.',
  },
  notYet: { zh: '订单提交时核验。', en: 'It is verified when the order is submitted.' },
  passed: { zh: '通过', en: 'Passed' },
  unconfirmed: { zh: '未经证实', en: 'Not confirmed' },
  notPassed: { zh: '未通过', en: 'Not passed' },
} satisfies Record<string, Text>;

export const AGENT_TEXTS = {
  firm: { zh: '代理人所在机构', en: "Agent's firm" },
  tag: { zh: '代理申请', en: 'By an agent' },
  byAgent: { zh: '{agent}代理{applicant}提出申请', en: '{agent} applies as the agent of {applicant}' },
  unconfirmed: {
    zh: '平台未核验申请人和代理人的身份。机构受理前须依据“文书和材料”中的申请人证件和授权委托书，确认代理权限。',
    en: "The platform has verified neither the applicant nor the agent. Before it accepts, the office must confirm the authority from the applicant's papers and the power of attorney, which are among the documents.",
  },
  confirmed: { zh: '机构受理时已确认代理权限。', en: 'The office confirmed the authority when it accepted.' },
  confirmedEvent: { zh: '已确认代理权限', en: "The agent's authority was confirmed" },
  confirm: {
    zh: '已核对申请人的证件、代理人的身份和授权委托书，确认代理权限',
    en: "I have checked the applicant's papers, the agent's identity and the power of attorney, and confirm the authority",
  },
} satisfies Record<string, Text>;

export const APPLY_TEXTS = {
  notarization: { zh: '申请公证', en: 'Apply for notarization' },
  appraisal: { zh: '委托鉴定', en: 'Commission an appraisal' },
  seal: { zh: '申请盖章', en: 'Apply for a seal' },
  purchase: { zh: '申请购买公证', en: 'Order a notarized purchase' },
} satisfies Record<string, Text>;

export const ABOUT_TEXTS = {
  notarization: {
    zh: '公证处审查已保全的证据，出具公证书。',
    en: 'A notary office examines preserved evidence, and issues a notarial certificate.',
  },
  appraisal: {
    zh: '两名鉴定人检验证据，出具司法鉴定意见书。',
    en: 'Two appraisers examine the evidence, and issue an opinion.',
  },
  seal: {
    zh: '公证处核验证据后在保全证书上加盖电子印章。这不是公证。',
    en: 'The notary office checks the evidence, and countersigns its certificates. This is not notarization.',
  },
  purchase: {
    zh: '公证员代为购买、收货并封存涉嫌侵权的商品，出具公证书。',
    en: 'A notary buys, receives and seals the accused goods, and issues a notarial certificate.',
  },
} satisfies Record<string, Text>;

export const PICKER_TEXTS = {
  ofBatch: { zh: '只显示该批量任务的证据。', en: "Only the batch's evidence is shown." },
  showAll: { zh: '显示全部', en: 'Show all' },
  flawed: {
    zh: '所选证据中有 {count} 份是错误页或取证不完整：{names}',
    en: 'Error pages or partial captures among those chosen ({count}): {names}',
  },
  outsideBatch: {
    zh: '所选证据中有 {count} 份不属于该批量任务：{names}',
    en: 'Chosen earlier, and not of this batch ({count}): {names}',
  },
  leaveOut: { zh: '不选这些', en: 'Leave them out' },
  chosen: { zh: '已选 {count} 份', en: '{count} chosen' },
  chooseAll: { zh: '选择全部 {count} 份', en: 'Choose all {count}' },
  clear: { zh: '清空', en: 'Clear' },
  tooMany: { zh: '最多 {limit} 份，请缩小范围。', en: 'At most {limit} can be chosen. Narrow the list.' },
  none: {
    zh: '没有可用的证据。只有摘要、未完成或已删除的证据不在此列。',
    en: 'No evidence can be used. Bare digests, and what is unfinished or deleted, are not listed.',
  },
  noneForBundle: {
    zh: '没有可用的证据。未完成或已删除的证据不在此列。',
    en: 'No evidence can be used. What is unfinished or deleted is not listed.',
  },
  choose: { zh: '选择 {name}', en: 'Choose {name}' },
  choosePage: { zh: '选择本页全部', en: 'Select all on this page' },
  remove: { zh: '移除 {name}', en: 'Remove {name}' },
} satisfies Record<string, Text>;
