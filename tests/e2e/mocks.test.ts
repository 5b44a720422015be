import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PASSWORD, registerHolder } from '../support/accounts';
import { addAddress, countRows, LIST, openMocked, PHONE, rowOf, rowsOf } from '../support/address-book';
import {
  button,
  chooseAction,
  download,
  see,
  sidewaysScroll,
  signIn,
  startBrowser,
} from '../support/browser';
import { assertFollowsContract } from '../support/contract';
import { inPanel, pickRole, reloadFromPanel, serveMocks } from '../support/mock';
import { startPlatform } from '../support/platform';

let url = await serveMocks();
const newPage = await startBrowser();

const open = (path) => openMocked(newPage, url + path);

test('roles, signing out, pictures and the remote browser, at 375 px', async () => {
  const page = await open('/onlineForensics/url');
  const picture = rowsOf(page).locator('img').first();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth), { timeout: 30_000 }).toBe(640);
  await page.setViewportSize({ width: 375, height: 700 });
  await page.reload();
  await rowsOf(page).first().waitFor();
  expect(await inPanel(page, () => sidewaysScroll(page))).toBe(0);

  await page.goto(`${url}/onlineForensics/process/add`);
  await page.locator('button[type=submit]').click();
  await see(page, 'The remote browser needs a real server');

  await page.goto(`${url}/admin/platforms`);
  await page.locator('.ant-result').waitFor();
  await pickRole(page, 'operator');
  await countRows(page).toBe(3);
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.waitForURL(/\/login/);
  expect(await inPanel(page, (panel) => panel.getByLabel('Role').inputValue())).toBe('visitor');
  expect(page.faults).toEqual([]);
  await page.close();
});

test('a real run is recorded without its secrets, and replayed without the server', async () => {
  const platform = await startPlatform();
  const { phone } = await registerHolder(platform);
  const real = await newPage();
  await signIn(real, (await serveMocks('--record', platform.url)) + LIST, {
    loginName: phone,
    password: PASSWORD,
  });
  await see(real, 'Recording: actions are real');
  await addAddress(real, '王五');
  const token = await real.evaluate(() => sessionStorage.getItem('x-auth-token'));
  const cookies = (await real.context().cookies()).map(({ value }) => value);
  const file = await inPanel(real, (panel) => download(real, button(panel, 'Save the recording')));
  await real.close();
  await platform.stop();
  url = await serveMocks();

  const text = readFileSync(file, 'utf8');
  expect(token).toMatch(/^yzl_/);
  expect([PASSWORD, token, phone, PHONE, ...cookies].filter((secret) => text.includes(secret))).toEqual([]);
  for (const { operation, status, body } of JSON.parse(text).calls.filter((call) => call.body))
    assertFollowsContract(operation, status, 'application/json', body);

  const page = await open(LIST);
  const choose = (panel, buffer) =>
    panel
      .locator('input[type=file]')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer });
  // As Windows saves it: UTF-16 with a byte-order mark, and CRLF.
  await reloadFromPanel(page, (panel) =>
    choose(panel, Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')),
  );
  await signIn(page, undefined, { loginName: '13700000000', password: 'another' });
  await page.locator('.ant-empty').waitFor();
  await addAddress(page, '王五');

  await inPanel(page, async (panel) => {
    await choose(panel, Buffer.from(text.slice(0, 500)));
    await see(panel, 'This file is not complete JSON.');
  });
  await page.reload();
  await chooseAction(page, rowOf(page, '王五'), 'Edit');
  await see(page, 'This call was not recorded (getAddress).');
  await reloadFromPanel(page, (panel) => button(panel, 'Stop replaying').click());
  await see(page, 'Mock data: nothing is preserved');
  expect([...real.faults, ...page.faults]).toEqual([]);
});
