// A restore never writes over anything but its own unfinished work.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Config } from '../config';
import type { DataLayout } from '../data-folder';
import type { Tx } from '../db/database';
import type { BlobStore } from '../services';
import { StartupError } from '../startup-error';
import { hasTables } from './catalogue';
import type { CheckedBackup } from './read';
import { isMarked, mark } from './unfinished';

const notEmpty = (what: string, remedy: string) =>
  new StartupError(`${what}. A restore needs an empty target: ${remedy}. Nothing was restored.`);

export function requireUnusedFolder({ dataDir }: Config, layout: DataLayout) {
  if (existsSync(layout.identity))
    throw notEmpty(`The data folder ${dataDir} holds an installation`, 'name a new folder with --data');
}

export function requireSameMasterKey(config: Config, layout: DataLayout, { masterKey }: CheckedBackup) {
  if (config.masterKey && config.masterKey.toLowerCase() !== masterKey)
    throw new StartupError("YINZHENG_MASTER_KEY is not this backup's master key. Unset it, or correct it.");
  if (existsSync(layout.masterKey) && readFileSync(layout.masterKey, 'utf8').trim() !== masterKey)
    throw notEmpty(`${layout.masterKey} is another master key`, 'name a new folder with --data');
}

/** Two installations in one store would remove each other's blobs. */
async function requireEmptyStore(blobs: BlobStore, layout: DataLayout, { someBlobs }: CheckedBackup) {
  if (existsSync(layout.blobs) && readdirSync(layout.blobs).length > 0)
    throw notEmpty(`${layout.blobs} holds files`, 'name a new folder with --data');
  for (const id of someBlobs) {
    if ((await blobs.size(id)) !== undefined)
      throw notEmpty("The store already holds this backup's files", 'set another YINZHENG_S3_PREFIX');
  }
}

/** Marks the database as this restore's, if it and the store are empty. */
export async function claimTarget(tx: Tx, blobs: BlobStore, layout: DataLayout, backup: CheckedBackup) {
  if (await isMarked(tx)) return;
  if (await hasTables(tx)) throw notEmpty('The database has tables', 'create a new database');
  await requireEmptyStore(blobs, layout, backup);
  await mark(tx);
}
