import { desc, inArray, sql } from 'drizzle-orm';
import { idsOf, transact, type Tx } from '../../../db/database';
import type { JobHandler } from '../../../jobs/registry';
import type { Uses } from '../../../services';
import {
  attestations,
  firstStep,
  loadOfRow,
  STEP_ROWS,
  summaryColumns,
  type SummaryRow,
} from '../../evidence';
import { passages } from '../tables';

const { id, isIndexed, purgedAt, status, createdAt } = attestations;

/** Written as the partial index is. A record that still runs will change again, and is searched directly meanwhile. */
const isDue = sql`not ${isIndexed} and ${purgedAt} is null and ${status} not in ('queued', 'collecting', 'uploading')`;

function notesOf({ name, source, remark, labels, onBehalfOf, externalId, no, extracted }: SummaryRow) {
  const { platform: _site, shopPage: _shop, licence: _licence, ...readings } = extracted ?? {};
  const texts = [name, remark, ...labels, ...Object.values(readings), onBehalfOf, source, externalId, no];
  // The bar keeps a match from running on into the next of them.
  return [...new Set(texts.filter((text) => typeof text === 'string' && text))].join(' | ');
}

/** False if there were none. */
async function indexSome(tx: Tx, fold: (text: string) => string) {
  const rows = firstStep(
    await tx
      .select({ ...summaryColumns, load: loadOfRow })
      .from(attestations)
      .where(isDue)
      .orderBy(desc(createdAt))
      .limit(STEP_ROWS)
      .for('no key update', { skipLocked: true }),
  );
  if (rows.length === 0) return false;
  await tx
    .insert(passages)
    .values(
      rows.map((row) => {
        const text = notesOf(row);
        return { attestationId: row.id, position: 0, accountId: row.accountId, text, folded: fold(text) };
      }),
    )
    .onConflictDoUpdate({
      target: [passages.attestationId, passages.position],
      set: { text: sql`excluded.text`, folded: sql`excluded.folded` },
    });
  await tx
    .update(attestations)
    .set({ isIndexed: true })
    .where(inArray(id, idsOf(rows)));
  return true;
}

export const indexNotesJob = ({ db }: Uses<'db'>): JobHandler<object> => ({
  findDue: async () => (await db.select({ id }).from(attestations).where(isDue).limit(1)).map(() => ({})),
  async run(_payload, { signal }) {
    const { foldText } = await import('#matching');
    const step = (tx: Tx) => indexSome(tx, (text) => foldText(text).folded);
    while (await transact(db, step)) signal.throwIfAborted();
  },
});
