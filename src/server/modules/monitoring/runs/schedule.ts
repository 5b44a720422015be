import { and, eq, isNull, lt, lte, ne, or } from 'drizzle-orm';
import type { CheckInterval } from '#generated/types';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import { only, transact, type Db, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import { DAY, fromNow, HOUR, MINUTE } from '../../../time';
import { ofActiveAccounts } from '../../accounts';
import { notify } from '../../notifications';
import { changeMonitor } from '../monitors/find';
import { crawlTargets, hostTurns, monitorRuns, monitors, type MonitorRow } from '../tables';

export const LEASE_MS = MINUTE;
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

/** Crawls have slots of their own, so that a long one holds up no page's check. */
export type Lane = 'watch-pages' | 'crawl-sites';

export const wakeFor = ({ jobs }: Uses<'jobs'>, tx: Tx, { type }: MonitorRow) =>
  jobs.wake(tx, (type === 'website' ? 'watch-pages' : 'crawl-sites') satisfies Lane);

export function nextRunOf({ interval, failures, endsAt }: MonitorRow): Date {
  const next = fromNow(failures > 0 && failures < REPEATED ? RETRY_MS : INTERVALS[interval]);
  return next < endsAt ? next : endsAt;
}

/** Disowns the run under way, which notices and stops. What it has found so far stays. */
export async function dropRun(tx: Tx, { runId }: MonitorRow) {
  if (runId)
    await tx
      .update(monitorRuns)
      .set({ result: 'failed', problem: TEXTS.interrupted })
      .where(eq(monitorRuns.id, runId));
  return { runId: null, busyUntil: null };
}

export async function windUp(tx: Tx, monitor: MonitorRow) {
  await tx.delete(crawlTargets).where(eq(crawlTargets.monitorId, monitor.id));
  return { ...(await dropRun(tx, monitor)), nextRunAt: null };
}

/** Takes the monitor that has waited longest. One whose time is up ends instead, and comes back without a run. */
export const claimDue = (services: Uses<'db' | 'jobs'>, lane: Lane) =>
  transact(services.db, async (tx) => {
    const now = new Date();
    const [due] = await tx
      .select()
      .from(monitors)
      .where(
        and(
          lte(monitors.nextRunAt, now),
          (lane === 'watch-pages' ? eq : ne)(monitors.type, 'website'),
          or(isNull(monitors.busyUntil), lt(monitors.busyUntil, now)),
          ofActiveAccounts(tx, monitors),
        ),
      )
      .orderBy(monitors.nextRunAt)
      .limit(1)
      .for('no key update', { skipLocked: true });
    if (!due) return undefined;
    if (due.endsAt <= now) {
      await notify(services, tx, due, {
        kind: 'monitoring',
        text: fill(TEXTS.ended, { name: due.name }),
        path: linkTo(PAGES.monitor, due),
      });
      return changeMonitor(tx, due, await windUp(tx, due));
    }
    await dropRun(tx, due);
    const run = only(
      await tx.insert(monitorRuns).values({ monitorId: due.id, result: 'running' }).returning(),
    );
    return changeMonitor(tx, due, { runId: run.id, busyUntil: fromNow(LEASE_MS) });
  });

export async function forgetOldRuns(db: Db) {
  await db.delete(monitorRuns).where(lt(monitorRuns.startedAt, fromNow(-RUNS_KEPT_MS)));
  await db.delete(hostTurns).where(lt(hostTurns.nextAt, fromNow(-DAY)));
}
