import { unreadable } from '../errors';
import type { Cell, Grid } from '../grid';
import { readWorkbook } from './workbook';

/** Private-use characters that carry an anchor's address through a parser that keeps only text. */
const HREF_MARKER = /\ue000([^\ue001]*)\ue001/g;
/** Likewise marks the first cell of a row that is not displayed. */
const HIDDEN = '\ue002';
const HIDDEN_ROW =
  /<tr\s[^<>]*?(?:display\s*:\s*none|(?<![\w-])height\s*[:=]\s*["']?0(?![.\d]))[^<>]*>\s*<t[dh]\b[^<>]*>/gi;
const ANCHOR = /<a\s[^<>]*?\bhref\s*=\s*(?:"([^"<>]*)"|'([^'<>]*)'|([^\s<>]+))[^<>]*>/gi;

/** Many systems export HTML or XML and call it .xls. */
export const isMarkup = (text: string): boolean =>
  /^\s*<(\?xml|!doctype|!--|html|head|meta|style|body|div|table|workbook)/i.test(text);

const decodeNumbered = (text: string) =>
  text.replace(/&#(x[\da-f]{1,5}|\d{1,6});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)));

function takeOutAnchors(cell: Cell): Cell {
  const text = decodeNumbered(cell.text);
  const targets = [...text.matchAll(HREF_MARKER)]
    .map(([, href = '']) => href)
    .filter((href) => /^https?:/i.test(href));
  return {
    text: text.replace(HREF_MARKER, '').replace(HIDDEN, '').trim(),
    ...(targets.length > 0 && { targets }),
  };
}

function readHtml(html: string): Grid[] {
  const start = html.search(/<table/i);
  if (start < 0) throw unreadable('unsupported');
  const tables = html
    .slice(start)
    .replace(HIDDEN_ROW, `$&${HIDDEN}`)
    .replace(ANCHOR, (_, a?: string, b?: string, c?: string) => `\ue000${a ?? b ?? c}\ue001`);
  const grids = readWorkbook(`<html>${tables}`);
  for (const row of grids.flatMap(({ rows }) => rows)) {
    const { cells } = row;
    row.isHidden = [...cells.values()].some(({ text }) => text.includes(HIDDEN));
    for (const [column, cell] of cells) cells.set(column, takeOutAnchors(cell));
  }
  return grids;
}

export const readMarkup = (text: string): Grid[] =>
  /<(\w+:)?Workbook\s[^<>]*office:spreadsheet/.test(text) ? readWorkbook(text.trimStart()) : readHtml(text);
