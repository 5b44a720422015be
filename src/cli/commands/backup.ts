import { randomBytes } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { access, constants, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { makeBackup } from '#generated/sdk/index';
import { countOf } from '#rules/text';
import {
  checkBackup,
  errorCode,
  readConfig,
  renameDurably,
  reopenInPlace,
  restoreBackup,
  type BackupSummary,
} from '../../server';
import { withFile } from '../files';
import { installedConfig, withInstallation } from '../connection';
import { CommandError, print, setExitCode, printToStderr, WRONG_USAGE } from '../output';

interface Options {
  data?: string;
}

/** The work was done, but the installation had already lost something. */
const EXIT_FILES_LOST = 3;

function report(lead: string, { createdAt, version, rows, jobs, blobs, missing, damaged }: BackupSummary) {
  const contents = `${countOf(rows, 'row')}, ${countOf(jobs, 'job')} and ${countOf(blobs, 'file')}`;
  print(`${lead}: ${contents}, as of ${createdAt} (Yinzheng ${version}).`);
  for (const id of missing)
    printToStderr(`The file ${id} was missing from the store, so it is not in the backup.`);
  for (const id of damaged)
    printToStderr(`The file ${id} did not match its digest. The backup has it as it was found.`);
  if (missing.length + damaged.length > 0) setExitCode(EXIT_FILES_LOST);
}

function refuseExisting(file: string) {
  if (existsSync(file))
    throw new CommandError(`${file} exists. A backup never replaces a file.`, WRONG_USAGE);
}

/** The file gets its name only once it has been read back whole. */
export async function backup(file: string, { data }: Options) {
  refuseExisting(file);
  await access(dirname(file), constants.W_OK).catch(() => {
    throw new CommandError(`The folder ${dirname(file)} does not exist, or cannot be written.`, WRONG_USAGE);
  });
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await withInstallation(data, async (client) => {
      const reply = await makeBackup({ client, parseAs: 'stream' });
      const sink = createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true });
      await pipeline(reply.data as unknown as AsyncIterable<Uint8Array>, sink).catch((error: unknown) => {
        if (errorCode(error) === 'ENOSPC') throw new CommandError(`The disk of ${file} is full.`);
        if (error instanceof CommandError)
          throw new CommandError(`No backup was made. ${error.message} The server's log says why.`);
        throw error;
      });
    });
    const { summary } = await checkBackup(draft);
    refuseExisting(file);
    await renameDurably(draft, file);
    report(`Saved ${file}`, summary);
    printToStderr('It holds the master key and is not encrypted. Keep it as safe as the server.');
  } finally {
    await rm(draft, { force: true });
  }
}

const announce = (origin: string) =>
  print(
    `The log continues under a new origin, ${origin}. Publish the new trust file, from \`yinzheng trust\`, and give any witnesses the new log key.`,
  );

export async function restore(file: string, { data, check }: Options & { check?: boolean }) {
  await withFile(file, () => Promise.resolve());
  if (check) return report('The backup is whole', (await checkBackup(file)).summary);
  const { summary, origin } = await restoreBackup(readConfig({ YINZHENG_DATA: data }), file);
  report('Restored', summary);
  announce(origin);
}

export async function reopen({ data }: Options) {
  announce(await reopenInPlace(installedConfig(data)));
}
