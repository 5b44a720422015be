import type { Text } from '#rules/text';

export const DESK_TEXTS = {
  desk: { zh: '办理队列', en: 'Order queue' },
  deskAbout: {
    zh: '期限最近的在前。任何订单都不会自动受理或批准。',
    en: 'The nearest deadline comes first. Nothing is accepted or approved automatically.',
  },
  register: { zh: '文书登记簿', en: 'Register' },
  accept: { zh: '受理', en: 'Accept' },
  handlersHelp: {
    zh: '公证由一名公证员承办，鉴定由两名鉴定人承办。审批或复核须由其他人完成。',
    en: 'One notary handles an order, or two appraisers. Somebody else approves it.',
  },
  load: { zh: '{name}（在办 {count} 件）', en: '{name} ({count} open)' },
  assign: { zh: '更换承办人', en: 'Reassign' },
  askForMore: { zh: '要求补充材料', en: 'Ask for a supplement' },
  extend: { zh: '延长 30 个工作日', en: 'Extend by 30 working days' },
  refuse: { zh: '不予办理', en: 'Refuse' },
  refuseAbout: {
    zh: '理由将写入加盖机构印章的通知书。未保留的费用退回申请人的余额。',
    en: "The reason goes into a notice under the office's seal. What is not kept returns to the applicant's balance.",
  },
  keptHelp: {
    zh: '仅限已受理的订单。不填则全额退还。以套餐支付的，按所占比例从该次套餐中扣除。',
    en: 'Only for an accepted order. Left empty, all is returned. If a package paid, the same share of its unit is kept.',
  },
  spentHelp: { zh: '与已记录的不同时才填写。', en: 'Only if it differs from what was recorded.' },
  record: { zh: '记录：{step}', en: 'Record: {step}' },
  stepAbout: {
    zh: '选择您为这一步拍摄或录制的证据。可以在“过程与现场”中录制，也可以在此上传。',
    en: 'Choose the evidence that you made of this step. Record it under "Live and on site", or upload it here.',
  },
  attest: { zh: '上传并保全', en: 'Upload and attest' },
  draft: { zh: '撰写文书', en: 'Write the document' },
  countHelp: {
    zh: '{count} 会替换为附件的份数，{applicant}、{holder}、{date} 和 {purpose} 也会自动填写。',
    en: '{count} becomes the number of items. {applicant}, {holder}, {date} and {purpose} are filled in too.',
  },
  lastChance: {
    zh: '货款在这一步结算。已记录的金额有误时，请在此更正。',
    en: 'The goods are settled with this step. If the recorded sum is wrong, correct it here.',
  },
  draftPreview: { zh: '文书草稿', en: 'The draft' },
  cosign: { zh: '会签', en: 'Co-sign' },
  sendBack: { zh: '退回修改', en: 'Send it back' },
  approve: { zh: '批准并盖章', en: 'Approve and seal' },
  approveAbout: {
    zh: '文书将取得登记簿中的下一个编号并加盖机构印章，此后不能撤销。',
    en: "The document gets the register's next number and the office's seal. This cannot be undone.",
  },
  post: { zh: '登记寄出', en: 'Record the posting' },
  recheck: { zh: '重新核验证据', en: 'Verify the evidence again' },
  rechecking: { zh: '正在重新核验', en: 'Verifying again' },
  templates: { zh: '模板', en: 'Templates' },
  templatesAbout: {
    zh: '申请人可选的事项，及其问题、告知内容和文书正文。预置内容仅供参考，请审定后使用。',
    en: 'The matters that applicants choose from, with their questions, notice and wording. Review the first ones before you rely on them.',
  },
  addTemplate: { zh: '添加模板', en: 'Add a template' },
  editTemplate: { zh: '修改模板', en: 'Edit the template' },
  questionsHelp: { zh: '每行一个问题。', en: 'One on each line.' },
  wordingHelp: {
    zh: '可使用 {applicant}、{date}、{count}、{purpose} 和 {holder}。{holder} 是提交证据的一方：代理申请时为代理人所在机构，否则为“申请人”或“委托人”。',
    en: 'It may hold {applicant}, {date}, {count}, {purpose} and {holder}. That is who brings the evidence: the firm if it applies for a client, and otherwise the word for the applicant.',
  },
  offices: { zh: '司法机构', en: 'Offices' },
  officesAbout: {
    zh: '机构设立、设置密钥并配齐人员之后，平台才会以其名义受理申请。其工作人员是角色为公证员或鉴定人的账户。',
    en: "The platform takes orders in an office's name only once it is set up and has a key and enough staff. Its staff are the accounts with the role of notary or appraiser.",
  },
  addOffice: { zh: '设立机构', en: 'Set up an office' },
  editOffice: { zh: '修改机构', en: 'Edit the office' },
  markHelp: {
    zh: '例如“某某证字”，编号即为“（2026）某某证字第1号”。',
    en: 'With "某某证字", the first number of 2026 is "（2026）某某证字第1号".',
  },
  setKey: { zh: '设置密钥', en: 'Set its key' },
  keyAbout: {
    zh: '粘贴机构的签名证书和私钥。两项都留空，则由平台生成密钥和自行签发的证书，文书上会注明。更换密钥不影响已出具的文书。',
    en: "Paste the office's signing certificate and key. Leave both empty, and the platform makes a key and a self-issued certificate, which each document then says. A new key leaves earlier documents valid.",
  },
  noKey: { zh: '尚未设置密钥，不能受理申请。', en: 'It has no key yet, and takes no orders.' },
  replacesKey: {
    zh: '现有的密钥将被删除，且无法恢复。{about}',
    en: 'Its present key will be removed for good. {about}',
  },
  renamingRemovesKey: {
    zh: '改名后须重新设置密钥，在此之前机构不能受理申请，也不能盖章。',
    en: 'Once it is renamed, and until you set a new key, the office takes no orders and seals nothing.',
  },
  fewStaff: {
    zh: '在职人员 {count} 名，至少需要 {needed} 名。人数不足以办完的服务暂不受理。请在账户管理中添加。',
    en: 'It has {count} active staff {count, plural, one {member} other {members}} and needs {needed}. It takes no order that they could not finish. Add their accounts.',
  },
  fingerprint: { zh: '证书 SHA-256', en: "Certificate's SHA-256" },
  calendar: { zh: '节假日', en: 'Holidays' },
  calendarAbout: {
    zh: '用于按工作日计算期限。未列出的日子，周一至周五上班。每年的放假安排公布后请录入。',
    en: "Deadlines count working days by this. Other days follow the ordinary week. Enter each year's holidays once they are announced.",
  },
  setDays: { zh: '设置日期', en: 'Set days' },
  works: { zh: '上班', en: 'Working' },
  resetDay: { zh: '撤销手动设置', en: 'Undo the change' },
} satisfies Record<string, Text>;
