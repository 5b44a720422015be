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
import { printedName } from '../../pdf/names';
import { linesOf, Paper } from '../../pdf/paper';
import { writeTable } from '../../pdf/table';
import { beijingTime } from '../../time';
import { originOf, sourceOf } from '../judicial';
import type { Listed } from './court-facts';
import type { BundleRow } from './tables';

const TITLE = '证据目录';
const COLUMNS = [
  { title: '序号', share: 7 },
  { title: '证据名称', share: 23 },
  { title: '来源和保全编号', share: 32 },
  { title: '证明内容', share: 26 },
  { title: '页码', share: 12 },
];
const SIGNING = ['提交人（签章）：＿＿＿＿＿＿＿＿', '提交日期：＿＿＿＿年＿＿月＿＿日'];
/** A4 less Word's usual margins, in twentieths of a point. */
const WORD_WIDTH = 9026;

/** Word takes the direction of a name from its run. */
const RIGHT_TO_LEFT = /([\p{scx=Arabic}\p{sc=Hebrew}]+(?: [\p{scx=Arabic}\p{sc=Hebrew}]+)*)/u;

const headOf = ({ name, court, caseNo, party }: BundleRow): [string, string | null][] => [
  ['案件', name],
  ['受理法院', court],
  ['案号', caseNo],
  ['提交人', party],
];

const cellsOf = ({ number, name, proves, pages, row, issued }: Listed) => [
  String(number),
  `${printedName(name, sourceOf(row)).zh}\n（电子数据：${TYPE_TEXTS[row.type].zh}${row.outcome === 'complete' ? '' : '，取证不完整'}）`,
  [
    ...Object.values(originOf(row)),
    row.no,
    beijingTime(row.sealedAt),
    ...issued.map(({ title }) => `另见${title}`),
  ]
    .filter(Boolean)
    .join('\n'),
  proves,
  pages,
];

export async function listAsPdf(bundle: BundleRow, listed: Listed[]) {
  const paper = new Paper(TITLE, '', `共 ${listed.length} 份，时间均为北京时间`);
  paper.facts(headOf(bundle));
  await writeTable(
    paper,
    COLUMNS,
    listed.map((one) => cellsOf(one).map((text) => linesOf(text, 'small'))),
  );
  paper.closing(SIGNING, '');
  return paper.finish(TITLE);
}

export function listAsDocx(bundle: BundleRow, listed: Listed[]) {
  const columnWidths = COLUMNS.map(({ share }) => Math.round((WORD_WIDTH * share) / 100));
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
            width: { size: columnWidths[column] ?? 0, type: WidthType.DXA },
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
          COLUMNS.map(({ title }) => title),
          true,
        ),
        ...listed.map((one) => rowOf(cellsOf(one))),
      ],
    }),
    ...SIGNING.map(
      (text) => new Paragraph({ text, alignment: AlignmentType.RIGHT, spacing: { before: 240 } }),
    ),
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
