import type { Locale, Text } from '#rules/text';
import { MAX_LENGTHS } from './limits';
import { toBytes, toSheet } from './write-workbook';

const NAME: Text = { zh: '链接清单', en: 'Links' };

/** They stand above the header, where the reader takes them for a title. */
const INSTRUCTIONS: Text[] = [
  {
    zh: '请在表头下方每行填写一个链接，也可以直接粘贴应用的分享文案。',
    en: "Below the headings, put one link on each row. An app's share text can be pasted as it is.",
  },
  {
    zh: `其余各列可不填。名称最多 ${MAX_LENGTHS.name} 字；标签用于按案件归类，最多 ${MAX_LENGTHS.label} 字。`,
    en: `The rest is optional. A name may have ${MAX_LENGTHS.name} characters; a label, which groups evidence by case, ${MAX_LENGTHS.label}.`,
  },
];

const COLUMNS: [heading: Text, width: number][] = [
  [{ zh: '链接', en: 'Link' }, 60],
  [{ zh: '名称', en: 'Name' }, 30],
  [{ zh: '标签', en: 'Label' }, 16],
  [{ zh: '备注', en: 'Remark' }, 40],
];

/** An empty .xlsx list for the user to fill in. */
export function importTemplate(locale: Locale): Uint8Array {
  const rows = [
    ...INSTRUCTIONS.map((line) => [line[locale]]),
    [],
    COLUMNS.map(([heading]) => heading[locale]),
  ];
  const widths = COLUMNS.map(([, width]) => width);
  return toBytes([[NAME[locale], toSheet(rows, widths)]]);
}
