import { ZodError } from 'zod';
import { parseVisit } from '#capture/holder';
import { formatSize } from '#rules/format';
import { ApiError } from '../../http/errors';
import type { Uses } from '../../services';
import type { Owner } from '../accounts';
import { concatParts, EVIDENCE_ERRORS, requireAllParts } from '../evidence';
import { HOLDER_BROWSER_ERRORS } from './errors';
import type { Arrival } from './tables';

/** The upload's parts, if they are still those that the extension named, and its checked index. */
export async function readUpload(
  services: Uses<'db' | 'blobs' | 'logger' | 'config'>,
  owner: Owner,
  id: string,
  arrival: Omit<Arrival, 'clockOffset'>,
) {
  const { indexBytes } = arrival;
  const parts = await requireAllParts(services.db, owner, id, arrival);
  const { chunks, declaredBytes = 0 } = concatParts(services, parts);
  const { maxUploadBytes } = services.config;
  if (declaredBytes > maxUploadBytes)
    throw new ApiError(EVIDENCE_ERRORS.fileTooLarge, { limit: formatSize(maxUploadBytes) });
  const head: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of chunks) {
    head.push(chunk);
    if ((bytes += chunk.length) >= indexBytes) break;
  }
  try {
    return {
      parts,
      visit: parseVisit(Buffer.concat(head).toString('utf8', 0, indexBytes), declaredBytes - indexBytes),
    };
  } catch (error) {
    if (!(error instanceof ZodError || error instanceof SyntaxError)) throw error;
    const field = error instanceof ZodError && error.issues[0]?.path.join('.');
    throw new ApiError(HOLDER_BROWSER_ERRORS.unreadable, { reason: field ? field.slice(0, 100) : 'JSON' });
  }
}
