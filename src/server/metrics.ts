import { count } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { countFailedJobs, countRunningJobs, dueJobs } from './jobs/failed-jobs';
import { processes } from './jobs/tables';
import { countCaptures } from './modules/captures';
import { describeTrustServices } from './modules/evidence';
import { logConflicts } from './modules/independence';
import { signedLog } from './modules/log';
import { countDamage } from './modules/operations';
import type { Uses } from './services';

type Sample = [labels: Record<string, string>, value: number];

/** Requests and resources are this process's own. The gauges are the whole installation's, read when asked for. */
export function collectMetrics(app: FastifyInstance, services: Uses<'db' | 'keyring' | 'config'>): Registry {
  const { db } = services;
  const register = new Registry();
  collectDefaultMetrics({ register });
  const requests = new Histogram({
    name: 'yinzheng_request_seconds',
    help: 'Time taken by requests.',
    labelNames: ['method', 'route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30],
    registers: [register],
  });
  app.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    // The route's pattern, since an address can hold a secret and has no end of values.
    requests.observe({ method, route: routeOptions.url ?? 'page', status: statusCode }, elapsedTime / 1000);
  });

  function gauge(name: string, help: string, labelNames: string[], read: () => Promise<Sample[]>) {
    new Gauge({
      name: `yinzheng_${name}`,
      help,
      labelNames,
      registers: [register],
      async collect() {
        // While the database is away these are absent, and the rest still answers.
        const samples = await read().catch(() => []);
        this.reset();
        // A reset leaves one without labels at 0, which would say that all is well.
        if (labelNames.length === 0) this.remove();
        for (const [labels, value] of samples) this.set(labels, value);
      },
    });
  }

  gauge('jobs_due', 'Jobs that wait to run.', ['kind'], async () =>
    (await dueJobs(db)).map(({ name, due }) => [{ kind: name }, due]),
  );
  gauge('job_wait_seconds', 'How long the oldest due job has waited.', ['kind'], async () =>
    (await dueJobs(db)).map(({ name, seconds }) => [{ kind: name }, seconds]),
  );
  gauge('jobs_claimed', 'Jobs that a process has taken.', [], async () => [[{}, await countRunningJobs(db)]]);
  gauge('jobs_failed', 'Jobs whose last attempt failed.', [], async () => [[{}, await countFailedJobs(db)]]);
  gauge('captures', 'Captures that are queued or running.', ['state'], async () =>
    Object.entries(await countCaptures(db)).map(([state, number]) => [{ state }, number]),
  );
  gauge('log_size', 'Signed entries in the current log.', [], async () => [
    [{}, (await signedLog(services)).size],
  ]);
  gauge('damage', 'Faults that the scrub or an audit found, and that are not mended.', [], async () => [
    [{}, await countDamage(db)],
  ]);
  gauge('outside_backlog', 'What an outside party has yet to vouch for.', ['party'], async () =>
    (await describeTrustServices(services)).map(({ name, backlog }) => [{ party: name }, backlog]),
  );
  gauge('log_conflicts', 'Checkpoints that a witness refused.', [], async () => [
    [{}, await db.$count(logConflicts)],
  ]);
  gauge('processes', 'Processes that are running.', ['role'], async () =>
    (await db.select({ role: processes.role, number: count() }).from(processes).groupBy(processes.role)).map(
      ({ role, number }) => [{ role }, number],
    ),
  );
  return register;
}
