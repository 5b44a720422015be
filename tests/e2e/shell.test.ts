// The frame round the pages: logins, platforms, the base path, and how each kind of failure is shown.
import { describe, expect, test } from 'vitest';
import { operations } from '../../generated/operations';
import { hashPassword } from '../../src/server/modules/accounts/passwords';
import { pictureOf } from '../support/accounts';
import { button, chooseAction, dialogOf, loseReply, see, signIn, startBrowser } from '../support/browser';
import { startPlatform } from '../support/platform';

const platform = await startPlatform({ YINZHENG_PUBLIC_URL: 'https://example.com/evidence' });
const url = `${platform.url}/evidence`;
const newPage = await startBrowser();

const password = 'a-test-password';
const passwordHash = await hashPassword(password);
async function addUser(values) {
  const user = await platform.addAccount({ passwordHash, ...values });
  return { ...user, loginName: user.account.loginName, password };
}

const user = await addUser();
const evidence = await user.attest('content', 'first.txt');

async function signedIn(path = '/browse', options) {
  const page = await newPage(options);
  await signIn(page, url + path, user);
  return page;
}

const failure = (fields) => ({
  status: 400,
  json: { flag: false, data: null, statusCode: '499001', errorMessage: '<i>Trouble</i>', ...fields },
});
const addressOf = (id) => new RegExp(`${operations[id].path}\\?`);
const fileOf = (name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(name) });
const pathOf = (page) => new URL(page.url()).pathname;

describe('logins', () => {
  test('a guarded page asks to sign in, refuses a wrong password, and then opens', async () => {
    const page = await newPage();
    await page.goto(`${url}/attestation/${evidence.id}`);
    await page.locator('#loginName').fill(user.loginName);
    await page.locator('#password').fill('wrong');
    await button(page, 'Sign in').click();
    await page.getByText('The login name or password is wrong.').waitFor();
    await signIn(page, undefined, user);
    await page.getByRole('heading', { name: 'first.txt' }).waitFor();
    expect(pathOf(page)).toBe(`/evidence/attestation/${evidence.id}`);
  });

  test('signing in never leads to another site', async () => {
    const page = await signedIn(`/login?to=${encodeURIComponent('//127.0.0.1:1/')}`);
    expect(page.url()).toBe(`${url}/browse`);
  });

  test('a new tab can read and write by the cookie alone', async () => {
    const tab = await (await signedIn()).context().newPage();
    await tab.goto(`${url}/confirmWeigh/edit/${evidence.id}`);
    await tab.getByLabel('Remark').fill('from the second tab');
    await button(tab, 'Save').click();
    await tab.getByText('Saved').waitFor();
    expect((await user.call('getAttestation', { id: evidence.id })).remark).toBe('from the second tab');
  });

  test("signing out ends the login, and the next account sees nothing of the last one's", async () => {
    const page = await signedIn();
    await page.getByText('first.txt').waitFor();
    const token = await page.evaluate(() => sessionStorage.getItem('x-auth-token'));
    await button(page, 'Account').click();
    await page.getByRole('menuitem', { name: 'Sign out' }).click();
    await signIn(page, undefined, await addUser({ displayName: 'Second' }));
    await page.getByText('sealed in the name of "Second"').waitFor();
    expect(await page.getByText('first.txt').count()).toBe(0);
    expect((await platform.withToken(token).send('getAccount')).status).toBe(401);
  });

  test('an ended login (500002) clears what was kept and leaves without a message', async () => {
    const page = await signedIn();
    await page.getByText('first.txt').waitFor();
    await page.evaluate(() => localStorage.setItem('draft', 'private'));
    await platform
      .withToken(await page.evaluate(() => sessionStorage.getItem('x-auth-token')))
      .call('signOut');
    await page.getByRole('link', { name: 'Web captures' }).click();
    await page.locator('#password').waitFor();
    expect(
      await page.evaluate(() => [localStorage.getItem('draft'), sessionStorage.getItem('x-auth-token')]),
    ).toEqual([null, null]);
    expect(await page.context().cookies()).toEqual([]);
    expect(await page.locator('.ant-message-notice').count()).toBe(0);
    await signIn(page, undefined, user);
    expect(pathOf(page)).toBe('/evidence/onlineForensics/url');
  });

  test('a tab keeps its pictures when another account signs in beside it, and never acts as that one', async () => {
    const [first, second] = [await addUser(), await addUser()];
    const photo = await first.attest(await pictureOf(), 'photo.png');
    const page = await newPage();
    await signIn(page, `${url}/browse`, first);
    const beside = await page.context().newPage();
    await signIn(beside, `${url}/login`, second);
    await page.goto(`${url}/attestation/${photo.id}`);
    const picture = page.getByRole('img', { name: 'photo.png' });
    expect(await picture.evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
      0,
    );

    // The upload is answered only after the tab has learnt that its login is over.
    await page.goto(`${url}/browse`);
    const left = page.waitForURL(/login/);
    await page.route(/name=late.txt/, async (route) => {
      const { body } = await first.send('uploadFile', { name: 'late.txt', content: 'late' });
      await platform.withToken(route.request().headers()['x-auth-token']).call('signOut');
      await page.getByLabel('Paste a link').fill('http://sample.yinzheng.invalid/');
      await page.keyboard.press('Enter');
      await left;
      await route.fulfill({ json: body });
    });
    const attested = page.waitForResponse(addressOf('attestFiles'));
    await page.locator('input[type=file]').setInputFiles(fileOf('late.txt'));
    expect((await attested).status()).toBe(401);
  });

  test('a tab does not act as the sub-account that another tab has switched their login to', async () => {
    const firm = await addUser();
    const assistant = await platform.addAccount({ role: 'subAccount', parentId: firm.account.id });
    const page = await newPage();
    await signIn(page, `${url}/browse`, firm);
    const token = await page.evaluate(() => sessionStorage.getItem('x-auth-token'));
    await page.getByLabel('Paste a link').fill('http://sample.yinzheng.invalid/');
    await platform.withToken(token).call('switchAccount', { userId: assistant.account.id });
    await page.keyboard.press('Enter');
    await see(page, 'You switched accounts in another tab');
    expect((await firm.call('listAttestations')).total).toBe(0);
  });

  test('a role that the contract leaves out gets no page and no menu entry', async () => {
    const page = await newPage();
    await signIn(page, `${url}/confirmWeigh`, await addUser({ role: 'appraiser' }));
    await page.getByText('Your account may not use this page.').waitFor();
    expect(await page.locator('nav a').allInnerTexts()).toEqual([
      'Order queue',
      'Settings',
      'Messages',
      'Addresses',
      'Verify evidence',
      'Public log',
      'Help',
    ]);
    await page.goto(url);
    await page.getByRole('link', { name: 'Workbench' }).click();
    await page.getByRole('heading', { name: 'Order queue' }).waitFor();
  });
});

