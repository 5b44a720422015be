import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enums } from '../../generated/enums';
import { ROOT } from '../../scripts/lib/project.js';
import { startBrowser } from '../support/browser';
import { spawnDemo, startDemo } from '../support/demo';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const realData = join(scratchFolder(), 'real');
const env = { YINZHENG_DATA: realData };

test('the demo has every role and real evidence, says that it is one, and keeps to its own folder', async () => {
  const demo = await startDemo(folder, env);
  for (const role of enums.Role) expect((await demo.signInAs(role)).account.role).toBe(role);
  const { list } = await demo.holder.call('listAttestations');
  expect(list.map(({ type, outcome }) => `${type} ${outcome}`)).toEqual([
    'process complete',
    'web partial',
    expect.stringMatching(/^shop/),
    'web complete',
    'file complete',
  ]);
  const bytes = await demo.holder.call('downloadPackage', { attestationNo: list[3].no });
  expect(await verify(bytes, await trustOf({ visitor: demo.holder }))).toMatchObject({
    verdict: 'verified',
    manifest: { platform: { name: expect.stringContaining('demo') } },
  });

  const page = await (await startBrowser())();
  await page.goto(demo.helperUrl);
  await page.getByRole('link', { name: 'Sign in from a host site' }).click();
  await page.getByText('sealed in the name of "示例宿主网站用户"').waitFor();
  await page.goto(`${demo.helperUrl}/host-site`);
  await page.getByText('This browser is signed in already.').waitFor();
  const operator = await demo.signInAs('operator');
  await operator.call('setDictionaryEntry', { key: 'notice', value: 'Back at noon' });
  await page.goto(`${demo.url}/browse`);
  await page.getByText(/A demo, not for real evidence.*Back at noon/s).waitFor();
  await operator.call('setDictionaryEntry', { key: 'notice', value: '' });
  await operator.call('createPlatform', { id: 'second', name: 'Second' });
  const second = await demo.visitor.call('getDictionary', { notaryId: 'second' });
  expect(second.frontPlatformInfo.basicInfo.notice).toContain('A demo, not for real evidence');
  for (const path of ['/browse', '/login', '/website-show/query', '/nowhere']) {
    await page.goto(demo.url + path);
    await page.getByText('A demo, not for real evidence').waitFor();
  }
  expect((await demo.stop()).code).toBe(0);

  const again = await startDemo(folder, env);
  expect([
    again.helperUrl,
    (await again.holder.call('listAttestations')).total,
    existsSync(realData),
  ]).toEqual([demo.helperUrl, 5, false]);
  await again.stop();
});

test("it leaves a folder that is not a demo's alone", async () => {
  const other = scratchFolder();
  writeFileSync(join(other, 'master.key'), 'precious');
  expect(await spawnDemo(other, env).ended).toMatchObject({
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
