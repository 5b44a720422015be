// After sealing, each record's files get their reading copies, and their text enters the search index.
// The newest come first, so the evidence of an earlier release never holds up today's.
import { text as readText } from 'node:stream/consumers';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { StoredFile } from '#generated/types';
import { transact } from '../../db/database';
import type { JobHandler } from '../../jobs/registry';
import { attestations, evidenceFiles, lockAttestation, summaryColumns, type SummaryRow } from '../evidence';
import { findCopy } from './copies/handlers';
import { hasCopy, isWaiting, makeCopy } from './copies/make';
import type { ReadingServices } from './copies/read-file';
import { indexTexts, MAX_CHARACTERS, type FileText } from './search/index-texts';
import { readingCopies, type CopyContent } from './tables';

/** One run ends after this long and queues the next, so that none meets the jobs' time limit. */
const RUN_MS = 60_000;
/** UTF-8 takes up to three for a Chinese character. */
const MAX_TEXT_BYTES = 3 * MAX_CHARACTERS;

const { isRead, purgedAt, sealedAt, bytes } = attestations;

/** Written as the partial index is. */
const isDue = sql`not ${isRead} and ${purgedAt} is null and ${sealedAt} is not null and ${bytes} is not null`;

const isPageText = ({ role, mediaType }: StoredFile) =>
  (role === 'text' || role === 'linked') && mediaType.startsWith('text/plain');

/** A lost file has no text to find. The scrub reports it. */
async function pageText({ blobs }: ReadingServices, file: StoredFile) {
  if (file.bytes === 0 || (await blobs.size(file.id)) !== file.bytes) return '';
  return readText(blobs.read(file.id, { start: 0, end: Math.min(file.bytes, MAX_TEXT_BYTES) - 1 }));
}

const textOfCopy = ({ claims, blocks }: CopyContent) =>
  [
    ...Object.values(claims),
    ...blocks.flatMap(({ text, rows }) => rows?.map((cells) => cells.join('\t')) ?? text ?? []),
  ].join('\n');

async function readRecord(services: ReadingServices, row: SummaryRow, signal: AbortSignal) {
  const { db } = services;
  const sealed = await evidenceFiles(db, row.id);
  const texts: FileText[] = [];
  let { thumbnailId } = row;
  for (const file of sealed) {
    const { id: fileId } = file;
    if (isPageText(file)) texts.push({ fileId, text: await pageText(services, file) });
    if (!hasCopy(file)) continue;
    await db
      .insert(readingCopies)
      .values({ fileId, attestationId: row.id, sourceId: fileId })
      .onConflictDoNothing();
    const before = await findCopy(db, fileId);
    if (before && !before.content && !before.problem)
      thumbnailId = (await makeCopy(services, row, before, !thumbnailId, signal)) ?? thumbnailId;
    const { content } = (await findCopy(db, fileId)) ?? {};
    if (content) texts.push({ fileId, text: textOfCopy(content).slice(0, MAX_CHARACTERS) });
  }
  await indexTexts(db, row, texts, signal);
  await transact(db, async (tx) => {
    await lockAttestation(tx, row.id);
    // A user may have attached a copy meanwhile.
    if ((await tx.$count(readingCopies, and(eq(readingCopies.attestationId, row.id), isWaiting))) === 0)
      await tx.update(attestations).set({ isRead: true }).where(eq(attestations.id, row.id));
  });
}

export function readEvidenceJob(services: ReadingServices): JobHandler<object> {
  const newest = () =>
    services.db.select(summaryColumns).from(attestations).where(isDue).orderBy(desc(sealedAt)).limit(1);
  return {
    findDue: async () => (await newest()).map(() => ({})),
    async run(_payload, { signal }) {
      for (const endsAt = Date.now() + RUN_MS; Date.now() < endsAt; signal.throwIfAborted()) {
        const [row] = await newest();
        if (!row) return undefined;
        await readRecord(services, row, signal);
      }
      return new Date();
    },
  };
}
