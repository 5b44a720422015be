import type { Text } from '#rules/text';

export const TEXTS = {
  cases: { zh: '案件', en: 'Cases' },
  about: {
    zh: '按案件归集证据。只有案件成员和主账户能看到案件及其中的证据。',
    en: 'Evidence, filed by matter. Only its members and the main account see a case and what is in it.',
  },
  add: { zh: '新建案件', en: 'Open a case' },
  edit: { zh: '修改案件', en: 'Edit the case' },
  name: { zh: '案件名称', en: "The case's name" },
  notes: { zh: '办案笔记', en: 'Notes' },
  opponentsHelp: { zh: '每行一个。', en: 'One on each line.' },
  clientHelp: {
    zh: '本案的新证据默认代表该客户保全。输入新名称可以直接添加客户。',
    en: "The case's new evidence is sealed on its behalf. Type a new name to add a client.",
  },
  membersHelp: {
    zh: '主账户始终可以编辑，案件的创建者也是。移除成员立即生效，其保全的证据仍留在案件中。',
    en: "The main account can always edit, and so can the case's maker. A removal takes effect at once, and that member's evidence stays in the case.",
  },
  addMember: { zh: '添加成员', en: 'Add a member' },
  nobodyToAdd: {
    zh: '没有可添加的成员。主账户可以在“子账户”中为同事开通账户。',
    en: 'There is nobody to add. The main account gives colleagues sub-accounts.',
  },
  accessOf: { zh: '{name}的权限', en: 'Access of {name}' },
  removeMember: { zh: '移除 {name}', en: 'Remove {name}' },
  onlyMainAccount: {
    zh: '还没有成员，只有主账户能看到本案。',
    en: 'It has no members, so only the main account sees it.',
  },

  close: { zh: '结案', en: 'Close the case' },
  closed: { zh: '已结案', en: 'The case is closed' },
  archive: { zh: '归档', en: 'Archive' },
  archived: { zh: '已归档，可按状态筛选找到', en: 'Archived. The status filter finds it' },
  reopen: { zh: '重新打开', en: 'Reopen' },
  reopened: { zh: '已重新打开', en: 'Reopened' },
  deleteQuestion: {
    zh: '只能删除没有任何内容的案件，删除后不能恢复。办完的案件请结案或归档。',
    en: 'Only a case that holds nothing can be deleted, and that cannot be undone. Close or archive one that is over.',
  },
  fromLabel: { zh: '将标签转为案件', en: 'Turn a label into a case' },
  fromLabelAbout: {
    zh: '以标签为名新建案件，并归入带有该标签的全部证据。标签仍会保留。',
    en: 'Opens a case named after the label, and files in it all the evidence that has the label. The label stays.',
  },
  madeFromLabel: { zh: '案件已建立', en: 'The case is open' },

  facts: { zh: '案件信息', en: 'About the case' },
  isOver: {
    zh: '本案已经办结，不再接收新的证据和监测。已有的证据仍可查看和下载。',
    en: 'This case is over, and takes no new evidence or monitors. What it holds can still be viewed and downloaded.',
  },
  onlyReads: {
    zh: '您在本案中只有查看权限：可以查看和下载，不能添加或修改。',
    en: 'You only read this case, so you can view and download, but not add or change.',
  },
  otherWays: { zh: '其他方式：', en: 'Other ways:' },
  asOne: { zh: '多个文件合为一份', en: 'Several files as one' },
  digest: { zh: '摘要存证', en: 'A digest' },
  remoteBrowser: { zh: '远程浏览器', en: 'Remote browser' },
} satisfies Record<string, Text>;

export const TAB_TEXTS = {
  evidence: { zh: '证据', en: 'Evidence' },
  noEvidence: { zh: '本案还没有证据', en: 'This case has no evidence yet' },
  batches: { zh: '批量任务', en: 'Batches' },
  import: { zh: '导入表格', en: 'Import a sheet' },
  monitors: { zh: '监测', en: 'Monitors' },
  watchPage: { zh: '监测网页', en: 'Watch a page' },
  watchArticle: { zh: '监测文章', en: 'Watch an article' },
  watchPicture: { zh: '监测图片', en: 'Watch a picture' },
  orders: { zh: '司法订单', en: 'Orders' },
  bundles: { zh: '证据册', en: 'Bundles' },
  makeBundle: { zh: '制作证据册', en: 'Make a bundle' },
  shares: { zh: '分享', en: 'Shares' },
  spending: { zh: '费用', en: 'Spending' },
  noSpending: { zh: '本案还没有产生费用', en: 'This case has cost nothing yet' },
  spendingAbout: {
    zh: '属于多个案件的证据，在每个案件中都会计入。套餐抵扣的部分不计入金额。',
    en: 'Evidence that is in several cases counts in each. What packages covered is not in the sums.',
  },
  count: { zh: '次数', en: 'Count' },
  paid: { zh: '已支付', en: 'Paid' },
  held: { zh: '冻结中', en: 'Held' },
  covered: { zh: '套餐抵扣 {count} 次', en: '{count} from packages' },
  total: { zh: '合计', en: 'Total' },
} satisfies Record<string, Text>;

export const CLIENT_TEXTS = {
  clients: { zh: '客户', en: 'Clients' },
  about: {
    zh: '客户的身份信息和证照只需录入一次，以客户名义申请公证或鉴定时可以直接使用。',
    en: "Enter a client's identity and papers once, and use them when you apply in the client's name.",
  },
  add: { zh: '添加客户', en: 'Add a client' },
  edit: { zh: '修改客户', en: 'Edit the client' },
  editAbout: {
    zh: '已封存的证据仍使用当时的名称。',
    en: 'Sealed evidence keeps the name that the client had then.',
  },
  name: { zh: '名称或姓名', en: 'Name' },
  papersHelp: {
    zh: '营业执照、身份证件等，PDF 或图片。',
    en: 'A business licence, an identity card and the like, as PDFs or pictures.',
  },
  deleteQuestion: {
    zh: '只能删除没有案件的客户，其证照材料一并删除，且不能恢复。',
    en: 'Only a client without a case can be deleted. Its papers go with it, and that cannot be undone.',
  },
  choose: { zh: '选择客户，或输入新客户的名称', en: "Choose a client, or type a new one's name" },
  adding: { zh: '正在添加…', en: 'Adding…' },
  none: { zh: '还没有客户。输入名称即可添加。', en: 'No client yet. Type a name to add one.' },
  unknown: { zh: '无法查看的客户', en: 'A client that you cannot open' },
  organization: { zh: '添加单位客户“{name}”', en: 'Add the organization "{name}"' },
  person: { zh: '添加个人客户“{name}”', en: 'Add the person "{name}"' },
  noCases: { zh: '该客户还没有案件', en: 'This client has no case yet' },
} satisfies Record<string, Text>;
