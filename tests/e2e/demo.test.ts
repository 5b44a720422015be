import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DEMO_LOGINS, DEMO_PASSWORD } from '../../demo/samples';
import { enums } from '../../generated/enums';
import { ROOT } from '../../scripts/lib/project.js';
import { spawnNode } from '../support/bin';
import { startBrowser } from '../support/browser';
import { createClient } from '../support/client';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';

const folder = scratchFolder();
const realData = join(scratchFolder(), 'real');
const spawnDemo = (data) =>
  spawnNode([join(ROOT, 'scripts/demo.js'), '--data', data, '--port', '0'], { YINZHENG_DATA: realData });

async function startDemo() {
  const demo = spawnDemo(folder);
  await vi.waitUntil(() => demo.output.stdout.includes('Data folder') || demo.child.exitCode !== null, {
    timeout: 200_000,
  });
  expect(demo.child.exitCode, demo.output.stderr).toBeNull();
  const [url, helperUrl] = demo.output.stdout.match(/http:\S+(?=\/)/g);
  const signInAs = (role) =>
    createClient(url).call('signIn', { loginName: DEMO_LOGINS[role], password: DEMO_PASSWORD });
  const holder = createClient(url, { 'x-auth-token': (await signInAs('holder')).token });
  return { ...demo, url, helperUrl, signInAs, holder };
}

test('the demo has every role and real evidence, says that it is one, and keeps to its own folder', async () => {
  const demo = await startDemo();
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
  const operator = createClient(demo.url, { 'x-auth-token': (await demo.signInAs('operator')).token });
  await operator.call('setDictionaryEntry', { key: 'notice', value: 'Back at noon' });
  await page.goto(`${demo.url}/browse`);
  await page.getByText(/A demo, not for real evidence.*Back at noon/s).waitFor();
  await operator.call('setDictionaryEntry', { key: 'notice', value: '' });
  await operator.call('createPlatform', { id: 'second', name: 'Second' });
  const second = await createClient(demo.url).call('getDictionary', { notaryId: 'second' });
  expect(second.frontPlatformInfo.basicInfo.notice).toContain('A demo, not for real evidence');
  for (const path of ['/browse', '/login', '/website-show/query', '/nowhere']) {
    await page.goto(demo.url + path);
    await page.getByText('A demo, not for real evidence').waitFor();
  }
  expect((await demo.stop()).code).toBe(0);

  const again = await startDemo();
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
  expect(await spawnDemo(other).ended).toMatchObject({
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
