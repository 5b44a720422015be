import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';
import type { Config } from '../config';
import { markOriginal } from '../copy-mark';
import { claimDataFolder, type DataLayout } from '../data-folder';
import { transact, type Database, type Tx } from '../db/database';
import { knownMigrations, migrate } from '../db/migrations';
import { syncFolder, writePrivateFile } from '../durable-files';
import { JobQueue } from '../jobs/queue';
import { openKeyring } from '../keyring';
import { createLogger } from '../logger';
import type { BlobStore } from '../services';
import { StartupError } from '../startup-error';
import { stoppable, type OnStop } from '../stoppable';
import { openBlobs, openDatabase } from '../storage';
import { markStore } from '../store-marker';
import { ENTRIES, JOB_PAGE, ROW_PAGE, unpackPage, type Head } from './format';
import { startLoading } from './load';
import { blobIdOf, checkBackup, readBackup, type CheckedBackup } from './read';
import { reopen } from './reopen';
import { claimTarget, requireSameMasterKey, requireUnusedFolder } from './target';
import { unmark } from './unfinished';

interface Restore {
  path: string;
  backup: CheckedBackup;
  config: Config;
  layout: DataLayout;
  database: Database;
  blobs: BlobStore;
}

/** The migrations that the backup's database had been through. */
function levelOf({ migrations, version }: Head) {
  const known = knownMigrations();
  if (migrations.some((hash, index) => hash !== known[index]?.hash))
    throw new StartupError(
      `The backup was made by Yinzheng ${version}, with migrations that this release does not have. Restore it with that release or a later one.`,
    );
  return known.slice(0, migrations.length);
}

async function load(tx: Tx, { path, backup, blobs }: Restore, jobs: JobQueue) {
  const tables = await startLoading(tx);
  for await (const { name, content } of readBackup(path)) {
    if (name.startsWith(ENTRIES.blobs)) await blobs.write(blobIdOf(name), content);
    else if (name.startsWith(ENTRIES.rows))
      await tables.add(ROW_PAGE.parse(await unpackPage(await buffer(content))));
    else if (name.startsWith(ENTRIES.jobs)) {
      for (const job of JOB_PAGE.parse(await unpackPage(await buffer(content))))
        await jobs.insert(tx, job.name, [job.data], { startAfter: new Date(job.startAfter) });
    } else if (name === ENTRIES.digest && (await text(content)) !== backup.digest)
      throw new StartupError(`${path} changed while it was being restored.`);
  }
  await tables.finish(backup.head);
}

/** One transaction, which ends by taking the mark off the database. Until it commits, nothing starts on it. */
async function fill(restore: Restore) {
  const { backup, config, layout, database } = restore;
  const jobs = await JobQueue.open(database.raw);
  return transact(database.db, async (tx) => {
    await migrate(tx, levelOf(backup.head));
    await load(tx, restore, jobs);
    await migrate(tx, knownMigrations());
    const keyring = await openKeyring(tx, { setting: backup.masterKey, file: layout.masterKey }, true);
    await markStore({ blobs: restore.blobs, keyring });
    const origin = await reopen(tx, keyring);
    if (!config.masterKey) await writePrivateFile(layout.masterKey, `${backup.masterKey}\n`);
    // The folder's mark goes first: left on a whole installation, it would neither start nor be restored again.
    await rm(layout.restoring);
    await syncFolder(config.dataDir);
    await unmark(tx);
    return origin;
  });
}

async function run(config: Config, path: string, onStop: OnStop) {
  const folder = claimDataFolder(config.dataDir);
  onStop(() => folder.release());
  const { layout } = folder;
  requireUnusedFolder(config, layout);
  const backup = await checkBackup(path);
  levelOf(backup.head);
  requireSameMasterKey(config, layout, backup);

  const logger = createLogger('warn');
  const blobs = await openBlobs(config, layout);
  const database = await openDatabase(config, layout, false, logger, () => Promise.resolve());
  onStop(() => database.close());
  const origin = await database.alone(async () => {
    await transact(database.db, (tx) => claimTarget(tx, blobs, layout, backup));
    await writePrivateFile(layout.restoring, '');
    return fill({ path, backup, config, layout, database, blobs });
  });
  if (!config.databaseUrl) await markOriginal(layout);
  await writePrivateFile(layout.identity, randomUUID());
  return { summary: backup.summary, origin };
}

/** Restores a backup into the empty data folder, database and store that the settings name. */
export async function restoreBackup(config: Config, path: string) {
  const { stop, ...restored } = await stoppable((onStop) => run(config, path, onStop));
  await stop();
  return restored;
}
