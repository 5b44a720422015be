import type { Text } from '#rules/text';

export const BUNDLE_TEXTS = {
  title: { zh: '诉讼证据册', en: 'Court bundles' },
  about: {
    zh: '把证据排好顺序、写明证明内容，一次下载证据目录、分册的证据 PDF、证据包、核验说明和声明草稿。无需机构参与，不收费。',
    en: 'Put exhibits in order, say what each proves, and download the evidence list, paginated volumes, packages, checking instructions and a declaration. It needs no office, and is free.',
  },
  edit: { zh: '修改证据册', en: 'Edit the bundle' },
  name: { zh: '案件名称', en: 'Case' },
  filedUnder: { zh: '所属案件', en: 'Filed under' },
  caseHelp: { zh: '选择后，只能使用该案的证据。', en: "With a case, only that case's evidence can be used." },
  sizeHelp: {
    zh: '按法院平台的单个文件上限填写，超出则自动分册。',
    en: "What the court's portal takes in one file. A longer bundle is split.",
  },
  exhibitName: { zh: '证据 {number} 的名称', en: 'Name of exhibit {number}' },
  proves: { zh: '证据 {number} 的证明内容', en: 'What exhibit {number} proves' },
  up: { zh: '上移证据 {number}', en: 'Move exhibit {number} up' },
  down: { zh: '下移证据 {number}', en: 'Move exhibit {number} down' },
  fillRest: { zh: '把第一份的证明内容填入空白项', en: 'Copy the first statement into the empty ones' },
  unfinished: {
    zh: '证据 {number} 缺少名称或证明内容。',
    en: 'Exhibit {number} needs a name and what it proves.',
  },
  download: { zh: '下载证据册', en: 'Download the bundle' },
  deleteQuestion: {
    zh: '只删除这份编排，证据不受影响。',
    en: 'This deletes only the arrangement. The evidence stays.',
  },
  forCourt: { zh: '立案平台所需信息', en: 'For the filing form' },
} satisfies Record<string, Text>;
