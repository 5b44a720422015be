// The operator publishes, a visitor reads and sends a case, and a tester drives the pages with no server.
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { PASSWORD, pictureOf } from '../support/accounts';
import {
  button,
  chooseAction,
  dialogOf,
  see,
  sidewaysScroll,
  signIn,
  startBrowser,
} from '../support/browser';
import { addAddress, countRows, deleteRow, LIST, openMocked, rowOf, rowsOf } from '../support/address-book';
import { pickRole, pickScenario, reloadFromPanel, serveMocks } from '../support/mock';
import { startPlatform } from '../support/platform';

const platform = await startPlatform();
const { url } = platform;
const newPage = await startBrowser();
const link = (scope, name) => scope.getByRole('link', { name, exact: true }).first();

const passwordHash = await hashPassword(PASSWORD);
async function signedIn(account, path) {
  const page = await newPage();
  await signIn(page, url + path, { loginName: account.loginName, password: PASSWORD });
  return page;
}

async function choose(page, label, option) {
  await page.getByRole('combobox', { name: label }).first().click();
  await page.locator('.ant-select-dropdown:visible').getByTitle(option, { exact: true }).click();
}

const holder = await platform.addAccount({ passwordHash });
const evidence = await holder.attest('the work', 'work.txt');
const operator = await signedIn(
  (await platform.addAccount({ role: 'operator', passwordHash })).account,
  '/admin',
);

describe('a visitor', () => {
  test('gets the home page in under 150 kB of gzipped scripts, with true figures, and checks a number', async () => {
    await platform.configure({ telephone: '010-00000000' });
    const page = await newPage();
    const scripts = [];
    page.on('response', (reply) => reply.request().resourceType() === 'script' && scripts.push(reply));
    await page.goto(url, { waitUntil: 'networkidle' });
    await see(page, 'The page may be gone tomorrow');
    await see(page, 'Telephone 010-00000000');
    expect(await page.locator('.site-figures dd').allInnerTexts()).toEqual([
      '1',
      '0',
      expect.stringMatching(/^8.* B$/),
      '1',
    ]);
    const bodies = await Promise.all(scripts.map((reply) => reply.body()));
    expect(new Set(scripts.map((reply) => reply.headers()['content-encoding']))).toEqual(new Set(['gzip']));
    expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);
    expect(bodies.join()).not.toMatch(/refine\.dev|data-css-hash|yinzheng-evidence\//);

    await page.getByLabel('Preservation number or digest').fill(evidence.no);
    await page.keyboard.press('Enter');
    await see(page, 'Matching records on this platform: 1');
    await page.goBack();
    await link(page, 'Check a package').click();
    await page.getByLabel('Choose the ZIP file').waitFor();
    expect(page.faults).toEqual([]);
  });

  test('sees the price of the moment, searches the help, and reads the privacy pages, in Chinese on a phone', async () => {
    await platform.operator.call('setPrice', { service: 'shop', price: 123_456 });
    await platform.configure({ permissionsZh: '一、相机\n<b>只是文字</b>' });
    const page = await newPage({ locale: 'zh-CN', viewport: { width: 375, height: 700 } });
    const steps = [
      [() => page.goto(url), '要保全什么'],
      [() => link(page, '服务与价格').click(), '¥1,234.56'],
      [() => link(page, '帮助中心').click(), '账户与费用'],
      [
        () =>
          page
            .getByRole('searchbox')
            .fill('发票')
            .then(() => page.keyboard.press('Enter')),
        /找到 \d+ 篇/,
      ],
      [() => page.locator('.site-card h3 a').first().click(), '‹ 帮助中心'],
      [() => link(page, '隐私政策').click(), '设备权限说明'],
      [() => link(page, '设备权限说明').click(), '<b>只是文字</b>'],
    ];
    for (const [act, text] of steps) {
      await act();
      await see(page, text);
      expect(await sidewaysScroll(page), String(text)).toBe(0);
    }
    expect(await page.title()).toBe('设备权限说明 · 印证 Yinzheng');
  });

  test('is told when a part fails to load, and can retry', async () => {
    const page = await newPage();
    await page.route(/news\/list/, (route) => route.abort(), { times: 1 });
    await page.goto(`${url}/website-show/news`);
    await button(page.getByRole('alert'), 'Retry').click();
    await page.locator('.site-card').nth(4).waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });
});

