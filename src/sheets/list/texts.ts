import type { Text } from '#rules/text';

export const TEXTS = {
  noLink: { zh: '这一行没有链接。', en: 'This row has no link.' },
  otherColumn: {
    zh: '这一行的链接在 {found} 列，而不在链接所在的 {expected} 列。请把它移过去。',
    en: "This row's link is in column {found}, but links are read from column {expected}. Move it there.",
  },
  aboveHeader: {
    zh: '这一行在表头上方，其中的链接未导入。如需取证，请把它移到表头下方。',
    en: 'This row is above the header, so its link was not imported. To capture it, move it below.',
  },
  sheetLeftOut: {
    zh: '工作表“{sheet}”没有链接，其中的 {count} 行未导入。',
    en: 'The sheet "{sheet}" has no links. Rows left out: {count}.',
  },
  formula: {
    zh: '链接是一个没有保存结果的公式。请用表格软件打开，把这一列粘贴为数值后保存。',
    en: 'The link is a formula with no saved result. In a spreadsheet program, paste the column as values, and save.',
  },
  linkLeftIn: {
    zh: '这一行的 {column} 列里还有链接 {link}，未导入。如果它本应另起一行，请检查多余的引号。',
    en: 'Column {column} of this row also holds {link}, which was not imported. If it was meant as a row of its own, look for a stray quotation mark.',
  },
  linkTooLong: {
    zh: '链接超过 {limit} 个字符的上限。',
    en: 'The link is longer than the limit of {limit} characters.',
  },
  otherTarget: {
    zh: '已采用单元格显示的链接，但点击它会打开 {target}。请核对。',
    en: 'The link that the cell shows was taken, but a click on it opens {target}. Check which is meant.',
  },
  unclearEnd: {
    zh: '无法确定链接到哪里结束，请核对。备注与链接之间请留一个空格。',
    en: 'It is unclear where this link ends, so check it. Leave a space between a link and a comment.',
  },
  nameCut: {
    zh: '名称超过 {limit} 个字符，已截短，原文记入备注。',
    en: 'The name was cut to {limit} characters, and its full text added to the remark.',
  },
  labelCut: {
    zh: '标签超过 {limit} 个字符，已截短，原文记入备注。',
    en: 'The label was cut to {limit} characters, and its full text added to the remark.',
  },
  remarkCut: { zh: '备注超过 {limit} 个字符，已截短。', en: 'The remark was cut to {limit} characters.' },
} satisfies Record<string, Text>;
