import type { Text } from '#rules/text';

export const BUNDLE_TEXTS = {
  title: { zh: '诉讼证据册', en: 'Court bundles' },
  about: {
    zh: '把证据排序分组、写明证明内容，生成可直接提交法院的证据目录和证据册。无需机构参与，不收费。',
    en: 'Order and group the exhibits, say what they prove, and get an evidence list and volumes to file as they are. It needs no office, and is free.',
  },
  make: { zh: '制作诉讼证据册', en: 'Make a court bundle' },
  edit: { zh: '修改证据册', en: 'Edit the bundle' },
  name: { zh: '案件名称', en: 'Case' },
  filedUnder: { zh: '所属案件', en: 'Filed under' },
  caseHelp: { zh: '选择后，只能使用该案的证据。', en: "With a case, only that case's evidence can be used." },
  sizeHelp: {
    zh: '按法院平台的单个文件上限填写，超出则自动分册。',
    en: "What the court's portal takes in one file. A longer bundle is split.",
  },
  comparisons: { zh: '侵权比对表', en: 'Comparison table' },
  screenshots: { zh: '每页排几张手机截图', en: 'Phone screenshots on a page' },
  declaration: { zh: '附上供美国法院使用的声明草稿', en: 'Add a draft declaration for a US court' },
  deleteQuestion: {
    zh: '这份编排和已生成的各版都将删除，其分享链接随即失效。证据本身不会删除。',
    en: 'This deletes the arrangement and all its editions, and ends their shares. The evidence stays.',
  },
  forCourt: { zh: '立案平台所需信息', en: 'For the filing form' },
  original: { zh: '原件', en: 'Original' },
  copy: { zh: '复制件', en: 'Copy' },
  pagesChosen: { zh: '选 {count} 页', en: '{count} {count, plural, one {page} other {pages}}' },
  box: { zh: '红框 {count}', en: '{count} {count, plural, one {box} other {boxes}}' },
  mask: { zh: '遮盖 {count}', en: '{count} {count, plural, one {mask} other {masks}}' },
} satisfies Record<string, Text>;

export const FLAG_TEXTS = {
  ready: { zh: '内容不完整。', en: 'Incomplete.' },
  waiting: {
    zh: '正在生成阅读副本，生成证据册时会等它完成。',
    en: 'Its reading copy is being made. A build waits for it.',
  },
  blank: { zh: '无法排印。', en: 'Nothing to print.' },
  unusable: { zh: '无法使用，须先恢复或移除。', en: 'It cannot be used. Restore it or remove it.' },
  attach: { zh: '到证据页附上阅读副本', en: 'Attach a reading copy on its page' },
  open: { zh: '打开证据页', en: 'Open its page' },
  remove: { zh: '移出证据册', en: 'Take it out of the bundle' },
  count: {
    zh: '有 {count} 份证据需要留意：证据 {numbers}。',
    en: '{count, plural, one {One exhibit needs} other {{count} exhibits need}} a look: {numbers}.',
  },
  stale: {
    zh: '阅读副本已更换，此前选的页、标注或比对项已对不上，证据册将无法生成。',
    en: 'Its reading copy was replaced, so earlier pages, marks or comparisons no longer fit. The bundle cannot be built.',
  },
  clearStale: { zh: '清除失效的选页、标注和比对项', en: 'Clear what no longer fits' },
  staleCleared: {
    zh: '已清除。原先遮盖或未选的内容现在会显示，请重新检查。',
    en: 'Cleared. What was masked or left out will now show, so go through the pages again.',
  },
  mend: { zh: '去修改', en: 'Mend it in the editor' },
  flawed: { zh: '这是错误页，或取证不完整。', en: 'This is an error page, or a partial capture.' },
  outside: {
    zh: '这份证据不属于所选案件，无法保存。',
    en: 'It is not in the chosen case, so the bundle cannot be saved.',
  },
} satisfies Record<string, Text>;