describe('failures', async () => {
  const page = await signedIn();
  const CAPTURE = /\/api\/attestation\/url\?/;

  async function submitWith(reply) {
    await page.unrouteAll();
    await page.route(CAPTURE, (route) => (reply ? route.fulfill(reply) : route.abort()));
    await page.goto(`${url}/onlineForensics/web/add`);
    await page.getByLabel('Links').fill('http://sample.yinzheng.invalid/');
    await Promise.all([page.waitForRequest(CAPTURE), button(page, 'Capture').click()]);
  }

  test.each([
    ['showType 1', failure({ showType: 1 }), '.ant-message-warning', '<i>Trouble</i>'],
    ['showType 2', failure({ showType: 2 }), '.ant-message-error', '<i>Trouble</i>'],
    ['an unknown showType', failure({ showType: 7 }), '.ant-message-error', '<i>Trouble</i>'],
    ['showType 4', failure({ showType: 4 }), '.ant-notification-notice', '499001\n<i>Trouble</i>'],
    ['success: false', { json: { success: false, message: 'No' } }, '.ant-message-error', 'No'],
    [
      "a proxy's page",
      { status: 502, body: '<h1>Bad gateway</h1>' },
      '.ant-message-error',
      'Request error, please retry.',
    ],
    [
      'no connection',
      undefined,
      '.ant-message-error',
      'The server cannot be reached. Check your network and try again.',
    ],
  ])('%s is shown, and the form keeps what was typed', async (_kind, reply, where, words) => {
    await submitWith(reply);
    expect(await page.locator(where).innerText()).toBe(words);
    expect(await page.getByLabel('Links').inputValue()).toBe('http://sample.yinzheng.invalid/');
  });

  test('showType 0 is silent, and sending again repeats the idempotency key', async () => {
    const keys = [];
    page.on(
      'request',
      (request) => CAPTURE.test(request.url()) && keys.push(request.headers()['idempotency-key']),
    );
    await submitWith(failure({ showType: 0 }));
    await page.locator('button[type=submit]:not(.ant-btn-loading)').waitFor();
    await Promise.all([page.waitForResponse(CAPTURE), button(page, 'Capture').click()]);
    expect(await page.locator('.ant-message-notice, .ant-notification-notice').count()).toBe(0);
    expect(keys).toEqual([expect.stringMatching(/\d/), keys[0]]);
  });

  test('showType 9 leads to the error page, which shows the message as text', async () => {
    await submitWith(failure({ showType: 9 }));
    await page.getByRole('heading', { name: '499001' }).waitFor();
    expect(pathOf(page)).toBe('/evidence/exception');
    expect(await page.locator('.ant-result-subtitle').innerText()).toBe('<i>Trouble</i>');
  });

  test('a list that fails to load says so in place, and Retry mends it', async () => {
    await page.route(/composite\/list/, (route) => route.fulfill(failure()), { times: 1 });
    await page.goto(`${url}/browse`);
    await page.getByRole('alert').getByText('<i>Trouble</i>').waitFor();
    expect(await page.locator('.ant-empty, .ant-message-notice').count()).toBe(0);
    await button(page, 'Retry').click();
    await page.getByText('first.txt').waitFor();
  });

  test('a page whose code does not arrive says so', async () => {
    await page.route(/ExplorerPage.*\.js/, (route) => route.abort());
    await page.getByRole('link', { name: 'Public log' }).click();
    expect(await page.locator('.route-error').innerText()).toContain("The page's code did not load");
  });

  test('"Not log in system!" says that the login has expired, and leaves', async () => {
    await submitWith(failure({ errorMessage: 'Not log in system!' }));
    expect(await page.locator('.ant-message-error').innerText()).toBe(
      'Your login has expired. Please sign in again.',
    );
    await page.locator('#password').waitFor();
  });

  test('a request that is never answered times out', async () => {
    const waiting = await signedIn('/browse', { locale: 'zh-CN' });
    await waiting.route(CAPTURE, () => undefined);
    await waiting.clock.install();
    await waiting.getByLabel('粘贴网址').fill('http://sample.yinzheng.invalid/');
    await Promise.all([waiting.waitForRequest(CAPTURE), waiting.keyboard.press('Enter')]);
    await waiting.clock.fastForward(180_000);
    expect(await waiting.getByRole('alert').innerText()).toBe('服务器连接请求超时');
  });
});

