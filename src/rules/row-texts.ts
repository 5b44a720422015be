// What the pages, the result sheet and the command line say about the rows of an import.
import type { Following, ImportRow, Place, RowState } from '#generated/types';
import { fill, type Text } from './text';

export const placeOf = ({ row, sheet }: Place) => (sheet ? `${sheet}!${row}` : String(row));

export const duplicateText = (first: Place): Text =>
  fill({ zh: '与第 {place} 行重复', en: 'Same link as row {place}' }, { place: placeOf(first) });

const LEFT_OUT: Text = { zh: '提交时未勾选', en: 'Left out when the batch was submitted' };

const UNCLEAR_END: Text = {
  zh: '无法确定链接到哪里结束，末尾的文字可能是备注。请把备注移走，或在链接前后加上 < 和 >。',
  en: 'It is unclear where this link ends: its last words may be a comment. Move them, or put < and > around the link.',
};

type Flags = Pick<ImportRow, 'duplicateOf' | 'hasUnclearEnd'>;

export const isChosenByDefault = ({ duplicateOf, hasUnclearEnd }: Flags) => !duplicateOf && !hasUnclearEnd;

export function whyLeftOut({ duplicateOf, hasUnclearEnd }: Flags): Text {
  if (duplicateOf) return duplicateText(duplicateOf);
  return hasUnclearEnd ? UNCLEAR_END : LEFT_OUT;
}

export const ROW_STATE_TEXTS: Record<RowState, Text> = {
  queued: { zh: '排队中', en: 'Queued' },
  running: { zh: '取证中', en: 'Running' },
  complete: { zh: '完整', en: 'Complete' },
  gone: { zh: '已下架或不存在', en: 'Taken down' },
  partial: { zh: '不完整', en: 'Partial' },
  failed: { zh: '失败', en: 'Failed' },
  cancelled: { zh: '已取消', en: 'Cancelled' },
  deleted: { zh: '已删除', en: 'Deleted' },
  flagged: { zh: '需要处理', en: 'Needs attention' },
};

export const FOLLOWING_TEXTS: Record<Following, Text> = {
  preserved: { zh: '已保全', en: 'Preserved' },
  partial: { zh: '已保全，但不完整', en: 'Preserved in part' },
  notReached: { zh: '未能访问', en: 'Not reached' },
  notLinked: { zh: '页面上未找到链接', en: 'No link found' },
};

/** For a batch's downloads, which must not overwrite the file that it came from. */
export const batchFileName = (name: string) => `${name.replace(/\.(xlsx?|csv|tsv|txt)$/i, '')}-results`;

/** In the file's order. Sheets come as they are first met. */
export function byPlace<Item extends Place>(items: Item[]): Item[] {
  const sheets = [...new Set(items.map(({ sheet }) => sheet))];
  return [...items].sort((a, b) => sheets.indexOf(a.sheet) - sheets.indexOf(b.sheet) || a.row - b.row);
}
