import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openPglite } from '../../../src/server/adapters/pglite';
import { atEnd, folderOnDisk } from '../../support/scratch';

test('the embedded database syncs its write-ahead log at every commit', async () => {
  const folder = join(folderOnDisk(), 'database');
  const { raw, close } = await openPglite(folder, folderOnDisk());
  atEnd(close);
  await raw.executeSql('CREATE TABLE notes (note text)');
  const wal = join(folder, 'pg_wal');
  const logFiles = fs.readdirSync(wal).map((name) => fs.statSync(join(wal, name)).ino);

  const synced = [];
  const spy = vi
    .spyOn(fs, 'fsyncSync')
    .mockImplementation((file) => void synced.push(fs.fstatSync(file).ino));
  for (const note of ['a', 'b', 'c']) await raw.executeSql('INSERT INTO notes VALUES ($1)', [note]);
  spy.mockRestore();
  expect(synced.filter((file) => logFiles.includes(file))).toHaveLength(3);
});