describe('one action has one effect', async () => {
  const firm = await addUser();
  const page = await newPage();
  await signIn(page, `${url}/browse`, firm);

  test.each([
    ['a double click', (submit) => submit.dblclick()],
    ['Enter twice', (submit) => submit.evaluate(({ form }) => [form.requestSubmit(), form.requestSubmit()])],
    [
      'a retry after a lost reply',
      async (submit) => {
        await loseReply(page, addressOf('createApiKey'));
        await submit.click();
        await see(page, 'The server cannot be reached');
        await page.locator('button[type=submit]:not(.ant-btn-loading)').click();
      },
    ],
  ])('%s makes one API key, and shows it', async (name, send) => {
    await page.goto(`${url}/accountSetting/keyManagement/add`);
    await page.getByLabel('Name', { exact: true }).fill(name);
    await send(button(page, 'Submit'));
    await see(page, 'This is shown only now');
    const { list } = await firm.call('listApiKeys');
    expect(list.filter((key) => key.name === name)).toHaveLength(1);
  });

  test('an upload that is retried after a lost reply is sealed once', async () => {
    await page.goto(`${url}/browse`);
    await loseReply(page, addressOf('attestFiles'));
    await page.locator('input[type=file]').setInputFiles(fileOf('once.txt'));
    await button(page, 'Retry').click();
    await page.locator('.ant-progress-status-success').waitFor();
    expect((await firm.call('listAttestations', { q: 'once.txt' })).total).toBe(1);
  });

  test('an edit form opened earlier keeps what was changed since, and asks where both changed a field', async () => {
    const { id } = await firm.attest('edited', 'edited.txt', { labels: ['甲', '乙'] });
    await page.goto(`${url}/confirmWeigh/edit/${id}`);
    await page.getByLabel('Name', { exact: true }).fill('我的名称');
    await page.getByLabel('Labels').fill('丁');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await firm.call('updateRightsConfirmation', {
      id,
      name: '别处的名称',
      labels: ['甲', '丙'],
      remark: '后加的',
    });
    await button(page, 'Save').click();
    await see(page, 'changed elsewhere after you opened the form, to "别处的名称"');
    expect((await firm.call('getAttestation', { id })).name).toBe('别处的名称');
    await page.locator('button[type=submit]:not(.ant-btn-loading)').click();
    await see(page, 'Saved');
    expect(await firm.call('getAttestation', { id })).toMatchObject({
      name: '我的名称',
      labels: ['甲', '丁', '丙'],
      remark: '后加的',
    });
  });

  test('so does a dialog on a row', async () => {
    const operator = await addUser({ role: 'operator' });
    const offer = { name: '十次', service: 'web', quantity: 10, price: 1000, validDays: 30, isOnSale: true };
    const { id } = await operator.call('createOffer', offer);
    const desk = await newPage();
    await signIn(desk, `${url}/admin/packages`, operator);
    await chooseAction(desk, desk.getByRole('row', { name: '十次' }), /Edit|Change/);
    await dialogOf(desk).getByLabel('Name').fill('十次包');
    await operator.call('updateOffer', { id, name: '十次', price: 2000, isOnSale: false });
    await button(dialogOf(desk), 'Submit').click();
    await see(desk, 'Saved');
    expect((await operator.call('listOffers')).list).toMatchObject([
      { name: '十次包', price: 2000, isOnSale: false },
    ]);
  });
});

