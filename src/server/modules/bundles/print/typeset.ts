// Sets the reading copy of a document, a sheet or an e-mail on A4 pages.
import { join } from 'node:path';
import sharp from 'sharp';
import type { CopyBlock } from '#generated/types';
import { formatSize } from '#rules/format';
import type { Text } from '#rules/text';
import { linesOf } from '../../../pdf/paper';
import { BODY_WIDTH, COLOR, PAGE, Sheet } from '../../../pdf/sheet';
import { writeTable } from '../../../pdf/table';
import { toJpeg } from './jpeg';
import type { TextPart } from './types';

const MAX_PAGES = 500;
const MAX_COLUMNS = 8;
const ROWS_AT_ONCE = 20;
const BODY_HEIGHT = PAGE.height - PAGE.margin - PAGE.footer;

const TOO_LONG: Text = {
  zh: `内容过长，只排印了前约 ${MAX_PAGES} 页。`,
  en: `The content is too long, and only about its first ${MAX_PAGES} pages are printed.`,
};

/** Each step is short, so that the pages can be counted between them. */
type Step = () => unknown;

/** A wide table is given a few columns at a time, with numbers that tie their rows together. */
function* tableSteps(sheet: Sheet, rows: string[][]): Generator<Step> {
  const count = rows[0]?.length ?? 0;
  const perPart = Math.ceil(count / Math.ceil(count / MAX_COLUMNS));
  for (let first = 0; first < count; first += perPart) {
    const part = rows.map((row, at) => [
      ...(count > MAX_COLUMNS ? [`(${at + 1})`] : []),
      ...row.slice(first, first + perPart),
    ]);
    const columns = (part[0] ?? []).map((_, column) => {
      const bytes = part.reduce((most, row) => Math.max(most, Buffer.byteLength(row[column] ?? '')), 0);
      return { title: '', share: 6 + Math.min(bytes, 48) };
    });
    const range = `表格的第 ${first + 1} 至 ${Math.min(count, first + perPart)} 列，共 ${count} 列。括号中的行号为排版时所加。`;
    if (count > MAX_COLUMNS) yield () => sheet.write(linesOf(range, 'note'));
    for (let row = 0; row < part.length; row += ROWS_AT_ONCE) {
      const cells = part.slice(row, row + ROWS_AT_ONCE).map((texts) => texts.map((text) => linesOf(text)));
      yield () => writeTable(sheet, columns, cells, { hasGrid: true });
    }
    yield () => (sheet.doc.y += 8);
  }
}

async function drawPicture(sheet: Sheet, folder: string, picture: NonNullable<CopyBlock['picture']>) {
  const scale = Math.min(0.75, BODY_WIDTH / picture.width, (BODY_HEIGHT - 40) / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const jpeg = await toJpeg(sharp(join(folder, picture.id)), 'half');
  sheet.reserve(height);
  const top = sheet.doc.y;
  sheet.doc.image(jpeg, PAGE.margin + (BODY_WIDTH - width) / 2, top, { width, height });
  sheet.doc.y = top + height + 8;
}

function* stepsOf(sheet: Sheet, folder: string, blocks: CopyBlock[]): Generator<Step> {
  for (const { kind, text = '', rows, picture, bytes, problem } of blocks) {
    if (picture) yield () => drawPicture(sheet, folder, picture);
    else if (rows) yield* tableSteps(sheet, rows);
    else if (kind === 'heading' || kind === 'attachment')
      yield () => {
        sheet.doc.y += 8;
        sheet.reserve(60);
        sheet.write(linesOf(kind === 'heading' ? text : `附件：${text}（${formatSize(bytes)}）`, 'section'));
        if (problem) sheet.write(linesOf(`此附件未能排印。${problem.zh}`, 'warning'));
        sheet.doc.y += 4;
      };
    else for (const line of text.split('\n')) yield () => sheet.prose(line, 0);
  }
}

export async function typeset(folder: string, { facts, smallPrint, blocks }: TextPart) {
  const sheet = new Sheet({});
  sheet.write(linesOf(smallPrint, 'note'));
  sheet.rule(COLOR.rule);
  for (const [label, value] of facts) if (value) sheet.write(linesOf(`${label}：${value}`, 'body'));
  if (facts.some(([, value]) => value)) sheet.rule(COLOR.rule);
  sheet.doc.y += 8;
  let note: Text | undefined;
  for (const step of stepsOf(sheet, folder, blocks)) {
    if (sheet.doc.bufferedPageRange().count > MAX_PAGES) {
      note = TOO_LONG;
      sheet.write(linesOf(note.zh, 'warning'));
      break;
    }
    await step();
  }
  return { pdf: await sheet.finish(), note };
}
