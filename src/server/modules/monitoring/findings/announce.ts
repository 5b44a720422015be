import { and, eq, inArray, not } from 'drizzle-orm';
import type { Finding } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { isRunning } from '#rules/progress';
import { fill, inEachLocale, type Text } from '#rules/text';
import { only, transact } from '../../../db/database';
import type { Uses } from '../../../services';
import { fromNow, MINUTE } from '../../../time';
import { recipientFor, viewerOf } from '../../accounts';
import { emitForEachViewer, notify } from '../../notifications';
import { findings, monitors, type MonitorRow } from '../tables';
import { describeFindings } from './views';

/** The message waits this long at most for its run to end and its evidence to be sealed. */
const PATIENCE_MS = 10 * MINUTE;
const RECHECK_MS = 2000;
const AT_ONCE = 500;

const TEXTS = {
  change: { zh: '监测“{name}”发现网页有变化。', en: 'The monitor "{name}" found that the page has changed.' },
  takeDown: {
    zh: '监测“{name}”发现网页或所监测的部分已被撤下。',
    en: 'The monitor "{name}" found that the page, or the watched part, was taken down.',
  },
  comeback: { zh: '监测“{name}”发现网页已恢复。', en: 'The monitor "{name}" found that the page is back.' },
  copy: {
    zh: '监测“{name}”发现疑似副本 {count} 处。',
    en: 'The monitor "{name}" found likely copies: {count}.',
  },
  sealed: { zh: '已保全 {sealed} 项。', en: 'Preserved: {sealed}.' },
  unsealed: { zh: '尚未保全 {unsealed} 项。{problem}', en: 'Not preserved: {unsealed}. {problem}' },
} satisfies Record<string, Text>;

function textOf({ name }: MonitorRow, list: Finding[]): Text {
  const sealed = list.filter(({ evidence }) => evidence?.sealedAt).length;
  const unsealed = list.length - sealed;
  const [problem] = list.flatMap(
    ({ problem, evidence }) => problem ?? (evidence?.status === 'failed' ? evidence.warnings : []),
  );
  const parts = [
    TEXTS[only(list).kind],
    ...(sealed ? [TEXTS.sealed] : []),
    ...(unsealed ? [TEXTS.unsealed] : []),
  ];
  const words = inEachLocale((locale) => parts.map((part) => part[locale]).join(' '));
  return fill(words, { name, count: list.length, sealed, unsealed, problem: problem ?? '' });
}

/** One message for what a run found, and a webhook event for each finding. */
export const announceFindings = (services: Uses<'db' | 'jobs'>, id: string) =>
  transact(services.db, async (tx) => {
    const [monitor] = await tx.select().from(monitors).where(eq(monitors.id, id)).for('no key update');
    const rows = await tx
      .select()
      .from(findings)
      .where(and(eq(findings.monitorId, id), not(findings.isAnnounced)))
      .orderBy(findings.foundAt)
      .limit(AT_ONCE);
    const [oldest] = rows;
    if (!monitor || !oldest) return;
    const ofRun = rows.filter(({ runId }) => runId === oldest.runId);
    const list = await describeFindings(tx, viewerOf(await recipientFor(tx, monitor)), ofRun);
    const isSealing = list.some(({ evidence }) => evidence && isRunning(evidence));
    const isEarly = (isSealing || monitor.runId === oldest.runId) && oldest.foundAt > fromNow(-PATIENCE_MS);
    if (isEarly || list.length < rows.length || rows.length === AT_ONCE)
      await services.jobs.enqueue(tx, 'announce-findings', [{ id }], fromNow(RECHECK_MS));
    if (isEarly) return;
    await tx
      .update(findings)
      .set({ isAnnounced: true })
      .where(
        inArray(
          findings.id,
          list.map((finding) => finding.id),
        ),
      );
    await notify(services, tx, monitor, {
      kind: 'monitoring',
      text: textOf(monitor, list),
      path: linkTo(PAGES.monitor, monitor),
    });
    await emitForEachViewer(services, tx, monitor, 'monitor.found', (viewer) =>
      describeFindings(tx, viewer, ofRun),
    );
  });
