import {
  AlignmentType,
  Document,
  Packer,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { TYPE_TEXTS } from '#rules/evidence-texts';
import { plainLine } from '#rules/format';
import { printedName } from '../../../pdf/names';
import { linesOf, Paper } from '../../../pdf/paper';
import { writeTable } from '../../../pdf/table';
import { preservedAt } from '../preserved-at';
import { originOf, sourceOf } from '../../judicial';
import type { Arrangement } from '../tables';
import type { Listed } from './listed';

const TITLE = '证据目录';
const COLUMNS = [
  { title: '序号', share: 6 },
  { title: '证据名称', share: 24 },
  { title: '来源', share: 31 },
  { title: '原件或复制件', share: 8 },
  { title: '证明目的', share: 18 },
  { title: '页码', share: 13 },
];
const FORMS = { original: '原件', copy: '复制件' };
const SIGNING = [
  '提交人（签章）：＿＿＿＿＿＿＿＿＿＿  提交日期：＿＿＿＿年＿＿月＿＿日',
  '签收人（签名）：＿＿＿＿＿＿＿＿＿＿  签收日期：＿＿＿＿年＿＿月＿＿日',
];
const SMALL_PRINT =
  '证据名称、来源说明、是否原件和证明目的是提交人的陈述。网址、保全编号和时间出自保全记录，时间均为北京时间。';
/** Nobody should sign a page that has nothing else on it. */
const CLOSING_HEIGHT = 140;
/** A4 less Word's usual margins, in twentieths of a point. */
const WORD_WIDTH = 9026;

/** Word takes the direction of a name from its run. */
const RIGHT_TO_LEFT = /([\p{scx=Arabic}\p{sc=Hebrew}]+(?: [\p{scx=Arabic}\p{sc=Hebrew}]+)*)/u;

const headOf = ({ name, court, caseNo, party }: Arrangement): [string, string | null][] => [
  ['案件', name],
  ['受理法院', court],
  ['案号', caseNo],
  ['提交人', party],
];

function cellsOf({
  number,
  name,
  source,
  form,
  proves,
  group,
  place,
  subject: { record },
  notes,
  references,
}: Listed) {
  const origin = record && originOf(record);
  const isPartial = record && record.outcome !== 'complete';
  const kind = record
    ? `电子数据：${TYPE_TEXTS[record.type].zh}${isPartial ? '，取证不完整' : ''}`
    : '机构文书';
  const cells = [
    [String(number)],
    [printedName(name, record && sourceOf(record)).zh, `（${kind}）`, ...notes.map(({ zh }) => `注：${zh}`)],
    [
      source,
      // A file's name says nothing of where it came from.
      record?.method !== 'upload' && origin?.source,
      origin?.caution,
      record?.no,
      record && `${preservedAt(record)} 保全`,
      ...references,
    ],
    [FORMS[form]],
    [group ? '见本组' : proves],
    [place],
  ];
  return cells.map((lines) => lines.filter(Boolean).join('\n'));
}

/** A group begins with a row of one cell. If all are in groups, no column is needed for the purpose. */
function tableOf(listed: Listed[]) {
  const isShown = (_: unknown, column: number) =>
    COLUMNS[column]?.title !== '证明目的' || listed.some(({ group }) => !group);
  const groups = [...new Set(listed.flatMap(({ group }) => group ?? []))];
  const rows = listed.flatMap((one, at) => {
    const { group, proves } = one;
    const heading = `第 ${groups.indexOf(group ?? '') + 1} 组 ${group}\n证明目的：${proves}`;
    return [...(group && group !== listed[at - 1]?.group ? [[heading]] : []), cellsOf(one).filter(isShown)];
  });
  return { columns: COLUMNS.filter(isShown), rows };
}

/** `stamp` names the edition. `closing` says what follows the exhibits in the volumes. */
export async function listAsPdf(bundle: Arrangement, listed: Listed[], stamp: string, closing: string) {
  const paper = new Paper(TITLE, '', `共 ${listed.length} 份`);
  paper.facts(headOf(bundle));
  const { columns, rows } = tableOf(listed);
  const cells = rows.map((row) => row.map((text) => linesOf(text, row.length === 1 ? 'plain' : 'small')));
  await writeTable(paper, columns, cells, { hasGrid: true, following: CLOSING_HEIGHT });
  paper.doc.y += 6;
  paper.write(linesOf(`${closing}\n${SMALL_PRINT}`, 'small'));

  for (const line of SIGNING) {
    paper.doc.y += 28;
    paper.write(linesOf(line, 'body'));
  }
  return paper.finish(`${TITLE} · ${stamp}`);
}

export function listAsDocx(bundle: Arrangement, listed: Listed[], stamp: string, closing: string) {
  const { columns, rows } = tableOf(listed);
  const whole = columns.reduce((sum, { share }) => sum + share, 0);
  const columnWidths = columns.map(({ share }) => Math.round((WORD_WIDTH * share) / whole));
  // XML cannot hold control characters.
  const paragraphs = (text: string, bold = false) =>
    linesOf(text).map(
      (line) =>
        new Paragraph({
          children: plainLine(line.text)
            .replace(/[\ufffe\uffff]/g, '\ufffd')
            .split(RIGHT_TO_LEFT)
            .map(
              (part, index) => new TextRun({ text: part, bold, rightToLeft: index % 2 === 1 || undefined }),
            ),
        }),
    );
  const rowOf = (cells: string[], tableHeader?: true) =>
    new TableRow({
      tableHeader,
      children: cells.map(
        (text, column) =>
          new TableCell({
            children: paragraphs(text, tableHeader),
            columnSpan: cells.length === 1 ? columns.length : undefined,
            width: {
              size: cells.length === 1 ? WORD_WIDTH : (columnWidths[column] ?? 0),
              type: WidthType.DXA,
            },
            margins: { left: 80, right: 80, top: 40, bottom: 40 },
          }),
      ),
    });
  const children = [
    new Paragraph({
      alignment: AlignmentType.CENTER,
      spacing: { after: 240 },
      children: [new TextRun({ text: TITLE, bold: true, size: 40 })],
    }),
    ...headOf(bundle).flatMap(([label, value]) => (value ? paragraphs(`${label}：${value}`) : [])),
    new Table({
      columnWidths,
      layout: TableLayoutType.FIXED,
      rows: [
        rowOf(
          columns.map(({ title }) => title),
          true,
        ),
        ...rows.map((cells) => rowOf(cells)),
      ],
    }),
    ...paragraphs(`${closing}\n${SMALL_PRINT}\n${stamp}`),
    ...SIGNING.map((text) => new Paragraph({ text, spacing: { before: 480 } })),
  ];
  return Packer.toBuffer(
    new Document({
      title: TITLE,
      creator: 'Yinzheng',
      styles: { default: { document: { run: { font: 'SimSun', size: 19 } } } },
      sections: [{ children }],
    }),
  );
}
