import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';
import * as z from 'zod';
import { StartupError } from '../startup-error';
import { BACKUP_FORMAT, ENTRIES, HEAD, JOB_PAGE, SUMMARY, unpackPage, type BackupSummary } from './format';
import { readTar, TarError } from './tar';

const GZIP_MARK = 0x1f8b;
const BLOB_ID = z.uuid();
/** Enough to tell that a store already holds this installation's blobs. */
const SAMPLED_BLOBS = 100;

const refuse = (path: string, reason: string) =>
  new StartupError(`${path} is damaged, cut short or not a Yinzheng backup: ${reason}.`);

/** The entries. Only when the last has been passed without an error are they known to be whole. */
export async function* readBackup(path: string) {
  const file = await open(path);
  try {
    if ((await file.read(Buffer.alloc(2), 0, 2, 0)).buffer.readUInt16BE() === GZIP_MARK)
      throw new StartupError(`${path} is compressed. Unpack it with gunzip first.`);
    let digest: string | undefined;
    for await (const { name, content, hashBefore } of readTar(file, createHash('sha256'))) {
      if (digest) throw new TarError('something follows its digest');
      if (name === ENTRIES.digest) {
        digest = hashBefore.digest('hex');
        if ((await text(content)) !== `${digest}\n`) throw new TarError('it does not match its digest');
      }
      yield { name, content };
    }
    if (!digest) throw new TarError('it has no digest');
  } catch (error) {
    throw error instanceof TarError ? refuse(path, error.message) : error;
  } finally {
    await file.close();
  }
}

export const blobIdOf = (name: string) => BLOB_ID.parse(name.slice(ENTRIES.blobs.length));

/** Reads the whole file and changes nothing. Returns what a restore needs to know in advance. */
export async function checkBackup(path: string) {
  const small = new Map<string, string>();
  const queues = new Set<string>();
  const someBlobs: string[] = [];
  // Damage explains any other fault, so those wait until the digest has been seen.
  let fault: string | undefined;
  for await (const { name, content } of readBackup(path)) {
    try {
      if (name.startsWith(ENTRIES.blobs)) {
        const id = blobIdOf(name);
        if (someBlobs.length < SAMPLED_BLOBS) someBlobs.push(id);
      } else if (name.startsWith(ENTRIES.jobs)) {
        for (const job of JOB_PAGE.parse(await unpackPage(await buffer(content)))) queues.add(job.name);
      } else if (!name.startsWith(ENTRIES.rows)) small.set(name, await text(content));
    } catch {
      fault ??= name;
    }
  }

  function parse<Shape>(name: string, shape: z.ZodType<Shape>) {
    try {
      return shape.parse(JSON.parse(small.get(name) ?? ''));
    } catch {
      throw refuse(path, `${name} cannot be read`);
    }
  }
  const { format } = parse(ENTRIES.head, z.object({ format: z.string() }));
  if (format !== BACKUP_FORMAT)
    throw new StartupError(`${path} has the format ${format}, which needs a later release of Yinzheng.`);
  const masterKey = small.get(ENTRIES.masterKey)?.trim() ?? '';
  if (!/^[0-9a-f]{64}$/.test(masterKey)) fault ??= ENTRIES.masterKey;
  if (fault) throw refuse(path, `${fault} cannot be read`);
  const head = parse(ENTRIES.head, HEAD);
  const { version, createdAt } = head;
  const summary: BackupSummary = { ...parse(ENTRIES.summary, SUMMARY), version, createdAt };
  return { head, summary, masterKey, queues, someBlobs, digest: small.get(ENTRIES.digest) };
}

export type CheckedBackup = Awaited<ReturnType<typeof checkBackup>>;
