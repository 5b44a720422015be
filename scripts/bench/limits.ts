// While one user does the most that a limit allows, how long does another wait for a list?
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { rootCertificates } from 'node:tls';
import * as sdk from '#generated/sdk/index';
import { DEFAULT_SHEET_LIMITS } from '#sheets';
import { clientOf, dataOf } from '../../demo/calls';
import { tokenOf } from './lib/api';
import { embedded, install } from './lib/installation';
import { folder, serve, serveHardPages } from './lib/product';
import { whileOtherWaits } from './lib/waiting';

const ROWS = DEFAULT_SHEET_LIMITS.maxRows;
const OLD_RECORDS = 100_000;
const REMARK = Array.from({ length: 2000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join('');

async function until(isDone: () => Promise<boolean>) {
  while (!(await isDone())) await sleep(2000);
}

const site = await serveHardPages();
const place = embedded('limits');
await (await install(place, 0)).stop();
// Every row then has a price to hold and to release.
await place.withSql(async (sql) => {
  await sql(`insert into prices values ('default', 'web', 100), ('default', 'file', 100)`);
  await sql(`insert into wallets (account_id, platform_id, cash) select id, 'default', 1e9 from accounts`);
});

const start = () =>
  serve(
    { YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_SCRUB_SECONDS: '0', YINZHENG_UNDO_DAYS: '0' },
    place.data,
  );
let server = await start();
const client = clientOf(server.url, tokenOf(1));
const measure = <Result>(name: string, work: () => Promise<Result>) =>
  whileOtherWaits(server.url, name, work);

async function download(reply: Promise<{ response: Response }>) {
  const { response } = await reply;
  assert(response.ok && (await response.arrayBuffer()).byteLength > 1_000_000);
}

const linkOf = (row: number) => `${site.origin}/article?n=${row}`;
const read = (lines: string[]) =>
  dataOf(
    sdk.readImport({
      client,
      query: { name: 'links.csv' },
      body: new Blob([`链接,名称,备注\n${lines.join('\n')}`]),
    }),
  );
const submit = (importId: string) => dataOf(sdk.submitBatch({ client, body: { importId, type: 'web' } }));

async function carriedOut(asked: Promise<sdk.Batch>) {
  let batch = await asked;
  await until(async () => !(batch = await dataOf(sdk.getBatch({ client, path: { id: batch.id } }))).pending);
  return batch;
}
const cancel = ({ id }: sdk.Batch) => carriedOut(dataOf(sdk.cancelBatch({ client, path: { id } })));

const lines = Array.from(
  { length: ROWS - 1 },
  (_, row) => `${linkOf(row)},涉嫌侵权的商品 ${row},客户提供的链接`,
);
const preview = await measure('Reading 50,000 rows', () => read(lines));
const batch = await measure('Submitting them', () => carriedOut(submit(preview.id)));
const path = { id: batch.id };
assert.equal(batch.total, lines.length);
assert.equal((await measure('Cancelling them', () => cancel(batch))).status, 'finished');
await measure('Their result sheet', () =>
  download(sdk.downloadBatchSheet({ client, path, parseAs: 'stream' })),
);
await measure('A statement of 100,000 lines', () =>
  download(sdk.downloadStatement({ client, parseAs: 'stream' })),
);
const retried = await measure('Retrying them', () => carriedOut(dataOf(sdk.retryBatch({ client, path }))));
assert.equal(retried.progress.cancelled, 0);
await cancel(batch);

await measure('50,000 rows that repeat one link', async () => {
  const repeats = await submit((await read(lines.map(() => `${linkOf(0)},,`))).id);
  assert.equal(
    (await dataOf(sdk.listSkippedRows({ client, path: { id: repeats.id } }))).total,
    lines.length - 1,
  );
  await cancel(repeats);
});
await measure('Submitting and cancelling 1,000 rows with the longest remarks', async () => {
  const { id } = await read(lines.slice(0, 1000).map((_line, row) => `${linkOf(row)},,${REMARK}`));
  await cancel(await carriedOut(submit(id)));
});

const fileIds: string[] = [];
for (let file = 0; file < 200; file++) {
  const upload = { query: { name: `${file}.txt` }, body: new Blob([`file ${file}`]) };
  fileIds.push((await dataOf(sdk.uploadFile({ client, ...upload }))).id);
}
await measure('Attesting and sealing 200 files, with the longest remark', async () => {
  await dataOf(sdk.attestFiles({ client, body: { fileIds, remark: REMARK } }));
  const query = { status: 'collected' } as const;
  await until(
    async () => (await dataOf(sdk.listRightsConfirmations({ client, query }))).total === fileIds.length,
  );
});

/** The server is stopped meanwhile. The periodic jobs that are named run again when it starts. */
async function restart(change: string, ...jobs: string[]) {
  await server.stop();
  await place.withSql(async (sql) => {
    await sql(change);
    await sql(`delete from pgboss.job where name = any('{${jobs.join()}}')`);
  });
  server = await start();
  client.setConfig({ baseUrl: server.url });
}

// A sign-in must be fresh to export or to close an account.
await restart('update credentials set proven_at = now()');
await measure('Exporting the account', async () => {
  const { url } = await dataOf(sdk.requestExport({ client, body: {} }));
  await download(fetch(new URL(url, server.url)).then((response) => ({ response })));
});
await measure('Closing it', () => dataOf(sdk.closeAccount({ client, body: {} })));

/** No call shows how far these are, so that is read while the server is stopped. */
async function measureJobs(name: string, jobs: string[], rowsLeft: string) {
  for (let left = 1, round = 1; left > 0; round++) {
    await restart('select', ...jobs);
    await measure(`${name}, minute ${round}`, () => sleep(60_000));
    await server.stop();
    [{ left } = { left: 0 }] = await place.withSql((sql) =>
      sql<{ left: number }>(`select count(*)::int as left ${rowsLeft}`),
    );
  }
}
await measureJobs(
  'Erasing it',
  ['erase-accounts'],
  "from attestations where account_id = (select id from accounts where status = 'closed') and purge_at is null",
);
await measureJobs(
  'Purging its evidence',
  ['purge-evidence', 'sweep-attachments'],
  'from attestations where purge_at is not null and purged_at is null',
);
await measureJobs(
  'Entering its custody chains in the log',
  ['log-custody'],
  'from attestations where not custody_logged',
);

const authority = createServer((_request, response) => response.writeHead(503).end());
await once(authority.listen(0, '127.0.0.1').unref(), 'listening');
const roots = join(folder, 'roots.pem');
writeFileSync(roots, rootCertificates[0] ?? '');
const old = embedded('old');
await (await install(old, OLD_RECORDS)).stop();
const address = `http://127.0.0.1:${(authority.address() as AddressInfo).port}/`;
server = await serve(
  { YINZHENG_SCRUB_SECONDS: '0', YINZHENG_TIMESTAMP_AUTHORITIES: `Bench|${address}|${roots}` },
  old.data,
);
await measure('Asking for timestamps of 100,000 old records', async () => {
  const operator = { client: clientOf(server.url, server.token) };
  const { waiting } = await dataOf(sdk.addMissingTimestamps(operator));
  assert(waiting >= OLD_RECORDS);
  await until(async () => (await dataOf(sdk.getIndependence(operator))).parties[0]?.backlog === waiting);
});
await server.stop();
