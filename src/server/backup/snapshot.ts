import { getTableName } from 'drizzle-orm';
import type { BlobTable } from '../blobs';
import type { Tx } from '../db/database';
import { appliedMigrations } from '../db/migrations';
import { BLOB_TABLES } from '../modules';
import { VERSION } from '../paths';
import { listSequences, listTables, query, useNeutralText } from './catalogue';
import { BACKUP_FORMAT, type Head, type JobPage, type RowPage } from './format';

const ROWS_AT_ONCE = 200;
const PAGE_CHARACTERS = 4 * 1024 * 1024;

export interface BlobRow {
  id: string;
  sha256: string | null;
  /** False if it may rightly have been removed, or not been written yet. */
  isKept: boolean;
}

export type Part =
  | { kind: 'head'; head: Head }
  | { kind: 'rows'; page: RowPage }
  | { kind: 'jobs'; page: JobPage }
  | { kind: 'blobs'; page: BlobRow[] };

/** Running and failed ones too. Scheduled ones come again by themselves. */
const JOBS = `
  select json_build_object('name', name, 'data', coalesce(data, '{}'), 'startAfter', start_after)::text as item
    from pgboss.job where state not in ('completed', 'cancelled') and singleton_on is null order by created_on`;

/** Where a table has digests, they tell which blobs have been written. Elsewhere only a blob that was taken surely has. */
const selectBlobs = (table: BlobTable) =>
  table.sha256
    ? `select json_build_object('id', id, 'sha256', sha256, 'isKept', expires_at is null or expires_at > now())::text
         as item from ${getTableName(table)} where sha256 is not null`
    : `select json_build_object('id', id, 'sha256', null, 'isKept', expires_at is null)::text
         as item from ${getTableName(table)}`;

/** Pages of a query whose one column, `item`, is JSON text. */
async function* pagesOf<Item>(tx: Tx, select: string) {
  await query(tx, `declare snapshot no scroll cursor for ${select}`);
  let page: Item[] = [];
  let characters = 0;
  for (let isLast = false; !isLast;) {
    const rows = await query<{ item: string }>(tx, `fetch ${ROWS_AT_ONCE} from snapshot`);
    isLast = rows.length < ROWS_AT_ONCE;
    for (const { item } of rows) {
      page.push(JSON.parse(item) as Item);
      characters += item.length;
      if (characters < PAGE_CHARACTERS) continue;
      yield page;
      [page, characters] = [[], 0];
    }
  }
  if (page.length > 0) yield page;
  await query(tx, 'close snapshot');
}

/** The database at one instant. The transaction must be new. */
export async function* snapshot(tx: Tx): AsyncGenerator<Part> {
  await query(tx, 'set transaction isolation level repeatable read, read only');
  await useNeutralText(tx);
  const head: Head = {
    format: BACKUP_FORMAT,
    version: VERSION,
    createdAt: new Date().toISOString(),
    migrations: (await appliedMigrations(tx)).map(({ hash }) => hash),
    sequences: await listSequences(tx),
  };
  yield { kind: 'head', head };
  for (const { name: table, columns } of await listTables(tx)) {
    const values = columns.map((column) => `${column}::text`).join();
    const select = `select to_json(array[${values}])::text as item from only public.${table}`;
    for await (const rows of pagesOf<(string | null)[]>(tx, select))
      yield { kind: 'rows', page: { table, columns, rows } };
  }
  for await (const page of pagesOf<JobPage[number]>(tx, JOBS)) yield { kind: 'jobs', page };
  const blobs = BLOB_TABLES.map(selectBlobs).join(' union all ');
  for await (const page of pagesOf<BlobRow>(tx, blobs)) yield { kind: 'blobs', page };
}
