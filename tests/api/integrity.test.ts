import { randomUUID } from 'node:crypto';
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { transact } from '../../src/server/db/database';
import { logCustodyHeads, recordCustody } from '../../src/server/modules/evidence/record/custody';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { STRETCH } from '../../src/server/modules/operations/integrity/log';
import { scrubSlice } from '../../src/server/modules/operations/integrity/scrub';
import { runBin } from '../support/bin';
import { openShop } from '../support/money';
import { startPlatform } from '../support/platform';

const platform = await startPlatform({ YINZHENG_UNDO_DAYS: '0' });
const { operator, db, services, settings } = platform;
const holder = await platform.addAccount();
await (await openShop(platform, { file: 100 })).recharge(holder, 10_000);
const [record, other, purged] = [
  await holder.attest('kept'),
  await holder.attest('other'),
  await holder.attest('purged'),
];
await holder.call('deleteAttestation', { id: purged.id });
await purgeDeleted(db);
// These fill more than one stretch of the log.
for (let number = 0; number < STRETCH; number++) {
  await transact(db, (tx) => recordCustody(tx, other.id, 'viewed'));
  await logCustodyHeads(services);
}
await operator.call('rotateSigningKey', { purpose: 'root' });

const blob = join(settings.YINZHENG_DATA, 'blobs', record.files[0].id.slice(0, 2), record.files[0].id);
const LAST_ID = 'ffffffff-ffff-ffff-ffff-ffffffffffff';

async function audit(cursor) {
  const found = [];
  do {
    const { faults, next } = await operator.call('checkIntegrity', { cursor });
    found.push(...faults.map(({ code }) => code));
    cursor = next;
  } while (cursor);
  return [...new Set(found)].sort();
}

/** As someone with the database's password could. It returns the way back. */
async function tamper(table, where, change) {
  const copy = `saved_${randomUUID().slice(0, 8)}`;
  const run = (...statements) =>
    transact(db, async (tx) => {
      for (const text of ['set local session_replication_role = replica', ...statements])
        await tx.execute(sql.raw(text));
    });
  await run(
    `create table ${copy} as select * from ${table} where ${where}`,
    change ? `update ${table} set ${change} where ${where}` : `delete from ${table} where ${where}`,
  );
  return () =>
    run(
      `delete from ${table} where ${where}`,
      `insert into ${table} overriding system value select * from ${copy}`,
      `drop table ${copy}`,
    );
}

test('the command finds nothing wrong with a sound installation, and counts what it read', async () => {
  const { code, stdout } = await runBin(['audit', '--json', '--data', settings.YINZHENG_DATA]);
  const { chainCount } = await operator.call('getChainInfo');
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    {
      faults: 0,
      checked: { records: 3, files: 2, bytes: 9, logEntries: chainCount, ledgers: 1 },
    },
  ]);
  expect(chainCount).toBeGreaterThan(STRETCH);
});

describe('a change in the database', () => {
  const [it, ofIt] = [`id = '${record.id}'`, `attestation_id = '${record.id}'`];
  const ZEROS = "repeat('0', 64)";
  const ofOther = (column, table) =>
    `${column} = (select ${column} from ${table} where attestation_id = '${other.id}')`;
  test.each([
    [
      'a manifest',
      'attestations',
      it,
      "manifest = replace(manifest, 'evidence.txt', 'another.txt')",
      ['manifestChanged'],
    ],
    ['the sealing time', 'attestations', it, "sealed_at = sealed_at - interval '1 day'", ['sealingTime']],
    ['a whole record', 'attestations', it, undefined, ['logUnclaimed']],
    [
      "a timestamp's time",
      'timestamps',
      ofIt,
      "time = time - interval '1 day'",
      ['sealingTime', 'timestampInvalid'],
    ],
    ['a timestamp', 'timestamps', ofIt, ofOther('response', 'timestamps'), ['timestampInvalid']],
    ["a file's row", 'files', ofIt, `sha256 = ${ZEROS}`, ['fileRecord']],
    [
      'a custody event',
      'custody_events',
      `${ofIt} and seq = 0`,
      "line = replace(line, '示例', '别的')",
      ['custodyBroken'],
    ],
    [
      'the last custody event',
      'custody_events',
      `${ofIt} and seq = 2`,
      undefined,
      ['custodyHead', 'logUnclaimed'],
    ],
    ['a log entry', 'log_entries', 'index = 0', `digest = ${ZEROS}`, ['logEntry', 'manifestUnlogged']],
    [
      'a node above the stretches',
      'log_nodes',
      'level = 7',
      "hash = sha256('x')",
      ['checkpointRoot', 'logNode'],
    ],
    [
      'a checkpoint',
      'checkpoints',
      'size = 1',
      "note = replace(note, e'\\n1\\n', e'\\n2\\n')",
      ['checkpointSignature'],
    ],
    ["the log's size", 'logs', 'true', 'size = size - 1', ['logSize']],
    [
      'a ledger row',
      'ledger',
      'id = 1',
      'amount = amount + 1',
      ['ledgerBooks', 'ledgerRow', 'ledgerWallets'],
    ],
  ])('to %s is named', async (_what, table, where, change, codes) => {
    const undo = await tamper(table, where, change);
    expect(await audit().finally(undo)).toEqual(codes);
  });

  test('leaves the list once it is undone', async () => {
    expect([await audit(), (await operator.call('listDamage')).total]).toEqual([[], 0]);
  });
});

describe('a damaged file', () => {
  const content = readFileSync(blob);

  test('is found by the scrub, which alerts the operator once', async () => {
    await db.execute(sql`delete from messages`);
    writeFileSync(blob, 'KEPT');
    while (await scrubSlice(services));
    expect((await operator.call('getScrub')).lastPass.checked).toMatchObject({ files: 2 });
    expect(await runBin(['audit', '--data', settings.YINZHENG_DATA])).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(`^${record.no}: files/001.* is not as it was sealed: SHA-256, SM3`),
    });
    expect((await operator.call('listMessages')).list).toMatchObject([
      { path: '/admin/damage', text: { en: expect.stringContaining(record.no) } },
    ]);
    expect((await operator.call('getOverview')).damage).toBe(1);
  });

  test('is cleared only when it has been put back', async () => {
    const recheck = async () => {
      await operator.call('recheckDamage', { id: (await operator.call('listDamage')).list[0].id });
      return (await operator.call('listDamage')).list.map(({ problem }) => problem.en);
    };
    rmSync(blob);
    expect(await recheck()).toEqual([expect.stringContaining('is missing from the store')]);
    writeFileSync(blob, content);
    expect(await recheck()).toEqual([]);
  });

  test('is not claimed while the whole store is away', async () => {
    const blobs = join(settings.YINZHENG_DATA, 'blobs');
    renameSync(blobs, `${blobs}-away`);
    const { status } = await operator.send('checkIntegrity', { cursor: `record/${LAST_ID}` });
    renameSync(`${blobs}-away`, blobs);
    expect([status, (await operator.call('listDamage')).total]).toEqual([503, 0]);
  });
});
