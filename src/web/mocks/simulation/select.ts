import type { Collection, Effect, Row, Shape } from '#rules/mock-table';
import { PAGE_SIZE } from '../../constants';

const hasValue = (own: unknown, wanted: unknown) =>
  Array.isArray(own) ? own.includes(wanted) : (own ?? false) === wanted;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value.toLowerCase()];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

function matchesFilter(row: Row, name: string, wanted: unknown, fields: Record<string, Shape>): boolean {
  const age = () => Date.parse(String(row.createdAt)) - Date.parse(String(wanted));
  if (name === 'q') return textsIn(row).some((text) => text.includes(String(wanted).trim().toLowerCase()));
  if (name === 'createdFrom') return age() >= 0;
  if (name === 'createdBefore') return age() < 0;
  // A list's `id` is its rows' parent. Seeded rows match every parent.
  if (name === 'id') return row.parentId === undefined || row.parentId === wanted;
  const field = [name, `${name}s`].find((one) => one in fields);
  if (field === undefined) return true;
  // A filter with other choices than the field's only shares its name.
  const isOtherChoice = fields[field]?.enum?.includes(String(wanted)) === false;
  return isOtherChoice || hasValue(row[field], wanted);
}

/** Whether a row has the values that an operation is about. The input's own filter wins. */
export const isWithin = (row: Row, where: Effect['where'] = {}, input: Row = {}) =>
  Object.entries(where).every(
    ([name, values]) => name in input || values.some((one) => hasValue(row[name], one)),
  );

/** Searches, filters, orders and pages rows, which are kept newest first. */
export function selectRows(
  rows: Row[],
  { shape }: Collection,
  { where = {} }: Effect,
  input: Row,
  isPaged: boolean,
) {
  const { page = 1, pageSize = isPaged ? PAGE_SIZE : rows.length, sortType, ...filters } = input;
  const fields = { ...Object.fromEntries(Object.keys(where).map((name) => [name, {}])), ...shape.properties };
  const found = rows.filter(
    (row) =>
      Object.entries(filters).every(([name, wanted]) => matchesFilter(row, name, wanted, fields)) &&
      isWithin(row, where, filters),
  );
  if (sortType === 'ascend') found.reverse();
  const end = Number(page) * Number(pageSize);
  return { list: found.slice(end - Number(pageSize), end), total: found.length };
}
