import { createHash, type Hash } from 'node:crypto';
import { layoutOf } from '../data-folder';
import { loadMasterKey } from '../keyring';
import type { BlobStore, Uses } from '../services';
import { ENTRIES, unpackPage, type Summary } from './format';
import type { BlobRow } from './snapshot';
import { spooledSnapshot } from './spool';
import { TAR_END, tarEntry, type Chunks } from './tar';

export type BackupServices = Uses<'db' | 'blobs' | 'config' | 'scratchDir'>;

function smallEntry(name: string, content: Buffer | string) {
  const bytes = Buffer.from(content);
  return tarEntry(name, bytes.length, [bytes]);
}

async function* hashing(chunks: Chunks, hash: Hash) {
  for await (const chunk of chunks) {
    hash.update(chunk);
    if (chunk.length > 0) yield chunk;
  }
}

/** One lost file must not cost the backup of all the others, so it is noted and passed over. */
async function* blobEntry(blobs: BlobStore, { id, sha256, isKept }: BlobRow, summary: Summary) {
  const bytes = await blobs.size(id);
  if (bytes === undefined) {
    if (isKept) summary.missing.push(id);
    return;
  }
  const hash = createHash('sha256');
  async function* content() {
    yield* hashing(blobs.read(id), hash);
  }
  yield* tarEntry(ENTRIES.blobs + id, bytes, content());
  summary.blobs++;
  if (sha256 !== null && sha256 !== hash.digest('hex')) summary.damaged.push(id);
}

async function* entries(services: BackupServices) {
  const { config, blobs } = services;
  const masterKey = await loadMasterKey(
    { setting: config.masterKey, file: layoutOf(config.dataDir).masterKey },
    false,
  );
  const summary: Summary = { rows: 0, jobs: 0, blobs: 0, missing: [], damaged: [] };
  let pages = 0;
  for await (const { kind, content, count } of spooledSnapshot(services)) {
    if (kind === 'head') {
      yield* smallEntry(ENTRIES.head, content);
      yield* smallEntry(ENTRIES.masterKey, `${masterKey.toString('hex')}\n`);
    } else if (kind === 'blobs') {
      // Blobs never change, so they can be read after the snapshot.
      for (const blob of (await unpackPage(content)) as BlobRow[]) yield* blobEntry(blobs, blob, summary);
    } else {
      summary[kind] += count;
      yield* smallEntry(`${ENTRIES[kind]}${String(++pages).padStart(8, '0')}.json.gz`, content);
    }
  }
  yield* smallEntry(ENTRIES.summary, JSON.stringify(summary, null, 2));
}

/** The bytes of a backup. */
export async function* writeBackup(services: BackupServices) {
  const hash = createHash('sha256');
  yield* hashing(entries(services), hash);
  yield* smallEntry(ENTRIES.digest, `${hash.digest('hex')}\n`);
  yield TAR_END;
}
