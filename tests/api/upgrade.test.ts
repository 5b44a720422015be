// Rows that the first release wrote, through the migrations that change them.
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { expect, test } from 'vitest';
import { transact } from '../../src/server/db/database';
import { knownMigrations, migrate } from '../../src/server/db/migrations';
import { atEnd } from '../support/scratch';

const FIRST_RELEASE = 6;
const [KEPT, PURGED] = [crypto.randomUUID(), crypto.randomUUID()];

const client = await PGlite.create();
atEnd(() => client.close());
const migrateTo = (count) =>
  transact(drizzle({ client }), (tx) => migrate(tx, knownMigrations().slice(0, count)));
const rowsOf = async (query) => (await client.query(query)).rows;

/** Fills every other required column with something of its type. */
async function insert(table, values) {
  const ANY = {
    uuid: crypto.randomUUID(),
    boolean: true,
    integer: 0,
    bigint: 0,
    json: {},
    jsonb: {},
    text: crypto.randomUUID(),
  };
  const required = await rowsOf(`
    select column_name as name, data_type as type from information_schema.columns
    where table_name = '${table}' and is_nullable = 'NO' and column_default is null`);
  const row = {
    ...Object.fromEntries(required.map(({ name, type }) => [name, ANY[type] ?? new Date()])),
    ...values,
  };
  const columns = Object.keys(row).join();
  await client.query(
    `insert into ${table} (${columns}) select ${columns} from json_populate_record(null::${table}, $1)`,
    [row],
  );
}

const links = Array.from({ length: 120 }, (_, row) => ({
  row,
  url: `https://a.example/${row}`,
  name: '',
  remark: '备注',
}));
const problems = [{ row: 121, text: '待补充', message: { zh: '没有链接', en: 'No link' } }];

await migrateTo(FIRST_RELEASE);
await client.exec('set session_replication_role = replica');
await insert('imports', {
  content: { rows: links.map((link) => ({ ...link, label: link.row === 0 ? '甲案' : '' })), problems },
});
await insert('batches', { skipped: problems });
for (const id of [KEPT, PURGED]) {
  await insert('attestations', {
    id,
    no: id,
    name: '名称',
    pasted: '口令',
    host: 'kept.example',
    purged_at: id === PURGED ? new Date() : null,
  });
  await insert('messages', { path: `/attestation/${id}` });
  await insert('deliveries', { body: JSON.stringify({ type: 'evidence.sealed', data: { id } }) });
  await insert('shares', { attestation_id: id, recipient: '对方律师' });
  await insert('judicial_items', { attestation_id: id, no: id, name: '名称' });
}
await insert('bundles', {
  exhibits: [PURGED, KEPT].map((attestationId) => ({ attestationId, name: '名称', proves: '侵权' })),
});
for (const name of ['名称', '自己起的名字'])
  await insert('monitors', { type: 'website', attestation_id: KEPT, name });
const [BATCH, BROWSER] = [crypto.randomUUID(), crypto.randomUUID()];
await insert('batches', { id: BATCH, skipped: [] });
const WORK = {
  waiting: { status: 'queued', wants_print: true, queued_at: new Date(1000) },
  running: { status: 'collecting', stage: 'loading', interruptions: 1, run: 2, worker_id: 'gone' },
  borrowing: { status: 'queued', batch_id: BATCH, position: 7, place: { row: 9 }, lent_by: BROWSER },
  partial: { status: 'collected', next_attempt_id: KEPT },
  sealing: { status: 'uploading' },
  remote: { status: 'collecting', host: null },
  upload: { status: 'uploading', host: null, device: null },
};
for (const [no, columns] of Object.entries(WORK))
  await insert('attestations', { no, name: 'work', host: 'a.example', device: 'desktop', ...columns });
await migrateTo(Infinity);

test('an import that waits keeps its rows, in order, and its problems', async () => {
  const parts = await rowsOf('select rows from import_parts order by index');
  expect(parts.length).toBeGreaterThan(1);
  expect(parts.flatMap(({ rows }) => rows)).toEqual(
    links.map((link) => ({ ...link, labels: link.row === 0 ? ['甲案'] : [] })),
  );
  expect(await rowsOf('select problems, is_submitted from imports')).toEqual([
    { problems, is_submitted: false },
  ]);
});

test('a batch knows how many rows it skipped', async () => {
  expect(await rowsOf('select skipped, skipped_count from batches where skipped_count > 0')).toEqual([
    { skipped: problems, skipped_count: 1 },
  ]);
});

const workIn = async (table, columns) =>
  Object.fromEntries(
    (
      await rowsOf(
        `select attestations.no, ${columns} from attestations join ${table} as t using (id) where attestations.name = 'work'`,
      )
    ).map(({ no, ...row }) => [no, row]),
  );

test('each capture keeps its request, and no other record gets one', async () => {
  const plain = { wants_print: false, batch_id: null, position: 0, place: null, next_attempt_id: null };
  expect(await workIn('captures', 'wants_print, batch_id, t.position, place, next_attempt_id')).toEqual({
    waiting: { ...plain, wants_print: true },
    running: plain,
    borrowing: { ...plain, batch_id: BATCH, position: 7, place: { row: 9 } },
    partial: { ...plain, next_attempt_id: KEPT },
    sealing: plain,
  });
});

test('captures that waited keep their place in the queue, and one that ran waits again', async () => {
  const waits = { status: 'queued', stage: null, host: 'a.example', run_id: null, remote_browser_id: null };
  const columns = 'status, stage, host, run_id, remote_browser_id, batch_id, queued_at, interruptions';
  const queue = await workIn('capture_queue', columns);
  expect(Object.keys(queue).sort()).toEqual(['borrowing', 'running', 'waiting']);
  expect(queue).toMatchObject({
    waiting: { ...waits, queued_at: new Date(1000), interruptions: 0 },
    running: { ...waits, interruptions: 2 },
    borrowing: { ...waits, remote_browser_id: BROWSER, batch_id: BATCH },
  });
});

test('other work goes on as it was, and still sends a message only if a browser obtained it', async () => {
  expect(await workIn('attestations', 't.status, t.wants_message')).toMatchObject({
    sealing: { status: 'uploading', wants_message: true },
    remote: { status: 'collecting', wants_message: true },
    upload: { status: 'uploading', wants_message: false },
  });
});

test('what an earlier purge left behind goes, and nothing else', async () => {
  expect(await rowsOf('select path from messages')).toEqual([{ path: `/attestation/${KEPT}` }]);
  expect(await rowsOf('select subject_id as id from deliveries')).toEqual([{ id: KEPT }]);
  expect(await rowsOf('select id from captures where pasted is not null')).toEqual([{ id: KEPT }]);
  expect(await rowsOf('select attestation_ids[1] as id from shares where recipient is not null')).toEqual([
    { id: KEPT },
  ]);
  expect(await rowsOf("select no from judicial_items where name = '名称'")).toEqual([{ no: KEPT }]);
  expect((await rowsOf('select exhibits from bundles'))[0].exhibits).toEqual([
    { attestationId: PURGED, name: PURGED, proves: '侵权' },
    { attestationId: KEPT, name: '名称', proves: '侵权' },
  ]);
});

test("a monitor that has its record's name is known to have taken it", async () => {
  expect(
    await rowsOf(
      'select inherited_name as name, named_after_id as id from monitors where named_after_id is not null',
    ),
  ).toEqual([{ name: '名称', id: KEPT }]);
});
