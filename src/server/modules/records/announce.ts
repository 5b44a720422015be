import { and, inArray, isNotNull } from 'drizzle-orm';
import type { Attestation } from '#generated/types';
import { truncate } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../db/database';
import type { Uses } from '../../services';
import { captures, summariseCaptures } from '../captures';
import { attestations, summarise, summaryColumns, type SummaryRow } from '../evidence';
import { announceIfFinished } from '../imports';
import { emitForEachViewer, notify } from '../notifications';

const TEXTS = {
  complete: { zh: '“{name}”已保全。', en: '"{name}" has been preserved.' },
  toConfirm: {
    zh: '“{name}”已封存，等待您确认。',
    en: '"{name}" is sealed, and waits for you to confirm it.',
  },
  gone: {
    zh: '“{name}”已保全，但网站提示该内容已删除或下架。',
    en: '"{name}" has been preserved, but the site says that its content is deleted or delisted.',
  },
  partial: {
    zh: '“{name}”已保全，但不完整：{problem}',
    en: '"{name}" has been preserved, but only in part: {problem}',
  },
  failed: { zh: '“{name}”取证失败：{problem}', en: '"{name}" could not be captured: {problem}' },
} satisfies Record<string, Text>;

function messageOf({ name, status, outcome = 'failed', page, warnings }: Attestation): Text {
  const isToConfirm = outcome === 'complete' && status === 'awaitingConfirmation';
  return fill(TEXTS[isToConfirm ? 'toConfirm' : page === 'gone' ? 'gone' : outcome], {
    name: truncate(name, 80),
    problem: warnings[0] ?? '',
  });
}

const eventOf = (row: SummaryRow) => (row.sealedAt ? 'evidence.sealed' : 'evidence.failed');

/**
 * Tells the owners of records that were just sealed or have failed, by webhook and by message.
 * A batch's rows share one message, when the last of them has ended or been cancelled.
 */
export async function announceEnded(services: Uses<'jobs'>, tx: Tx, ids: string[]) {
  if (ids.length === 0) return;
  const rows = await tx.select(summaryColumns).from(attestations).where(inArray(attestations.id, ids));
  const toTell = rows.filter(({ status }) => status !== 'cancelled');
  const inBatches = await tx
    .select({ id: captures.id, batchId: captures.batchId })
    .from(captures)
    .where(and(inArray(captures.id, ids), isNotNull(captures.batchId)));

  // Webhooks are looked up once for each audience, and not for each row.
  const keyOf = (row: SummaryRow) =>
    [row.platformId, row.accountId, row.actorId, eventOf(row), ...row.caseIds].join();
  for (const key of new Set(toTell.map(keyOf))) {
    const alike = toTell.filter((row) => keyOf(row) === key);
    await emitForEachViewer(services, tx, only(alike), eventOf(only(alike)), (viewer) =>
      summariseCaptures(tx, viewer, alike),
    );
  }
  for (const row of toTell) {
    if (row.wantsMessage && !inBatches.some(({ id }) => id === row.id))
      await notify(services, tx, row, {
        kind: 'capture',
        text: messageOf(summarise(row)),
        path: linkTo(PAGES.evidence, row),
      });
  }
  // The holder follows rows in the extension one by one, and the batch does not end anew with each.
  const isFetched = (id: string) => rows.some((row) => row.id === id && row.method !== 'holderBrowser');
  const batchIds = new Set(inBatches.flatMap(({ id, batchId }) => (isFetched(id) && batchId) || []));
  for (const id of [...batchIds].sort()) await announceIfFinished(services, tx, id);
}
