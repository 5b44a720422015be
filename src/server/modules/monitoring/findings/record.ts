import { and, eq, inArray, isNotNull, not, sql } from 'drizzle-orm';
import { plainLine, truncate } from '#rules/format';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { only, type Tx } from '../../../db/database';
import { ApiError } from '../../../http/errors';
import type { Uses } from '../../../services';
import { callerFor, caseIdsOf, recipientFor } from '../../accounts';
import { keepAttachments } from '../../attachments';
import { queueCaptures } from '../../captures';
import { clientNameOf } from '../../cases';
import { attestations, type EvidenceRequest } from '../../evidence';
import { notify } from '../../notifications';
import { changeMonitor } from '../monitors/find';
import type { Check } from '../run';
import { findings, monitorRuns, type MonitorRow } from '../tables';

const MOST_PASSAGES = 100;
const MAX_PASSAGE_LENGTH = 5000;
/** A site that repeats a copy on every page must not empty the balance. */
const CAPTURES_A_RUN = 20;

const TEXTS = {
  tooMany: {
    zh: '一次运行最多自动保全 {limit} 项。',
    en: 'One run preserves at most {limit} findings by itself.',
  },
  everywhere: {
    zh: '同一张图片最多自动保全 {limit} 个页面。',
    en: 'At most {limit} pages that show one picture are preserved automatically.',
  },
  inactive: { zh: '账户已停用。', en: 'The account is disabled.' },
  noBaseline: {
    zh: '监测“{name}”的网页现状未能保全：{problem}',
    en: 'The page that "{name}" watches could not be preserved as it is now: {problem}',
  },
} satisfies Record<string, Text>;

export type NewFinding = Omit<typeof findings.$inferInsert, 'monitorId' | 'runId' | 'passageCount'>;

/** The ordinary paid capture. It goes in the monitor's case, with the watched evidence's labels, and has the monitor's name as its remark. */
export async function captureFor(
  services: Uses<'jobs'>,
  tx: Tx,
  call: Omit<EvidenceRequest, 'body'>,
  wanted: { url: string; monitor: MonitorRow; wantsMessage?: boolean }[],
) {
  const watched = await tx
    .select({ id: attestations.id, labels: attestations.labels, type: attestations.type })
    .from(attestations)
    .where(
      inArray(
        attestations.id,
        wanted.flatMap(({ monitor }) => monitor.attestationId ?? []),
      ),
    );
  const clientOf = new Map<string | null, string | undefined>();
  for (const caseId of new Set(wanted.flatMap(({ monitor }) => monitor.caseId ?? [])))
    clientOf.set(caseId, await clientNameOf(tx, caseId));
  const captures = wanted.map(({ url, monitor, wantsMessage }) => {
    const { labels, type } = watched.find(({ id }) => id === monitor.attestationId) ?? {};
    // A copy is on another page than its original, so only the same page is captured in the same way.
    const manner = monitor.type === 'website' && { type, device: monitor.baseline?.device };
    const filing = { caseIds: caseIdsOf(monitor), onBehalfOf: clientOf.get(monitor.caseId) ?? null };
    return { source: url, remark: monitor.name, labels, wantsMessage, ...filing, ...manner };
  });
  return queueCaptures(services, tx, { ...call, body: {} }, captures);
}

/** A refusal, such as a short balance, undoes only the capture. */
async function tryToCapture(
  services: Uses<'jobs'>,
  tx: Tx,
  monitor: MonitorRow,
  wanted: { url: string; wantsMessage?: boolean },
): Promise<{ attestationId: string } | { problem: Text }> {
  // The monitor stays with its case, so the main account takes the place of a maker who has left it.
  const caller = await callerFor(tx, await recipientFor(tx, monitor));
  if (!caller) return { problem: TEXTS.inactive };
  await tx.execute(sql`savepoint capture`);
  try {
    return {
      attestationId: only(
        await captureFor(services, tx, { caller, request: { ip: monitor.requestAddress } }, [
          { ...wanted, monitor },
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
  const captured = await tryToCapture(services, tx, monitor, { url: monitor.url ?? '' });
  if ('attestationId' in captured) return void (await changeMonitor(tx, monitor, captured));
  // Each run tries again, but only the first says so.
  if (before.baseline) return;

  await notify(services, tx, monitor, {
    kind: 'monitoring',
    text: fill(TEXTS.noBaseline, { name: monitor.name, problem: captured.problem }),
    path: linkTo(PAGES.monitor, monitor),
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
  const passages = found.passages.slice(0, MOST_PASSAGES).map(({ before, after, item }) => ({
    before: shorten(before),
    after: shorten(after),
    item: item && truncate(item, 200),
  }));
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
    await services.jobs.enqueue(tx, 'announce-findings', [{ id: monitor.id }]);
  if (!monitor.autoPreserve) return;

  const captured = await tx
    .select({ url: findings.url, attestationId: findings.attestationId })
    .from(findings)
    .where(and(eq(findings.runId, runId), isNotNull(findings.attestationId)));
  const ofPicture = and(eq(findings.pictureUrl, row.pictureUrl ?? ''), isNotNull(findings.attestationId));
  const refusal =
    new Set(captured.map(({ url }) => url)).size >= CAPTURES_A_RUN
      ? TEXTS.tooMany
      : (await tx.$count(findings, and(eq(findings.monitorId, monitor.id), ofPicture))) >= CAPTURES_A_RUN &&
        TEXTS.everywhere;
  // The run's own message tells of these captures.
  const set =
    captured.find(({ url }) => url === row.url) ??
    (refusal
      ? { problem: fill(refusal, { limit: CAPTURES_A_RUN }) }
      : await tryToCapture(services, tx, monitor, { url: row.url, wantsMessage: false }));
  await tx.update(findings).set(set).where(eq(findings.id, row.id));
}
