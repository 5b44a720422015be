import { and, eq, isNull } from 'drizzle-orm';
import type { Screenshot } from '#generated/types';
import { apiPath } from '#rules/pages';
import type { Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { EVIDENCE_ERRORS, evidenceFiles, files, findUndeleted } from '../evidence';

export async function screenshotsOf(db: Db, caller: Caller, id: string): Promise<Screenshot[]> {
  await findUndeleted(db, caller, { id });
  return (await evidenceFiles(db, id))
    .filter(({ role }) => role === 'screenshot')
    .map((file) => ({
      ...file,
      path: apiPath('getFile', { id: file.id }),
      thumbnailPath: apiPath('getThumbnail', { id: file.id }),
    }));
}

export async function findScreenshot(db: Db, caller: Caller, fileId: string): Promise<Screenshot> {
  const [file] = await db
    .select({ attestationId: files.attestationId })
    .from(files)
    .where(and(eq(files.id, fileId), isNull(files.expiresAt)));
  const siblings = file?.attestationId ? await screenshotsOf(db, caller, file.attestationId) : [];
  const screenshot = siblings.find(({ id }) => id === fileId);
  if (!screenshot) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return screenshot;
}
