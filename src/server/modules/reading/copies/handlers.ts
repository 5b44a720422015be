import { and, eq, gt, inArray, isNotNull, isNull } from 'drizzle-orm';
import type { ReadingCopy } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { Caller, Handlers } from '../../../http/call';
import { ApiError, type ErrorKind } from '../../../http/errors';
import type { Uses } from '../../../services';
import { ownedBy } from '../../accounts';
import {
  attestations,
  EVIDENCE_ERRORS,
  files,
  findUndeleted,
  lockUndeleted,
  recordViewing,
} from '../../evidence';
import { readingCopies, type CopyRow } from '../tables';
import { hasCopy } from './make';

const HAS_COPY: ErrorKind = {
  status: 409,
  code: '409316',
  zh: '只有平台读不了的文件，才能附上自己的副本。',
  en: 'You can attach a copy only to a file that the platform could not read.',
};

/** The record of a sealed file that has a reading copy. */
export async function recordOfCopy(db: Db, fileId: string): Promise<string> {
  const [file] = await db
    .select()
    .from(files)
    .where(and(eq(files.id, fileId), isNull(files.expiresAt)));
  if (!file?.attestationId || !hasCopy(file)) throw new ApiError(EVIDENCE_ERRORS.notFound);
  return file.attestationId;
}

export const findCopy = async (db: Db, fileId: string) =>
  (await db.select().from(readingCopies).where(eq(readingCopies.fileId, fileId))).at(0);

export async function describeCopy(db: Db, fileId: string): Promise<ReadingCopy> {
  const { content, problem, attached } = (await findCopy(db, fileId)) ?? {};
  return {
    status: content ? 'ready' : problem ? 'none' : 'waiting',
    ...(content ?? { blocks: [], claims: {}, notes: [] }),
    problem: problem ?? undefined,
    attached: attached ?? undefined,
  };
}

async function takeUpload(tx: Tx, caller: Caller, attestationId: string, id: string) {
  const isUntaken = and(
    isNull(files.attestationId),
    isNotNull(files.storedAt),
    gt(files.expiresAt, new Date()),
  );
  const [upload] = await tx
    .update(files)
    .set({ attestationId, expiresAt: null })
    .where(and(eq(files.id, id), ownedBy(files, caller), isUntaken))
    .returning();
  if (!upload) throw new ApiError(EVIDENCE_ERRORS.uploadGone);
  return upload;
}

export function copyHandlers({ db, jobs }: Uses<'db' | 'jobs'>) {
  /** Drops what was made of a locked record's file, and has it read anew. */
  async function restart(tx: Tx, next: Pick<CopyRow, 'fileId' | 'attestationId' | 'sourceId' | 'attached'>) {
    const before = await findCopy(tx, next.fileId);
    const madeIds =
      before?.content?.blocks.flatMap(({ picture, pageCopyId }) => picture?.id ?? pageCopyId ?? []) ?? [];
    const unused = before?.attached ? [...madeIds, before.sourceId] : madeIds;
    await tx
      .update(files)
      .set({ expiresAt: new Date() })
      .where(and(inArray(files.id, unused), isNull(files.position)));
    await tx.delete(readingCopies).where(eq(readingCopies.fileId, next.fileId));
    await tx.insert(readingCopies).values(next);
    await tx.update(attestations).set({ isRead: false }).where(eq(attestations.id, next.attestationId));
    await jobs.enqueue(tx, 'read-evidence', [{}]);
    return describeCopy(tx, next.fileId);
  }

  return {
    async getReadingCopy({ caller, path }) {
      const { id } = await findUndeleted(db, caller, { id: await recordOfCopy(db, path.id) });
      const copy = await describeCopy(db, path.id);
      if (copy.status === 'ready') await recordViewing(db, id, caller.actor);
      return copy;
    },

    attachReadingCopy: ({ caller, path: { id: fileId }, body, commit }) =>
      commit(async (tx) => {
        const { id: attestationId } = await lockUndeleted(tx, caller, await recordOfCopy(tx, fileId));
        const before = await findCopy(tx, fileId);
        if (!before?.problem && !before?.attached) throw new ApiError(HAS_COPY);
        const { id: sourceId, name } = await takeUpload(tx, caller, attestationId, body.uploadId);
        const attached = { fileName: name, actorName: caller.actor.name, at: new Date().toISOString() };
        return restart(tx, { fileId, attestationId, sourceId, attached });
      }),

    resetReadingCopy: ({ caller, path: { id: fileId }, commit }) =>
      commit(async (tx) => {
        const { id: attestationId } = await lockUndeleted(tx, caller, await recordOfCopy(tx, fileId));
        return restart(tx, { fileId, attestationId, sourceId: fileId, attached: null });
      }),
  } satisfies Partial<Handlers>;
}
