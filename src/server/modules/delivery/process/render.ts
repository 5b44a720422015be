import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { PROCESS_TITLE } from '#rules/evidence-texts';
import { BODY_WIDTH, COLOR, PAGE, Sheet, type Line } from '../../../pdf/sheet';
import type { ProcessStatement } from './describe';
import { timeOf, type Finding, type Topic } from './findings';
import type { Step } from './steps';

export interface Statements {
  /** What they belong to: a record's number, or a bundle's name. */
  subject: string;
  entries: { heading: string; statement: ProcessStatement }[];
}

const PREFACE =
  '本说明由平台依据取证当时写下、随证据一并封存的记录自动生成，生成时已核对这些记录未被改动。' +
  '它只陈述观察到的情况，不作“合格”与否的结论；未观察或未检查的事项均已注明。时间均为北京时间。';

const LABEL_WIDTH = 82;
const RESULT_WIDTH = 130;
const GAP = 6;
const TALLEST_WHOLE = 400;

const small = (text: string): Line => ({ text, style: 'small' });
const note = (text: string): Line => ({ text, style: 'note' });
const lineOf = ({ text, standsOut }: Finding): Line => ({ text, style: standsOut ? 'warning' : 'small' });

/** Cells side by side. Only the second, which takes the width that is left, may run over a page's end. */
function writeRow(sheet: Sheet, label: Line, lines: Line[], result?: Line) {
  const { doc } = sheet;
  const width = BODY_WIDTH - LABEL_WIDTH - (result ? RESULT_WIDTH + GAP : 0);
  sheet.reserve(Math.min(120, sheet.heightOf(lines, width)));
  const top = doc.y;
  const writeAt = (cell: Line[], x: number, cellWidth: number) => {
    doc.y = top;
    sheet.write(cell, PAGE.margin + x, cellWidth);
  };
  writeAt([label], 0, LABEL_WIDTH);
  if (result) writeAt([result], BODY_WIDTH - RESULT_WIDTH, RESULT_WIDTH);
  writeAt(lines, LABEL_WIDTH, width);
}

function writeTopics(sheet: Sheet, topics: Topic[]) {
  for (const { label, findings } of topics) {
    writeRow(sheet, small(label), findings.map(lineOf));
    sheet.doc.y += 2;
  }
}

/** The day is given where it changes. */
async function writeSteps(sheet: Sheet, steps: Step[]) {
  let lastDay;
  for (const { at, what, result, standsOut } of steps) {
    await yieldToEventLoop();
    const [day, clock = ''] = timeOf(at).split(' ');
    const time = note(day === lastDay ? clock : `${day} ${clock}`);
    writeRow(sheet, time, [lineOf({ text: what, standsOut })], lineOf({ text: result, standsOut }));
    lastDay = day;
  }
}

async function writeStatement(
  sheet: Sheet,
  { heading, statement }: Statements['entries'][number],
  isLast: boolean,
) {
  const { facts, checks, steps, stepNotes, notes } = statement;
  const flagged = [
    ...[...facts, ...checks].filter(({ findings }) => findings.some(({ standsOut }) => standsOut)),
    ...(steps.some(({ standsOut }) => standsOut) ? [{ label: '取证步骤' }] : []),
  ].map(({ label }) => label);
  sheet.doc.y += 10;
  sheet.reserve(220);
  sheet.write([{ text: heading, style: 'section' }]);
  sheet.rule(COLOR.ink);
  if (flagged.length > 0) {
    sheet.write([
      { text: `请留意下列各项（下文以红色粗体标出）：${flagged.join('、')}。`, style: 'warning' },
    ]);
    sheet.doc.y += 2;
  }
  writeTopics(sheet, facts);
  sheet.heading('环境与清洁性检查', 30);
  writeTopics(sheet, checks);
  const remarks = [...stepNotes, ...(notes.length > 0 ? [`附注：${notes.join('')}`] : [])].map(note);
  const rest = sheet.heightOf([...steps.map(({ what }) => small(what)), ...remarks], BODY_WIDTH) + 2 * GAP;
  // The last steps move to a new page together, so that no line is left alone on one.
  sheet.heading('取证步骤', isLast && rest < TALLEST_WHOLE ? rest : 30);
  await writeSteps(sheet, steps);
  sheet.doc.y += 3;
  sheet.write(remarks);
}

export async function renderStatements({ subject, entries }: Statements): Promise<Buffer> {
  const sheet = new Sheet({ Title: `${PROCESS_TITLE.zh} ${subject}`, Creator: 'Yinzheng' });
  const issuers = [...new Set(entries.map(({ statement }) => statement.platformName))];
  const title: Line[] = [
    { text: PROCESS_TITLE.zh, style: 'name' },
    { text: [...issuers, subject].join(' · ') },
  ];
  sheet.write(title, PAGE.margin, BODY_WIDTH, 'center');
  sheet.doc.y += 4;
  sheet.write([small(PREFACE)]);
  for (const entry of entries) {
    await yieldToEventLoop();
    await writeStatement(sheet, entry, entry === entries.at(-1));
  }
  return sheet.finish(PROCESS_TITLE.zh);
}
