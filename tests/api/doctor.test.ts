import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { checkDatabase } from '../../src/server/modules/operations';
import { runBin } from '../support/bin';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

const platform = await startPlatform({ YINZHENG_PUBLIC_URL: 'https://evidence.example' });
const { YINZHENG_DATA, DATABASE_URL } = platform.settings;
const { files } = await platform.operator.attest('examined');

async function doctor(settings = { YINZHENG_DATA, DATABASE_URL }) {
  const { code, stdout } = await runBin(['doctor', '--json'], settings);
  const entries = JSON.parse(stdout).findings.map(({ check, status, message }) => [
    check,
    `${status}: ${message}`,
  ]);
  return { code, ...Object.fromEntries(entries) };
}
const starting = (text) => expect.stringMatching(`^${text}`);

test('a running server is examined under its own settings', async () => {
  expect(await doctor()).toMatchObject({
    code: 0,
    address: starting("warning: Every user has the proxy's address"),
    browser: starting('(ok: The browser rendered|warning: The browser works)'),
    ...Object.fromEntries(
      ['store', 'keyring', 'migrations', 'recent files', 'workers'].map((check) => [check, starting('ok')]),
    ),
  });
});

test('the doctor and the overview name the year whose holidays are missing, from 60 days before it', async () => {
  const { operator } = platform;
  const enter = (year) =>
    operator.call('setCalendarDays', { firstDay: `${year}-02-01`, lastDay: `${year}-02-11`, name: '春节' });
  async function on(day) {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T00:30+08:00`) });
    try {
      const finding = (await checkDatabase(platform.services)).find(({ check }) => check === 'holidays');
      const { missingHolidayYear } = await operator.call('getOverview');
      return [missingHolidayYear, finding.status, /\d{4}/.exec(finding.message)?.[0]];
    } finally {
      vi.useRealTimers();
    }
  }
  expect(await on('2040-01-01')).toEqual([2040, 'warning', '2040']);
  await enter(2040);
  expect(await on('2040-11-01')).toEqual([undefined, 'ok', undefined]);
  expect(await on('2040-11-02')).toEqual([2041, 'warning', '2041']);
  await enter(2041);
  expect(await on('2040-12-31')).toEqual([undefined, 'ok', undefined]);
});

test('one that cannot start gets every finding at once', async () => {
  await platform.stop();
  rmSync(join(YINZHENG_DATA, 'blobs', files[0].id.slice(0, 2), files[0].id));
  writeFileSync(join(YINZHENG_DATA, 'master.key'), '0'.repeat(64));
  chmodSync(join(YINZHENG_DATA, 'master.key'), 0o644);
  expect(await doctor({ YINZHENG_DATA, DATABASE_URL, YINZHENG_CHROMIUM: process.execPath })).toMatchObject({
    code: 1,
    browser: starting('problem'),
    keyring: starting('problem'),
    'master key': starting('warning'),
    'recent files': starting('problem'),
    workers: starting('warning: No process'),
  });
});

test('a wrong setting is a finding, and no installation is made', async () => {
  const empty = scratchFolder();
  expect(await doctor({ YINZHENG_DATA: empty, YINZHENG_PORT: 'x' })).toEqual({
    code: 1,
    'start-up': starting('problem: YINZHENG_PORT'),
  });
  expect(await doctor({ YINZHENG_DATA: empty })).toMatchObject({
    code: 0,
    database: starting('warning: There is no database'),
  });
  expect(readdirSync(empty)).not.toContain('master.key');
  const mistyped = join(empty, 'typo');
  expect([(await runBin(['doctor', '--data', mistyped])).code, existsSync(mistyped)]).toEqual([2, false]);
});
