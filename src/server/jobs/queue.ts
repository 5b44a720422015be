import { EventEmitter } from 'node:events';
import { and, eq, inArray, lte, or, sql } from 'drizzle-orm';
import { integer, jsonb, pgSchema, text, uuid } from 'drizzle-orm/pg-core';
import PgBoss from 'pg-boss';
import { instant } from '../db/columns';
import { afterCommit, idsOf, rawSqlOf, type Db, type RawSql, type Tx } from '../db/database';
import { DAY, fromNow } from '../time';
import { JOB_NAMES, JOBS, type JobName, type PayloadOf } from './registry';
import { jobRuns } from './tables';

/** A job must still be there after the server has been off for a long time. */
const KEPT_MS = 3650 * DAY;

/** pg-boss's own table, which it has no call to search. Only pg-boss writes to it. */
export const bossJobs = pgSchema('pgboss').table('job', {
  id: uuid().notNull(),
  name: text().$type<JobName>().notNull(),
  data: jsonb().$type<object>().notNull(),
  state: text({ enum: ['created', 'retry', 'active', 'completed', 'cancelled', 'failed'] }).notNull(),
  retryCount: integer().notNull(),
  startAfter: instant().notNull(),
  startedOn: instant(),
  createdOn: instant().notNull(),
  completedOn: instant(),
  output: jsonb().$type<{ message?: string; problem?: string; value?: { message?: string } }>(),
});

type StoredJob = Pick<typeof bossJobs.$inferSelect, 'id' | 'name' | 'data'>;

/** The registry's rules, as pg-boss takes them. Each job carries its own, so a changed rule needs no migration. */
export function optionsOf(name: JobName) {
  const { retry, timeoutHours = 2 } = JOBS[name];
  const { retryLimit, retryDelay = 0, retryBackoff = false } = retry;
  return { retryLimit, retryDelay, retryBackoff, expireInSeconds: timeoutHours * 3600 };
}

export const keyOf = (name: JobName, payload: object) =>
  `${name} ${JSON.stringify(JOBS[name].payload.parse(payload))}`;

/** Written like the condition of pg-boss's partial index, so that PostgreSQL uses it. */
export const isDue = sql`${bossJobs.state} < 'active' and ${bossJobs.startAfter} <= now()`;

export const queuesWithDueJobs = (db: Db) =>
  db.selectDistinct({ name: bossJobs.name }).from(bossJobs).where(isDue);

const withPayloadIn = (name: JobName, payloads: object[]) =>
  and(
    eq(bossJobs.name, name),
    sql`${bossJobs.data} in (select jsonb_array_elements(${JSON.stringify(payloads)}::text::jsonb))`,
  );

/** Puts jobs into pg-boss and takes them out, always as part of the caller's transaction. */
export class JobQueue {
  /** Tells this process's runner of a commit, so that it need not wait for its next poll. */
  readonly events = new EventEmitter<{ added: [JobName]; cancelled: [runId: string] }>();

  private constructor(private readonly boss: PgBoss) {}

  /** Makes pg-boss's tables and the queues, if they are missing. */
  static async open(db: RawSql) {
    const boss = await new PgBoss({ db, schedule: false, supervise: false }).start();
    const existing = (await boss.getQueues()).map(({ name }) => name);
    for (const name of JOB_NAMES) if (!existing.includes(name)) await boss.createQueue(name);
    return new JobQueue(boss);
  }

  async enqueue<Name extends JobName>(tx: Tx, name: Name, payloads: PayloadOf<Name>[], startAfter?: Date) {
    const { payload: schema, coalesce } = JOBS[name];
    const given = payloads.map((payload) => schema.parse(payload));
    const wanted = coalesce ? await this.notWaiting(tx, name, given, startAfter) : given;
    await this.insert(tx, name, wanted, { startAfter });
  }

  /** Removes the exclusive job with this payload, and ends its run. */
  async cancel<Name extends JobName>(tx: Tx, name: Name, payload: PayloadOf<Name>) {
    const ended = await tx
      .delete(jobRuns)
      .where(eq(jobRuns.exclusiveKey, keyOf(name, payload)))
      .returning();
    const jobs = await tx
      .select({ id: bossJobs.id })
      .from(bossJobs)
      .where(withPayloadIn(name, [payload]));
    await this.remove(tx, name, idsOf(jobs));
    for (const { id } of ended) afterCommit(tx, () => this.events.emit('cancelled', id));
  }

  /** Without checking or coalescing, for payloads that were stored before. */
  async insert(
    tx: Tx,
    name: JobName,
    payloads: object[],
    options: Pick<PgBoss.JobInsert, 'startAfter' | 'priority'>,
  ) {
    if (payloads.length === 0) return;
    const shared = { name, ...optionsOf(name), keepUntil: fromNow(KEPT_MS), ...options };
    await this.boss.insert(
      payloads.map((data) => ({ ...shared, data })),
      { db: rawSqlOf(tx) },
    );
    this.announce(tx, name);
  }

  async remove(tx: Tx, name: JobName, ids: string[]) {
    if (ids.length > 0) await this.boss.deleteJob(name, ids, { db: rawSqlOf(tx) });
  }

  /** To the front of its queue, under a new id, so that a process which still has the old one cannot end it. */
  async requeue(tx: Tx, { id, name, data }: StoredJob) {
    await this.remove(tx, name, [id]);
    await this.insert(tx, name, [data], { priority: 1 });
  }

  /** Gives one more attempt to a job that has used up its own. */
  async retry(tx: Tx, { id, name }: StoredJob) {
    await this.boss.retry(name, id, { db: rawSqlOf(tx) });
    this.announce(tx, name);
  }

  private announce(tx: Tx, name: JobName) {
    afterCommit(tx, () => this.events.emit('added', name));
  }

  /**
   * Leaves out the payloads that have a job which starts no later, or is being retried.
   * The lock keeps that job from starting before it can see what this transaction writes.
   */
  private async notWaiting(tx: Tx, name: JobName, payloads: object[], startAfter?: Date) {
    if (payloads.length === 0) return [];
    const { state } = bossJobs;
    const willRun = or(
      and(eq(state, 'created'), lte(bossJobs.startAfter, startAfter ?? sql`clock_timestamp()`)),
      inArray(state, JOBS[name].retry.neverGivesUp ? ['retry', 'failed'] : ['retry']),
    );
    const waiting = await tx
      .select({ data: bossJobs.data })
      .from(bossJobs)
      .where(and(withPayloadIn(name, payloads), willRun))
      .for('key share', { skipLocked: true });
    const keys = new Set(waiting.map(({ data }) => keyOf(name, data)));
    return payloads.filter((payload) => !keys.has(keyOf(name, payload)));
  }
}
