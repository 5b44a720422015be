import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { MAX_READ_BYTES, readDocument, TOO_LARGE, type Reading } from '#reading';
import { withScratchFolder } from '../../../scratch';
import type { Uses } from '../../../services';
import { ensurePresent, readChecked, type SavedFile } from '../../evidence';
import { withPageCopies } from './page-copies';

export type ReadingServices = Uses<'db' | 'blobs' | 'logger' | 'capturer' | 'scratchDir'>;

type Source = Omit<SavedFile, 'sm3'>;

/** The browser decodes it, from a file, since it may be too large for memory. */
const readRecording = (services: ReadingServices, file: Source, signal: AbortSignal) =>
  withScratchFolder(services, async (folder): Promise<Reading> => {
    const path = join(folder, 'recording');
    await pipeline(readChecked(services, file), createWriteStream(path), { signal });
    const result = await services.capturer.stills({ path, signal });
    if ('problem' in result) return result;
    const { seconds, stills } = result;
    const blocks = stills.map((still, picture) => ({
      kind: 'still' as const,
      picture,
      seconds: still.seconds,
    }));
    return { copy: { blocks, pictures: stills, seconds, claims: {}, notes: [] } };
  });

export async function readFile(
  services: ReadingServices,
  file: Source,
  signal: AbortSignal,
): Promise<Reading> {
  await ensurePresent(services, file);
  if (/^(video|audio)\//.test(file.mediaType)) return readRecording(services, file, signal);
  if (file.bytes > MAX_READ_BYTES) return { problem: TOO_LARGE };
  const { name, mediaType } = file;
  const reading = await readDocument(
    { name, mediaType, content: await buffer(readChecked(services, file)) },
    signal,
  );
  return 'copy' in reading ? { copy: await withPageCopies(services, reading.copy, signal) } : reading;
}
