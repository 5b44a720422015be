import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { layoutOf } from '../../src/server/data-folder';
import { scratchFolder } from './scratch';

async function makeTemplate(template) {
  const { openPglite } = await import('../../src/server/adapters/pglite');
  const { JobQueue } = await import('../../src/server/jobs/queue');
  const draft = scratchFolder(inject('folders').run);
  const database = join(draft, 'made');
  const { raw, close } = await openPglite(database, draft, (reason) => expect.unreachable(reason));
  await JobQueue.open(raw);
  await close();
  try {
    renameSync(database, template);
  } catch (error) {
    // Another worker may have been quicker.
    if (!existsSync(template)) throw error;
  }
}

/**
 * A data folder with an empty embedded database, with its tables and queues, which is made once in a run.
 * It has no keys and no accounts, so a server's start on it is still that installation's first.
 */
export async function migratedFolder() {
  const template = join(inject('folders').run, 'database-template');
  if (!existsSync(template)) await makeTemplate(template);
  const folder = scratchFolder();
  cpSync(template, layoutOf(folder).database, { recursive: true });
  return folder;
}
