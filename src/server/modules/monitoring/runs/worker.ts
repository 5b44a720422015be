import { eq } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import type { Puller } from '../../../jobs/job';
import { fromNow } from '../../../time';
import { emitEvent, notify } from '../../notifications';
import { changeMonitor } from '../monitors/find';
import { describeMonitor } from '../monitors/views';
import { findings, monitorRuns, monitors, type MonitorRow } from '../tables';
import { Disowned, stillOwned, whileOwned, type Check, type Outcome, type RunServices } from './run';
import { claimDue, LEASE_MS, nextRunOf, REPEATED, type Lane } from './schedule';

const TEXTS = {
  broken: {
    zh: '平台内部出错，已记入服务器日志。',
    en: "The platform itself failed. The server's log has the reason.",
  },
  failing: {
    zh: '监测“{name}”已连续 {count} 次检查失败：{problem}',
    en: 'The monitor "{name}" has failed {count, plural, one {a check} other {{count} checks in a row}}: {problem}',
  },
} satisfies Record<string, Text>;

const finish = (check: Check, { problem, coverage, set }: Outcome) =>
  whileOwned(check, async (tx, monitor) => {
    const { id, services } = check;
    const findingCount = await tx.$count(findings, eq(findings.runId, id));
    const result = problem ? 'failed' : findingCount > 0 ? 'found' : 'nothingNew';
    await tx.update(monitorRuns).set({ result, problem, coverage }).where(eq(monitorRuns.id, id));
    const failures = problem ? monitor.failures + 1 : 0;
    const done = await changeMonitor(tx, monitor, {
      ...set,
      failures,
      runId: null,
      busyUntil: null,
      nextRunAt: nextRunOf({ ...monitor, failures }),
    });
    if (!problem || failures !== REPEATED) return;

    await notify(services, tx, monitor, {
      kind: 'monitoring',
      text: fill(TEXTS.failing, { name: monitor.name, count: failures, problem }),
      path: linkTo(PAGES.monitor, monitor),
    });
    await emitEvent(services, tx, monitor, 'monitor.failing', {
      monitor: await describeMonitor(tx, done),
      problem,
    });
  });

async function perform(check: Check): Promise<Outcome> {
  try {
    if (check.monitor.type === 'website') return await (await import('./watch-page')).watchPage(check);
    return await (await import('./find-copies')).findCopies(check);
  } catch (err) {
    if (err instanceof Disowned || check.signal.aborted) throw new Disowned();
    check.services.logger.error({ err, monitor: check.monitor.id }, "A monitor's run failed");
    return { problem: TEXTS.broken };
  }
}

async function run(services: RunServices, monitor: MonitorRow, id: string, stopping: AbortSignal) {
  const lost = new AbortController();
  const stop = () => lost.abort();
  const check = { id, services, monitor, signal: lost.signal };
  const renew = async () => {
    const kept = await services.db
      .update(monitors)
      .set({ busyUntil: fromNow(LEASE_MS) })
      .where(stillOwned(check))
      .returning({ id: monitors.id });
    if (kept.length === 0) stop();
  };
  // A renewal that fails is made up for by the next.
  const timer = setInterval(() => void renew().catch(() => undefined), LEASE_MS / 12);
  stopping.addEventListener('abort', stop);
  try {
    if (stopping.aborted) stop();
    await finish(check, await perform(check));
  } catch (error) {
    if (!(error instanceof Disowned)) throw error;
    // After a shutdown, the next start need not wait for the lease.
    await services.db.update(monitors).set({ busyUntil: null }).where(stillOwned(check));
  } finally {
    clearInterval(timer);
    stopping.removeEventListener('abort', stop);
  }
}

export const monitorRunner = (services: RunServices, lane: Lane): Puller => ({
  name: lane,
  slots: services.config.monitoring.slots,
  async pull(stopping) {
    const monitor = await claimDue(services, lane);
    if (monitor?.runId) await run(services, monitor, monitor.runId, stopping);
    return monitor !== undefined;
  },
});
