import { findLinks, mayContinue } from '#rules/links';
import { HEAD_ROWS } from '../limits';
import { readHeading } from '../list/headings';
import { readRecords } from './records';

/** As a delimiter: every line is one cell. */
const WHOLE_LINES = '\n';
const DELIMITERS = ['\t', ',', ';', '|'];
/** These are also prose, so only a header can show that they part columns. */
const HEADER_DELIMITERS = [...DELIMITERS, '，', '；'];
const SAMPLE_LENGTH = 16_000;

const hasLink = (text: string) => findLinks(text).length > 0;

function hasHeader(records: string[][], isWide: boolean): boolean {
  const isHeader = (fields: string[]) =>
    fields.length > 1 === isWide &&
    !fields.some(hasLink) &&
    fields.some((field) => readHeading(field)?.field === 'link' && (isWide || readHeading(field)?.isExact));
  const head = records.slice(0, HEAD_ROWS);
  const at = head.findIndex(isHeader);
  // A sentence above the list can have a comma and end in "link", but the rows below then have none.
  const below = records.slice(at + 1).filter((fields) => fields.some(hasLink));
  const mayBeSentence = isWide && !head[at]?.slice(0, -1).some(readHeading);
  const fits = !mayBeSentence || below.length === 0 || below.some((fields) => fields.length > 1);
  return at >= 0 && fits;
}

/** As in `?colour=red|blue`. */
const mayBeOneLink = ([link = '', ...others]: string[]) =>
  !/\s/.test(link) && others.every((piece) => !hasLink(piece) && mayContinue(link, piece));

/** Whether the delimiter parts this line's link from other cells, where it might be part of the link or of prose. */
function separatesCells(fields: string[], isRegular: boolean): boolean {
  const at = fields.findIndex(hasLink);
  const next = fields[at + 1];
  if (at === 0 && mayBeOneLink(fields)) return false;
  if (at > 0) return isRegular || !/\s/.test(fields[at]?.trim() ?? '');
  if (next === undefined) return false;
  if (hasLink(next)) return isRegular;
  return /^$|^[^!-~]|^[^/=&%]*[^!-~]/.test(next) || (isRegular && /^[a-z][^/=&%]*$/i.test(next));
}

function isTable(records: string[][], delimiter: string): boolean {
  const linked = records.filter((fields) => fields.some(hasLink));
  if (delimiter === '\t') return linked.some((fields) => fields.filter((field) => field.trim()).length > 1);
  const isRegular = linked.length > 1 && linked.every(({ length }) => length === linked[0]?.length);
  return linked.filter((fields) => separatesCells(fields, isRegular)).length * 2 > linked.length;
}

/** Goes by the header, or else by what stands beside the links. */
export function findDelimiter(text: string): string {
  const start = text.trimStart();
  const sample = start.slice(
    0,
    start.length > SAMPLE_LENGTH ? start.lastIndexOf('\n', SAMPLE_LENGTH) + 1 : undefined,
  );
  const split = (delimiter: string) => [...readRecords(sample, delimiter)].map(({ fields }) => fields);
  const byHeader = HEADER_DELIMITERS.find((delimiter) => hasHeader(split(delimiter), true));
  if (byHeader) return byHeader;
  if (hasHeader(split(WHOLE_LINES), false)) return WHOLE_LINES;
  return DELIMITERS.find((delimiter) => isTable(split(delimiter), delimiter)) ?? WHOLE_LINES;
}
