// pg-boss polls, claims, retries, times out and schedules. This calls the handlers, and records each run.
import { randomUUID } from 'node:crypto';
import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { arrayOverlaps, eq } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import { idsOf, only, transact, type RawSql, type Tx } from '../db/database';
import { describeError } from '../logger';
import { isOutage } from '../outage';
import type { Uses } from '../services';
import { fromNow } from '../time';
import { keyOf, optionsOf, queuesWithDueJobs } from './queue';
import { requeueInterrupted, retryPersistent } from './recovery';
import { JOB_NAMES, JOBS, type JobHandler, type JobHandlers, type JobName, type JobRun } from './registry';
import { jobRuns } from './tables';

const OUTAGE_PAUSE_MS = 2000;
const WAKE_EVERY_MS = 1000;

const BOSS_SETTINGS = {
  migrate: false,
  // Each slot polls for itself, which is costly. So they do it rarely, and are woken when there is work.
  pollingIntervalSeconds: 60,
  cronMonitorIntervalSeconds: 10,
  // Longer than any schedule's period, because a completed job is what says that its period is done.
  archiveCompletedAfterSeconds: 2 * 3600,
  archiveFailedAfterSeconds: 30 * 24 * 3600,
} satisfies PgBoss.ConstructorOptions;

type Handler = JobHandler<object>;

/** With none of these, the job is done. */
interface Outcome {
  againAt?: Date;
  problem?: string;
  /** This process is stopping, and the job goes back to the queue. */
  isHandedBack?: boolean;
}

function handlerOf(name: JobName, modules: JobHandlers[]): Handler {
  const found = modules.flatMap((handlers) => (handlers[name] ? [handlers[name] as Handler] : []));
  if (found.length !== 1) throw new Error(`The job "${name}" needs one handler, and has ${found.length}`);
  return only(found);
}

export class JobRunner {
  private readonly boss: PgBoss;
  private readonly handlers: Map<JobName, Handler>;
  private readonly workerIds = new Map<JobName, string[]>();
  private readonly runs = new Map<string, { controller: AbortController; isRecorded: boolean }>();
  /** The runs, and pg-boss's own statements. */
  private readonly inFlight = new Set<Promise<unknown>>();
  private isStopping = false;

  constructor(
    private readonly services: Uses<'db' | 'jobs' | 'config' | 'logger' | 'workerId'>,
    raw: RawSql,
    modules: JobHandlers[],
  ) {
    const { jobs, logger } = services;
    const all = [...modules, { 'queue-due-work': { run: () => this.queueDueWork() } }];
    this.handlers = new Map(JOB_NAMES.map((name) => [name, handlerOf(name, all)]));

    const report = (err: unknown) => {
      if (!isOutage(err)) logger.error({ err }, 'The job queue met a fault');
    };
    // pg-boss does not await the statement that ends a job, so a rejection would end the process.
    // It takes no result as no rows, and `recover` finds the job that this leaves active.
    const executeSql = (text: string, values: unknown[]) =>
      this.track(raw.executeSql(text, values).catch(report)) as Promise<{ rows: unknown[] }>;
    this.boss = new PgBoss({ ...BOSS_SETTINGS, db: { executeSql } });
    this.boss.on('error', (err) => logger.warn({ err }, 'Job maintenance failed'));
    jobs.events.on('added', (name) => this.wake(name));
    jobs.events.on('cancelled', (runId) => this.runs.get(runId)?.controller.abort());
  }

  /** Takes back what this process was doing before it went down, and starts working. */
  async start() {
    const { db, jobs, config } = this.services;
    // The embedded database has no other process that could have just fetched a job.
    await this.recover(config.databaseUrl ? config.takeoverMs : 0);
    await transact(db, (tx) => jobs.enqueue(tx, 'queue-due-work', [{}]));
    await this.boss.start();
    for (const name of JOB_NAMES) await this.schedule(name);
    for (const name of JOB_NAMES) await this.work(name);
    void this.wakeForDueJobs();
  }

  /** Frees the work of dead processes, and stops the runs here that are no longer this process's to do. */
  async recover(graceMs = this.services.config.takeoverMs) {
    const { db, workerId } = this.services;
    const expected = [...this.runs].filter(([, run]) => run.isRecorded);
    const recorded = idsOf(await db.select().from(jobRuns).where(eq(jobRuns.workerId, workerId)));
    for (const [id, { controller }] of expected) if (!recorded.includes(id)) controller.abort();
    const ended = recorded.filter((id) => !this.runs.has(id));
    await requeueInterrupted(this.services, ended, graceMs);
    await retryPersistent(this.services);
  }

  /** Takes no more jobs, and waits this long for those that are running. */
  async drain(ms: number) {
    if (ms === 0) return;
    for (const name of JOB_NAMES) await this.boss.offWork(name);
    await Promise.race([this.untilIdle(), sleep(ms, undefined, { ref: false })]);
  }

  /** Running jobs are told to stop, and go back to the queue. */
  async stop() {
    this.isStopping = true;
    for (const { controller } of this.runs.values()) controller.abort();
    // pg-boss would fail the jobs that are still running when it stops.
    await this.untilIdle();
    await this.boss.stop({ graceful: false });
    await this.untilIdle();
  }

  /** Offered every minute and accepted once in each period, so a server that was off at the hour still runs it. */
  private async schedule(name: JobName) {
    const { everyMinutes } = JOBS[name];
    if (!everyMinutes) return;
    const options = { ...optionsOf(name), singletonSeconds: everyMinutes * 60 };
    await this.boss.schedule(name, '* * * * *', {}, options);
    await this.boss.send(name, {}, options);
  }

