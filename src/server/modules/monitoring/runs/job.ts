import { eq } from 'drizzle-orm';
import { linkTo, PAGES } from '#rules/pages';
import { fill, type Text } from '#rules/text';
import type { JobHandler } from '../../../jobs/registry';
import { isOutage } from '../../../outage';
import { emitEvent, notify } from '../../notifications';
import { changeMonitor } from '../monitors/find';
import { dueMonitors, nextRunOf, REPEATED, startRun, type MonitorJobName } from '../monitors/schedule';
import { describeMonitor } from '../monitors/views';
import { RunSuperseded, writeAsRun, type Check, type Outcome, type RunServices } from '../run';
import { findings, monitorRuns } from '../tables';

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
  writeAsRun(check, async (tx, monitor) => {
    const { id, services } = check;
    const findingCount = await tx.$count(findings, eq(findings.runId, id));
    const result = problem ? 'failed' : findingCount > 0 ? 'found' : 'nothingNew';
    await tx.update(monitorRuns).set({ result, problem, coverage }).where(eq(monitorRuns.id, id));
    const failures = problem ? monitor.failures + 1 : 0;
    const done = await changeMonitor(tx, monitor, {
      ...set,
      failures,
      runId: null,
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

const perform = async (check: Check): Promise<Outcome> =>
  check.monitor.type === 'website'
    ? (await import('./watch-page')).watchPage(check)
    : (await import('./find-copies')).findCopies(check);

/** A site that cannot be read is a failed check, which the monitor's owner sees. Only our own fault fails the job. */
export const monitorJob = (services: RunServices, name: MonitorJobName): JobHandler<{ id: string }> => ({
  findDue: () => dueMonitors(services.db, name),

  async run({ id }, run) {
    const monitor = await startRun(services, id, run);
    if (!monitor) return;
    const check = { ...run, services, monitor };
    try {
      await finish(check, await perform(check));
    } catch (error) {
      if (error instanceof RunSuperseded) return;
      if (!run.signal.aborted && !isOutage(error)) await finish(check, { problem: TEXTS.broken });
      throw error;
    }
  },
});
