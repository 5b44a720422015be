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
  hiddenRow: {
    zh: '这一行在表格中被隐藏或筛选掉了，未导入。',
    en: 'This row is hidden or filtered out in the file, so it was not imported.',
  },
  hiddenRows: {
    zh: '有 {count} 行被隐藏或筛选掉了（最先是第 {first} 行），未导入。如需取证，请取消隐藏或筛选后重新导入。',
    en: 'Hidden or filtered-out rows were not imported: {count}, the first being row {first}. To capture them, show them and import again.',
  },
  hiddenSheet: {
    zh: '工作表“{sheet}”是隐藏的，其中的 {count} 行（{linked} 行有链接）未导入。如需取证，请取消隐藏后重新导入。',
    en: 'The sheet "{sheet}" is hidden, so it was not imported. Rows: {count}. With a link: {linked}. To capture them, unhide it and import again.',
  },
  hiddenColumns: {
    zh: '以下各列在表格中是隐藏的，但已导入，请核对：{columns}。',
    en: 'These columns are hidden in the file but were imported, so check them: {columns}.',
  },
  otherLinks: {
    zh: '{column} 列也有链接（{count} 行），不会取证。如需取证，请把它们移到链接列。',
    en: 'Column {column} also holds links, which will not be captured. Rows: {count}. To capture them, move them to the column of links.',
  },
  columnsLeftOut: {
    zh: '以下各列未导入：{columns}。如需保留，请把表头改为“备注”。',
    en: 'These columns were not imported: {columns}. To keep one, head it "Remark".',
  },
  tooManyLabels: {
    zh: '标签超过 {limit} 个，其余的已记入备注。',
    en: 'There are more than {limit} labels, so the rest were added to the remark.',
  },
  labelsLeftOut: {
    zh: '这个链接的各行共有超过 {limit} 个标签，“{label}”等 {count} 个未能合并。',
    en: 'The rows with this link have more than {limit} labels between them. Not merged: {count}, from "{label}" on.',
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
