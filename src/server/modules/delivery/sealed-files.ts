// Reading what a record's manifest lists.
import { json } from 'node:stream/consumers';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import {
  ensurePresent,
  EVIDENCE_ERRORS,
  evidenceFiles,
  manifestOf,
  readChecked,
  type SealedRow,
} from '../evidence';

/** The manifest decides what a record holds. The database only says where each blob is. */
export async function manifestFiles({ db }: Uses<'db'>, row: SealedRow) {
  const stored = await evidenceFiles(db, row.id);
  return manifestOf(row).files.map((listed, position) => {
    const id = stored[position]?.id;
    if (!id) throw new ApiError(EVIDENCE_ERRORS.fileDamaged, { name: listed.name });
    return { ...listed, id };
  });
}

/** Fails if one of them is lost. */
export async function sealedFiles(services: Uses<'db' | 'blobs'>, row: SealedRow) {
  const files = await manifestFiles(services, row);
  await Promise.all(files.map((file) => ensurePresent(services, file)));
  return files;
}

/** Fails unless the file still has its sealed digest. */
export async function readSealedJson<Content>(
  services: Uses<'blobs' | 'logger'>,
  file: Parameters<typeof readChecked>[1] | undefined,
) {
  if (!file) return undefined;
  await ensurePresent(services, file);
  return (await json(readChecked(services, file))) as Content;
}
