// Signing in, paying and downloading on a phone: in its browser, and with WeChat's user agent and a stand-in bridge.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, download, see, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import { balanceOf, openShop } from '../support/money';
import { SAFARI_AGENT, WECHAT_AGENT } from '../support/phones';
import { startPlatform } from '../support/platform';

const platform = await startPlatform(QUICK_CODES);
const { url } = platform;
const shop = await openShop(platform);
await platform.configure(
  Object.fromEntries(Object.entries(shop.entries).filter(([key]) => /^wechat/.test(key))),
);
const newPage = await startBrowser();

const PHONE = { viewport: { width: 375, height: 740 }, locale: 'zh-CN', permissions: ['clipboard-read'] };
const safari = () => newPage({ ...PHONE, userAgent: SAFARI_AGENT });
const link = (page, name) => page.getByRole('link', { name });
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const orderPage = ({ id }) => `${url}/accountSetting/costCenter/rechargeOrderDetail?id=${id}`;

/** Its user cancels as often as `page.cancels` says, and then pays. The simulator checks the request. */
async function wechat() {
  const page = Object.assign(await newPage({ ...PHONE, userAgent: WECHAT_AGENT }), { cancels: 0 });
  await page.exposeFunction('askWechat', async (name, request) => {
    expect(name).toBe('getBrandWCPayRequest');
    if (page.cancels-- > 0) return { err_msg: 'get_brand_wcpay_request:cancel' };
    const sent = { method: 'POST', body: JSON.stringify(request) };
    return (await fetch(`${shop.url}/wechat-pay-bridge?user=demo-user`, sent)).json();
  });
  await page.addInitScript(() => {
    window.WeixinJSBridge = { invoke: (name, request, done) => window.askWechat(name, request).then(done) };
  });
  return page;
}

async function customer() {
  const holder = await registerHolder(platform);
  return { holder, login: { loginName: holder.phone, password: PASSWORD } };
}

async function expectSound(...pages) {
  for (const page of pages) {
    expect([await sidewaysScroll(page), page.faults]).toEqual([0, []]);
    await page.close();
  }
}

test('a newcomer signs in inside WeChat, and from there lets the browser in too', async () => {
  const outside = await safari();
  await outside.goto(`${url}/login`);
  await button(outside, '使用微信继续').click();
  await see(outside, '本机无法扫描自己的屏幕');
  await outside.getByText('复制本页链接').click();

  const page = await wechat();
  await page.goto(await copied(outside));
  await button(page, '使用微信继续').click();
  await page.waitForURL(/oauth2\/authorize/);
  await button(page, 'Allow').click();
  await page.getByRole('checkbox').check();
  await page.locator('button[type=submit]').click();
  await page.locator('.console-layout').waitFor();

  await outside.getByRole('tab', { name: '扫码' }).click();
  await outside.getByText('复制链接', { exact: true }).click();
  await page.goto(await copied(outside));
  await page.locator('main .ant-btn-primary').click();
  await outside.locator('.console-layout').waitFor();
  await expectSound(page, outside);
});

test("an order that was begun on a computer is paid in a phone's browser", async () => {
  const { holder, login } = await customer();
  const order = await holder.call('createRecharge', { amount: 5000, method: 'wechat' });
  const [computer, phone] = [await newPage({ locale: 'zh-CN' }), await safari()];
  await signIn(computer, orderPage(order), login);
  await computer.locator('.link-code').waitFor();

  await signIn(phone, orderPage(order), login);
  const [tab] = await Promise.all([
    phone.context().waitForEvent('page'),
    link(phone, '微信支付 ¥50.00').click(),
  ]);
  await button(tab, 'Pay').waitFor();
  await see(computer, '原二维码已失效');
  await tab.goBack();
  await see(tab, '尚未收到付款');
  await button(tab, '微信支付 ¥50.00').click();
  await button(tab, 'Pay').click();
  await see(tab, '充值 ¥50.00 已到账');
  expect(await balanceOf(holder)).toEqual([5000, 0]);
  await expectSound(computer, phone);
});

