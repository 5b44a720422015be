// A firm's whole way, in a real browser: registration, verification, a sub-account's capture and one by API key.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TOTP } from 'otpauth';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ROOT } from '../../scripts/lib/project.js';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { CREDIT_CODE, PASSWORD, pictureOf, QUICK_CODES, simulate } from '../support/accounts';
import {
  button,
  chooseAction,
  dialogOf,
  download,
  see,
  sidewaysScroll,
  signIn,
  startBrowser,
} from '../support/browser';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atEnd, scratchFolder } from '../support/scratch';
import { send, startSite } from '../support/site';

const site = await startSite({ '/hook': send('text/plain', '') });
atEnd(site.close);
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const { url } = platform;
const newPage = await startBrowser();
const SETTINGS = `${url}/accountSetting/basicSetting`;
const PHONE = '13800000009';
const picture = { name: '照片.png', mimeType: 'image/png', buffer: await pictureOf() };

const [firm, admin] = [await newPage(), await newPage()];
await signIn(admin, `${url}/admin`, platform.firstLogin);

const shownOnce = async (page) => {
  await see(page, 'shown only now');
  return page.locator('.shown-once dd').allInnerTexts();
};

const focused = (locator) => locator.and(locator.page().locator(':focus')).waitFor();
const setting = (page, name) => page.getByRole('group', { name });

async function typeCode(page, phone) {
  const earlier = platform.codeFor(phone);
  await button(page, 'Send a code').click();
  await vi.waitUntil(() => platform.codeFor(phone) !== earlier, { timeout: 30_000 });
  await page.locator('.ant-btn-loading').waitFor({ state: 'detached' });
  await page.locator('[autocomplete=one-time-code]').fill(platform.codeFor(phone));
}

test('a firm registers, with wrong values marked at their fields', async () => {
  await firm.goto(`${url}/login`);
  await firm.getByRole('link', { name: 'Create an account' }).click();
  await see(firm, "The code appears on the server's console");
  await firm.getByLabel("Your name, or your firm's").fill('小所');
  await firm.getByLabel('Phone').fill('1380');
  await button(firm, 'Send a code').click();
  await see(firm, 'Enter a mainland mobile number');
  await firm.getByLabel('Phone').fill('+86 138 0000 0009');
  await typeCode(firm, PHONE);
  await firm.getByLabel('Password').fill(PASSWORD);
  await button(firm, 'Register').click();
  await see(firm, 'Read and accept the agreements first.');
  await firm.getByRole('checkbox').check();
  await button(firm, 'Register').click();
  await see(firm, 'name not verified');
});

test('it is rejected with a reason, tries again, and is approved', async () => {
  async function apply() {
    await firm.goto(SETTINGS);
    await button(firm, 'As an enterprise').click();
    await firm.getByLabel('Name on the licence').fill('示例律师事务所');
    await firm.getByLabel('Credit code').fill('9111 0000 6000 3734 1l');
    await firm.getByLabel('Legal representative').fill('王五');
    await firm.locator('input[type=file]').setInputFiles(picture);
    await button(firm, 'Replace').waitFor();
    await button(firm, 'Submit for review').click();
    await see(firm, 'Awaiting review');
    await admin.goto(`${url}/admin`);
    await admin.getByText('Verifications to review').click();
    await admin.getByRole('link', { name: '示例律师事务所' }).click();
  }
  await apply();
  await button(admin, 'Reject').click();
  await focused(admin.getByLabel('Reason'));
  await admin.getByLabel('Reason').fill('\u200b\u3164');
  await see(dialogOf(admin), 'This is required.');
  await admin.getByLabel('Reason').fill('<b>执照不清晰</b>');
  await button(dialogOf(admin), 'Reject').click();
  await see(admin, 'Rejected');
  await firm.reload();
  await see(firm, '<b>执照不清晰</b>');

  await apply();
  expect(await admin.content()).not.toContain(CREDIT_CODE);
  await button(admin, 'Show the number').click();
  await see(admin, CREDIT_CODE);
  await admin.getByAltText('Submitted picture 1').waitFor();
  await button(admin, 'Approve').click();
  await focused(button(dialogOf(admin), 'Submit'));
  await admin.keyboard.press('Enter');
  await see(admin, 'Approved');

  await firm.goto(`${url}/browse`);
  await button(firm, 'Messages, 2 unread').click();
  await firm.getByRole('link', { name: 'Your name has been verified' }).click();
  await see(firm, '91**************1L');
  await button(firm, 'Messages, 1 unread').waitFor();
});

