// Work on many rows goes in short steps, so that no request stops the server.
import { and, eq, inArray, isNotNull, sql } from 'drizzle-orm';
import { describe, expect, test, vi } from 'vitest';
import { transact } from '../../src/server/db/database';
import { accounts } from '../../src/server/modules/accounts/tables';
import { captures } from '../../src/server/modules/captures/tables';
import { logCustodyHeads } from '../../src/server/modules/evidence/record/custody';
import { attestations, custodyEvents } from '../../src/server/modules/evidence/tables';
import { takeStep } from '../../src/server/modules/imports/steps';
import { eraseClosedAccounts, purgeDeleted } from '../../src/server/privacy/personal-data';
import { queueDueWork } from '../support/jobs';
import { balanceOf, openShop, spend } from '../support/money';
import { unpack } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf, eventsOf, faultyFields } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';
import { readWorkbook } from '../support/workbook';

const site = await startSite({ '/silent': () => undefined });
atEnd(site.close);
let platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_CAPTURE_SLOTS: '1' });
const shop = await openShop(platform, { web: 10, hash: 100 });

const links = (count, name = 'n') =>
  Array.from({ length: count }, (_, index) => `${site.url}/silent?${name}=${index}`).join('\n');

/** The jobs are saved as ever, but are not yet due. */
function delaySteps() {
  const { jobs } = platform.services;
  const enqueue = jobs.enqueue.bind(jobs);
  const later = new Date(Date.now() + 3_600_000);
  const spy = vi.spyOn(jobs, 'enqueue');
  spy.mockImplementation((tx, name, payloads) =>
    enqueue(tx, name, payloads, name === 'batch-step' ? later : undefined),
  );
  return async () => {
    spy.mockRestore();
    await platform.db.execute(sql`update pgboss.job set start_after = now() where name = 'batch-step'`);
  };
}

const step = ({ id }) => transact(platform.db, (tx) => takeStep(platform.services, tx, id));
const rowsMade = (batch) => platform.db.$count(captures, eq(captures.batchId, batch.id));
const carriedOut = (firm, { id }) =>
  vi.waitUntil(
    async () => {
      const batch = await firm.call('getBatch', { id });
      return !batch.pending && batch;
    },
    { timeout: 100_000, interval: 100 },
  );
const cancel = async (firm, batch) => carriedOut(firm, await firm.call('cancelBatch', { id: batch.id }));

test('a loop of statements lets other work in before it ends', async () => {
  let isLetIn = false;
  setImmediate(() => (isLetIn = true));
  for (let statements = 0; statements < 20_000 && !isLetIn; statements++)
    await platform.db.execute(sql`select 1`);
  expect(isLetIn).toBe(true);
});

test('housekeeping, which goes through the tables in turns, comes to an end', async () => {
  const state = async () =>
    (await platform.db.execute(sql`select state from pgboss.job where name = 'housekeeping'`)).rows[0]?.state;
  await vi.waitUntil(async () => (await state()) === 'completed', { timeout: 60_000 });
});

test('a batch goes on after its job has been discarded', async () => {
  const firm = await shop.holderWith(100_000);
  const resume = delaySteps();
  const batch = await firm.submit(links(600, 'discarded'));
  expect(batch.pending).toBeDefined();
  await platform.db.execute(sql`delete from pgboss.job where name = 'batch-step'`);
  await resume();
  await queueDueWork(platform);
  expect(await carriedOut(firm, batch)).toMatchObject({ total: 600 });
  await cancel(firm, batch);
});

test('many files with a long remark are all sealed, and found by it', async () => {
  const firm = await platform.addAccount();
  const fileIds = [];
  for (let file = 0; file < 30; file++)
    fileIds.push((await firm.call('uploadFile', { name: `${file}.txt`, content: `${file}` })).id);
  const remark = '长'.repeat(2000);
  const { list } = await firm.call('attestFiles', { fileIds, remark });
  expect(list.map((one) => [one.source, one.remark])).toEqual(
    fileIds.map((_id, file) => [`${file}.txt`, remark]),
  );

  await vi.waitUntil(
    async () => (await firm.call('listAttestations', { q: '长长', status: 'collected' })).total === 30,
    { timeout: 60_000 },
  );
  const { files } = await firm.call('getAttestation', { id: list[29].id });
  expect(String(await firm.call('getFile', { id: files[0].id }))).toBe('29');
});

