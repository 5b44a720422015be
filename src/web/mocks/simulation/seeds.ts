// The rows that a collection starts with, all varied from the contract's one example.
import dayjs from 'dayjs';
import type { Collection, Row, Shape } from '#rules/mock-table';
import { fits, isFreeText } from '../conform';
import type { DataSet } from './scenarios';

const COUNTS = { normal: 3, empty: 0, many: 500 };
const HOUR_MS = 3_600_000;
const TITLES = ['name', 'title', 'displayName'];

const earlier = (time: string, hours: number) => new Date(Date.parse(time) - hours * HOUR_MS).toISOString();

function nthKey({ format }: Shape, example: unknown, index: number): unknown {
  if (typeof example === 'number') return example + index;
  const text = String(example);
  if (format === 'uuid') return text.slice(0, -12) + String(index).padStart(12, '0');
  if (format === 'date') return earlier(text, index * 24).slice(0, 10);
  if (/^\d{4}-\d\d$/.test(text)) return dayjs(text).subtract(index, 'month').format('YYYY-MM');
  return /^\d+$/.test(text) ? String(Number(text) + index) : `${text}-${index + 1}`;
}

function nthRow({ keys, shape, example }: Collection, index: number): Row {
  const { properties = {}, required = [] } = shape;
  const row = { ...example };
  // The first keeps the example's id, which the other examples refer to.
  if (index === 0) return row;
  const vary = (name: string, value: unknown) => {
    if (fits(properties[name] ?? {}, value)) row[name] = value;
  };
  const title = [...TITLES, ...required].find((name) => isFreeText(properties[name] ?? {}));
  if (title) vary(title, `${String(example[title])} ${index + 1}`);
  for (const key of keys) vary(key, nthKey(properties[key] ?? {}, example[key], index));
  if (typeof example.createdAt === 'string') vary('createdAt', earlier(example.createdAt, index));
  return row;
}

export function seedRows(collection: Collection, dataSet: DataSet): Row[] {
  const { keys, choices, shape, example } = collection;
  const [key = ''] = keys;
  const valuesOf = (name: string) => shape.properties?.[name]?.enum;
  // A table with a row for each value of an enum, such as the prices, neither grows nor empties.
  const fixed = valuesOf(key);
  if (fixed) return fixed.map((value) => ({ ...example, [key]: value }));
  if (dataSet === 'empty') return [];

  // Each value of each filter finds a row, and so does each list that fixes one.
  const variants = choices.flatMap((name) =>
    (valuesOf(name) ?? []).filter((value) => value !== example[name]).map((value) => ({ [name]: value })),
  );
  const changes = [{}, ...variants];
  const rows = Array.from({ length: Math.max(COUNTS[dataSet], changes.length) }, (_, index): Row => ({
    ...nthRow(collection, index),
    ...changes[index % changes.length],
  }));
  return rows.filter((row, index) => index === 0 || row[key] !== example[key]);
}
