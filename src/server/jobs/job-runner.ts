import { EventEmitter, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Text } from '#rules/text';
import { afterCommit, type Tx } from '../db/database';
import { describeError } from '../logger';
import { isOutage } from '../outage';
import { MINUTE } from '../time';
import type { JobKind, JobQueue, JobWorker, Puller } from './job';
import type { ClaimedJob, JobStore } from './job-store';

/** Jobs queued by this process wake a worker at once. Polling finds retries and other processes' jobs. */
const POLL_MS = 1000;

export class JobRunner implements JobQueue {
  private readonly arrivals = new EventEmitter().setMaxListeners(0);
  private readonly stopping = new AbortController();
  private readonly loops: Promise<void>[] = [];
  private readonly titles = new Map<string, Text>();
  private readonly inHand = new Set<string>();
  private isDraining = false;
  private mayHaveStrays = false;

  constructor(
    private readonly store: JobStore,
    private readonly logger: Logger,
  ) {
    // Each running capture listens.
    setMaxListeners(0, this.stopping.signal);
  }

  async enqueue<Payload extends object>(
    tx: Tx,
    { name }: JobKind<Payload>,
    payloads: Payload[],
    startAfter?: Date,
  ) {
    await this.store.add(tx, name, payloads, startAfter);
    this.wake(tx, name);
  }

  wake(tx: Tx, name: string) {
    afterCommit(tx, () => this.arrivals.emit(name));
  }

  titleOf(name: string): Text {
    return this.titles.get(name) ?? { zh: name, en: name };
  }

  /** A process that runs no job must still know them, to queue and to name them. */
  async declare(workers: (JobWorker | Puller)[]) {
    for (const { name, title } of workers.filter((worker) => 'run' in worker)) {
      this.titles.set(name, title);
      await this.store.declare(name);
    }
  }

  async start(workers: (JobWorker | Puller)[]) {
    await this.store.requeueStrays([]);
    for (const worker of workers) {
      for (let slot = 0; slot < (worker.slots ?? 1); slot++) this.loops.push(this.work(worker));
    }
  }

  /** Queues again what nobody is running. */
  async takeOver() {
    if (this.mayHaveStrays) await this.store.requeueStrays([...this.inHand]);
    this.mayHaveStrays = false;
    await this.store.requeueOrphans();
  }

  /** Takes no more jobs, and waits this long for those that are running. */
  async drain(ms: number) {
    this.isDraining = true;
    for (const name of this.arrivals.eventNames()) this.arrivals.emit(name);
    const waiting = new AbortController();
    await Promise.race([
      Promise.all(this.loops),
      sleep(ms, undefined, { signal: waiting.signal }).catch(() => undefined),
    ]);
    waiting.abort();
  }

  /** Running jobs are told to stop. They keep their claims, so another process or the next start runs them again. */
  async stop() {
    this.stopping.abort();
    await this.drain(0);
    await Promise.all(this.loops);
  }

  private async work(worker: JobWorker | Puller) {
    const { name } = worker;
    const restMs = 'run' in worker && worker.everySeconds ? MINUTE : POLL_MS;
    while (!this.isDraining) {
      // Listens before looking, or a job that arrives in between would wait for the next poll.
      const rest = new AbortController();
      const wake = () => rest.abort();
      this.arrivals.on(name, wake);
      try {
        if (await ('pull' in worker ? worker.pull(this.stopping.signal) : this.pull(worker))) wake();
      } catch (err) {
        this.mayHaveStrays = true;
        this.logger.error({ err, job: name }, 'The job queue could not be reached');
      }
      await sleep(restMs, undefined, { signal: rest.signal }).catch(() => undefined);
      this.arrivals.off(name, wake);
    }
  }

  private async pull(worker: JobWorker) {
    const { name, batchSize = 1, everySeconds } = worker;
    if (everySeconds) await this.store.addOncePer(name, everySeconds);
    const jobs = await this.store.claim(name, batchSize);
    for (const { jobId } of jobs) this.inHand.add(jobId);
    if (jobs.length > 0)
      await this.run(worker, jobs).finally(() => jobs.forEach(({ jobId }) => this.inHand.delete(jobId)));
    return jobs.length > 0;
  }

  private async run(worker: JobWorker, jobs: ClaimedJob[]) {
    const { signal } = this.stopping;
    try {
      await worker.run(
        jobs.map(({ payload }) => payload),
        signal,
      );
    } catch (err) {
      if (signal.aborted) return;
      this.logger.error({ err, job: worker.name }, 'A job failed');
      // Its next turn comes by itself, so an outage leaves the operator nothing to retry.
      const isSkipped = worker.everySeconds && isOutage(err);
      return this.settle(worker, jobs, isSkipped ? undefined : describeError(err).message);
    }
    await this.settle(worker, jobs);
  }

  /** Keeps trying through a full disk or a lost connection, or the jobs would stay claimed for hours. */
  private async settle({ name }: JobWorker, jobs: ClaimedJob[], problem?: string) {
    const { signal } = this.stopping;
    do {
      try {
        return await this.store.settle(name, jobs, problem);
      } catch (err) {
        this.logger.error({ err, job: name }, "A job's result could not be saved");
        await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
      }
    } while (!signal.aborted);
  }
}
