// The fixture is a backup that the first release made in the middle of its work: a remote browser, a capture, a seal,
// a webhook's delivery and a monitor were running, and another capture and another seal were waiting.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PgBoss from 'pg-boss';
import { expect, test, vi } from 'vitest';
import { readConfig } from '../../src/server';
import { ENTRIES, unpackPage } from '../../src/server/backup/format';
import { startLoading } from '../../src/server/backup/load';
import { blobIdOf, checkBackup, readBackup } from '../../src/server/backup/read';
import { NO_SETTINGS } from '../../src/server/config';
import { layoutOf } from '../../src/server/data-folder';
import { transact } from '../../src/server/db/database';
import { knownMigrations, migrate } from '../../src/server/db/migrations';
import { openKeyring } from '../../src/server/keyring';
import { createLogger } from '../../src/server/logger';
import { attestations } from '../../src/server/modules/evidence';
import { openBlobs, openDatabase } from '../../src/server/storage';
import { markStore } from '../../src/server/store-marker';
import { emptyTarget, restoreInto } from '../support/backup';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';

const FIXTURE = join(import.meta.dirname, '../fixtures/unfinished-work.tar');
const PATIENCE = { timeout: 100_000, interval: 200 };

/** The same rows as that release left them when it was killed: not migrated, and with the first seal still active. */
async function leaveAsKilled(settings) {
  const config = readConfig({ ...NO_SETTINGS, ...settings });
  const layout = layoutOf(config.dataDir);
  mkdirSync(layout.scratch);
  const { head, masterKey } = await checkBackup(FIXTURE);
  writeFileSync(layout.masterKey, masterKey);
  const blobs = await openBlobs(config, layout);
  const { db, raw, close } = await openDatabase(config, layout, false, createLogger('error'), async () => {});
  const jobs = [];
  await transact(db, async (tx) => {
    await migrate(tx, knownMigrations().slice(0, head.migrations.length));
    const tables = await startLoading(tx);
    for await (const { name, content } of readBackup(FIXTURE)) {
      if (name.startsWith(ENTRIES.blobs)) await blobs.write(blobIdOf(name), content);
      if (name.startsWith(ENTRIES.rows)) await tables.add(await unpackPage(await buffer(content)));
      if (name.startsWith(ENTRIES.jobs)) jobs.push(...(await unpackPage(await buffer(content))));
    }
    await tables.finish(head);
  });
  await markStore({ blobs, keyring: await openKeyring(db, { file: layout.masterKey }, true) });
  const boss = await new PgBoss({ db: raw, schedule: false, supervise: false }).start();
  await boss.createQueue('seal');
  await boss.insert(jobs.map(({ name, data }) => ({ name, data })));
  expect(await boss.fetch('seal')).toHaveLength(1);
  writeFileSync(layout.identity, (await raw.executeSql('select worker_id from processes')).rows[0].worker_id);
  await close();
}

test.each([
  ['backup', (settings) => restoreInto(settings, FIXTURE)],
  ['data folder', leaveAsKilled],
])("the work in the first release's %s is finished after the upgrade", async (_what, prepare) => {
  const settings = await emptyTarget();
  await prepare(settings);
  const platform = await startPlatform(settings);
  const { operator, db } = platform;

  const records = [];
  for (const { id } of await db.select().from(attestations).orderBy(attestations.createdAt))
    records.push(await operator.settled(id));
  expect(records.map(({ status, outcome }) => `${status} ${outcome}`)).toEqual([
    'collected partial',
    ...Array(4).fill('collected complete'),
  ]);
  const trust = await trustOf(platform);
  for (const { no } of records)
    expect((await verify(await operator.call('downloadPackage', { attestationNo: no }), trust)).verdict).toBe(
      'verified',
    );

  // Both are on loopback, so the egress guard refuses them. That it was asked shows that they ran.
  const [hook] = (await operator.call('listWebhooks')).list;
  const [monitor] = (await operator.call('listMonitors', {})).list;
  await vi.waitFor(async () => {
    const { list: deliveries } = await operator.call('listDeliveries', { id: hook.id });
    expect(deliveries.map(({ event, status }) => `${event} ${status}`)).toEqual([
      'batch.finished retrying',
      'ping retrying',
    ]);
    const { list: runs } = await operator.call('listMonitorRuns', { id: monitor.id });
    expect(runs.map(({ problem }) => problem?.en)).toEqual([
      expect.stringContaining('YINZHENG_ALLOW_HOSTS'),
      'This run was interrupted.',
    ]);
  }, PATIENCE);
  expect((await operator.call('listFailedJobs')).list).toEqual([]);
  await platform.stop();
});
