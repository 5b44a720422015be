import { isDeepStrictEqual } from 'node:util';
import { and, eq, isNotNull, isNull } from 'drizzle-orm';
import type { MonitorChanges } from '#generated/types';
import { inChunks, type Tx } from '../../../db/database';
import type { Handlers, SignedInCall } from '../../../http/call';
import { ApiError, HTTP_ERRORS } from '../../../http/errors';
import { anyContains, changedSince, orderOf, pageOfRows } from '../../../http/paging';
import { countAttempt } from '../../../http/rate-limit';
import type { Uses } from '../../../services';
import { HOUR } from '../../../time';
import { ownedBy } from '../../accounts';
import { releaseAttachments, type AttachmentServices } from '../../attachments';
import { filedIn } from '../../cases';
import { MONITORING_ERRORS } from '../errors';
import { crawlTargets, findings, monitorRuns, monitors, type MonitorRow } from '../tables';
import { changeMonitor, findMonitor, lockMonitor } from './find';
import { forgetMonitorName } from './forget';
import { endMonitor, interruptRun, jobOf, nextRunOf, queueRunIfDue } from './schedule';
import { monthsAfter, requireRoom, rulesOf, searchAddressOf, settingColumns } from './settings';
import { describeMonitor, describeRun, isIntact, pictureReply } from './views';

const RUNS_AN_HOUR = 60;

export function monitorHandlers(services: AttachmentServices & Uses<'jobs'>) {
  const { db, config } = services;
  type Naming = SignedInCall & { path: { id: string } };

  const change = (
    { caller, path, commit }: Naming,
    work: (tx: Tx, row: MonitorRow) => Partial<MonitorRow> | Promise<Partial<MonitorRow>>,
  ) =>
    commit(async (tx) => {
      const row = await lockMonitor(tx, caller, path.id);
      const changed = await changeMonitor(tx, row, { id: row.id, ...(await work(tx, row)) });
      if (row.runId && !changed.runId) await services.jobs.cancel(tx, jobOf(row), { id: row.id });
      await queueRunIfDue(services, tx, changed);
      return describeMonitor(tx, changed);
    });

  async function update(tx: Tx, row: MonitorRow, given: MonitorChanges) {
    const set = await settingColumns(services, tx, row, given);
    const differs = (...names: (keyof MonitorRow)[]) =>
      names.some((name) => set[name] !== undefined && !isDeepStrictEqual(set[name], row[name]));
    if (differs('selector', 'ignoreSelectors', 'ignoreTexts', 'sources', 'ownSites')) {
      const afresh = {
        ...(await interruptRun(tx, row)),
        nextRunAt: row.nextRunAt && new Date(),
        failures: 0,
        misses: differs('selector') ? 0 : row.misses,
      };
      await tx.delete(crawlTargets).where(eq(crawlTargets.monitorId, row.id));
      // The next check still compares with it, so that no change since then is lost.
      return { ...set, ...afresh, baseline: row.baseline && { rules: rulesOf(row), ...row.baseline } };
    }
    if (!differs('interval') || !row.nextRunAt) return set;
    return {
      ...set,
      nextRunAt: new Date(
        Math.min(+row.nextRunAt, +nextRunOf({ ...row, interval: set.interval ?? row.interval })),
      ),
    };
  }

  return {
    getMonitoringOptions: async ({ platformId }) => ({
      hasSearch: Boolean(await searchAddressOf(db, platformId)),
      maxPages: config.monitoring.maxPages,
    }),

    async listMonitors({ caller, body }) {
      const { q, type, status } = body;
      const { rows, total } = await pageOfRows(services, monitors, body, {
        where: and(
          ownedBy(monitors, caller),
          anyContains(q, monitors.name, monitors.url),
          type && eq(monitors.type, type),
          filedIn(monitors, body),
          changedSince(monitors.updatedAt, body),
          status && (status === 'ended' ? isNull : isNotNull)(monitors.nextRunAt),
        ),
        order: orderOf(body, monitors.createdAt, monitors.id),
      });
      return { list: await Promise.all(rows.map((row) => describeMonitor(db, row))), total };
    },

    getMonitor: async ({ caller, path }) => describeMonitor(db, await findMonitor(db, caller, path.id)),

    async getMonitorContent({ caller, path }) {
      const { type, text, baseline, pictureId, attestationId } = await findMonitor(db, caller, path.id);
      if (type !== path.monitorType) throw new ApiError(HTTP_ERRORS.notFound);
      const { shownOf } = await import('#matching');
      return {
        text: text ?? baseline?.blocks.map(shownOf).join('\n'),
        hasPicture: pictureId !== null,
        isPreserved: attestationId !== null && (await isIntact(db, attestationId)),
        restless: baseline?.restless.map((block) => block.text) ?? [],
      };
    },

    getMonitorPicture: async ({ caller, path }) =>
      pictureReply(services, (await findMonitor(db, caller, path.id)).pictureId),

    async listMonitorRuns({ caller, query }) {
      const { id } = await findMonitor(db, caller, query.id);
      const { rows, total } = await pageOfRows(services, monitorRuns, query, {
        where: eq(monitorRuns.monitorId, id),
        order: orderOf({}, monitorRuns.startedAt, monitorRuns.id),
      });
      return { list: rows.map(describeRun), total };
    },

    updateMonitor: (call) => change(call, (tx, row) => update(tx, row, call.body)),

    stopMonitor: (call) =>
      change(call, async (tx, row) =>
        row.nextRunAt ? { ...(await endMonitor(tx, row)), endsAt: new Date() } : {},
      ),

    extendMonitor: (call) =>
      change(call, async (tx, { nextRunAt, endsAt, months }) => {
        if (!nextRunAt) await requireRoom(tx, call.caller);
        const now = new Date();
        return {
          months: months + call.body.months,
          endsAt: monthsAfter(nextRunAt ? endsAt : now, call.body.months),
          nextRunAt: nextRunAt ?? now,
        };
      }),

    async runMonitor(call) {
      await countAttempt(db, {
        key: `monitor runs ${call.caller.holder.id}`,
        attempts: RUNS_AN_HOUR,
        windowMs: HOUR,
      });
      return change(call, (_tx, { nextRunAt }) => {
        if (!nextRunAt) throw new ApiError(MONITORING_ERRORS.ended);
        return { nextRunAt: new Date(Math.min(+nextRunAt, Date.now())) };
      });
    },

    deleteMonitor: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const monitor = await lockMonitor(tx, caller, path.id);
        const { id, pictureId } = monitor;
        const { beforeId, afterId } = findings;
        const shown = await tx.select({ beforeId, afterId }).from(findings).where(eq(findings.monitorId, id));
        for (const ids of inChunks(
          [pictureId, ...shown.flatMap((row) => [row.beforeId, row.afterId])].flatMap((one) => one ?? []),
        ))
          await releaseAttachments(tx, ids, 0);
        // Without its row, a later purge could not find the copies of the record's name.
        await forgetMonitorName(tx, monitor);
        await tx.delete(monitors).where(eq(monitors.id, id));
        await services.jobs.cancel(tx, jobOf(monitor), { id });
        return null;
      }),
  } satisfies Partial<Handlers>;
}
