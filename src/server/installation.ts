import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { Logger } from 'pino';
import { reopenIfCopy } from './backup/copies';
import { refuseUnfinishedFolder } from './backup/unfinished';
import type { Config } from './config';
import { claimDataFolder } from './data-folder';
import { writePrivateFile } from './durable-files';
import { openKeyring } from './keyring';
import { ensureOperator } from './modules/accounts';
import { ensureLog, logs } from './modules/log';
import { ensureDefaultPlatform } from './modules/platforms';
import type { OnStop } from './stoppable';
import { openBlobs, openDatabase } from './storage';
import { markStore, requireOwnStore } from './store-marker';

/** Claims the data folder, and opens the database, the keys and the blobs. An empty database is set up. */
export async function openInstallation(config: Config, logger: Logger, onStop: OnStop) {
  const folder = claimDataFolder(config.dataDir);
  onStop(() => folder.release());
  const { layout, wasSetUp } = folder;
  refuseUnfinishedFolder(layout);
  const database = await openDatabase(config, layout, wasSetUp, logger);
  onStop(() => database.close());
  const { db } = database;

  const { keyring, operator, blobs } = await database.alone(async () => {
    const keyring = await openKeyring(db, { setting: config.masterKey, file: layout.masterKey }, wasSetUp);
    if (!wasSetUp) await writePrivateFile(layout.identity, randomUUID());
    const blobs = await openBlobs(config, layout);
    // The log comes last, so a first start that was cut short is still a first start.
    await ((await db.$count(logs)) === 0 ? markStore : requireOwnStore)({ blobs, keyring, config });
    await ensureLog({ db, keyring });
    await ensureDefaultPlatform({ db, config });
    return { keyring, blobs, operator: await ensureOperator(db) };
  });
  const newOrigin = config.databaseUrl
    ? undefined
    : await reopenIfCopy({ db, keyring, logger }, layout, onStop);
  const workerId = await readFile(layout.identity, 'utf8');
  return { folder, database, db, keyring, operator, workerId, blobs, newOrigin };
}