describe('the operator', () => {
  test('previews news, keeps it as a draft, publishes it and orders it, and a visitor finds it sanitised', async () => {
    await operator.goto(`${url}/admin/website/news/add`);
    await operator.getByLabel('Title, in English').fill('Open on holidays');
    await operator
      .getByLabel('Text, in English')
      .fill('We are **open**.<img src=x onerror="document.title=1"><script>document.title=1</script>');
    const picture = { name: 'a.png', mimeType: 'image/png', buffer: await pictureOf() };
    await operator.locator('input[type=file]').first().setInputFiles(picture);
    const preview = operator.getByRole('region', { name: 'Preview' });
    await preview.locator('strong').waitFor();
    await preview.locator('img.illustration').waitFor();
    operator.once('dialog', (question) => question.dismiss());
    await Promise.all([operator.waitForEvent('dialog'), link(operator, 'Lawyers').click()]);
    await button(operator, 'Save').click();
    const row = operator.getByRole('row', { name: 'Open on holidays' });
    await see(row, 'Draft');

    const page = await newPage();
    await page.goto(`${url}/website-show/news/6`);
    await see(page, 'is no longer published');

    const act = (name) => chooseAction(operator, row, name);
    await act('Edit');
    await operator.getByRole('checkbox', { name: 'Publish' }).check();
    await operator.getByLabel('Shown from').fill('2020-01-02T12:00');
    await operator.keyboard.press('Tab');
    await button(operator, 'Save').click();
    await see(row, 'Live');
    await act('Move down');
    await see(operator, 'Moved');

    await page.goto(url);
    await link(page, 'Open on holidays').waitFor();
    expect(await page.locator('.site-grid').last().locator('h3').nth(1).innerText()).toBe('Open on holidays');
    await link(page, 'Open on holidays').click();
    await see(page, 'January 2, 2020');
    expect(await page.locator('.rich-text').innerHTML()).toBe('<p>We are <strong>open</strong>.</p>');
    await expect
      .poll(() => page.locator('img.illustration').evaluate((image) => image.naturalWidth))
      .toBeGreaterThan(0);
    expect(await page.title()).toBe('Open on holidays · 印证 Yinzheng');
    expect([...operator.faults, ...page.faults]).toEqual([]);
  });

  test('publishes a banner, an announcement and a pop-up, which stays hidden in a browser and for an account', async () => {
    for (const [kind, title] of [
      ['banner', 'A new headline'],
      ['announcement', 'Closed tonight'],
      ['popUp', 'Please read'],
    ]) {
      await operator.goto(`${url}/admin/website/${kind}/add`);
      await operator.getByLabel('Title, in English').fill(title);
      await operator.getByRole('checkbox', { name: 'Publish' }).check();
      await button(operator, 'Save').click();
      await see(operator.getByRole('row', { name: title }), 'Live');
    }
    async function home(page) {
      await page.goto(url, { waitUntil: 'networkidle' });
      await see(page, 'A new headline');
      await see(page, 'Closed tonight');
      return dialogOf(page).count();
    }
    const visitor = await newPage();
    expect(await home(visitor)).toBe(1);
    await visitor.keyboard.press('Escape');
    expect(await home(visitor)).toBe(0);

    const first = await signedIn(holder.account, '/browse');
    await see(first, 'Closed tonight');
    expect(await home(first)).toBe(1);
    await Promise.all([first.waitForResponse(/pop\/hide/), button(first, 'Got it').click()]);
    expect(await home(await signedIn(holder.account, '/browse'))).toBe(0);
  });
});

test('a visitor finds a lawyer, sends a case with evidence, and gets the answer', async () => {
  await platform.operator.call('createLawyerEntry', {
    name: 'Sample B',
    firm: 'Sample firm',
    city: '北京',
    fids: [3],
    isPublished: true,
  });
  await operator.goto(`${url}/admin/website/lawyers/add`);
  await operator.getByLabel('Name', { exact: true }).fill('Sample A');
  await operator.getByLabel('Firm').fill('Sample firm');
  await operator.getByLabel('City').fill('杭州');
  await choose(operator, 'Fields of practice', 'Trade marks');
  await operator.keyboard.press('Escape');
  await operator.getByRole('checkbox', { name: 'Publish' }).check();
  await button(operator, 'Save').click();
  await see(operator.getByRole('row', { name: 'Sample A' }), 'Live');

  const share = await holder.call('createShare', { id: evidence.id, validDays: 1 });
  const page = await newPage();
  await page.goto(`${url}/website-show/lawyer`);
  await see(page, 'Sample B');
  await page.getByLabel('What happened').fill('<i>A shop</i> sells copies.');
  await choose(page, 'Field', 'Trade marks');
  await choose(page, 'City', '杭州');
  await expect
    .poll(() => page.locator('.lawyer h3').allInnerTexts(), { timeout: 30_000 })
    .toEqual(['Sample A']);
  await link(page, 'Sample A').click();
  await see(page, 'For the attention of Sample A');
  await page.getByLabel('Your name').fill('A sender');
  await page.getByLabel('Your phone').fill('138 0000 0009');
  await page.getByLabel('Share links').fill('https://example.org/not-a-share');
  await page.getByRole('checkbox').check();
  await button(page, 'Send a case').click();
  await see(page, 'Line 1 is not an open share link');
  await page.getByLabel('Share links').fill(share.link.url);
  await button(page, 'Send a case').click();
  await see(page, 'waits for an answer');

  await operator.goto(`${url}/admin`);
  await operator.getByText('Cases to answer').click();
  await link(operator, 'A sender').click();
  await link(operator, share.link.url).waitFor();
  await see(operator, '<i>A shop</i> sells copies.');
  await button(operator, 'Answer').click();
  await dialogOf(operator).getByLabel('Answer').fill('Sample A will ring you.');
  await button(dialogOf(operator), 'Submit').click();
  await operator.locator('.details').getByText('Sample A will ring you.').waitFor();

  await page.goto(`${url}/website-show/lawyer`);
  await page.locator('.topic a').click();
  await see(page, 'Sample A will ring you.');
  await button(page, 'Withdraw and delete').click();
  await button(dialogOf(page), 'Withdraw and delete').click();
  await see(page, 'Sample B');
  expect((await platform.operator.call('listCases')).total).toBe(0);
  expect([...operator.faults, ...page.faults]).toEqual([]);
});