  private async work(name: JobName) {
    const { slots, batchSize = 1 } = JOBS[name];
    const ids: string[] = [];
    this.workerIds.set(name, ids);
    for (let slot = 0; slot < (slots?.(this.services.config) ?? 1); slot++)
      ids.push(await this.boss.work<object>(name, { batchSize }, (jobs) => this.track(this.run(name, jobs))));
  }

  private wake(name: JobName) {
    if (!this.isStopping) this.workerIds.get(name)?.forEach((id) => this.boss.notifyWorker(id));
  }

  /** One query finds what no commit in this process announces: retries, delayed jobs and other processes' jobs. */
  private async wakeForDueJobs() {
    while (!this.isStopping) {
      const due = await this.track(queuesWithDueJobs(this.services.db).catch(() => []));
      for (const { name } of due) this.wake(name);
      await sleep(WAKE_EVERY_MS, undefined, { ref: false });
    }
  }

  private async queueDueWork() {
    const { db, jobs } = this.services;
    for (const [name, handler] of this.handlers) {
      const due = (await handler.findDue?.()) ?? [];
      if (due.length > 0) await transact(db, (tx) => jobs.enqueue(tx, name, due));
    }
  }

  /** If this throws, pg-boss applies the job's retry rule. */
  private async run(name: JobName, jobs: PgBoss.Job[]) {
    const controller = new AbortController();
    const run = { id: randomUUID(), signal: controller.signal };
    this.runs.set(run.id, { controller, isRecorded: false });
    try {
      const outcome = this.isStopping ? { isHandedBack: true } : await this.attempt(name, jobs, run);
      await this.untilSaved((tx) => this.finish(tx, name, jobs, run, outcome));
      if (outcome.problem !== undefined) throw new Error(outcome.problem);
    } finally {
      this.runs.delete(run.id);
      // Otherwise pg-boss waits out its polling interval before it fetches the next job.
      this.wake(name);
    }
  }

  private async attempt(name: JobName, jobs: PgBoss.Job[], run: JobRun): Promise<Outcome> {
    const { payload, batchSize, everyMinutes, retry } = JOBS[name];
    try {
      const payloads = jobs.map(({ data }) => payload.parse(data));
      if (!(await this.record(name, jobs, run))) return {};
      const againAt = await this.handlers.get(name)?.run(batchSize ? payloads : only(payloads), run);
      return { againAt: againAt ?? undefined };
    } catch (err) {
      if (run.signal.aborted) return this.isStopping ? { isHandedBack: true } : { problem: 'Interrupted' };
      this.services.logger.error({ err, job: name }, 'A job failed');
      // An outage is no fault of the job's, so it must not use up the only attempt.
      if (isOutage(err) && retry.retryLimit === 0 && !retry.neverGivesUp)
        return everyMinutes ? {} : { againAt: fromNow(OUTAGE_PAUSE_MS) };
      // The message may quote an outside reply, and PostgreSQL cannot store a NUL.
      return { problem: describeError(err).message.replace(/\p{Cc}+/gu, ' ') };
    }
  }

  /** False if the same exclusive job is running. That run is then followed by another, in place of this one. */
  private async record(name: JobName, jobs: PgBoss.Job[], { id }: JobRun) {
    const { db, workerId } = this.services;
    const exclusiveKey = JOBS[name].exclusive ? keyOf(name, only(jobs).data) : null;
    // pg-boss retries a job that has timed out under the same id. That ends the run which hangs.
    await db.delete(jobRuns).where(arrayOverlaps(jobRuns.jobIds, idsOf(jobs)));
    const saved = await db
      .insert(jobRuns)
      .values({ id, workerId, jobIds: idsOf(jobs), exclusiveKey })
      .onConflictDoUpdate({ target: jobRuns.exclusiveKey, set: { runAgain: true } })
      .returning();
    const run = this.runs.get(id);
    const isRecorded = only(saved).id === id;
    if (run) run.isRecorded = isRecorded;
    return isRecorded;
  }

  private async finish(tx: Tx, name: JobName, jobs: PgBoss.Job[], run: JobRun, outcome: Outcome) {
    const { jobs: queue } = this.services;
    const [ended] = await tx.delete(jobRuns).where(eq(jobRuns.id, run.id)).returning();
    const wasTakenOver = !ended && this.runs.get(run.id)?.isRecorded;
    if (wasTakenOver || outcome.problem !== undefined) return;
    if (outcome.isHandedBack) {
      for (const job of jobs) await queue.requeue(tx, { ...job, name });
      return;
    }
    // A scheduled job stays, completed. Others go at once, since a payload may hold personal data.
    if (!JOBS[name].everyMinutes) await queue.remove(tx, name, idsOf(jobs));
    const againAt = ended?.runAgain ? new Date() : outcome.againAt;
    if (againAt) await queue.enqueue(tx, name, [only(jobs).data], againAt > new Date() ? againAt : undefined);
  }

  /** Keeps trying through a full disk or a lost connection. */
  private async untilSaved(save: (tx: Tx) => Promise<void>) {
    const { db, logger } = this.services;
    for (;;) {
      try {
        return await transact(db, save);
      } catch (err) {
        logger.error({ err }, "A job's result could not be saved");
        if (this.isStopping) throw new Error('The process stopped', { cause: err });
        await sleep(1000);
      }
    }
  }

  private track<Result>(work: Promise<Result>) {
    this.inFlight.add(work);
    return work.finally(() => this.inFlight.delete(work));
  }

  private async untilIdle() {
    while (this.inFlight.size > 0) {
      await Promise.allSettled(this.inFlight);
      // Lets a fetch that has just ended reach its handler.
      await nextTick();
    }
  }
}