test("its sub-account captures a page, under the firm's verified name", async () => {
  await firm.getByRole('link', { name: 'Sub-accounts' }).click();
  await button(firm, 'Add a sub-account').first().click();
  await firm.getByLabel('Name', { exact: true }).fill('助理小王');
  await firm.getByLabel('Login name').fill('wang');
  await button(firm, 'Use an SMS code instead').click();
  await typeCode(firm, PHONE);
  await button(firm, 'Submit').click();
  const [loginName, password] = await shownOnce(firm);

  const assistant = await newPage();
  await signIn(assistant, `${url}/browse`, { loginName, password });
  await assistant.getByLabel('Paste a link').fill(`${site.url}/article`);
  await assistant.keyboard.press('Enter');
  const bytes = readFileSync(await download(assistant, button(assistant, 'Download package')));
  expect(await verify(bytes, await trustOf(platform))).toMatchObject({
    verdict: 'verified',
    manifest: { holder: { name: '示例律师事务所', nameVerified: true }, actor: { name: '助理小王' } },
  });

  await firm.goto(`${url}/browse`);
  await firm.getByRole('row', { name: /跨江大桥.*助理小王/ }).waitFor();
  await button(firm, 'Account').last().click();
  await firm.getByRole('menuitem', { name: '助理小王' }).click();
  await see(firm, 'are acting as the sub-account');
  await button(firm, 'Switch back').click();
  await button(firm, 'Account: 示例律师事务所').waitFor();
});

test("its own system captures with an API key and the SDK's example, and its webhook hears of it", async () => {
  await firm.goto(`${url}/accountSetting/keyManagement/webhooks/add`);
  await firm.getByLabel('Address', { exact: true }).fill(`${site.url}/hook`);
  await button(firm, 'Save').click();
  expect(await shownOnce(firm)).toEqual([expect.stringMatching(/^whsec_/)]);
  await firm.goto(`${url}/accountSetting/keyManagement/add`);
  await firm.getByLabel('Name', { exact: true }).fill('案件系统');
  await button(firm, 'Submit').click();
  const [key] = await shownOnce(firm);

  const cwd = scratchFolder();
  const runExample = (name = 'capture.mjs', subject = `${site.url}/article`) =>
    promisify(execFile)(process.execPath, [join(ROOT, 'examples', name), url, subject], {
      cwd,
      env: { YINZHENG_API_KEY: key },
    });
  const [file, outcome] = (await runExample()).stdout.trim().split(' ');
  expect([outcome, (await verify(readFileSync(join(cwd, file)), await trustOf(platform))).verdict]).toEqual([
    'complete',
    'verified',
  ]);
  const numbers = (await runExample('attest.mjs', file)).stdout.trim().split('\n');
  const sha256 = createHash('sha256')
    .update(readFileSync(join(cwd, file)))
    .digest('hex');
  await vi.waitFor(async () => {
    const { list } = await platform.visitor.call('lookUpDigest', { digest: sha256 });
    expect(list).toHaveLength(numbers.length);
  }, 30_000);
  expect(numbers).toEqual([expect.stringMatching(/^YZ-/), expect.stringMatching(/^YZ-/)]);

  await button(firm, 'Done').click();
  const row = firm.getByRole('row', { name: '案件系统' });
  expect(await row.innerText()).not.toContain('Never');
  expect(await firm.content()).not.toContain(key);
  await chooseAction(firm, row, 'Revoke');
  await button(dialogOf(firm), 'Revoke').click();
  await row.waitFor({ state: 'detached' });
  await expect(runExample()).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no longer valid'),
  });
  await firm.getByRole('tab', { name: 'Webhooks' }).click();
  await see(firm, 'Delivered');

  await button(firm, 'API reference').click();
  await firm.getByText('Queue the capture of one or more web pages').click();
  await see(firm, `curl -X POST '${url}/api/attestation/url'`);
  expect(
    new Set(firm.requested.filter(({ protocol }) => protocol === 'http:').map(({ origin }) => origin)),
  ).toEqual(new Set([url]));
});

test('a signed-in phone approves a QR sign-in', async () => {
  const [computer, phone] = [await newPage(), await newPage({ viewport: { width: 375, height: 700 } })];
  await computer.goto(`${url}/login`);
  await computer.getByRole('tab', { name: 'QR code' }).click();
  await phone.goto(await computer.locator('.link-code').getAttribute('data-url'));
  await phone.getByRole('tab', { name: 'SMS code' }).click();
  await phone.locator('#phone').fill(PHONE);
  await typeCode(phone, PHONE);
  await button(phone, 'Sign in').click();
  await see(computer, 'Scanned.');
  expect(await sidewaysScroll(phone)).toBe(0);
  await button(phone, 'Approve').click();
  await see(computer, 'sealed in the name of "示例律师事务所"');
});

