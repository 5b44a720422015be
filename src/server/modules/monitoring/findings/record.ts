import { and, eq, isNotNull, not, sql } from 'drizzle-orm';
import { plainLine, truncate } from '#rules/format';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { callerFor } from '../../accounts';
import { keepAttachments } from '../../attachments';
import { queueCaptures, type EvidenceRequest } from '../../evidence';
import { notify } from '../../notifications';
import { changeMonitor, monitorPathOf } from '../monitors/find';
import type { Check } from '../runs/run';
import { findings, monitorRuns, type MonitorRow } from '../tables';
import { ANNOUNCE_JOB } from './announce';

const MOST_PASSAGES = 100;
const MAX_PASSAGE_LENGTH = 5000;
/** A site that repeats a copy on every page must not empty the balance. */
const CAPTURES_A_RUN = 20;

const TEXTS = {
  tooMany: {
    zh: '一次运行最多自动保全 {limit} 项。',
    en: 'One run preserves at most {limit} findings by itself.',
  },
  inactive: { zh: '账户已停用。', en: 'The account is disabled.' },
  noBaseline: {
    zh: '监测“{name}”的网页现状未能保全：{problem}',
    en: 'The page that "{name}" watches could not be preserved as it is now: {problem}',
  },
} satisfies Record<string, Text>;

export type NewFinding = Omit<typeof findings.$inferInsert, 'monitorId' | 'runId' | 'passageCount'>;

/** The ordinary paid capture, with the monitor's name as its remark. */
export const captureFor = async (
  services: Uses<'jobs'>,
  tx: Tx,
  call: Omit<EvidenceRequest, 'body'>,
  wanted: { url: string; remark: string }[],
) =>
  queueCaptures(
    services,
    tx,
    { ...call, body: {} },
    wanted.map(({ url, remark }) => ({ source: url, remark })),
  );

/** A refusal, such as a short balance, undoes only the capture. */
async function tryToCapture(
  services: Uses<'jobs'>,
  tx: Tx,
  monitor: MonitorRow,
  url: string,
): Promise<{ attestationId: string } | { problem: Text }> {
  const caller = await callerFor(tx, monitor);
  if (!caller) return { problem: TEXTS.inactive };
  await tx.execute(sql`savepoint capture`);
  try {
    return {
      attestationId: only(
        await captureFor(services, tx, { caller, request: { ip: monitor.requestAddress } }, [
          { url, remark: monitor.name },
        ]),
      ).id,
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    await tx.execute(sql`rollback to savepoint capture`);
    return { problem: error.text };
  }
}

/** A change or a take-down proves little without the page as it was. */
export async function preserveBaseline({ services, monitor: before }: Check, tx: Tx, monitor: MonitorRow) {
  const captured = await tryToCapture(services, tx, monitor, monitor.url ?? '');
  if ('attestationId' in captured) return void (await changeMonitor(tx, monitor, captured));
  // Each run tries again, but only the first says so.
  if (before.baseline) return;

  await notify(services, tx, monitor, {
    kind: 'monitoring',
    text: fill(TEXTS.noBaseline, { name: monitor.name, problem: captured.problem }),
    path: monitorPathOf(monitor),
  });
}

/** Does nothing for a copy that the monitor has found before, dismissed or not. */
export async function addFinding(
  { id: runId, services }: Check,
  tx: Tx,
  monitor: MonitorRow,
  found: NewFinding,
) {
  const shorten = (text: string) => truncate(text, MAX_PASSAGE_LENGTH);
  const passages = found.passages
    .slice(0, MOST_PASSAGES)
    .map(({ before, after }) => ({ before: shorten(before), after: shorten(after) }));
  const values = {
    ...found,
    monitorId: monitor.id,
    runId,
    passages,
    passageCount: found.passages.length,
    title: truncate(plainLine(found.title), 200),
  };
  const [row] = await tx.insert(findings).values(values).onConflictDoNothing().returning();
  if (!row) return;
  if (row.afterId) await keepAttachments(tx, [row.afterId]);
  await tx
    .update(monitorRuns)
    .set({ findingCount: sql`${monitorRuns.findingCount} + 1` })
    .where(eq(monitorRuns.id, runId));
  // The job that waits for an earlier finding takes this one along.
  if ((await tx.$count(findings, and(eq(findings.monitorId, monitor.id), not(findings.isAnnounced)))) === 1)
    await services.jobs.enqueue(tx, ANNOUNCE_JOB, [{ id: monitor.id }]);
  if (!monitor.autoPreserve) return;

  const captured = await tx
    .select({ url: findings.url, attestationId: findings.attestationId })
    .from(findings)
    .where(and(eq(findings.runId, runId), isNotNull(findings.attestationId)));
  const set =
    captured.find(({ url }) => url === row.url) ??
    (new Set(captured.map(({ url }) => url)).size < CAPTURES_A_RUN
      ? await tryToCapture(services, tx, monitor, row.url)
      : { problem: fill(TEXTS.tooMany, { limit: CAPTURES_A_RUN }) });
  await tx.update(findings).set(set).where(eq(findings.id, row.id));
}
