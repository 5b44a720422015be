// The cases that a sheet's rows name in its columns for a case and a client.
import type { ImportCase } from '#generated/types';
import { fill, type Text } from '#rules/text';
import type { LinkRow } from '#sheets';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { findNamedCases, keyOfCase, type NamedCase } from '../cases';

const MOST_CASES = 200;

const TOO_MANY = {
  zh: '表格中的案件超过 {limit} 个。请拆分表格，或不按表格归入案件。',
  en: 'The sheet names more than {limit} cases. Split it, or do not file its rows by their own cases.',
} satisfies Text;

/** By `keyOfCase`. If there are too many, it holds only the first, with that as its problem. */
export async function casesOfRows(
  db: Db,
  caller: Caller,
  rows: Pick<LinkRow, 'cases'>[],
): Promise<Map<string, NamedCase>> {
  const given = [
    ...new Map(rows.flatMap(({ cases = [] }) => cases).map((one) => [keyOfCase(one), one])).values(),
  ];
  if (given.length === 0) return new Map();
  if (given.length <= MOST_CASES) return findNamedCases(db, caller, given);
  const first = [...(await findNamedCases(db, caller, given.slice(0, 1)))];
  return new Map(
    first.map(([key, one]) => [key, { ...one, problem: fill(TOO_MANY, { limit: MOST_CASES }) }]),
  );
}

/** Each of a row's cases once. */
export const casesOfRow = <Case extends { id: string }>(
  find: (key: string) => Case | undefined,
  { cases = [] }: Pick<LinkRow, 'cases'>,
) => [...new Map(cases.flatMap((one) => find(keyOfCase(one)) ?? []).map((one) => [one.id, one])).values()];

export async function describeRowCases(db: Db, caller: Caller, rows: LinkRow[]): Promise<ImportCase[]> {
  const named = await casesOfRows(db, caller, rows);
  const described = new Map<string, ImportCase>();
  for (const row of rows.filter(({ duplicateOf }) => !duplicateOf))
    for (const { id, ...one } of casesOfRow((key) => named.get(key), row))
      described.set(id, { ...one, rows: (described.get(id)?.rows ?? 0) + 1 });
  return [...described.values()];
}