test('inside WeChat, a payment is cancelled and then made, and Alipay leads to the browser', async () => {
  const { holder, login } = await customer();
  const page = await wechat();
  await signIn(page, `${url}/accountSetting/costCenter/recharge`, login);
  await page.locator('#amount').fill('20');
  await page.getByRole('radio', { name: '微信支付', checked: true }).waitFor();
  await page.locator('button[type=submit]').click();
  page.cancels = 1;
  await button(page, '微信支付 ¥20.00').click();
  await see(page, '您已取消支付');
  await button(page, '微信支付 ¥20.00').click();
  await see(page, '充值 ¥20.00 已到账');

  await page.goto(orderPage(await holder.call('createRecharge', { amount: 300, method: 'alipay' })));
  await page.getByText('复制支付链接', { exact: true }).click();
  const outside = await safari();
  await outside.goto(await copied(page));
  await button(outside, 'Pay').click();
  await outside.waitForURL(`${url}/**`);
  expect(await balanceOf(holder)).toEqual([2300, 0]);
  await expectSound(page, outside);
});

test('inside WeChat, a payment from another page leads back to it, and without JSAPI says what to do', async () => {
  const { holder, login } = await customer();
  const page = await wechat();
  const newOrder = async () =>
    orderPage(await holder.call('createRecharge', { amount: 100, method: 'wechat' }));
  const start = await newOrder();
  await signIn(page, start, login);
  await link(page, '微信支付 ¥1.00').click();
  await link(page, '返回刚才的页面').click();
  await page.waitForURL(start);

  await platform.configure({ wechatPayAppSecret: '', wechatPayOnPhones: '' });
  await page.goto(await newOrder());
  await see(page, '本机无法扫描自己的屏幕');
  await button(page, '用另一部手机扫码支付').click();
  await page.locator('.link-code').waitFor();
  await expectSound(page);
});

test('a download inside WeChat is handed to the browser, from a share and from the console', async () => {
  const { holder, login } = await customer();
  const { id } = await holder.attest('evidence');
  const share = await holder.call('createShare', { id, validDays: 1, needsCode: true });
  const [page, outside] = [await wechat(), await safari()];
  async function handOver(control) {
    await control.click();
    await see(page, '请在浏览器中下载');
    await outside.goto(page.url());
  }
  const saved = async () => readFileSync(await download(outside, link(outside, /^下载$/)), 'latin1');

  await page.goto(share.link.url);
  await page.locator('#extractionCode').fill(share.extractionCode);
  await page.keyboard.press('Enter');
  await handOver(button(page, /下载.*证书/));
  expect(await saved()).toMatch(/^%PDF/);
  await button(page, '返回').click();
  await button(page, /下载.*证书/).waitFor();

  await page.goto(`${url}/website-show/query`);
  const told = new Promise((resolve) =>
    page.once('dialog', (box) => box.accept().then(() => resolve(box.message()))),
  );
  await button(page, '下载信任文件').click();
  expect(await told).toContain('在浏览器打开');

  await signIn(page, `${url}/attestation/${id}`, login);
  await handOver(button(page, '下载证据包'));
  await outside.locator('.hand-over').getByRole('link', { name: '登录' }).click();
  await outside.locator('#loginName').fill(login.loginName);
  await outside.locator('#password').fill(login.password);
  await outside.keyboard.press('Enter');
  expect(await saved()).toMatch(/^PK/);

  for (const elsewhere of ['../login', 'javascript:alert(1)']) {
    await outside.goto(`${url}/?${elsewhere.length}#save=${encodeURIComponent(elsewhere)}`);
    expect(await outside.locator('h1').innerText()).not.toBe('下载文件');
  }
  await expectSound(page, outside);
});
