import { and, asc, eq, gt, isNotNull, isNull } from 'drizzle-orm';
import { parseManifest, sha256Hex, toBytes } from '#proof';
import { attempt } from '#rules/attempt';
import { createDigester } from '../../../digests/digester';
import { StoreOutage } from '../../../outage';
import { isDiskFull, type BlobStore } from '../../../services';
import { errorCode } from '../../../startup-error';
import { attestations, files } from '../../evidence';
import { fault } from './faults';
import type { Stage } from './stage';

/** The system's words for one file that is lost or spoilt. Any other failure says nothing about the file. */
const SPOILT = ['ENOENT', 'EIO', 'EISDIR', 'ENOTDIR', 'EACCES', 'EBADMSG'];
const COMPARED = [
  ['bytes', 'size'],
  ['sha256', 'SHA-256'],
  ['sm3', 'SM3'],
] as const;

async function digestBlob(blobs: BlobStore, id: string, signal?: AbortSignal) {
  const digester = createDigester();
  let bytes = 0;
  try {
    for await (const chunk of blobs.read(id) as AsyncIterable<Uint8Array>) {
      signal?.throwIfAborted();
      bytes += chunk.length;
      await digester.update(chunk);
    }
  } catch (error) {
    await digester.finish();
    throw error;
  }
  return { bytes, ...(await digester.finish()) };
}

/** If the folder or the bucket itself is away, a file that cannot be found is not known to be lost. */
const requireStore = (blobs: BlobStore) =>
  blobs.ensureRoom(0).catch((cause: unknown) => {
    if (!isDiskFull(cause)) throw new StoreOutage('The store cannot be reached', { cause });
  });

export const fileStage: Stage = {
  name: 'file',
  async keysAfter(db, key, limit) {
    const { id, position } = files;
    const rows = await db
      .select({ id })
      .from(files)
      .where(and(isNotNull(position), key ? gt(id, key) : undefined))
      .orderBy(asc(id))
      .limit(limit);
    return rows.map((row) => row.id);
  },
  async check({ db, blobs }, id, signal) {
    const { no, manifest, manifestSha256 } = attestations;
    const [row] = await db
      .select({ file: files, no, manifest, manifestSha256 })
      .from(files)
      .innerJoin(attestations, eq(attestations.id, files.attestationId))
      .where(and(eq(files.id, id), isNull(files.expiresAt)));
    if (!row) return undefined;
    const sealed = toBytes(row.manifest ?? '');
    const position = row.file.position ?? 0;
    // A damaged manifest is its record's fault, and the file's row is then the best witness left.
    const listed =
      sha256Hex(sealed) === row.manifestSha256
        ? attempt(() => parseManifest(sealed).files[position])
        : undefined;
    const expected = listed ?? row.file;
    const named = { id, path: listed?.path ?? `files/${position + 1}` };
    try {
      const found = await digestBlob(blobs, id, signal);
      const which = COMPARED.filter(([name]) => found[name] !== expected[name])
        .map(([, label]) => label)
        .join(', ');
      return {
        subject: row.no,
        faults: which ? [fault('fileChanged', { ...named, which })] : [],
        counts: { files: 1, bytes: found.bytes },
      };
    } catch (error) {
      const reason = String(errorCode(error));
      if (!SPOILT.includes(reason)) throw error;
      await requireStore(blobs);
      const code = reason === 'ENOENT' ? 'fileMissing' : 'fileUnreadable';
      return { subject: row.no, faults: [fault(code, { ...named, reason })], counts: { files: 1 } };
    }
  },
};
