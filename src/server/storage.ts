// Opens the database and the blob store that the settings name.
import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import { openFolderBlobs } from './adapters/folder-blobs';
import type { Config } from './config';
import type { DataLayout } from './data-folder';
import type { Db } from './db/database';
import type { BlobStore } from './services';
import { StartupError } from './startup-error';

/** Ending at once is as safe as `kill -9`, and acknowledges nothing that the database may have lost. */
function exitAfterCrash(reason: string): never {
  console.error(
    `The database has stopped: ${reason}. If its disk is full, free some space. Then start Yinzheng again, and it will recover what it had acknowledged.`,
  );
  process.exit(1);
}

export async function openDatabase(
  { databaseUrl, databaseConnections }: Config,
  layout: DataLayout,
  wasSetUp: boolean,
  logger: Logger,
  prepare?: (db: Db) => Promise<void>,
) {
  if (databaseUrl)
    return (await import('./adapters/postgres')).openPostgres(
      databaseUrl,
      databaseConnections,
      logger,
      prepare,
    );
  if (wasSetUp && !existsSync(layout.database)) {
    throw new StartupError(
      `The database ${layout.database} is missing, though this data folder has been used before. Set DATABASE_URL if it used PostgreSQL, or restore the folder from a backup.`,
    );
  }
  return (await import('./adapters/pglite')).openPglite(
    layout.database,
    layout.scratch,
    exitAfterCrash,
    prepare,
  );
}

export async function openBlobs({ s3, minFreeBytes }: Config, layout: DataLayout): Promise<BlobStore> {
  if (s3) return (await import('./adapters/s3-blobs')).openS3Blobs(s3);
  return openFolderBlobs({ root: layout.blobs, scratchDir: layout.scratch, minFreeBytes });
}
