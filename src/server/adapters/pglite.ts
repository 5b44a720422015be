import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Database } from '../db/database';
import { migrateToLatest } from '../db/migrations';
import { freeBytes, renameDurably, syncFolder, syncPath } from '../durable-files';
import { DiskFullError } from '../services';
import { StartupError } from '../startup-error';
import { startEngine, type OnCrash } from './pglite-engine';

/** A new database takes 40 MiB, and its write-ahead log grows in steps of 16. */
const NEW_DATABASE_BYTES = 64 * 1024 * 1024;

/** Each large table alone, so that requests get in between, and the small ones together. */
const VACUUM_GROUPS = `
  select string_agg(oid::regclass::text, ', ') as tables from pg_class where relkind = 'r'
  group by case when pg_total_relation_size(oid) > 4e6 then oid end`;

/** Made elsewhere and moved in, so that a crash cannot leave half a database under the real name. */
async function createCluster(folder: string, scratchDir: string) {
  if ((await freeBytes(scratchDir)) < NEW_DATABASE_BYTES) throw new DiskFullError('The disk is full');
  const draft = join(scratchDir, 'database');
  await (await PGlite.create(draft)).close();
  for (const entry of await readdir(draft, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    await (entry.isDirectory() ? syncFolder(path) : syncPath(path, 'r+'));
  }
  await syncFolder(draft);
  await renameDurably(draft, folder);
}

export async function openPglite(
  folder: string,
  scratchDir: string,
  onCrash: OnCrash,
  prepare = migrateToLatest,
): Promise<Database> {
  if (!existsSync(folder)) await createCluster(folder, scratchDir);
  const client = await startEngine(folder, onCrash).catch(({ message }: Error) => {
    throw new StartupError(
      `The database ${folder} cannot be opened: ${message}. If its disk is full, free some space. If it is damaged, restore the folder from a backup.`,
    );
  });
  const db = drizzle({ client, casing: 'snake_case' });
  await prepare(db).catch(async (error: unknown) => {
    await client.close();
    throw error;
  });
  return {
    db,
    raw: {
      // Only `exec` takes several statements, and only `query` takes values.
      // pg-boss's scripts begin transactions, and one that failed must not stay open on the only connection.
      executeSql: async (text, values) =>
        values?.length
          ? client.query(text, values)
          : { rows: (await client.transaction((tx) => tx.exec(text))).flatMap(({ rows }) => rows) },
    },
    // The data folder's lock already keeps other processes out.
    alone: (work) => work(),
    async maintain() {
      for (const { tables } of (await client.query<{ tables: string }>(VACUUM_GROUPS)).rows)
        for (const command of ['VACUUM', 'ANALYZE']) await client.query(`${command} ${tables}`);
      await client.query('CHECKPOINT');
    },
    close: () => client.close(),
  };
}