describe('platforms and hosts', () => {
  test('a platform brings its own name, and its id goes with every request', async () => {
    await platform.addPlatform({ id: 'east', name: '东区存证', entries: { telephone: '010-00000000' } });
    const page = await newPage();
    await page.goto(`${url}/login?notaryId=east`);
    await page.getByText('Telephone 010-00000000').waitFor();
    expect(await page.getByRole('contentinfo').innerText()).toContain('东区存证');
    await signIn(page, undefined, await addUser({ platformId: 'east' }));
    await page.getByText('No evidence yet').waitFor();

    expect(await page.title()).toBe('Workbench · 东区存证');
    expect(await page.evaluate(() => sessionStorage.getItem('sessionPlatform'))).toContain('东区存证');
    const calls = page.requested.filter(({ pathname }) => /^\/evidence\/(api|shimakaze)\//.test(pathname));
    expect(calls.length).toBeGreaterThan(3);
    expect(new Set(calls.map(({ searchParams }) => searchParams.get('notaryId')))).toEqual(new Set(['east']));
    expect(new Set(page.requested.map(({ origin }) => origin))).toEqual(new Set([platform.url]));
  });

  test('a host page can move the routes under a path of its own', async () => {
    const page = await newPage();
    await page.addInitScript(() => (window.routerBase = '/portal/proof'));
    await signIn(page, `${platform.url}/portal/proof/login`, user);
    await page.getByText('first.txt').waitFor();
    expect(pathOf(page)).toBe('/portal/proof/browse');
  });

  test('public pages load no Refine, and an unknown address is "not found" in either language', async () => {
    const page = await newPage();
    await page.goto(`${url}/website-show/query`);
    await page.getByText('Trust file fingerprint').waitFor();
    // The router asks for more routes whenever a path has a parameter.
    await page.goto(`${url}/website-show/news/1`);
    await page.getByRole('heading', { level: 1 }).waitFor();
    const scripts = page.requested.filter(({ pathname }) => pathname.endsWith('.js'));
    const code = await Promise.all(scripts.map(async (script) => (await fetch(script)).text()));
    expect(code.join().includes('disableTelemetry')).toBe(false);

    await page.goto(`${url}/no/such/page`);
    await page.getByRole('heading', { name: 'Page not found' }).waitFor();
    await button(page, '中文').click();
    await page.reload();
    await page.getByRole('heading', { name: '页面不存在' }).waitFor();
  });
});
