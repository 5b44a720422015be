import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Attestation } from '#generated/types';
import { idsOf, type Db } from '../../../db/database';
import { passages } from '../tables';
import type { Search } from './search';

const [BEFORE, AFTER] = [30, 70];

/** One line, without half a character at either end. */
const tidy = (text: string) => text.replace(/\s+/g, ' ').replace(/\p{Cs}/gu, '');

/** Adds to each record the first passage that has the search's words. Its content comes before its notes. */
export async function withHits(db: Db, search: Search, list: Attestation[]): Promise<Attestation[]> {
  const { foldText } = await import('#matching');
  const { attestationId, position, fileId, text, folded } = passages;
  // Deleted evidence shows no content.
  const ids = idsOf(list.filter(({ purgeAt }) => !purgeAt));
  const found = await db
    .selectDistinctOn([attestationId], { attestationId, fileId, text })
    .from(passages)
    .where(and(inArray(attestationId, ids), search.isOpen, sql`strpos(${folded}, ${search.folded}) > 0`))
    .orderBy(attestationId, eq(position, 0), position);
  const has = (shown: string) => foldText(shown).folded.includes(search.folded);

  return list.map((row) => {
    const passage = found.find((one) => one.attestationId === row.id);
    if (!passage || (!passage.fileId && [row.name, row.no].some(has))) return row;
    const { folded: whole, offsets } = foldText(passage.text);
    const at = whole.indexOf(search.folded);
    const [start = 0, last = 0] = [offsets[at], offsets[at + search.folded.length - 1]];
    const end = last + String.fromCodePoint(passage.text.codePointAt(last) ?? 0).length;
    const hit = {
      before: tidy(passage.text.slice(Math.max(0, start - BEFORE), start)),
      match: passage.text.slice(start, end),
      after: tidy(passage.text.slice(end, end + AFTER)),
      fileId: passage.fileId ?? undefined,
    };
    return { ...row, hit };
  });
}
