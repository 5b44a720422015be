// The life of a blob. Its row is written before it and removed after it, so no blob is ever unaccounted for.
// It starts with an expiry, which whatever takes it clears. Once it has expired, the sweep removes it.
import { inArray, lt } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import pLimit from 'p-limit';
import { idsOf } from './db/database';
import type { Uses } from './services';
import { fromNow, HOUR } from './time';

type BlobColumns = PgTable & { id: PgColumn; expiresAt: PgColumn; sha256?: PgColumn };
export type BlobTable = BlobColumns & { ownsBlobs: true };

/** Each row owns the blob of its id. The table's module lists it in `blobTables`, for the sweep and for backups. */
export const blobTable = <Table extends BlobColumns>(table: Table) =>
  Object.assign(table, { ownsBlobs: true as const });

/** Nothing can take an expired blob. This covers a transaction that was about to. */
const MARGIN_MS = HOUR;
const WRITTEN_AT_ONCE = 3;
const REMOVED_AT_ONCE = 100;

type Chunks = AsyncIterable<Uint8Array>;
type WriteBlob = (chunks: Chunks) => Promise<void>;

async function removeBlobs({ db, blobs }: Uses<'db' | 'blobs'>, table: BlobTable, ids: string[]) {
  for (const id of ids) await blobs.remove(id);
  await db.delete(table).where(inArray(table.id, ids));
}

/** Inserts the rows, and has `fill` write the blob of each. If one fails, none stays. */
export async function storeBlobs<
  Table extends BlobTable,
  Row extends Table['$inferInsert'] & { id: string; expiresAt: Date },
  Result,
>(
  services: Uses<'db' | 'blobs'>,
  table: Table,
  rows: Row[],
  fill: (row: Row, write: WriteBlob) => Promise<Result>,
): Promise<Result[]> {
  await services.db.insert(table).values(rows);
  const limit = pLimit(WRITTEN_AT_ONCE);
  const writes = rows.map((row) => limit(() => fill(row, (chunks) => services.blobs.write(row.id, chunks))));
  return Promise.all(writes).catch(async (error: unknown) => {
    await Promise.allSettled(writes);
    // If this fails too, the rows expire like any other.
    await removeBlobs(services, table, idsOf(rows)).catch(() => undefined);
    throw error;
  });
}

export async function removeExpiredBlobs(
  services: Uses<'db' | 'blobs'>,
  tables: BlobTable[],
  signal?: AbortSignal,
) {
  for (const table of tables) {
    const isExpired = lt(table.expiresAt, fromNow(-MARGIN_MS));
    const some = () =>
      services.db.select({ id: table.id }).from(table).where(isExpired).limit(REMOVED_AT_ONCE);
    for (let expired; (expired = await some()).length > 0; signal?.throwIfAborted())
      await removeBlobs(services, table, idsOf(expired as { id: string }[]));
  }
}
