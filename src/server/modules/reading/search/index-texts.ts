import { and, eq, gt, isNull } from 'drizzle-orm';
import { transact, type Db } from '../../../db/database';
import { attestations, type SummaryRow } from '../../evidence';
import { passages } from '../tables';

/** Of one record. The rest is sealed and can be read, but is not searched. */
export const MAX_CHARACTERS = 1_000_000;
/** Short enough that indexing one holds up no request. */
const PASSAGE_LENGTH = 8000;
/** The longest search, so that none is cut in two. */
const OVERLAP = 200;

export interface FileText {
  fileId: string;
  text: string;
}

/** Each opened state of a page repeats most of the one before. */
function withoutRepeats(texts: FileText[]): FileText[] {
  const seen = new Set<string>();
  return texts.map(({ fileId, text }) => {
    const lines = text.split('\n');
    // A line beside a new one stays, so that words which run across the two are found.
    const isNew = (at: number) => !seen.has(lines[at] ?? '') && lines[at] !== undefined;
    const kept = lines.map((line, at) => ([at - 1, at, at + 1].some(isNew) ? line : '…'));
    for (const line of lines) seen.add(line);
    return { fileId, text: kept.filter((line, at) => line !== '…' || kept[at - 1] !== '…').join('\n') };
  });
}

function* piecesOf(texts: FileText[]): Generator<FileText> {
  let room = MAX_CHARACTERS;
  for (const { fileId, text: whole } of withoutRepeats(texts)) {
    const text = whole.slice(0, room);
    room -= text.length;
    for (let start = 0; start < text.length; start += PASSAGE_LENGTH) {
      const piece = text.slice(start, start + PASSAGE_LENGTH + OVERLAP).replace(/[\0\p{Cs}]/gu, '');
      if (/[\p{L}\p{N}]/u.test(piece)) yield { fileId, text: piece };
    }
  }
}

/** Replaces the indexed text of a record's files. */
export async function indexTexts(
  db: Db,
  { id, accountId }: SummaryRow,
  texts: FileText[],
  signal: AbortSignal,
) {
  const { foldText } = await import('#matching');
  await db.delete(passages).where(and(eq(passages.attestationId, id), gt(passages.position, 0)));
  let position = 0;
  for (const { fileId, text } of piecesOf(texts)) {
    signal.throwIfAborted();
    const row = {
      attestationId: id,
      position: ++position,
      accountId,
      fileId,
      text,
      folded: foldText(text).folded,
    };
    await transact(db, async (tx) => {
      // The lock keeps a purge from coming between, which would leave the text behind.
      const isKept = and(eq(attestations.id, id), isNull(attestations.purgedAt));
      const [kept] = await tx.select({ id: attestations.id }).from(attestations).where(isKept).for('share');
      if (kept) await tx.insert(passages).values(row).onConflictDoNothing();
    });
  }
}
