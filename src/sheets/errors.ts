import { formatNumber, formatSize } from '#rules/format';
import { fill, type TextValues } from '#rules/text';
import { SheetError, type SheetLimits } from './types';

const UNREADABLE = {
  encrypted: {
    zh: '文件设有密码。请去掉密码后另存，再导入。',
    en: 'The file is protected by a password. Save a copy without one, and import that.',
  },
  damaged: {
    zh: '文件已损坏或不完整。请用表格软件打开后另存为 .xlsx，再导入。',
    en: 'The file is damaged or incomplete. Open it in a spreadsheet program, save it as .xlsx, and import that.',
  },
  unsupported: {
    zh: '这不是可导入的表格或文本文件。请另存为 .xlsx、.xls、.csv、.tsv 或 .txt。',
    en: 'This is not a spreadsheet or text file that can be imported. Save the list as .xlsx, .xls, .csv, .tsv or .txt.',
  },
  ambiguous: {
    zh: '{columns} 列都有链接，无法确定用哪一列。请只把要取证的那一列的表头写为“链接”。',
    en: 'Columns {columns} each hold links, and no heading says which to use. Give only the one to capture the heading "Link".',
  },
};

const OVER_LIMIT = {
  bytes: {
    zh: '文件超过 {limit} 的上限。请删去其中的图片，或拆成几个文件。',
    en: 'The file is over the limit of {limit}. Take out its pictures, or split it.',
  },
  unpacked: {
    zh: '文件解压后超过 {limit} 的上限。请把链接复制到新的表格中，再导入。',
    en: 'Unpacked, the file is over the limit of {limit}. Copy the links into a new spreadsheet, and import that.',
  },
  rows: {
    zh: '文件的行数或链接数超过 {limit} 的上限。请拆成几个文件。',
    en: 'The file has more rows or links than the limit of {limit}. Split it.',
  },
  columns: {
    zh: '有一行超过 {limit} 列的上限。请每行写一个链接。',
    en: 'A row has more columns than the limit of {limit}. Put each link on a row of its own.',
  },
  effort: {
    zh: '文件过于复杂，无法在 {seconds} 秒和 {memory} MB 内存的上限内读完。请把链接复制到新的表格中，再导入。',
    en: 'The file cannot be read within the limits of {seconds} {seconds, plural, one {second} other {seconds}} and {memory} MB of memory. Copy the links into a new spreadsheet, and import that.',
  },
};

export const unreadable = (cause: keyof typeof UNREADABLE, values: TextValues = {}) =>
  new SheetError(fill(UNREADABLE[cause], values));

export const overLimit = (cause: keyof typeof OVER_LIMIT, values: TextValues) =>
  new SheetError(fill(OVER_LIMIT[cause], values), true);

export const tooLarge = (cause: 'bytes' | 'unpacked', limit: number) =>
  overLimit(cause, { limit: formatSize(limit).replace('.00', '') });

export const tooManyRows = ({ maxRows }: SheetLimits) =>
  overLimit('rows', { limit: formatNumber(maxRows, 0) });
