import { createReadStream } from 'node:fs';
import type { CaptureResult, Extracted } from '#capture';
import { plainLine, truncate } from '#rules/format';
import type { Uses } from '../../services';
import { MAX_NAME_LENGTH, storeFiles, THUMBNAIL, type AttestationRow, type Obtained } from '../evidence';

const MAX_FIELD_LENGTH = 2000;

// File names and extracted fields quote the site, which may send anything.
const tidyLine = (text: string, length: number) =>
  truncate(plainLine(text.replace(/\s+/g, ' ').trim()), length);

const tidyExtracted = (extracted: Extracted): Extracted =>
  Object.fromEntries(
    Object.entries(extracted).map(([key, value]: [string, unknown]) => [
      key,
      typeof value === 'string' ? tidyLine(value, MAX_FIELD_LENGTH) : value,
    ]),
  );

/** A file's name in the package, and in a bundle's captions, says when it is not of the untouched page. */
function stemOf({ pictures = [] }: CaptureResult, name: string, role: string) {
  if (role === 'ownVisit') return /^own-visit-[a-z]+/.exec(name)?.[0];
  if (role === 'linked') return /^[a-z]+(-\d+)?-[a-z]+/.exec(name)?.[0];
  const state = pictures.find(({ file }) => file === name)?.state ?? /^opened-0*(\d+)/.exec(name)?.[1];
  return state ? `opened-${state}-${role}` : undefined;
}

/** Moves what the browser wrote into the blob store, and describes it for `completeAttestation`. */
export async function storeCaptureResult(
  services: Uses<'db' | 'blobs'>,
  row: AttestationRow,
  result: CaptureResult,
): Promise<Obtained> {
  const evidence = result.files.map(({ name, originalName = '', ...file }) => ({
    ...file,
    name: tidyLine(originalName, MAX_NAME_LENGTH) || name,
    stem: stemOf(result, name, file.role),
  }));
  const picture = result.thumbnail ? [{ ...THUMBNAIL, role: undefined, location: result.thumbnail }] : [];
  const stored = await storeFiles(services, row, [...evidence, ...picture], ({ location }) =>
    createReadStream(location),
  );

  const { startedAt, finishedAt, outcome, warnings, finalUrl, httpStatus, page } = result;
  return {
    source: {
      method: row.method,
      // Only the link. The text that it was pasted in may hold anything, and a manifest is handed out for good.
      url: row.source ?? undefined,
      device: row.device ?? undefined,
      finalUrl,
      httpStatus,
      page,
      title: tidyLine(result.title ?? '', MAX_NAME_LENGTH) || undefined,
    },
    ...{ startedAt, finishedAt, outcome, warnings },
    files: stored.flatMap(({ role, ...file }) => (role ? { ...file, role } : [])),
    thumbnailId: stored.find(({ role }) => !role)?.id,
    extracted: result.extracted && tidyExtracted(result.extracted),
  };
}
