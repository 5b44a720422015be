import type { Text } from '#rules/text';

export const TEXTS = {
  copy: { zh: '阅读副本', en: 'Reading copy' },
  notEvidence: { zh: '仅供阅读，不是证据本身', en: 'For reading only. It is not the evidence' },
  derived: {
    zh: '由平台根据封存的原件生成，版式可能不同，请以原件为准。',
    en: 'The platform made it from the sealed original. Its layout may differ, and the original counts.',
  },
  attached: {
    zh: '此副本（{fileName}）由 {actorName} 于 {time} 提供，没有人核对过它与原件是否一致。',
    en: '{actorName} gave this copy ({fileName}) at {time}. Nobody has compared it with the original.',
  },
  waiting: { zh: '正在生成阅读副本…', en: 'Making the reading copy…' },
  none: { zh: '此文件没有阅读副本', en: 'This file has no reading copy' },
  stillSealed: {
    zh: '原件已封存，不受影响，可以下载后查看。',
    en: 'The original is sealed all the same. Download it to see it.',
  },
  empty: { zh: '没有从文件中读到可显示的内容。', en: 'Nothing that can be shown was read from the file.' },
  duration: { zh: '时长 {time}', en: 'Length {time}' },
  page: { zh: '第 {number} 页', en: 'Page {number}' },
  pageText: { zh: '本页文字', en: "This page's text" },
  picture: { zh: '文件中的图片', en: 'A picture in the file' },
  still: { zh: '{time} 处的画面', en: 'The frame at {time}' },
  elsewhere: { zh: '在别处制作', en: 'Made elsewhere' },
  webPage: {
    zh: '网页 {number}/{total}，据文件记载：',
    en: 'Page {number} of {total}, as the file has it:',
  },
  rebuilt: {
    zh: '以上是用文件中的内容重建的页面，不是平台的取证结果。以下是它的文字。',
    en: 'The page above is rebuilt from the file, and is not a capture by the platform. Its text follows.',
  },
  attachment: { zh: '附件', en: 'Attachment' },
  earlier: { zh: '显示前面的内容', en: 'Show what comes before' },
  later: { zh: '显示后面的内容', en: 'Show what follows' },
  earlierRows: { zh: '显示前面的行（还有 {count} 行）', en: 'Show earlier rows ({count} left)' },
  laterRows: { zh: '显示后面的行（还有 {count} 行）', en: 'Show later rows ({count} left)' },

  claims: { zh: '文件自带的信息', en: 'What the file says of itself' },
  attachedClaims: { zh: '此副本自带的信息', en: 'What this copy says of itself' },
  unverified: {
    zh: '这些信息可以被任何人改写，平台未作核实。',
    en: 'Anyone can write these, and the platform has not checked them.',
  },

  attach: { zh: '附上自己的副本', en: 'Attach your own copy' },
  attachHelp: {
    zh: '例如把它另存为 PDF 后上传。副本会注明由您提供，通过分享查看的人也能看到。',
    en: "For example, save it as a PDF and upload that. It will name you as its giver, and a share's visitors see it too.",
  },
  tooLarge: { zh: '文件超过 {limit} 的上限。', en: 'The file is over the limit of {limit}.' },
  again: { zh: '重新生成', en: 'Make it again' },
  drop: { zh: '移除此副本', en: 'Remove this copy' },
  dropQuestion: {
    zh: '移除后，平台会再次尝试根据原件生成副本。原件不受影响。',
    en: 'The platform will then try again to make one from the original, which is not touched.',
  },
} satisfies Record<string, Text>;

/** In the order in which they are shown. */
