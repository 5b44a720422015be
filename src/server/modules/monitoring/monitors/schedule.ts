import { and, eq, lt, lte, ne } from 'drizzle-orm';
import type { CheckInterval } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { transact, type Db, type Tx } from '../../../db/database';
import type { JobRun } from '../../../jobs/registry';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR, MINUTE } from '../../../time';
import { ofActiveAccounts } from '../../accounts';
import { notify } from '../../notifications';
import { crawlTargets, monitorRuns, monitors, type MonitorRow } from '../tables';
import { changeMonitor } from './find';

const INTERVALS: Record<CheckInterval, number> = {
  hourly: HOUR,
  sixHourly: 6 * HOUR,
  daily: DAY,
  weekly: 7 * DAY,
};
const RETRY_MS = 20 * MINUTE;
/** So many failures in a row are reported. Until then, a failed check is soon tried again. */
export const REPEATED = 3;
const RUNS_KEPT_MS = 366 * DAY;

const TEXTS = {
  interrupted: { zh: '这次运行被中断。', en: 'This run was interrupted.' },
  ended: {
    zh: '监测“{name}”已到期结束，可以延长。',
    en: 'The monitor "{name}" has reached its end. You can extend it.',
  },
} satisfies Record<string, Text>;

export type MonitorJobName = 'watch-page' | 'find-copies';

export const jobOf = ({ type }: MonitorRow): MonitorJobName =>
  type === 'website' ? 'watch-page' : 'find-copies';

const isDue = (db: Db) => and(lte(monitors.nextRunAt, new Date()), ofActiveAccounts(db, monitors));

export const dueMonitors = (db: Db, job: MonitorJobName) =>
  db
    .select({ id: monitors.id })
    .from(monitors)
    .where(and(isDue(db), (job === 'watch-page' ? eq : ne)(monitors.type, 'website')));

/** So that a run which a user asks for starts at once. */
export async function queueRunIfDue({ jobs }: Uses<'jobs'>, tx: Tx, monitor: MonitorRow) {
  if (monitor.nextRunAt && monitor.nextRunAt <= new Date())
    await jobs.enqueue(tx, jobOf(monitor), [{ id: monitor.id }]);
}

export function nextRunOf({ interval, failures, endsAt }: MonitorRow): Date {
  const next = fromNow(failures > 0 && failures < REPEATED ? RETRY_MS : INTERVALS[interval]);
  return next < endsAt ? next : endsAt;
}

/** Takes the monitor from the run under way, if there is one. What it has found so far stays. */
export async function interruptRun(tx: Tx, { runId }: MonitorRow) {
  if (runId)
    await tx
      .update(monitorRuns)
      .set({ result: 'failed', problem: TEXTS.interrupted })
      .where(eq(monitorRuns.id, runId));
  return { runId: null };
}

export async function endMonitor(tx: Tx, monitor: MonitorRow) {
  await tx.delete(crawlTargets).where(eq(crawlTargets.monitorId, monitor.id));
  return { ...(await interruptRun(tx, monitor)), nextRunAt: null };
}

/** Undefined if the monitor is not due. One whose time is up ends instead. */
export const startRun = (services: Uses<'db' | 'jobs'>, id: string, run: JobRun) =>
  transact(services.db, async (tx) => {
    const [due] = await tx
      .select()
      .from(monitors)
      .where(and(eq(monitors.id, id), isDue(tx)))
      .for('no key update');
    if (!due) return undefined;
    if (due.endsAt <= new Date()) {
      await notify(services, tx, due, {
        kind: 'monitoring',
        text: fill(TEXTS.ended, { name: due.name }),
        path: linkTo(PAGES.monitor, due),
      });
      await changeMonitor(tx, due, await endMonitor(tx, due));
      return undefined;
    }
    await interruptRun(tx, due);
    await tx.insert(monitorRuns).values({ id: run.id, monitorId: id, result: 'running' });
    return changeMonitor(tx, due, { runId: run.id });
  });

export async function forgetOldRuns(db: Db) {
  await db.delete(monitorRuns).where(lt(monitorRuns.startedAt, fromNow(-RUNS_KEPT_MS)));
}
