import type { Text } from '#rules/text';

export const EDITOR_TEXTS = {
  takeAll: { zh: '加入本案全部证据（{count} 份）', en: "Add all of the case's evidence ({count})" },
  choose: { zh: '选择证据', en: 'Choose evidence' },
  confirm: { zh: '确定', en: 'OK' },
  documents: { zh: '机构出具的文书', en: 'Documents that offices have issued' },
  tooMany: {
    zh: '一本证据册最多 {limit} 份证据，请用“选择证据”挑选。',
    en: 'A bundle takes at most {limit} exhibits. Pick some with "Choose evidence".',
  },
  howTo: {
    zh: '拖动左侧的手柄排序或拖入分组；勾选几份，可一次编为一组。',
    en: 'Drag a handle to order an exhibit or to put it in a group. Tick several to group them at once.',
  },
  tickAll: { zh: '勾选全部证据', en: 'Tick all exhibits' },
  tick: { zh: '勾选证据 {number}', en: 'Tick exhibit {number}' },
  ticked: { zh: '已选 {count}', en: '{count} ticked' },
  makeGroup: { zh: '编为一组', en: 'Make a group' },
  moveInto: { zh: '移入分组', en: 'Move into a group' },
  removeTicked: { zh: '移除', en: 'Remove' },
  newGroup: { zh: '分组 {number}', en: 'Group {number}' },

  exhibit: { zh: '证据 {number}', en: 'exhibit {number}' },
  group: { zh: '第 {number} 组', en: 'group {number}' },
  name: { zh: '证据 {number} 的名称', en: 'Name of exhibit {number}' },
  proves: { zh: '证据 {number} 的证明内容', en: 'What exhibit {number} proves' },
  source: { zh: '证据 {number} 的来源', en: 'Source of exhibit {number}' },
  form: { zh: '证据 {number} 是原件还是复制件', en: 'Whether exhibit {number} is an original or a copy' },
  pages: { zh: '选页和标注', en: 'Pages and marks' },
  pagesOf: { zh: '选页和标注：证据 {number}', en: 'Pages and marks: exhibit {number}' },
  groupName: { zh: '第 {number} 组的名称', en: 'Name of group {number}' },
  groupProves: { zh: '第 {number} 组的证明内容', en: 'What group {number} proves' },
  nameTaken: { zh: '各组的名称不能为空，也不能相同。', en: 'Each group needs a name of its own.' },
  dissolve: { zh: '解散第 {number} 组', en: 'Dissolve group {number}' },
  drag: { zh: '拖动{what}，或按上下方向键', en: 'Drag {what}, or press the up or down arrow' },
  up: { zh: '上移{what}', en: 'Move {what} up' },
  down: { zh: '下移{what}', en: 'Move {what} down' },
  moved: { zh: '{name}现在是证据 {number}', en: '{name} is now exhibit {number}' },
  movedInto: {
    zh: '{name}现在是证据 {number}，在“{group}”中',
    en: '{name} is now exhibit {number}, in {group}',
  },
  remove: { zh: '移除证据 {number}', en: 'Remove exhibit {number}' },
  removeQuestion: {
    zh: '为其所做的选页、标注和比对项将一并移除。证据本身不会删除。',
    en: 'The chosen pages, marks and comparisons go too. No evidence is deleted.',
  },

  fillRest: { zh: '把第一份的证明内容填入空白项', en: 'Copy the first statement into the empty ones' },
  unfinished: {
    zh: '证据 {number} 缺少名称或证明内容。',
    en: 'Exhibit {number} needs a name and what it proves.',
  },
  noPages: { zh: '证据 {number} 一页也没有选。', en: 'No page of exhibit {number} is chosen.' },
} satisfies Record<string, Text>;

export const COMPARISON_TEXTS = {
  about: {
    zh: '可选。把权利作品与被控侵权内容并排列出。',
    en: "Optional. It sets your client's work beside the accused copy.",
  },
  add: { zh: '添加比对项', en: 'Add a comparison' },
  row: { zh: '比对项 {number}', en: 'comparison {number}' },
  own: { zh: '权利作品', en: "Your client's work" },
  accused: { zh: '被控侵权内容', en: 'The accused copy' },
  sideOf: { zh: '比对项 {number}：{side}', en: 'Comparison {number}: {side}' },
  pick: { zh: '点击选择', en: 'Choose' },
  exhibit: { zh: '取自哪份证据', en: 'From which exhibit' },
  cropHelp: {
    zh: '可画出要比对的部分；不画则用整页。',
    en: 'Draw round the part to compare, or else the whole page is used.',
  },
  remark: { zh: '比对项 {number} 的比对意见', en: 'Remark on comparison {number}' },
  remove: { zh: '移除比对项 {number}', en: 'Remove comparison {number}' },
  unfinished: {
    zh: '比对项 {number} 须选好两边的内容，并写明比对意见。',
    en: 'Comparison {number} needs both sides and a remark.',
  },
} satisfies Record<string, Text>;
