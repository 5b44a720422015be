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
    zh: `其余各列可不填。名称最多 ${MAX_LENGTHS.name} 字；标签最多 ${MAX_LENGTHS.label} 字。填写案件或客户后，证据会归入该案件，没有的会新建。`,
    en: `The rest is optional. A name may have ${MAX_LENGTHS.name} characters; a label ${MAX_LENGTHS.label}. A row is filed in its case or its client's, which is made if it is missing.`,
  },
];

const COLUMNS: [heading: Text, width: number][] = [
  [{ zh: '链接', en: 'Link' }, 60],
  [{ zh: '名称', en: 'Name' }, 30],
  [{ zh: '标签', en: 'Label' }, 16],
  [{ zh: '备注', en: 'Remark' }, 40],
  [{ zh: '案件', en: 'Case' }, 24],
  [{ zh: '客户', en: 'Client' }, 24],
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
