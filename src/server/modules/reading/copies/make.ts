import { Readable } from 'node:stream';
import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import type { CopyBlock, StoredFile } from '#generated/types';
import type { Copy, Reading } from '#reading';
import type { Text } from '#rules/text';
import { idsOf, only, transact } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import { isOutage } from '../../../outage';
import { isDiskFull } from '../../../services';
import { attestations, files, storeFiles, THUMBNAIL, thumbnailOf, type SummaryRow } from '../../evidence';
import { readingCopies, type CopyContent, type CopyRow } from '../tables';
import { readFile, type ReadingServices } from './read-file';

const MOST_CRASHES = 2;
const PAGE_COPY = { name: 'copy.html', mediaType: 'text/html' };

const FAILED = {
  zh: '平台读取这个文件时出错。原件不受影响。',
  en: 'The platform failed while it read this file. The original is unharmed.',
} satisfies Text;

export const hasCopy = ({ role }: { role: StoredFile['role'] | null }) =>
  role === 'original' || role === 'download' || role === 'video';

export const isWaiting = and(isNull(readingCopies.content), isNull(readingCopies.problem));

/** The pictures and the thumbnail expire unless the copy is saved. */
async function storeCopy(services: ReadingServices, row: SummaryRow, copy: Copy, wantsThumbnail: boolean) {
  const { blocks, pictures, ...facts } = copy;
  const given = pictures.map((picture, at) => ({
    ...picture,
    name: `copy-${at + 1}.webp`,
    mediaType: 'image/webp',
  }));
  const store = <File extends { name: string; mediaType: string; content: Uint8Array }>(list: File[]) =>
    list.length > 0 ? storeFiles(services, row, list, ({ content }) => Readable.from([content])) : [];
  const stored = await store(given);
  const pages = await store(
    blocks.flatMap((block) =>
      block.kind === 'webPage' && block.html ? { ...PAGE_COPY, content: block.html, block } : [],
    ),
  );
  const first = wantsThumbnail ? pictures[0] : undefined;
  const [thumbnail] = await store(first ? [{ ...THUMBNAIL, content: await thumbnailOf(first.content) }] : []);
  const content: CopyContent = {
    ...facts,
    blocks: blocks.map((block): CopyBlock => {
      if (block.kind === 'webPage')
        return {
          kind: 'webPage',
          text: block.text,
          pageCopyId: pages.find((page) => page.block === block)?.id,
        };
      const { picture, ...rest } = { picture: undefined, ...block };
      const file = picture === undefined ? undefined : stored[picture];
      return { ...rest, picture: file && { id: file.id, width: file.width, height: file.height } };
    }),
  };
  const fileIds = idsOf([...stored, ...pages, ...(thumbnail ? [thumbnail] : [])]);
  return { content, thumbnailId: thumbnail?.id, fileIds, pageIds: idsOf(pages) };
}

/** A fault of one file becomes its problem, so that it holds up no other. Only a fault of the platform is thrown. */
async function attempt(
  services: ReadingServices,
  { sourceId, fileId, crashes }: CopyRow,
  signal: AbortSignal,
): Promise<Reading> {
  const { db, logger } = services;
  if (crashes >= MOST_CRASHES) return { problem: FAILED };
  const count = (change: number) =>
    db
      .update(readingCopies)
      .set({ crashes: sql`${readingCopies.crashes} + ${change}` })
      .where(eq(readingCopies.fileId, fileId));
  const { bytes, sha256, ...source } = only(await db.select().from(files).where(eq(files.id, sourceId)));
  await count(1);
  try {
    return await readFile(services, { ...source, bytes: bytes ?? 0, sha256: sha256 ?? '' }, signal);
  } catch (error) {
    if (signal.aborted || isOutage(error) || isDiskFull(error)) {
      await count(-1);
      throw error;
    }
    if (error instanceof ApiError) return { problem: error.text };
    logger.error({ err: error, file: sourceId }, 'A reading copy could not be made');
    return { problem: FAILED };
  }
}

/** Reads a waiting copy's source, and saves the result unless the copy or its record has changed meanwhile. */
export async function makeCopy(
  services: ReadingServices,
  row: SummaryRow,
  waiting: CopyRow,
  wantsThumbnail: boolean,
  signal: AbortSignal,
) {
  const reading = await attempt(services, waiting, signal);
  // A thumbnail cannot be marked, so it is never made of a copy that a user gave.
  const made =
    'copy' in reading
      ? await storeCopy(services, row, reading.copy, wantsThumbnail && !waiting.attached)
      : undefined;
  await transact(services.db, async (tx) => {
    const thisRecord = and(eq(attestations.id, row.id), isNull(attestations.purgedAt));
    if (
      (await tx.select({ id: attestations.id }).from(attestations).where(thisRecord).for('no key update'))
        .length === 0
    )
      return;
    const saved = await tx
      .update(readingCopies)
      .set('problem' in reading ? { problem: reading.problem } : { content: made?.content })
      .where(
        and(
          eq(readingCopies.fileId, waiting.fileId),
          eq(readingCopies.sourceId, waiting.sourceId),
          isWaiting,
        ),
      )
      .returning({ id: readingCopies.fileId });
    if (!made || saved.length === 0) return;
    await tx
      .update(files)
      .set({ attestationId: row.id, expiresAt: null })
      .where(inArray(files.id, made.fileIds));
    // The role lets it be shown in place. It has no position, since it is not in the manifest.
    await tx.update(files).set({ role: 'copy' }).where(inArray(files.id, made.pageIds));
    if (made.thumbnailId)
      await tx.update(attestations).set({ thumbnailId: made.thumbnailId }).where(thisRecord);
  });
  return made?.thumbnailId;
}