describe('a large batch', () => {
  test('is refused at once if its whole price is not there, counting the steps that wait', async () => {
    const resume = delaySteps();
    const firm = await shop.holderWith(5000);
    const read = (count) => firm.call('readImport', { name: 'links.txt', content: links(count) });
    const refusal = async (count) =>
      (await firm.send('submitBatch', { importId: (await read(count)).id })).body;
    expect(await refusal(501)).toMatchObject({ statusCode: '402601', shortfall: 10 });
    const batch = await firm.submit(links(300));
    expect(await refusal(202)).toMatchObject({ statusCode: '402601', shortfall: 20 });
    await resume();
    await cancel(firm, batch);
    expect(await balanceOf(firm)).toEqual([5000, 0]);
  });

  test('fails the rows whose money was spent meanwhile, says why, and keeps to the agreed price', async () => {
    const resume = delaySteps();
    const firm = await shop.holderWith(3000);
    const batch = await firm.submit(links(300));
    await shop.setPrices({ web: 99 });
    await step(batch);
    const paid = await rowsMade(batch);
    expect(await balanceOf(firm)).toEqual([3000 - 10 * paid, 10 * paid]);
    await shop.setPrices({ web: 10, hash: 3000 - 10 * paid });
    await spend(firm);
    await shop.setPrices({ hash: 100 });
    await resume();

    expect(await carriedOut(firm, batch)).toMatchObject({ total: 300, progress: { failed: 300 - paid } });
    const { list } = await firm.call('listBatchRows', { batchId: batch.id, state: 'failed' });
    expect(list[0].warnings).toMatchObject([{ code: 'unpaid', zh: expect.stringContaining('余额不足') }]);
    await cancel(firm, batch);
    await shop.expectBalanced();
  });

  test('whose last rows fail for want of money tells of its end once', async () => {
    const resume = delaySteps();
    const firm = await shop.holderWith(100);
    const batch = await firm.submit(`链接,备注\n${links(10).replaceAll(/$/gm, `,${'长'.repeat(2000)}`)}`);
    const { list: made } = await firm.call('listBatchRows', { batchId: batch.id });
    for (const { id } of made) await firm.call('cancelCapture', { id });
    await spend(firm);
    await resume();
    expect(await carriedOut(firm, batch)).toMatchObject({
      status: 'finished',
      progress: { cancelled: 5, failed: 5 },
    });
    expect((await firm.call('listMessages', { kind: 'capture' })).total).toBe(1);
  });

  test('takes fewer rows in a step when their texts are long', async () => {
    const resume = delaySteps();
    const firm = await shop.holderWith(1000);
    const batch = await firm.submit(`链接,备注\n${links(30).replaceAll(/$/gm, `,${'长'.repeat(2000)}`)}`);
    expect(await rowsMade(batch)).toBeLessThan(15);
    await resume();
    expect(await cancel(firm, batch)).toMatchObject({ progress: { cancelled: 30 } });
  });

  test('refuses labels that would be too many for a row', async () => {
    const firm = await shop.holderWith(1000);
    const content = `链接,标签\n${links(1)},甲案，乙案`;
    const { id: importId } = await firm.call('readImport', { name: 'links.csv', content });
    const labels = Array.from({ length: 19 }, (_, index) => `案件${index}`);
    expect(await faultyFields(firm.send('submitBatch', { importId, labels }))).toEqual(['labels']);
  });

  test('goes on when it is retried during its cancellation', async () => {
    const resume = delaySteps();
    const firm = await shop.holderWith(3000);
    const batch = await firm.submit(links(300));
    await firm.call('cancelBatch', { id: batch.id });
    await step(batch);
    await firm.call('retryBatch', { id: batch.id });
    await resume();
    expect(await carriedOut(firm, batch)).toMatchObject({
      total: 300,
      progress: { cancelled: 0, failed: 0 },
    });
    expect(await balanceOf(firm)).toEqual([0, 3000]);
    await cancel(firm, batch);
  });
});

