// From a short balance through a recharge and a paid capture to an issued invoice, in a real browser.
import { readFileSync } from 'node:fs';
import * as XLSX from '@e965/xlsx';
import { expect, test } from 'vitest';
import { CREDIT_CODE, PASSWORD, pictureOf, QUICK_CODES, registerHolder } from '../support/accounts';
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
import { balanceOf, BANK, INVOICE_FILE, newInvoiceNo, openShop } from '../support/money';
import { trustOf, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const site = await startSite();
atEnd(site.close);
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const { url } = platform;
const shop = await openShop(platform);
const newPage = await startBrowser();
const COST_CENTRE = `${url}/accountSetting/costCenter`;

const admin = await newPage();
await signIn(admin, `${url}/admin`, platform.firstLogin);

async function customer(options) {
  const holder = await registerHolder(platform);
  const page = await newPage(options);
  return { holder, page, login: { loginName: holder.phone, password: PASSWORD } };
}

const act = (page, row, action) => chooseAction(page, page.getByRole('row', { name: row }), action);

test('while everything is free, a form says nothing of money', async () => {
  const { page, login } = await customer();
  await signIn(page, `${url}/onlineForensics/web/add`, login);
  await page.locator('#urls').fill(`${site.url}/article`);
  await page.waitForLoadState('networkidle');
  expect(await page.locator('main').innerText()).not.toMatch(/¥|charge|balance/i);
});

test('the operator sets a price and a package', async () => {
  await admin.goto(`${url}/admin/prices`);
  await button(admin.getByRole('row', { name: 'Web page' }), 'Change the price').click();
  await see(dialogOf(admin), 'Web page');
  await dialogOf(admin).getByLabel('Price').fill('１２．５');
  await admin.keyboard.press('Enter');
  await admin.getByRole('row', { name: 'Web page ¥12.50' }).waitFor();
  await see(admin, 'While one is free, users can avoid the price of the others');

  await shop.setPrices({ shop: 2000 });
  await admin.goto(`${url}/admin/packages/add`);
  await admin.getByLabel('Name').fill('十次');
  await admin.getByRole('combobox').click();
  await admin.getByTitle('Shop page').click();
  await admin.getByLabel('Quantity').fill('10');
  await admin.getByLabel('Price').fill('￥100');
  await admin.getByLabel('Valid for').fill('30');
  await button(admin, 'Save').click();
  await admin.getByRole('row', { name: /十次.*¥100.00/ }).waitFor();
});

test('the operator is warned of a price that nobody can pay', async () => {
  const unready = await startPlatform();
  await unready.operator.call('setPrice', { service: 'file', price: 100 });
  const page = await newPage();
  await signIn(page, `${unready.url}/admin/prices`, unready.firstLogin);
  await see(page, 'Nobody can pay yet');
  await unready.configure(BANK);
  await page.reload({ waitUntil: 'networkidle' });
  await page.getByRole('row', { name: '¥1.00' }).waitFor();
  expect(await page.locator('main').innerText()).not.toContain('Nobody can pay');
  await page.close();
});

const PAY = {
  async Alipay(page) {
    const [checkout] = await Promise.all([
      page.context().waitForEvent('page'),
      page.getByRole('link', { name: 'Pay ¥1,000.00 at Alipay' }).click(),
    ]);
    await button(checkout, 'Pay').click();
    await checkout.getByText('Paid', { exact: true }).first().waitFor();
    await checkout.close();
  },
  async 'WeChat Pay'(page) {
    const phone = await newPage();
    await phone.goto(await page.locator('.link-code').getAttribute('data-url'));
    await button(phone, 'Pay').click();
  },
};

test.each(Object.keys(PAY))('a capture is paid for by %s, and invoiced', async (method) => {
  const { holder, page, login } = await customer();
  await signIn(page, `${url}/onlineForensics/web/add`, login);
  await page.locator('#urls').fill(`${site.url}/article`);
  await see(page, 'This costs ¥12.50 · the balance is short by ¥12.50');
  await page.locator('button[type=submit]').click();

  await see(page, '¥12.50 is missing');
  const amount = dialogOf(page).getByLabel('Amount');
  expect(await amount.inputValue()).toBe('12.50');
  await amount.fill('1,000');
  await page.getByRole('radio', { name: method }).check();
  await button(dialogOf(page), 'Recharge').click();
  await PAY[method](page);
  await button(page, 'Back to the form').click();
  expect(await page.locator('#urls').inputValue()).toBe(`${site.url}/article`);
  await page.locator('button[type=submit]').click();
  const bytes = readFileSync(await download(page, button(page, 'Download package')));
  expect((await verify(bytes, await trustOf(platform))).verdict).toBe('verified');

  await page.goto(COST_CENTRE);
  await see(page, '¥987.50');
  await page.getByRole('link', { name: /^R\d{8}/ }).click();
  await button(page, 'Apply for an invoice').click();
  await see(page, 'In all: ¥1,000.00');
  await button(page, 'Add a header').click();
  await dialogOf(page).getByLabel('Name').first().fill(`${method} 的客户`);
  await page.getByLabel('Tax number').fill('91110000600037341X');
  await page.keyboard.press('Enter');
  await see(page, 'This credit code is wrong');
  await page.getByLabel('Tax number').fill(CREDIT_CODE);
  await page.keyboard.press('Enter');
  await dialogOf(page).waitFor({ state: 'detached' });
  await page.locator('button[type=submit]').click();
  await page.waitForURL(/controlOverInvoices/);

  await admin.goto(`${url}/admin/invoices`);
  await admin.getByRole('link', { name: `${method} 的客户` }).click();
  await button(admin, 'Attach the invoice').click();
  await admin.getByLabel('Invoice number').fill(newInvoiceNo());
  await admin
    .locator('input[type=file]')
    .setInputFiles({ name: '发票.pdf', mimeType: 'application/pdf', buffer: INVOICE_FILE });
  await button(admin, 'Replace').waitFor();
  await button(dialogOf(admin), 'Submit').click();
  await button(admin, 'Download the invoice').waitFor();

  const phone = await newPage({ viewport: { width: 375, height: 700 } });
  await phone.goto(`${url}/app/invoice`);
  await phone.locator('#loginName').fill(login.loginName);
  await phone.locator('#password').fill(login.password);
  await phone.keyboard.press('Enter');
  expect(readFileSync(await download(phone, button(phone, 'Download the invoice')))).toEqual(INVOICE_FILE);
  expect([phone.url(), await sidewaysScroll(phone)]).toEqual([`${url}/app/invoice`, 0]);
  expect([await balanceOf(holder), page.faults, phone.faults]).toEqual([[98_750, 0], [], []]);
});

test('a price that rises under an open form is shown, and not charged', async () => {
  const { holder, page, login } = await customer();
  await signIn(page, `${url}/confirmWeigh/hash`, login);
  await page.locator('#sha256').fill('ab'.repeat(32));
  await page.locator('#name').fill('摘要');
  await page.waitForLoadState('networkidle');
  await shop.setPrices({ hash: 300 });
  await page.locator('button[type=submit]').click();
  await see(page, 'The price is now ¥3.00');
  await see(page, 'This costs ¥3.00');
  expect((await holder.call('listAttestations')).total).toBe(0);
});

test('a transfer is confirmed, partly spent on a package, and the rest refunded', async () => {
  const { holder, page, login } = await customer();
  await signIn(page, `${COST_CENTRE}/recharge`, login);
  for (const wrong of ['0', '-5', '1.234', '1000000.01']) {
    await page.getByLabel('Amount').fill('1');
    await page.getByText('Enter an amount').waitFor({ state: 'detached' });
    await page.getByLabel('Amount').fill(wrong);
    await page.keyboard.press('Enter');
    await see(page, 'Enter an amount from ¥0.01 to ¥1,000,000.00');
  }
  await page.getByLabel('Amount').fill('３００元');
  await page.getByRole('radio', { name: 'Bank transfer' }).check();
  await see(page, BANK.bankAccountNo);
  await page.locator('#payerName').fill('示例律师事务所');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '凭证.png', mimeType: 'image/png', buffer: await pictureOf() });
  await button(page, 'Replace').waitFor();
  await page.locator('button[type=submit]').dblclick();
  await see(page, 'The voucher has been sent');
  const { list, total } = await holder.call('listOrders');
  expect(total).toBe(1);

  await admin.goto(`${url}/browse`);
  await admin.getByRole('link', { name: 'Transfers to confirm (1)' }).click();
  await admin.getByRole('link', { name: list[0].no }).click();
  await button(admin, 'Confirm the transfer').click();
  await admin.getByLabel('Amount received').fill('300');
  await admin.getByLabel('Reference').fill('20260001');
  await admin.keyboard.press('Enter');
  await dialogOf(admin).waitFor({ state: 'detached' });

  await page.goto(`${COST_CENTRE}/packages`);
  await button(page, 'Buy').click();
  await button(dialogOf(page), 'Submit').click();
  await page.getByRole('row', { name: /十次.*10 \/ 10/ }).waitFor();
  await page.goto(COST_CENTRE);
  await act(page, list[0].no, 'Ask for a refund');
  await dialogOf(page).getByLabel('Amount').fill('200');
  await page.getByLabel('Reason').fill('用不完');
  await button(dialogOf(page), 'Submit').click();
  await see(page, 'The refund has been asked for');

  await admin.goto(`${url}/admin/refunds`);
  await act(admin, '¥200.00', 'Approve the refund');
  await button(dialogOf(admin), 'Approve the refund').click();
  await dialogOf(admin).waitFor({ state: 'detached' });
  await page.getByRole('tab', { name: 'Statement' }).click();
  await see(page, 'Refund paid');
  const { Sheets } = XLSX.read(readFileSync(await download(page, button(page, 'Export to Excel'))));
  expect(XLSX.utils.sheet_to_json(Sheets.Statement).map((line) => line['Change (yuan)'])).toEqual([
    300, -100, -200, 0,
  ]);

  await admin.goto(`${url}/admin/reconciliation`);
  await see(admin, 'The books agree');
  expect(await shop.expectBalanced()).toMatchObject({
    alipay: 100_000,
    wechat: 100_000,
    bank: 10_000,
    revenue: 12_500,
  });
  expect([...page.faults, ...admin.faults]).toEqual([]);
});
