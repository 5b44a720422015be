// What the demo holds is tested in pages.test.ts, which has to make one anyway.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/lib/project.js';
import { spawnDemo } from '../support/demo';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

test("it leaves a folder that is not a demo's alone", async () => {
  const other = scratchFolder();
  writeFileSync(join(other, 'master.key'), 'precious');
  expect(await spawnDemo(other, { YINZHENG_DATA: scratchFolder() }).ended).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('leaves it alone'),
  });
  expect(readFileSync(join(other, 'master.key'), 'utf8')).toBe('precious');
});

test('an ordinary start has none of it', async () => {
  const { visitor, operator } = await startPlatform();
  expect((await visitor.call('getSignInWays')).ways).toEqual(['password', 'sms', 'qr']);
  expect((await visitor.call('getDictionary')).frontPlatformInfo.basicInfo.notice).toBeUndefined();
  expect([(await operator.call('listAccounts')).total, existsSync(join(ROOT, 'dist/node/demo'))]).toEqual([
    1,
    false,
  ]);
});
