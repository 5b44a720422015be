import type { Text } from '#rules/text';

export const PAGE_TEXTS = {
  title: { zh: '选页和标注：{name}', en: 'Pages and marks: {name}' },
  onlyCopy: {
    zh: '标注只加在阅读副本上，不改动封存的证据，并会在证据册中声明。',
    en: 'Marks go on the reading copy only. They change no sealed evidence, and the volume declares them.',
  },
  noPages: { zh: '这份证据目前没有可打印的页面。', en: 'This exhibit has no page to print at present.' },
  range: { zh: '编入的页', en: 'Pages to print' },
  rangeExample: { zh: '例如 1-3，7', en: 'Such as 1-3, 7' },
  wrongRange: {
    zh: '无法使用“{piece}”。请填写 1 到 {total} 之间的页码，例如 1-3，7。',
    en: '"{piece}" cannot be used. Give pages from 1 to {total}, such as 1-3, 7.',
  },
  chosen: { zh: '已选 {count} / {total} 页', en: '{count} of {total} chosen' },
  all: { zh: '全选', en: 'All' },
  none: { zh: '全不选', en: 'None' },
  mendRange: { zh: '请先改正页码范围。', en: 'Correct the range of pages first.' },
  needsOne: { zh: '请至少选择一页。', en: 'Choose at least one page.' },
  tooManyPages: { zh: '最多单独选择 {limit} 页。', en: 'At most {limit} pages can be chosen singly.' },
  print: { zh: '编入第 {number} 页', en: 'Print page {number}' },
  show: { zh: '查看第 {number} 页', en: 'Show page {number}' },
  notPrinted: { zh: '此页未编入', en: 'Not printed' },
  marked: { zh: '有标注', en: 'Marked' },

  box: { zh: '红框', en: 'Box' },
  mask: { zh: '遮盖', en: 'Mask' },
  crop: { zh: '截取范围', en: 'Part' },
  pan: { zh: '滑动', en: 'Scroll' },
  zoom: { zh: '放大', en: 'Enlarge' },
  add: { zh: '添加{kind}', en: 'Add: {kind}' },
  remove: { zh: '删除所选', en: 'Remove it' },
  shape: { zh: '{kind} {number}', en: '{kind} {number}' },
  howTo: {
    zh: '在图上拖动即可画出；拖动它可移动，拖右下角可改大小。键盘：方向键移动，Shift 加方向键改大小，Delete 删除。',
    en: 'Drag on the picture to draw. Drag a mark to move it, or its corner to resize it. By keyboard: arrows move, Shift and arrows resize, Delete removes.',
  },
  tooManyMarks: { zh: '一份证据最多 {limit} 处标注。', en: 'An exhibit takes at most {limit} marks.' },

  video: { zh: '从视频中截取画面', en: 'Take stills from the video' },
  take: { zh: '截取当前画面', en: 'Take this frame' },
  whichVideo: { zh: '选择视频', en: 'Choose the video' },
  note: { zh: '说明：{note}', en: 'Note: {note}' },
  maskedNote: {
    zh: '此画面有遮盖，其说明不会印出。',
    en: 'This still has a mask, so its note is not printed.',
  },
  tooManyStills: {
    zh: '一份证据最多编入 {limit} 个自选或标记的画面。',
    en: 'An exhibit takes at most {limit} stills that you take or mark.',
  },

  stillHeld: {
    zh: '被遮盖或未选的内容仍完整保留在这份证据的证据包和光盘文件里，收到下载或分享的人都能看到。',
    en: "This exhibit's package and its file for the disc still hold what you masked or left out. Whoever gets the download or a share can see it.",
  },
  withOriginal: {
    zh: '仍然附上原件：完整的证据包、光盘文件和机构文书',
    en: "Include the original all the same: its whole package, disc file and offices' documents",
  },
  leftOut: {
    zh: '这份证据不附原件，以免交出被遮盖或未选的内容，法院也就无法凭证据册核验它。保全证书上仍有它的名称，以及文件名或网址；名称可以在证据页面上修改。',
    en: "This exhibit's original is left out, since it holds what you mask or leave out. The court then cannot verify it from the bundle. Its certificate still gives the record's name, which you can change on its page, and its file's name or address.",
  },
} satisfies Record<string, Text>;
