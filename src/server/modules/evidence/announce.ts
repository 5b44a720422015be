import { and, desc, eq, notInArray } from 'drizzle-orm';
import { truncate } from '#rules/format';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../db/database';
import type { Uses } from '../../services';
import { emitEvent, notify } from '../notifications';
import { selectBatches } from './batches/find';
import { batches, batchSteps } from './batches/tables';
import { describeBatches } from './batches/views';
import { SETTLED } from './records/status';
import { nameOf, pageOf, summarise } from './records/views';
import { attestations, type AttestationRow } from './tables';

const TEXTS = {
  complete: { zh: '“{name}”已保全。', en: '"{name}" has been preserved.' },
  toConfirm: {
    zh: '“{name}”已封存，等待您确认。',
    en: '"{name}" is sealed, and waits for you to confirm it.',
  },
  partial: {
    zh: '“{name}”已保全，但不完整：{problem}',
    en: '"{name}" has been preserved, but only in part: {problem}',
  },
  failed: { zh: '“{name}”取证失败：{problem}', en: '"{name}" could not be captured: {problem}' },
  batch: {
    zh: '批量任务“{name}”已结束：完整 {complete} 条，不完整 {partial} 条，失败 {failed} 条。',
    en: 'The batch "{name}" has finished: {complete} complete, {partial} partial, {failed} failed.',
  },
} satisfies Record<string, Text>;

function captureText(row: AttestationRow): Text {
  const isToConfirm = row.outcome === 'complete' && row.status === 'awaitingConfirmation';
  const text = TEXTS[isToConfirm ? 'toConfirm' : (row.outcome ?? 'failed')];
  return fill(text, { name: truncate(nameOf(row), 80), problem: row.warnings[0] ?? '' });
}

/** Call it after rows of the batch have ended. The lock lets exactly one of several such transactions see the end. */
export async function announceIfFinished(services: Uses<'jobs'>, tx: Tx, id: string) {
  const row = only(await selectBatches(tx).where(eq(batches.id, id)).for('no key update'));
  if (row.cancelledBy || (await tx.$count(batchSteps, eq(batchSteps.batchId, id))) > 0) return;
  const [unfinished] = await tx
    .select({ id: attestations.id })
    .from(attestations)
    .where(and(eq(attestations.batchId, id), notInArray(attestations.status, SETTLED)))
    .orderBy(desc(attestations.position))
    .limit(1);
  if (unfinished) return;
  const batch = only(await describeBatches(tx, [row]));
  const text = fill(TEXTS.batch, { name: batch.name, ...batch.progress });
  await notify(services, tx, row, { kind: 'capture', text, path: `/onlineForensics/batch/${id}` });
  await emitEvent(services, tx, row, 'batch.finished', batch);
}

const eventOf = (row: AttestationRow) => (row.sealedAt ? 'evidence.sealed' : 'evidence.failed');

/** Looks for webhooks once for each owner, and not for each row. */
export async function emitEnded(services: Uses<'jobs'>, tx: Tx, rows: AttestationRow[]) {
  const keyOf = (row: AttestationRow) => [row.platformId, row.accountId, row.actorId, eventOf(row)].join();
  for (const key of new Set(rows.map(keyOf))) {
    const alike = rows.filter((row) => keyOf(row) === key);
    await emitEvent(services, tx, only(alike), eventOf(only(alike)), ...alike.map(summarise));
  }
}

/** Tells the owners of evidence that has just been sealed or has failed. A batch's rows share one message. */
export async function announceEnded(services: Uses<'jobs'>, tx: Tx, rows: AttestationRow[]) {
  await emitEnded(services, tx, rows);
  for (const row of rows) {
    // Only what a browser obtained, which takes long enough for its owner to have left.
    if (row.device && !row.batchId && row.wantsMessage)
      await notify(services, tx, row, { kind: 'capture', text: captureText(row), path: pageOf(row) });
  }
  const batchIds = new Set(rows.flatMap(({ batchId }) => batchId ?? []));
  for (const id of [...batchIds].sort()) await announceIfFinished(services, tx, id);
}