test('a forgotten password is reset by code, and the data can be exported', async () => {
  await firm.goto(`${url}/resetPassword`);
  await firm.getByLabel('Phone').fill(PHONE);
  await typeCode(firm, PHONE);
  await button(firm, 'Next').click();
  await firm.getByLabel('New password').fill('another-password');
  await firm.keyboard.press('Enter');
  await signIn(firm, undefined, { loginName: PHONE, password: 'another-password' });

  await firm.goto(`${SETTINGS}/userDocument`);
  await button(firm, 'Export').click();
  await firm.getByLabel('Current password').fill('another-password');
  const entries = await unpack(readFileSync(await download(firm, button(dialogOf(firm), 'Submit'))));
  expect(Object.keys(entries).filter((path) => path.startsWith('packages/'))).toHaveLength(4);
  await button(firm, 'Close the account').click();
  await see(dialogOf(firm), /Log entries.* stay.*orders, the statement and invoices.*can still refund/);
});

test('the operator rebrands without a reload, and adds a second factor', async () => {
  await admin.goto(`${url}/config-upload`);
  await admin.getByLabel('Platform name').fill('东区存证');
  await admin.locator('input[type=file]').first().setInputFiles(picture);
  await admin.locator('.brand img[src*="front/file"]').waitFor();
  await button(admin, 'Save').click();
  await admin.locator('.brand').getByText('东区存证').waitFor();

  await admin.goto(SETTINGS);
  await button(setting(admin, 'Second factor'), 'Turn on').click();
  await admin.getByRole('dialog', { name: 'Turn on the second factor' }).waitFor();
  await focused(admin.getByLabel('Current password'));
  await admin.getByLabel('Current password').fill(platform.firstLogin.password);
  await admin.keyboard.press('Enter');
  const app = new TOTP({ secret: await dialogOf(admin).locator('.mono').innerText() });
  await focused(admin.getByLabel('Authenticator code'));
  const timestamp = Date.now();
  await admin.getByLabel('Authenticator code').fill(app.generate({ timestamp }));
  await admin.keyboard.press('Enter');
  await button(setting(admin, 'Second factor'), 'Turn off').waitFor();

  const later = await newPage();
  await later.goto(`${url}/admin/audit`);
  await later.locator('#loginName').fill('operator');
  await later.locator('#password').fill(platform.firstLogin.password);
  await later.keyboard.press('Enter');
  await later.getByLabel('Authenticator code').fill(app.generate({ timestamp: timestamp + 30_000 }));
  await later.keyboard.press('Enter');
  await see(later, 'Turned the second factor on');
});

