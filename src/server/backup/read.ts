import { createHash } from 'node:crypto';
import { open, type FileHandle } from 'node:fs/promises';
import { buffer, text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { extract } from 'tar-stream';
import * as z from 'zod';
import { StartupError } from '../startup-error';
import { BACKUP_FORMAT, ENTRIES, HEAD, JOB_PAGE, SUMMARY, unpackPage, type BackupSummary } from './format';

const GZIP_MARK = 0x1f8b;
const CHUNK_BYTES = 1024 * 1024;
const TAR_BLOCK = 512;
/** The digest's header and content, and the two empty blocks that end a tar file. */
const TAIL_BYTES = 4 * TAR_BLOCK;
const BLOB_ID = z.uuid();
/** Enough to tell that a store already holds this installation's blobs. */
const SAMPLED_BLOBS = 100;

const refuse = (path: string, reason: string) =>
  new StartupError(`${path} is damaged, cut short or not a Yinzheng backup: ${reason}.`);

/** The file's bytes. Before the last of them, it throws unless the digest there matches all the others. */
async function* checkedBytes(file: FileHandle) {
  const start = (await file.stat()).size - TAIL_BYTES;
  if (start <= 0) throw new Error('it ends early');
  const hash = createHash('sha256');
  for await (const chunk of file.createReadStream({
    start: 0,
    end: start - 1,
    autoClose: false,
    highWaterMark: CHUNK_BYTES,
  })) {
    hash.update(chunk as Buffer);
    yield chunk as Buffer;
  }
  const { buffer: tail } = await file.read(Buffer.alloc(TAIL_BYTES), 0, TAIL_BYTES, start);
  if (tail.toString('latin1', TAR_BLOCK) !== `${hash.digest('hex')}\n`.padEnd(TAIL_BYTES - TAR_BLOCK, '\0'))
    throw new Error('it does not match its digest');
  yield tail;
}

/** The entries. They are known to be whole only when the loop over them has ended without an error. */
export async function* readBackup(path: string) {
  const file = await open(path);
  try {
    if ((await file.read(Buffer.alloc(2), 0, 2, 0)).buffer.readUInt16BE() === GZIP_MARK)
      throw new StartupError(`${path} is compressed. Unpack it with gunzip first.`);
    const tar = extract();
    // The loop below gets the same error.
    pipeline(checkedBytes(file), tar).catch(() => undefined);
    for await (const content of tar) {
      yield { name: content.header.name, content: content as AsyncIterable<Uint8Array> };
      content.resume();
    }
  } catch (error) {
    const isDamage = error instanceof Error && !(error instanceof StartupError) && !('syscall' in error);
    throw isDamage ? refuse(path, error.message.replace(/\..*/, '')) : error;
  } finally {
    await file.close();
  }
}

export const blobIdOf = (name: string) => BLOB_ID.parse(name.slice(ENTRIES.blobs.length));

/** Reads the whole file and changes nothing. Returns what a restore needs to know in advance. */
export async function checkBackup(path: string) {
  const small = new Map<string, string>();
  const someBlobs: string[] = [];
  // Damage explains any other fault, so those wait until the digest has been seen.
  let fault: string | undefined;
  for await (const { name, content } of readBackup(path)) {
    try {
      if (name.startsWith(ENTRIES.blobs)) {
        const id = blobIdOf(name);
        if (someBlobs.length < SAMPLED_BLOBS) someBlobs.push(id);
      } else if (name.startsWith(ENTRIES.jobs)) {
        JOB_PAGE.parse(await unpackPage(await buffer(content)));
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
  return { head, summary, masterKey, someBlobs, digest: small.get(ENTRIES.digest) };
}

export type CheckedBackup = Awaited<ReturnType<typeof checkBackup>>;
