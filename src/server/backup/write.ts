import { createHash, type Hash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { pack, type Pack } from 'tar-stream';
import { layoutOf } from '../data-folder';
import { loadMasterKey } from '../keyring';
import type { BlobStore, Uses } from '../services';
import { ENTRIES, unpackPage, type Summary } from './format';
import type { BlobRow } from './snapshot';
import { spooledSnapshot } from './spool';

export type BackupServices = Uses<'db' | 'blobs' | 'config' | 'scratchDir'>;

const MODE = 0o600;

const addFile = (tar: Pack, name: string, content: Buffer | string) =>
  new Promise<void>((resolve, reject) => {
    tar
      .entry({ name, mode: MODE }, content, (error) => (error ? reject(error) : resolve()))
      .on('error', reject);
  });

async function* hashing(chunks: AsyncIterable<Uint8Array>, hash: Hash) {
  for await (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
}

/** One lost file must not cost the backup of all the others, so it is noted and skipped. */
async function addBlob(tar: Pack, blobs: BlobStore, { id, sha256, isKept }: BlobRow, summary: Summary) {
  const bytes = await blobs.size(id);
  if (bytes === undefined) {
    if (isKept) summary.missing.push(id);
    return;
  }
  const hash = createHash('sha256');
  await pipeline(
    hashing(blobs.read(id), hash),
    tar.entry({ name: ENTRIES.blobs + id, size: bytes, mode: MODE }),
  );
  summary.blobs++;
  if (sha256 !== null && sha256 !== hash.digest('hex')) summary.damaged.push(id);
}

async function addEntries(tar: Pack, services: BackupServices) {
  const { config, blobs } = services;
  const masterKey = await loadMasterKey(
    { setting: config.masterKey, file: layoutOf(config.dataDir).masterKey },
    false,
  );
  const summary: Summary = { rows: 0, jobs: 0, blobs: 0, missing: [], damaged: [] };
  let pages = 0;
  for await (const { kind, content, count } of spooledSnapshot(services)) {
    if (kind === 'head') {
      await addFile(tar, ENTRIES.head, content);
      await addFile(tar, ENTRIES.masterKey, `${masterKey.toString('hex')}\n`);
    } else if (kind === 'blobs') {
      // Blobs never change, so they can be read after the snapshot.
      for (const blob of (await unpackPage(content)) as BlobRow[]) await addBlob(tar, blobs, blob, summary);
    } else {
      summary[kind] += count;
      await addFile(tar, `${ENTRIES[kind]}${String(++pages).padStart(8, '0')}.json.gz`, content);
    }
  }
  await addFile(tar, ENTRIES.summary, JSON.stringify(summary, null, 2));
}

/** The bytes of a backup. */
export async function* writeBackup(services: BackupServices) {
  const hash = createHash('sha256');
  const body = pack();
  // It ends without tar's end marker, because the digest's entry is still to come.
  const adding = addEntries(body, services).then(
    () => body.push(null),
    (error: Error) => body.destroy(error),
  );
  try {
    yield* hashing(body as AsyncIterable<Uint8Array>, hash);
  } finally {
    await adding;
  }
  const tail = pack();
  tail.entry({ name: ENTRIES.digest, mode: MODE }, `${hash.digest('hex')}\n`);
  tail.finalize();
  yield* tail as AsyncIterable<Uint8Array>;
}
