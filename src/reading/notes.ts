// What a copy leaves out, or shows differently.
import { formatNumber } from '#rules/format';
import { MADE_ELSEWHERE } from '#rules/copy-texts';
import type { Text } from '#rules/text';
import { ARCHIVE, COPY, EFFORT } from './limits';

const rows = formatNumber(COPY.rows, 0);

export const NOTES = {
  cut: {
    zh: '内容过长，副本只含前面的部分。',
    en: 'The content is too long, and the copy has only its beginning.',
  },
  pictureLimit: {
    zh: `副本最多含 ${COPY.pictures} 幅图像，绘制时间以 ${EFFORT.drawingSeconds} 秒为限，其后的图像已略去。`,
    en: `A copy has at most ${COPY.pictures} pictures, drawn within ${EFFORT.drawingSeconds} seconds. Later pictures are left out.`,
  },
  pictureLost: {
    zh: '有图片无法读取，已略去。',
    en: 'Some pictures could not be read, and are left out.',
  },
  pictureOutside: {
    zh: '存放在文件之外的图片没有加载。',
    en: 'Pictures that are kept outside the file were not loaded.',
  },
  reduced: {
    zh: '图片已缩小，细节请查看原件。',
    en: 'Pictures are reduced. See the original for fine detail.',
  },
  sliced: { zh: '长图已自上而下分成几段。', en: 'A long picture is cut into parts, from top to bottom.' },
  firstFrame: {
    zh: '文件含有多帧或多幅图像，副本只显示其中一幅。',
    en: 'The file has several frames or pictures, and the copy shows only one.',
  },
  pages: {
    zh: '文件共 {total} 页，副本只含前 {count} 页。',
    en: 'The copy ends at page {count} of {total}.',
  },
  textOnly: {
    zh: '自第 {number} 页起只有文字，没有页面图像。',
    en: 'From page {number} on, there is only text.',
  },
  pageLost: { zh: '有页面无法完整读取。', en: 'Some pages could not be read in full.' },
  noText: {
    zh: '有页面不含文字信息（如扫描件），其内容无法搜索。',
    en: 'Some pages hold no text, as in a scan, so a search does not find their words.',
  },
  fonts: {
    zh: '文件没有内嵌部分字体，副本以其他字体代替。',
    en: 'The file does not include some of its fonts, and the copy uses others.',
  },
  embedded: {
    zh: '副本不含文件中嵌入的附件、图表、公式或其他对象。',
    en: 'The copy lacks the attachments, charts, equations or other objects that the file embeds.',
  },
  form: {
    zh: '文件含有 XFA 表单，副本可能缺少其内容。',
    en: 'The file has an XFA form, which the copy may lack.',
  },
  signed: {
    zh: '文件含有数字签名，副本未作验证。',
    en: 'The file has digital signatures, which were not checked.',
  },
  layout: {
    zh: '副本的版式、字体和分页与原件不同。',
    en: "The copy's layout, fonts and page breaks differ from the original's.",
  },
  numbering: {
    zh: '副本不显示自动编号。引用条款序号请查看原件。',
    en: 'The copy does not show automatic numbering. See the original for the numbers of clauses.',
  },
  tracked: {
    zh: '文件含有修订。副本显示接受全部修订后的文字，不含被删除的内容。',
    en: 'The file has tracked changes. The copy shows the text with all of them accepted, and lacks what was deleted.',
  },
  comments: { zh: '副本不含文件中的批注。', en: "The copy lacks the file's comments." },
  headers: { zh: '副本不含页眉、页脚和水印。', en: 'The copy lacks the headers, footers and watermarks.' },
  struck: {
    zh: '原件中隐藏的或带删除线的文字，在副本中显示为普通文字。',
    en: 'Text that the original hides or strikes through shows as ordinary text.',
  },
  markup: {
    zh: '副本不保留版式、删除线和链接地址，并可能显示原件中隐藏的文字。',
    en: "The copy lacks the layout, strike-through and links' addresses, and may show text that the original hides.",
  },
  values: {
    zh: '副本只含单元格的值，不含空行、公式、批注、图表和图片。',
    en: 'The copy has only the values of cells: no empty rows, formulas, comments, charts or pictures.',
  },
  uncalculated: {
    zh: '有公式没有保存计算结果，副本显示公式本身。',
    en: 'Some formulas have no saved result, and show as they are written.',
  },
  hidden: {
    zh: '工作表“{name}”或其中的部分行列在原件中是隐藏的，副本照常显示。',
    en: 'The original hides the sheet "{name}", or some of its rows or columns. The copy shows them.',
  },
  tableCut: {
    zh: `有表格过大，副本只含其前 ${rows} 行、前 ${COPY.columns} 列。`,
    en: `A table is too large, and the copy has only its first ${rows} rows and ${COPY.columns} columns.`,
  },
  garbled: {
    zh: '有字符无法解码，显示为“\ufffd”。',
    en: 'Some characters could not be decoded, and show as "\ufffd".',
  },
  attachments: {
    zh: `副本只含前 ${COPY.attachments} 个附件。`,
    en: `The copy has only the first ${COPY.attachments} attachments.`,
  },
  elsewhere: MADE_ELSEWHERE,
  pageText: {
    zh: '文字读自网页的源代码，可能含有页面上隐藏的文字。',
    en: "The text is read from the page's markup, and may include what the page hides.",
  },
  listedText: {
    zh: '文字是存档工具写入文件的，平台未与页面核对。',
    en: 'The text is what the archiving tool wrote into the file. The platform has not compared it with the page.',
  },
  pageUnread: {
    zh: '有网页的内容不在文件中，或因过大、格式不受支持而无法读取。',
    en: 'The content of some pages is not in the file, or is too large or in a form that cannot be read.',
  },
  archiveCut: {
    zh: '文件不完整或部分损坏，副本只含能读出的部分。',
    en: 'The file is incomplete or partly damaged, and the copy has what could be read.',
  },
  archivePages: {
    zh: `副本只含前 ${ARCHIVE.pages} 个网页。`,
    en: `The copy has only the first ${ARCHIVE.pages} pages.`,
  },
  inAttachment: { zh: '附件“{name}”：{note}', en: 'Attachment "{name}": {note}' },
} satisfies Record<string, Text>;

const LOSSES = [
  NOTES.cut,
  NOTES.pictureLimit,
  NOTES.pictureLost,
  NOTES.firstFrame,
  NOTES.embedded,
  NOTES.form,
  NOTES.tableCut,
  NOTES.attachments,
  NOTES.pageUnread,
  NOTES.archiveCut,
  NOTES.archivePages,
];

/** Those of a copy's notes that say that content is missing. A PDF's own pages lack only what is not on a page. */
export const lossesAmong = (notes: Text[], isPdf: boolean) =>
  notes.filter((note) =>
    (isPdf ? [NOTES.embedded, NOTES.form] : LOSSES).some((loss) => note.en.endsWith(loss.en)),
  );
