import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { expect } from 'vitest';
import { readConfig, restoreBackup } from '../../src/server';
import { listTables, query, useNeutralText } from '../../src/server/backup/catalogue';
import { NO_SETTINGS } from '../../src/server/config';
import { transact } from '../../src/server/db/database';
import { freshDatabaseUrl } from './database';
import { eventually } from './eventually';
import { scratchFolder } from './scratch';

export function fileWith(content) {
  const path = join(scratchFolder(), 'backup.tar');
  writeFileSync(path, content);
  return path;
}

export const backupOf = async ({ operator }) => fileWith(await operator.call('makeBackup'));

/** Settings that name an empty data folder and database. */
export const emptyTarget = async () => ({
  YINZHENG_DATA: scratchFolder(),
  DATABASE_URL: await freshDatabaseUrl(),
});

export const restoreInto = (settings, path) =>
  restoreBackup(readConfig({ ...NO_SETTINGS, ...settings }), path);

/** Every row of the named tables, as the database prints it. */
export const rowsOf = ({ db }, names) =>
  transact(db, async (tx) => {
    await useNeutralText(tx);
    const known = (await listTables(tx)).map(({ name }) => name);
    const rows = {};
    for (const name of names) {
      if (!known.includes(name)) throw new Error(`There is no table ${name}`);
      rows[name] = (await query(tx, `select t::text as row from ${name} t`)).map(({ row }) => row).sort();
    }
    return rows;
  });

/** Sealed records are read and indexed in the background, which changes their rows. */
export const untilIndexed = ({ db }) =>
  eventually(async () =>
    expect(
      (await db.execute(sql`select no from attestations where not (is_read and is_indexed)`)).rows,
    ).toEqual([]),
  );

/** Tables that nothing changes while an installation is idle. */
export const LASTING = [
  'accounts',
  'attestations',
  'captures',
  'files',
  'attachments',
  'timestamps',
  'ledger',
  'wallets',
];
