import { describeLinkProblem, readLink, titleOf } from '#rules/links';
import { fill, type Text } from '#rules/text';
import { columnName, type Cell, type GridRow } from '../grid';
import { MAX_LENGTHS } from '../limits';
import type { LinkRow, LinkSheet, RowProblem } from '../types';
import { hasLink, linksOf } from './cell-links';
import type { Columns } from './columns';
import { casesIn, cut, fitToLimits, oneLine, printable } from './fit';
import { TEXTS } from './texts';

export function problemOf({ row, cells }: GridRow, message: Text): RowProblem {
  const text = [...cells.values()].map((cell) => cell.text).join(' | ');
  return { row, text: cut(oneLine(text), 200), message };
}

function whyNone({ cells }: GridRow, { link }: Columns): Text {
  const elsewhere = [...cells].find(([, cell]) => hasLink(cell));
  if (elsewhere) {
    return fill(TEXTS.otherColumn, { found: columnName(elsewhere[0]), expected: columnName(link[0] ?? 0) });
  }
  const [cell] = link.length > 0 ? link.flatMap((column) => cells.get(column) ?? []) : cells.values();
  if (cell?.isFormula) return TEXTS.formula;
  const reading = cell?.text ? readLink(cell.text) : undefined;
  if (!cell || !reading) return TEXTS.noLink;
  return describeLinkProblem('problem' in reading ? reading.problem : 'malformed', oneLine(cell.text));
}

/** In the link column, a bare host counts as a link even where it would not in prose. */
function urlsOf(cell: Cell): string[] {
  const { urls, faults } = linksOf(cell);
  if (urls.length + faults.length > 0 || cell.isFormula || cell.text.length > MAX_LENGTHS.url) return urls;
  const link = readLink(cell.text);
  return 'url' in link ? [link.url] : [];
}

/** "Click here" names nothing. */
const captionOf = ({ text }: Cell) =>
  /^(点击|点此|查看|打开|访问|链接|详情|click|here|open|view|link|\s|\d)*$/i.test(text) ? '' : text;

/** In a text file, two stray quotes make one cell of all the rows between them. */
function swallowedLinks({ cells }: GridRow, { link }: Columns): Text[] {
  return [...cells].flatMap(([column, cell]) => {
    const mayHoldRows = !link.includes(column) && /\n.*[,;\t|]/.test(cell.text.slice(0, MAX_LENGTHS.url));
    const [url] = mayHoldRows ? linksOf(cell).urls : [];
    return url
      ? [fill(TEXTS.linkLeftIn, { column: columnName(column), link: cut(url, MAX_LENGTHS.name) })]
      : [];
  });
}

/** Every link of a row, or why it has none. */
export function readRow(source: GridRow, columns: Columns): Omit<LinkSheet, 'notes'> {
  const { row, cells } = source;
  const textIn = (field: keyof Columns) =>
    columns[field].flatMap((column) => cells.get(column)?.text ?? []).join('\n');
  const rows = new Map<string, LinkRow>();
  const faults: Text[] = [];
  const cases = casesIn(textIn('case'), textIn('client'));

  for (const cell of columns.link.flatMap((column) => cells.get(column) ?? [])) {
    const { isCaption, isInText, notes: byLink, unclear, faults: inCell } = linksOf(cell);
    const urls = urlsOf(cell);
    const title = isInText && urls.length === 1 ? titleOf(cell.text) : undefined;
    const name = textIn('name') || (isCaption ? captionOf(cell) : (title ?? ''));
    const { notes, ...texts } = fitToLimits({ name, label: textIn('label'), remark: textIn('remark') });
    notes.push(...swallowedLinks(source, columns));
    const pasted = isInText && { pasted: cut(printable(cell.text), MAX_LENGTHS.remark) };
    faults.push(...inCell.slice(0, 1));
    for (const url of urls) {
      const all = notes.concat(byLink?.get(url) ?? []);
      const extras = {
        ...pasted,
        ...(cases.length > 0 && { cases }),
        ...(unclear?.has(url) && { hasUnclearEnd: true }),
        ...(all.length > 0 && { notes: all }),
      };
      if (url.length > MAX_LENGTHS.url) faults.push(fill(TEXTS.linkTooLong, { limit: MAX_LENGTHS.url }));
      else if (!rows.has(url)) rows.set(url, { row, url, ...texts, ...extras });
    }
  }
  if (rows.size + faults.length === 0) faults.push(whyNone(source, columns));
  return { rows: [...rows.values()], problems: faults.slice(0, 1).map((fault) => problemOf(source, fault)) };
}
