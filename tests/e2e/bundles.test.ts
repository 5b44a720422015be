// A lawyer's bundle, in Chinese and on a phone: from the case to the link that a judge opens.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shortFingerprint } from '../../src/rules/digest';
import { PASSWORD, QUICK_CODES, registerHolder } from '../support/accounts';
import { button, dialogOf, download, see, signIn, startBrowser } from '../support/browser';
import { pdfOf, plainPicture } from '../support/documents';
import { eventually } from '../support/eventually';
import { unpack } from '../support/package';
import { watch } from '../support/page-watch';
import { textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { scratchFolder } from '../support/scratch';
import { lacks } from '../support/tools';

const CASE = '山岚诉云雾商标侵权案';
const PHONE = { locale: 'zh-CN', viewport: { width: 375, height: 900 }, hasTouch: true };
const HAS_VIDEO = !lacks('ffmpeg');

const platform = await startPlatform(QUICK_CODES);
const holder = await registerHolder(platform);
const { password } = await holder.call('createSubAccount', {
  loginName: 'wang',
  displayName: '助理小王',
  currentPassword: PASSWORD,
});
const [colleague] = (await holder.call('listSubAccounts')).list;
const client = await holder.call('createCaseClient', { name: '山岚茶业有限公司', kind: 'organization' });
const { id: caseId } = await holder.call('createCaseFile', {
  name: CASE,
  clientId: client.id,
  court: '示例人民法院',
  members: [{ memberId: colleague.id, access: 'read' }],
});

function filmOf() {
  const path = join(scratchFolder(), 'film.webm');
  execFileSync('ffmpeg', [...'-v error -f lavfi -i testsrc=d=3:s=320x240 -c:v libvpx'.split(' '), path]);
  return readFileSync(path);
}
const attest = (content, name) => holder.attest(content, name, { caseId });
const CLAUSES = Array.from({ length: 14 }, (_, index) => `合同条款${index + 1}完`);
const contract = await attest(await pdfOf(CLAUSES), '许可合同.pdf');
const mark = await attest(await plainPicture(600, 400, 'green').png().toBuffer(), '注册商标.png');
const goods = await attest(await plainPicture(600, 400, 'olive').png().toBuffer(), '被控商品.png');
const unreadable = await attest(Buffer.from([0, 1, 2, 3, 255, 254]), '设计稿.dwg');
await holder.settled(
  (await holder.call('attestDigest', { name: '配方摘要', sha256: 'ab'.repeat(32), caseId })).id,
);
const film = HAS_VIDEO && (await attest(filmOf(), '开箱.webm'));

const newPage = await startBrowser();
async function watched() {
  const page = await newPage(PHONE);
  const { faultsAt } = await watch(page, { url: platform.url, language: 'zh' });
  return Object.assign(page, { isSound: async () => expect(await faultsAt(375)).toEqual([]) });
}
const page = await watched();
await signIn(page, `${platform.url}/cases/detail/${caseId}`, { loginName: holder.phone, password: PASSWORD });

const dialog = dialogOf(page);
const names = () =>
  page.getByLabel(/^证据 \d+ 的名称$/).evaluateAll((boxes) => boxes.map(({ value }) => value));
const isDrawn = (picture) =>
  eventually(async () => expect(await picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0));
const touch = await page.context().newCDPSession(page);

/** With a finger, between two points of what is in sight, each given as fractions of an element. */
async function swipe(...ends) {
  await ends[0][0].evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const points = [];
  for (const [element, across, down] of ends) {
    const { x, y, width, height } = await element.boundingBox();
    points.push({ x: x + width * across, y: y + height * down });
  }
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [points[0]] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [points[1]] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

async function openPages(number) {
  await button(page, `选页和标注：证据 ${number}`).click();
  await dialog.locator('button:enabled', { hasText: '添加红框' }).waitFor();
}
async function closeWith(name) {
  await button(dialog, name).click();
  await dialog.waitFor({ state: 'hidden' });
}

let bundleUrl;
let edition;

test.skipIf(!HAS_VIDEO)("stills are marked, changed and removed on a video's own page", async () => {
  const caseUrl = page.url();
  await page.goto(`${platform.url}/attestation/${film.id}`);
  const video = page.locator('video');
  async function markAt(seconds, note) {
    await eventually(async () =>
      expect(await video.evaluate(({ readyState }) => readyState)).toBeGreaterThan(0),
    );
    await video.evaluate((element, to) => void (element.currentTime = to), seconds);
    await button(page, '标记当前画面').click();
    await page.getByLabel('处画面的说明').fill(note);
    await page.keyboard.press('Enter');
    await page.getByLabel('处画面的说明').waitFor({ state: 'detached' });
  }
  await markAt(2.2, '包装');
  await markAt(0.8, '标错了');
  await button(page, '修改 0:02.2 处的说明').click();
  await page.getByLabel('0:02.2 处画面的说明').fill('包装上的商标');
  await see(page, '未经封存');
  await page.isSound();
  await button(page, /^保存$/).click();
  await button(page, '删除 0:00.8 处的标记').click();
  await button(page.getByRole('tooltip'), '删除').click();
  await page.getByText('标错了').waitFor({ state: 'detached' });
  await page.reload();
  await see(page, '包装上的商标');
  await button(page, '跳到 0:02.2').click();
  expect(await video.evaluate(({ currentTime }) => currentTime)).toBeCloseTo(2.2);

  const reader = await newPage(PHONE);
  await signIn(reader, page.url(), { loginName: 'wang', password });
  await see(reader, '包装上的商标');
  expect(await button(reader, /标记|处的说明/).count()).toBe(0);
  await reader.close();
  await page.goto(caseUrl);
});

test('the editor takes all of a case, and a finger and the keyboard order and group it', async () => {
  await button(page, '制作证据册').click();
  await button(page, '加入本案全部证据').click();
  await expect.poll(() => page.getByLabel('提交人').inputValue()).toBe('山岚茶业有限公司');
  await page
    .locator('.exhibit', { hasText: '没有它的内容' })
    .getByRole('link', { name: '附上阅读副本' })
    .waitFor();
  expect((await names()).slice(0, 5)).toEqual(['许可合同', '注册商标', '被控商品', '设计稿.dwg', '配方摘要']);
  await page.isSound();

  await page.getByLabel('勾选证据 1').check();
  await button(page, '编为一组').click();
  await page.keyboard.type('权利证据');
  await page.getByLabel('第 1 组的证明内容').fill('原告享有商标权');
  await swipe([button(page, '拖动证据 2'), 0.5, 0.5], [page.locator('.exhibit-group'), 0.5, 0.8]);
  await expect.poll(async () => (await names()).slice(0, 2)).toEqual(['注册商标', '许可合同']);

  await page.getByLabel('证据 3 的证明内容').fill('被告销售侵权商品');
  await button(page, '拖动证据 3').press('ArrowUp');
  expect(await page.locator('.exhibit[data-group]').count()).toBe(3);
  await page.keyboard.press('ArrowDown');
  expect(await page.getByLabel('证据 3 的证明内容').inputValue()).toBe('被告销售侵权商品');
  await page.getByLabel('证据 1 的来源').fill('国家知识产权局');
});

test('pages are chosen and marked, and the original is then left out unless it is asked for', async () => {
  await openPages(2);
  await dialog.getByLabel('编入的页').fill('1-3，15');
  await see(dialog, '无法使用“15”');
  await dialog.getByLabel('编入的页').fill('1-2，13');
  await see(dialog, '已选 3 / 14 页');
  await dialog.getByText('遮盖', { exact: true }).click();
  await swipe([dialog.locator('.sheet'), 0.05, 0.05], [dialog.locator('.sheet'), 0.6, 0.15]);
  await button(dialog, '遮盖 1').waitFor();
  await see(dialog, '这份证据不附原件');
  await dialog.getByLabel('仍然附上原件').check();
  await see(dialog, '仍完整保留在这份证据的证据包');
  await page.isSound();
  await dialog.getByLabel('仍然附上原件').uncheck();
  await closeWith(/^完成$/);

  await openPages(3);
  for (let boxes = 0; boxes < 2; boxes++) await button(dialog, '添加红框').press('Enter');
  await page.keyboard.press('Delete');
  await button(dialog, '红框 1').press('ArrowLeft');
  await page.keyboard.press('Shift+ArrowDown');
  await closeWith(/^完成$/);
});

test.skipIf(!HAS_VIDEO)('a frame of a video becomes a page', async () => {
  await button(page, '选页和标注：证据 6').click();
  await button(dialog, '查看第 4 页').click();
  await see(dialog, '说明：包装上的商标');
  await dialog.locator('video').evaluate((video) => void (video.currentTime = 1.25));
  await button(dialog, '截取当前画面').click();
  await isDrawn(dialog.getByRole('img', { name: '录像 0:01.2 处的画面' }));
  await page.isSound();
  await closeWith(/^完成$/);
});

test('a comparison goes with its exhibit, and the draft outlives a reload', async () => {
  async function compare(side, exhibit) {
    await button(page.getByRole('group', { name: '比对项 1' }), side).click();
    await dialog.locator('.ant-select').click();
    await page.locator('.ant-select-dropdown:visible').getByTitle(exhibit).click();
    await button(dialog, '添加截取范围').click();
    await closeWith(/^确定$/);
  }
  await button(page, '添加比对项').click();
  await compare('权利作品', '注册商标');
  await compare('被控侵权内容', '被控商品');
  await page.getByLabel('比对项 1 的比对意见').fill('图形和颜色近似');

  await page.reload();
  await see(page, '已恢复上次未保存的内容');
  await button(page, '移除证据 3').click();
  await button(dialog, /^移除$/).waitFor();
  await closeWith(/^取消$/);
  await button(page, /^保存$/).click();
  await see(page, '证据 4 缺少名称或证明内容');
  await page.isSound();
  await button(page, '填入空白项').click();
  await button(page, /^保存$/).click();
  await button(page, '生成正式版').waitFor();
  bundleUrl = page.url();

  const [saved] = (await holder.call('listBundles')).list;
  const inGroup = { group: '权利证据', proves: '原告享有商标权' };
  const near = (value) => expect.closeTo(value, 1);
  expect(saved).toMatchObject({ caseId, name: CASE, court: '示例人民法院', withDeclaration: false });
  expect(saved.exhibits.slice(0, 3)).toMatchObject([
    { ...inGroup, attestationId: mark.id, source: '国家知识产权局' },
    {
      ...inGroup,
      attestationId: contract.id,
      pages: { length: 3 },
      marks: [{ kind: 'mask', area: { x: near(0.05), y: near(0.05), width: near(0.55), height: near(0.1) } }],
    },
    {
      attestationId: goods.id,
      marks: [{ kind: 'box', area: { x: 0.34, y: 0.4, width: 0.3, height: 0.11 } }],
    },
  ]);
  expect(saved.comparisons).toMatchObject([
    {
      own: { exhibitId: mark.id, area: { width: 0.3 } },
      accused: { exhibitId: goods.id },
      remark: '图形和颜色近似',
    },
  ]);

  await button(page, '修改').click();
  await button(page, '移除证据 3').click();
  await closeWith(/^移除$/);
  await page.locator('.comparison').waitFor({ state: 'detached' });
  await page.reload();
  await button(page, '放弃草稿').click();
  await page.locator('.comparison').waitFor();
  await page.goto(bundleUrl);
});

test('a preview is only shown, and an edition is downloaded', async () => {
  await see(page, '需要留意');
  await page.isSound();
  await button(page, '预览').click();
  await see(page, '这是预览');
  expect(
    await button(page, '下载 ZIP')
      .or(page.getByRole('tab', { name: '分享' }))
      .count(),
  ).toBe(0);

  await button(page, '生成正式版').click();
  await page.getByRole('progressbar').or(button(page, '下载 ZIP')).first().waitFor();
  await page.reload();
  await button(page, '下载 ZIP').waitFor();
  const [{ id }] = (await holder.call('listBundles')).list;
  edition = (await holder.call('listBundleEditions', { id })).list.find(({ isPreview }) => !isPreview);
  await see(page, shortFingerprint(edition.sha256));
  await button(page, '证据 3：被控商品').click();
  await isDrawn(page.locator('[data-exhibit="3"] + * img'));
  await page.isSound();

  const entries = await unpack(readFileSync(await download(page, button(page, '下载 ZIP'))));
  expect(Object.keys(entries)).toContain(`packages/${unreadable.no}.zip`);
  expect(Object.keys(entries)).not.toContain(`packages/${contract.no}.zip`);
  await page.getByRole('tab', { name: '文件' }).click();
  const printed = textOf(readFileSync(await download(page, button(page, /证据02.*许可合同/))));
  expect(CLAUSES.filter((clause) => printed.includes(clause))).toEqual(['合同条款2完', '合同条款13完']);
  await page.isSound();
});

test('a colleague who reads the case can download, and neither build nor share', async () => {
  const reader = await newPage(PHONE);
  await signIn(reader, bundleUrl, { loginName: 'wang', password });
  await button(reader, '下载 ZIP').waitFor();
  await reader.getByRole('link', { name: CASE }).waitFor();
  expect(
    await button(reader, /预览|生成正式版|更多操作/)
      .or(reader.getByRole('tab', { name: '分享' }))
      .count(),
  ).toBe(0);
  await reader.close();
});

test('a judge opens the link on a phone, until the edition is deleted', async () => {
  await page.getByRole('tab', { name: '分享' }).click();
  await button(page, '创建分享链接').click();
  await see(dialog, '证据包含有完整的原始文件');
  await dialog.getByRole('checkbox').check();
  await page.isSound();
  await closeWith(/^提交$/);
  const link = await page.locator('.link-code').getAttribute('data-url');
  const [{ extractionCode }] = (await holder.call('listBundleShares', { id: edition.id })).list;
  await page.isSound();

  const judge = await watched();
  await judge.goto(link);
  await judge.getByLabel('提取码').fill(extractionCode);
  await judge.keyboard.press('Enter');
  await judge.getByRole('heading', { name: CASE }).waitFor();
  await see(judge, shortFingerprint(edition.sha256));
  await see(judge, '本平台自己的陈述');
  await judge.isSound();
  await button(judge, '证据 2：许可合同').click();
  await isDrawn(judge.locator('[data-exhibit="2"] + * img'));
  if (HAS_VIDEO) {
    await button(judge, /播放.*开箱/).click();
    await eventually(async () =>
      expect(await judge.locator('video').evaluate((video) => video.duration)).toBeCloseTo(3, 0),
    );
  }
  await judge.isSound();
  const entries = await unpack(readFileSync(await download(judge, button(judge, '下载全部'))));
  expect(Object.keys(entries)).toContain('打开查看.html');

  await page.getByRole('tab', { name: '证据和立案信息' }).click();
  await page.getByText('立案平台所需信息').first().click();
  await see(page, mark.no);
  await page.isSound();
  await button(page.getByRole('region', { name: '第 1 版' }), '更多操作').click();
  await page.getByRole('menuitem', { name: '删除此版' }).click();
  await see(dialog, '分享链接立即失效');
  await closeWith('删除此版');
  await button(page, '下载 ZIP').waitFor({ state: 'detached' });
  await judge.reload();
  await see(judge, '此分享不存在、已过期或已被撤销');
});

test('a replaced reading copy fails the build, and the editor clears what no longer fits', async () => {
  const [{ id: fileId }] = unreadable.files;
  async function attach(...pages) {
    const upload = await holder.call('uploadFile', { name: '设计稿.pdf', content: await pdfOf(pages) });
    await holder.call('attachReadingCopy', { id: fileId, uploadId: upload.id });
    return eventually(async () => {
      const { list } = await holder.call('listExhibitPages', { id: unreadable.id });
      expect(list).toHaveLength(pages.length);
      return list;
    });
  }
  const [{ key }] = await attach('初稿一', '初稿二');
  const exhibits = [{ attestationId: unreadable.id, name: '设计稿', proves: '创作过程', pages: [key] }];
  const { id } = await holder.call('createBundle', {
    name: '另案',
    party: '原告',
    partMegabytes: 20,
    exhibits,
  });
  await holder.call('resetReadingCopy', { id: fileId });
  await eventually(() => attach('定稿'));

  await page.goto(`${platform.url}/judicialEvidence/bundle/detail/${id}`);
  await button(page, '预览').click();
  await page.getByRole('alert').filter({ hasText: '生成失败' }).getByText('设计稿').waitFor();
  await page.isSound();
  await page.getByRole('link', { name: '去修改' }).click();
  await button(page, '清除失效的选页').click();
  await button(page, /^保存$/).click();
  await button(page, '预览').click();
  await see(page, '这是预览');
});