describe('a tester, on mocks alone', async () => {
  const mocked = await serveMocks();
  const open = (path) => openMocked(newPage, mocked + path);

  test('a resource is created, edited and deleted, and outlives a reload until it is reset', async () => {
    const page = await open(LIST);
    await see(page, 'Mock data: nothing is preserved');
    await addAddress(page, '张三');

    await chooseAction(page, rowOf(page, '张三'), 'Edit');
    await page.locator('#recipient').fill('李四');
    await button(page, 'Save').click();
    await rowOf(page, '李四').waitFor();
    await page.reload();
    await countRows(page).toBe(4);
    expect(await rowsOf(page).first().innerText()).toMatch(/李四[^]*建国路 8 号/);

    await deleteRow(page, rowOf(page, '李四'));
    await countRows(page).toBe(3);
    await deleteRow(page, rowsOf(page).first());
    await countRows(page).toBe(2);
    await reloadFromPanel(page, (panel) => button(panel, 'Reset the rows').click());
    await countRows(page).toBe(3);
    expect(page.faults).toEqual([]);
    await page.close();
  });

  test('each scenario shows as it would in the product', async () => {
    const page = await open(LIST);
    await pickScenario(page, 'empty');
    await page.locator('.ant-empty').waitFor();
    await pickScenario(page, 'many');
    await countRows(page).toBe(20);
    await page.getByTitle('25', { exact: true }).waitFor();
    await pickScenario(page, 'slow');
    await countRows(page).toBe(3);
    await pickScenario(page, 'timeout');
    await see(page, 'The request to the server timed out.');
    await pickScenario(page, 'failedLoads');
    await see(page, 'This is a mocked failure (listAddresses).');

    await pickScenario(page, 'silent');
    await chooseAction(page, rowsOf(page).first(), 'Edit');
    await page.locator('#recipient').fill('未保存');
    const failure = 'This is a mocked failure (updateAddress).';
    await Promise.all([
      page.waitForResponse((reply) => reply.status() === 500),
      button(page, 'Save').click(),
    ]);
    await page.locator('.ant-btn-loading').waitFor({ state: 'detached' });
    expect(await page.getByText(failure).count()).toBe(0);
    for (const [scenario, place] of Object.entries({
      warning: '.ant-message-warning',
      error: '.ant-message-error',
      notification: '.ant-notification-notice:has-text("500001")',
      redirect: '.ant-result',
    })) {
      expect(await page.locator('#recipient').inputValue()).toBe('未保存');
      await pickScenario(page, scenario);
      await button(page, 'Save').click();
      await see(page.locator(place), failure);
    }
    expect(new URL(page.url()).pathname).toBe('/exception');

    await pickScenario(page, 'expired');
    await page.goBack();
    await page.waitForURL(/\/login/);
    await signIn(page, undefined, { loginName: 'anyone', password: 'anything' });
    expect(await page.locator('#recipient').inputValue()).toBe('示例收件人');
    expect(page.faults).toEqual([]);
    await page.close();
  });

  test('the website opens, and the operator’s new article shows in its list', async () => {
    const page = await open('/admin/website/news/add');
    await pickRole(page, 'operator');
    await page.getByLabel('Title, in English').fill('Mocked news');
    await button(page, 'Save').click();
    await rowOf(page, 'Mocked news').waitFor();
    await page.goto(mocked);
    await see(page, 'Counted from the records');
    await see(page, 'Mock data: nothing is preserved');
    expect(page.faults).toEqual([]);
  });
});
