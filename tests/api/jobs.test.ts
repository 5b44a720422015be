// The job engine, seen through webhooks, whose requests a test can hold back.
import { eq, sql } from 'drizzle-orm';
import { beforeEach, expect, test, vi } from 'vitest';
import { transact } from '../../src/server/db/database';
import { allJobHandlers } from '../../src/server/job-handlers';
import { bossJobs } from '../../src/server/jobs/queue';
import { requeueInterrupted } from '../../src/server/jobs/recovery';
import { JobRunner } from '../../src/server/jobs/runner';
import { jobRuns } from '../../src/server/jobs/tables';
import { failedJobWith, queueDueWork } from '../support/jobs';
import { startPlatform } from '../support/platform';

const PATIENCE = { timeout: 60_000, interval: 50 };

const platform = await startPlatform({ YINZHENG_TAKEOVER_SECONDS: '3' });
const { db, services, operator } = platform;

/** Each request that the platform has made, with the means to answer it. None leaves the process. */
let requests;
beforeEach(() => {
  requests = [];
  vi.spyOn(services.providers, 'post').mockImplementation(
    (_url, _headers, _body, signal) =>
      new Promise((answer, crash) => requests.push({ signal, answer, crash })),
  );
});

const request = (number) => vi.waitUntil(() => requests[number - 1], PATIENCE);
const jobsOf = ({ id }) => db.select().from(bossJobs).where(eq(bossJobs.data, { id }));
const failedJob = (title) => failedJobWith(platform, { job: expect.objectContaining({ en: title }) });

async function ping() {
  const { id } = await operator.call('createWebhook', {
    url: 'https://a.example/',
    events: ['batch.finished'],
  });
  await operator.call('pingWebhook', { id });
  return { id };
}

const deliveriesWhen = ({ id }, expected) =>
  vi.waitFor(
    async () => expect((await operator.call('listDeliveries', { id })).list).toMatchObject(expected),
    PATIENCE,
  );

test('start-up fails unless each job has one handler', () => {
  const all = allJobHandlers(services, {});
  const start = (modules) => () => new JobRunner(services, {}, modules);
  expect(start(all.filter((handlers) => !handlers.seal))).toThrow('needs one handler, and has 0');
  expect(start([...all, { mail: {} }])).toThrow('The job "mail" needs one handler, and has 2');
});

test('a payload that breaks its schema is refused, and one that was stored fails where the operator sees it', async () => {
  await expect(transact(db, (tx) => services.jobs.enqueue(tx, 'case-mail', [{}]))).rejects.toThrow(
    'expected string',
  );
  await transact(db, (tx) => services.jobs.insert(tx, 'case-mail', [{}], {}));
  expect((await failedJob("Send a case's answer by e-mail")).problem).toContain('expected string');
});

test('an exclusive job does not run twice at once, and what arrived meanwhile is done next', async () => {
  const hook = await ping();
  const first = await request(1);
  for (let more = 0; more < 2; more++) await operator.call('pingWebhook', hook);
  await vi.waitUntil(async () => (await jobsOf(hook)).length === 1, PATIENCE);
  expect(requests).toHaveLength(1);
  first.answer();
  for (const number of [2, 3]) (await request(number)).answer();
  await deliveriesWhen(hook, Array(3).fill({ status: 'delivered', attempts: 1 }));
});

test("a dead process's job is taken over, and what its run writes late is dropped", async () => {
  const hook = await ping();
  const late = await request(1);
  await db.update(jobRuns).set({ workerId: 'a process with no heartbeat' });
  (await request(2)).answer();
  await deliveriesWhen(hook, [{ status: 'delivered' }]);
  await vi.waitUntil(() => late.signal.aborted, PATIENCE);

  const transactions = vi.spyOn(db, 'transaction');
  late.answer({ zh: '太迟', en: 'Too late' });
  await vi.waitUntil(() => transactions.mock.settledResults[0]?.type === 'fulfilled', PATIENCE);
  await deliveriesWhen(hook, [{ status: 'delivered', attempts: 1 }]);
});

test('a job that was fetched by a process which died before it recorded the run is queued again', async () => {
  const later = new Date(Date.now() + 3_600_000);
  const job = { id: crypto.randomUUID() };
  await transact(db, (tx) => services.jobs.enqueue(tx, 'announce-findings', [job], later));
  await db.update(bossJobs).set({ state: 'active', startedOn: new Date() }).where(eq(bossJobs.data, job));
  await vi.waitUntil(async () => (await jobsOf(job)).length === 0, PATIENCE);
});

test("one of pg-boss's own jobs, left active by a crash, stops no recovery", async () => {
  const own = sql`select gen_random_uuid(), '__pgboss__send-it', 'active'::pgboss.job_state, now() - interval '1 minute'`;
  await db.execute(sql`insert into pgboss.job (id, name, state, started_on) ${own}`);
  await expect(requeueInterrupted(services, [], 0)).resolves.toBeUndefined();
});

test('the retry of a job that has timed out ends the run that hangs, and does the work', async () => {
  const hook = await ping();
  const hanging = await request(1);
  await db.update(bossJobs).set({ state: 'retry' }).where(eq(bossJobs.data, hook));
  (await request(2)).answer();
  await deliveriesWhen(hook, [{ status: 'delivered' }]);
  await vi.waitUntil(() => hanging.signal.aborted, PATIENCE);
  hanging.answer();
});

test('a job that is never given up shows as one failure, and is tried again after its last retry', async () => {
  const hook = await ping();
  await request(1);
  await db.execute(sql`update pgboss.job set retry_limit = 0 where name = 'deliver-webhook'`);
  requests[0].crash(new Error('The vault is locked'));
  const failed = await failedJob('Deliver to a webhook');
  expect(failed).toMatchObject({
    problem: 'The vault is locked',
    attempts: 1,
    nextAttemptAt: expect.any(String),
  });
  await operator.call('pingWebhook', hook);
  expect(await jobsOf(hook)).toMatchObject([{ state: 'failed' }]);

  await db
    .update(bossJobs)
    .set({ completedOn: new Date(0) })
    .where(eq(bossJobs.id, failed.id));
  for (const number of [2, 3]) (await request(number)).answer();
  await deliveriesWhen(hook, Array(2).fill({ status: 'delivered' }));
});

test('work that a table records survives the discarding of its job', async () => {
  const hook = await ping();
  await request(1);
  await db.execute(sql`update pgboss.job set retry_limit = 0 where name = 'deliver-webhook'`);
  requests[0].crash(new Error('The vault is locked'));
  await operator.call('discardJob', { id: (await failedJob('Deliver to a webhook')).id });
  await queueDueWork(platform);
  (await request(2)).answer();
  await deliveriesWhen(hook, [{ status: 'delivered' }]);
});
