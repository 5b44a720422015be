// A firm's matter, in Chinese: from its client to its close, as the partner and a colleague see it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CREDIT_CODE, PASSWORD, pictureOf, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, dialogOf, download, see, signIn, startBrowser } from '../support/browser';
import { watch } from '../support/page-watch';
import { startPlatform } from '../support/platform';
import { atEnd } from '../support/scratch';
import { ARTICLE_TITLE, startSite } from '../support/site';

const CLIENT = '山岚茶业有限公司';
const CASE = '山岚诉云雾商标侵权案';

const site = await startSite();
atEnd(() => site.close());
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const holder = await registerHolder(platform);
const { password } = await holder.call('createSubAccount', {
  loginName: 'wang',
  displayName: '助理小王',
  currentPassword: PASSWORD,
});
const newPage = await startBrowser();
const page = await newPage({ locale: 'zh-CN' });
const { faultsAt } = await watch(page, { url: platform.url, language: 'zh' });
await signIn(page, `${platform.url}/clients/add`, { loginName: holder.phone, password: PASSWORD });

const picture = async (name, color) => ({ name, mimeType: 'image/png', buffer: await pictureOf(color) });
const choose = (text) => page.locator('.ant-select-dropdown:visible').getByTitle(text).click();
const save = () => button(page, /^保\s?存$/).click();
const preserved = (scope, count) =>
  expect.poll(() => scope.getByText('已保全', { exact: true }).count(), { timeout: 90_000 }).toBe(count);
let caseUrl;

test('the partner adds a client, and opens a case with a colleague who reads it', async () => {
  await page.getByLabel('名称或姓名').fill(CLIENT);
  await page.getByLabel('统一社会信用代码').fill(CREDIT_CODE);
  await page.locator('input[type=file]').setInputFiles(await picture('营业执照.png'));
  await button(page, '移除 营业执照.png').waitFor();
  await save();
  await page.getByRole('heading', { name: CLIENT }).waitFor();
  expect(readFileSync(await download(page, button(page, '营业执照.png'))).length).toBeGreaterThan(100);

  await page.getByRole('link', { name: '新建案件' }).click();
  await page.getByLabel('案件名称').fill(CASE);
  await page.getByLabel('对方当事人').fill('云雾商贸有限公司\n张三');
  await page.getByLabel('受理法院').fill('示例人民法院');
  await page.getByLabel('成员').click();
  await choose('助理小王');
  await page.getByRole('group', { name: '助理小王的权限' }).getByText('仅查看').click();
  expect(await faultsAt(1440)).toEqual([]);
  await save();
  await page.getByRole('heading', { name: CASE }).waitFor();
  caseUrl = page.url();
  expect((await holder.call('listCaseFiles')).list).toMatchObject([
    { clientName: CLIENT, opponents: ['云雾商贸有限公司', '张三'], members: [{ access: 'read' }] },
  ]);
});

test('a pasted link, a dropped file and ordered screenshots are filed in the case', async () => {
  await page.getByLabel('粘贴网址').fill(`${site.url}/article`);
  await page.keyboard.press('Enter');
  await see(page, '已归入本案');
  await page.locator('input[type=file]').setInputFiles(await picture('包装.png', '#8f3535'));
  await preserved(page, 2);
  expect(page.url()).toBe(caseUrl);

  await page.getByRole('link', { name: '多个文件合为一份' }).click();
  expect(await page.getByLabel('合为一份证据').isChecked()).toBe(true);
  await page
    .locator('input[type=file]')
    .setInputFiles([await picture('后.png'), await picture('先.png', '#358f56')]);
  await button(page, '上移 先.png').click();
  await page.getByLabel('名称', { exact: true }).fill('聊天记录');
  await expect.poll(() => page.locator('.ant-progress-status-success').count(), { timeout: 30_000 }).toBe(2);
  await button(page, '提交存证').click();
  await page.getByRole('heading', { name: '聊天记录' }).waitFor();
  const chat = await holder.call('getAttestation', { id: page.url().split('/').at(-1) });
  expect(chat.onBehalfOf).toBe(CLIENT);
  expect(chat.files.map(({ name }) => name).join()).toMatch(/先\.png.*后\.png/);
  await page.getByRole('link', { name: CASE }).click();
  await preserved(page, 3);
});

test('the gallery and the timeline keep the search and the selection, which is then labelled', async () => {
  await page.getByText('图库').click();
  await page.locator('.gallery').getByLabel('选择 包装.png').check();
  expect([...(await faultsAt(375)), ...(await faultsAt(1440))]).toEqual([]);
  await page.getByText('时间线').click();
  await page.locator('.timeline').getByLabel('选择 聊天记录').check();
  await see(page, '已选 2 份');
  expect([...(await faultsAt(375)), ...(await faultsAt(1440))]).toEqual([]);
  await button(page, '添加标签').click();
  await dialogOf(page).getByLabel('标签').fill('侵权实物');
  await dialogOf(page).locator('button[type=submit]').click();
  await expect
    .poll(() => page.locator('.timeline').getByText('侵权实物').count(), { timeout: 30_000 })
    .toBe(2);

  await page.getByRole('searchbox', { name: '搜索' }).fill('聊天');
  await page.keyboard.press('Enter');
  await page.waitForURL(/q=/);
  await page.reload();
  await page.locator('.timeline').waitFor();
  expect(await page.locator('.timeline .name-cell b').allInnerTexts()).toEqual(['聊天记录']);
});

test('the colleague finds the case on the workbench, and can only read it', async () => {
  const colleague = await newPage({ locale: 'zh-CN' });
  await signIn(colleague, `${platform.url}/browse`, { loginName: 'wang', password });
  await colleague.locator('.recent-cases').getByText(CASE).click();
  await see(colleague, '您在本案中只有查看权限');
  await preserved(colleague, 3);
  expect(await colleague.getByLabel('粘贴网址').count()).toBe(0);
  expect(await button(colleague, '结案').count()).toBe(0);

  await colleague.getByRole('link', { name: ARTICLE_TITLE }).click();
  await button(colleague, '下载证据包').waitFor();
  await button(colleague, '更多操作').click();
  await colleague.getByRole('menuitem', { name: '下载时间戳' }).waitFor();
  expect(await colleague.getByRole('menuitem', { name: /编辑|删除/ }).count()).toBe(0);
  expect(colleague.faults).toEqual([]);
});

test('a closed case takes no more evidence, and still makes a bundle of a selection', async () => {
  await page.goto(caseUrl);
  await button(page, '结案').click();
  await see(page, '不再接收新的证据');
  expect(await page.getByLabel('粘贴网址').count()).toBe(0);

  await page.getByLabel('选择本页全部').check();
  await button(page.getByRole('group', { name: '批量操作' }), '更多操作').click();
  await page.getByRole('menuitem', { name: '加入证据册' }).click();
  await dialogOf(page).getByText('新建证据册').click();
  await see(page, '已带入您选中的 3 份证据');
  await expect.poll(() => page.getByLabel('提交人').inputValue()).toBe(CLIENT);
  expect(await page.getByLabel('受理法院').inputValue()).toBe('示例人民法院');
  expect(await page.locator('.exhibit').count()).toBe(3);
  expect(page.faults).toEqual([]);
});