describe('a batch of 600 rows', () => {
  const ROWS = 600;
  let firm, batch;

  test('is accepted whole, and has its rows made in steps', async () => {
    delaySteps();
    firm = await shop.holderWith(10 * ROWS);
    batch = await firm.submit(`${links(ROWS, 'many')}\n${links(1, 'many')}`, { labels: ['总案'] });
    const made = await rowsMade(batch);
    expect(made).toBeLessThan(ROWS / 4);
    expect(batch).toMatchObject({
      status: 'running',
      total: ROWS,
      skipped: 1,
      pending: { action: 'submit', rows: ROWS - made },
    });
    await step(batch);
    await step(batch);
    expect(await codeOf(firm.send('closeAccount', {}))).toMatch(/^409/);
    await vi.waitUntil(() => site.requests.includes('/silent?many=0'), { timeout: 60_000 });
  });

  test('is cancelled at once, and stays so through a restart', async () => {
    expect(await firm.call('cancelBatch', { id: batch.id })).toMatchObject({
      progress: { queued: 0, running: 0, cancelled: ROWS },
      pending: { action: 'cancel' },
    });
    expect((await firm.call('listBatchRows', { batchId: batch.id, state: 'queued' })).total).toBeGreaterThan(
      0,
    );
    await platform.stop();
    platform = await startPlatform(platform.settings);
    firm = { ...firm, ...platform.withToken(firm.token) };
    await delaySteps()();

    expect(await carriedOut(firm, batch)).toMatchObject({
      status: 'finished',
      progress: { cancelled: ROWS },
    });
    expect(site.requests.filter((path) => path.includes('many'))).toEqual(['/silent?many=0']);
    expect(await balanceOf(firm)).toEqual([10 * ROWS, 0]);
    expect((await firm.call('listMessages', { kind: 'capture' })).total).toBe(1);
    const { list } = await firm.call('listBatchRows', { batchId: batch.id, page: ROWS, pageSize: 1 });
    expect(list).toMatchObject([{ place: { row: ROWS }, labels: ['总案'] }]);
    expect(await eventsOf(firm, list[0].id)).toEqual(['created', 'cancelled']);
  });

  test('is retried in steps, each row once', async () => {
    const resume = delaySteps();
    await firm.call('retryBatch', { id: batch.id });
    expect(await firm.call('retryBatch', { id: batch.id })).toMatchObject({
      status: 'running',
      pending: { action: 'retry' },
    });
    await resume();
    expect((await carriedOut(firm, batch)).progress.cancelled).toBe(0);
    expect(await balanceOf(firm)).toEqual([0, 10 * ROWS]);
    await cancel(firm, batch);
    expect((await platform.operator.call('reconcile')).isBalanced).toBe(true);
  });

  test('has every row once, and in order, in its result sheet, the statement and the export', async () => {
    const sources = links(ROWS, 'many').split('\n');
    const [results] = Object.values(readWorkbook(await firm.call('downloadBatchSheet', { id: batch.id })));
    expect(results.map((row) => row.Link ?? row.链接)).toEqual(sources);
    const [statement] = Object.values(readWorkbook(await firm.call('downloadStatement')));
    const [lines, charges] = [await firm.call('listStatement'), await firm.call('listCharges')];
    expect(lines.total).toBeGreaterThan(2 * ROWS);
    expect(statement).toHaveLength(lines.total);

    const { url } = await firm.call('requestExport', {});
    const entries = await unpack(Buffer.from(await (await fetch(new URL(url, platform.url))).arrayBuffer()));
    const exported = (name) => JSON.parse(Buffer.from(entries[name]).toString());
    expect(exported('evidence.json').map(({ source }) => source)).toEqual(sources);
    expect(new Set(exported('charges.json').map(({ id }) => id)).size).toBe(charges.total);
    expect(exported('statement.json')).toHaveLength(lines.total);
  });

  test('is erased, purged and entered in the log in steps, which go on after a stop', async () => {
    const { db, services } = platform;
    await firm.call('closeAccount', {});
    await db
      .update(accounts)
      .set({ eraseAt: new Date(0) })
      .where(eq(accounts.id, firm.account.id));
    const rows = db.select({ id: captures.id }).from(captures).where(eq(captures.batchId, batch.id));
    const countOf = (where) => db.$count(attestations, and(inArray(attestations.id, rows), where));
    const stopped = AbortSignal.abort();

    await expect(eraseClosedAccounts(db, stopped)).rejects.toBe(stopped.reason);
    await eraseClosedAccounts(db);
    expect(await countOf(isNotNull(attestations.purgeAt))).toBe(ROWS);
    await expect(purgeDeleted(db, stopped)).rejects.toBe(stopped.reason);
    expect(await countOf(isNotNull(attestations.purgedAt))).toBeLessThan(ROWS / 2);
    await purgeDeleted(db);
    await logCustodyHeads(services);
    expect(await countOf(and(isNotNull(attestations.purgedAt), eq(attestations.custodyLogged, true)))).toBe(
      ROWS,
    );

    const [{ id }] = await rows;
    const chain = await db
      .select()
      .from(custodyEvents)
      .where(eq(custodyEvents.attestationId, id))
      .orderBy(custodyEvents.seq);
    expect(chain.map(({ line }) => JSON.parse(line).event).join()).toBe(
      'created,cancelled,retried,cancelled,deleted,purged',
    );
  });
});