describe("the operator's console", () => {
  const openAccount = async ({ id }) => {
    await admin.goto(`${url}/admin/accounts/detail/${id}`);
    await see(admin, 'Login name');
  };

  test('asks for the password to make an operator, and offers nothing that would lock one out', async () => {
    const { account } = await platform.addAccount({ passwordHash: await hashPassword(PASSWORD) });
    await openAccount(account);
    await button(admin, 'Change the name or role').click();
    await dialogOf(admin).locator('.ant-select').click();
    expect(await admin.getByLabel('Current password').count()).toBe(0);
    await admin.locator('.ant-select-dropdown').getByTitle('Operator').click();
    await admin.getByLabel('Current password').fill(platform.firstLogin.password);
    await admin.keyboard.press('Enter');
    await admin.locator('.details').getByText('Operator').waitFor();
    await button(admin, 'Disable').waitFor();

    const page = await newPage();
    await signIn(page, `${url}/browse`, { loginName: account.loginName, password: PASSWORD });
    for (const [{ id }, resets] of [
      [account, 0],
      [await platform.operator.call('getAccount'), 1],
    ]) {
      await page.goto(`${url}/admin/accounts/detail/${id}`);
      await button(page, 'More actions').click();
      await see(page, 'See its audit trail');
      expect([
        await button(page, 'Disable').count(),
        await page.getByText('Reset the password').count(),
      ]).toEqual([0, resets]);
    }
    await page.getByText('Reset the password').click();
    await focused(page.getByLabel('Current password'));
  });

  test('asks before reopening a closed account', async () => {
    const { account } = await platform.addAccount({ status: 'closed', eraseAt: new Date('2999-01-01') });
    await openAccount(account);
    await button(admin, 'Reopen').click();
    await button(dialogOf(admin), 'Reopen').click();
    await admin.locator('.details').getByText('Active').waitFor();
  });

  test('clears the SMTP password alone, and Enter does not turn e-mail off', async () => {
    await platform.configure({ smtpHost: '127.0.0.1', smtpFrom: 'a@example.com', smtpPassword: 'a-secret' });
    await admin.goto(`${url}/config-upload?tab=mail`);
    await button(admin, 'Turn off and clear').click();
    await see(admin, 'no longer go out by e-mail');
    await focused(button(dialogOf(admin), 'Cancel'));
    await admin.keyboard.press('Enter');
    await button(admin, 'Clear "Password"').click();
    await button(dialogOf(admin), 'Clear "Password"').click();
    await see(admin, 'Saved');
    await dialogOf(admin).waitFor({ state: 'detached' });
    const { list } = await platform.operator.call('listDictionary', { group: 'mail' });
    expect(list.filter(({ isSet }) => isSet).map(({ key }) => key)).toEqual([
      'smtpHost',
      'smtpPort',
      'smtpFrom',
    ]);
    await platform.configure({ smtpHost: '' });
  });

  test('cuts no title in the menu, and breaks no word of a label on a phone', async () => {
    const cut = (titles) => titles.filter((title) => title.scrollWidth > title.clientWidth).length;
    await admin.getByRole('link', { name: 'Branding and settings' }).waitFor();
    expect(await admin.locator('nav .ant-menu-title-content').evaluateAll(cut)).toBe(0);

    await firm.setViewportSize({ width: 375, height: 700 });
    await firm.goto(SETTINGS);
    const linesOfLastWord = await firm.getByText('Legal representative').evaluate(({ firstChild }) => {
      const range = new Range();
      range.selectNodeContents(firstChild);
      range.setStart(firstChild, 'Legal '.length);
      return range.getClientRects().length;
    });
    expect([linesOfLastWord, await sidewaysScroll(firm)]).toEqual([1, 0]);
  });

  test('gives its reason for opening evidence in the custody chain', async () => {
    const { id, no } = await (await platform.addAccount()).attest('content');
    await platform.operator.call('openEvidence', { no, reason: 'court order' });
    await admin.goto(`${url}/attestation/${id}`);
    await see(admin, 'Opened by another. The reason: court order');
  });
});

describe('with providers', () => {
  let simulators;
  beforeAll(async () => void (simulators = await simulate(platform, /^(wechat|oidc|alipay)/)));

  test('a newcomer comes by OpenID Connect, binds WeChat and passes a face check', async () => {
    const page = await newPage();
    await page.goto(`${url}/login?to=${encodeURIComponent('/accountSetting/basicSetting')}`);
    await button(page, 'Demo SSO').click();
    await button(page, 'Allow').click();
    await page.getByRole('checkbox').check();
    await button(page, 'Register').click();

    await button(setting(page, 'WeChat'), 'Bind').click();
    await button(dialogOf(page), 'Submit').click();
    await button(page, 'Allow').click();
    await setting(page, 'WeChat').getByText('Bound demo-user').waitFor();

    await button(page, 'Alipay face check').click();
    await page.getByLabel('Legal name').fill('李四');
    await page.getByLabel('Identity number').fill('110105194912310021');
    await button(page, 'Start the check').click();
    await see(page, 'This identity number is wrong.');
    await page.getByLabel('Identity number').fill('110105 19491231 002x');
    await button(page, 'Start the check').click();
    await page.getByRole('link', { name: "Open Alipay's page" }).click();
    await button(page, 'Pass').click();
    await see(page, '1949-12-31');
    await page.locator('.account-name').getByText('李四').waitFor();
    expect(page.faults).toEqual([]);
  });

  test('a forged answer is explained, and signs nobody in', async () => {
    simulators.faults.oidc = 'forged';
    const page = await newPage();
    await page.goto(`${url}/login`);
    await button(page, 'Demo SSO').click();
    await button(page, 'Allow').click();
    await see(page, 'whose signature or content is wrong');
    expect((await page.context().cookies()).map(({ name }) => name)).toEqual(['yz-browser']);
  });
});

test('no page met an error', () => {
  expect([...firm.faults, ...admin.faults]).toEqual([]);
});
