// A lawyer's documents are read, searched, labelled and shared together, in Chinese.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, dialogOf, download, see, signIn, startBrowser } from '../support/browser';
import { docxWith, emailWith, pdfWith, photo, tiffWith } from '../support/documents';
import { eventually } from '../support/eventually';
import { watch } from '../support/page-watch';
import { startPlatform } from '../support/platform';

const platform = await startPlatform(QUICK_CODES);
const { url } = platform;
const newPage = await startBrowser();
const holder = await registerHolder(platform);

const clauses = Array.from({ length: 500 }, (_, index) => `第${index + 1}条：双方应当诚信履行本协议。`);
const uploadId = async (name, content) => (await holder.call('uploadFile', { name, content })).id;
const fileIds = [
  await uploadId('签字页.tiff', await tiffWith('red', 'blue')),
  await uploadId('协议.docx', await docxWith(...clauses.with(420, '逾期应当支付违约金。'))),
];
const [contract] = (await holder.call('attestFiles', { fileIds, asOne: true, name: '许可协议' })).list;
const letter = await holder.attest(await pdfWith('律师函', '请立即停止销售'), '律师函.pdf');
const email = await holder.attest(
  await emailWith({
    subject: '关于下架的答复',
    body: '<b>已收到</b>来函。',
    attachments: [{ name: '库存.docx', content: await docxWith('尚有库存三百件。') }],
  }),
  '答复.eml',
);
const picture = await holder.attest(await photo(), '店面.jpg');
const unknown = await holder.attest(Buffer.from([0, 1, 2, 3, 254, 255]), '发票.ofd');

async function newReader(options) {
  const page = await newPage({ locale: 'zh-CN', ...options });
  const watched = await watch(page, { url, language: 'zh' });
  return Object.assign(page, { faultsAt: watched.faultsAt });
}
const page = await newReader();
await signIn(page, `${url}/browse`, { loginName: holder.phone, password: PASSWORD });
const open = ({ id }) => page.goto(`${url}/attestation/${id}`);

test('documents are read as marked copies, and a search opens one at the word', async () => {
  await open(letter);
  await see(page, '不是证据本身');
  await page.getByRole('img', { name: '第 2 页' }).waitFor();
  await open(email);
  for (const text of ['关于下架的答复', '<b>已收到</b>来函。', '尚有库存三百件。']) await see(page, text);
  await open(picture);
  await see(page, '平台未作核实');
  await see(page, 'Example X1');

  await eventually(async () =>
    expect((await holder.call('listAttestations', { q: '违约金' })).total).toBe(1),
  );
  await page.goto(`${url}/browse?q=违约金`);
  await page.locator('mark').waitFor();
  await page.locator(`a[href*="${contract.id}"][href*="find="]`).first().click();
  const mark = page.locator('.reading-copy mark');
  const isInSight = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === element;
  };
  await expect.poll(() => mark.evaluate(isInSight), { timeout: 30_000 }).toBe(true);
  expect(await mark.innerText()).toBe('违约金');
  expect(await page.getByText('第300条').count()).toBe(0);
  await button(page, '显示前面的内容').click();
  await see(page, '第300条');
  expect(await page.locator('.file-name b').allInnerTexts()).toEqual(['签字页.tiff', '协议.docx']);
  expect(await page.faultsAt(1440)).toEqual([]);
});

test('a file without a copy says why, and takes one that names its giver', async () => {
  await open(unknown);
  await see(page, '此文件没有阅读副本');
  const buffer = Buffer.from(await pdfWith('发票金额一千元'));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '发票.pdf', mimeType: 'application/pdf', buffer });
  await see(page, /由 示例律师事务所 于 .* 提供，没有人核对过/);
  await page.reload();
  await page.getByRole('img', { name: '第 1 页' }).waitFor();
  expect(await page.faultsAt(1440)).toEqual([]);
});

test('all that match are labelled and shared, and a visitor reads them with one code', async () => {
  const bar = page.getByRole('group', { name: '批量操作' });
  const tickFirst = () => page.locator('tbody').getByRole('checkbox').first().check();
  async function selectAll() {
    await tickFirst();
    await button(bar, '选择符合条件的全部 5 份').click();
    await see(bar, '已选符合条件的全部 5 份');
    expect(await page.locator('tbody').getByRole('checkbox', { checked: true }).count()).toBe(2);
  }
  await page.goto(`${url}/browse?pageSize=2`);
  await selectAll();
  await button(bar, '添加标签').click();
  await dialogOf(page).getByRole('combobox').fill('一审');
  await page.keyboard.press('Enter');
  await see(page, '添加标签：已完成 5 份');
  expect((await holder.call('listAttestations', { label: '一审' })).total).toBe(5);

  await selectAll();
  const isZip = (path) => readFileSync(path).subarray(0, 2).toString() === 'PK';
  expect(isZip(await download(page, button(bar, '打包下载')))).toBe(true);
  await button(bar, '分享').click();
  const dialog = dialogOf(page);
  await dialog.getByLabel('分享标题').fill('一审证据');
  expect(await dialog.locator('.ant-collapse-header').first().innerText()).toMatch(/店面.*拍摄地点/s);
  await dialog.getByRole('checkbox').check();
  await button(dialog, '创建分享链接').click();
  const link = await dialog.locator('.link-code').getAttribute('data-url');
  const code = await dialog.getByText('提取码').locator('.mono').innerText();
  await button(dialog, /完\s*成/).click();

  const judge = await newReader({ viewport: { width: 375, height: 700 }, colorScheme: 'dark' });
  await judge.goto(link);
  await judge.getByLabel('提取码').fill(code);
  await judge.keyboard.press('Enter');
  await judge.getByRole('heading', { name: '一审证据' }).waitFor();
  expect(await judge.faultsAt(375)).toEqual([]);
  await judge.getByRole('link', { name: '答复' }).click();
  await see(judge, '尚有库存三百件。');
  await judge.reload();
  await see(judge, '尚有库存三百件。');
  expect(await judge.faultsAt(375)).toEqual([]);
  await judge.getByRole('link', { name: '返回证据列表' }).click();
  expect(isZip(await download(judge, button(judge, '下载全部证据包')))).toBe(true);

  await button(bar, '取消选择').click();
  await tickFirst();
  await button(bar, '更多操作').click();
  await page.getByRole('menuitem', { name: '删除' }).click();
  await see(dialog, '将删除 1 份证据');
  await button(dialog, /删\s*除/).click();
  await see(page, '删除：已完成 1 份');
  await see(page, '共 4 条');
  await open(letter);
  await see(page, '此分享共含');
  expect(await page.faultsAt(1440)).toEqual([]);
});
