// Each judicial service from the application to the download, as applicant and staff, in a real browser.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ID_NUMBER, PASSWORD, pictureOf, QUICK_CODES, registerHolder, signInAs } from '../support/accounts';
import { button, dialogOf, download, see, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import {
  addClient,
  addOffice,
  applicationOf,
  CLIENT,
  FEES,
  INSTITUTE,
  OFFICE,
  verifyName,
} from '../support/judicial';
import { balanceOf, openShop } from '../support/money';
import { trustOf, unpack, verify } from '../support/package';
import { signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const site = await startSite();
atEnd(site.close);
const platform = await startPlatform({ ...QUICK_CODES, YINZHENG_ALLOW_HOSTS: site.host });
const { url, operator } = platform;
const shop = await openShop(platform, FEES);
const newPage = await startBrowser();

const holder = await verifyName(platform, await registerHolder(platform));
await shop.recharge(holder, 130_000);
const capture = await holder.capture(`${site.url}/article`, { labels: ['案件一'] });
const contract = await holder.attest('合同正文', '合同.txt', { labels: ['案件一'] });
await holder.attest('无关', '无关.txt');
await holder.call('createAddress', {
  recipient: '收件人',
  phone: '13900000000',
  regionId: '330106',
  street: '示例路 2 号',
});
const LOGIN = { loginName: holder.phone, password: PASSWORD };
const page = await newPage();
await signIn(page, `${url}/judicialEvidence`, LOGIN);

async function staff(role, displayName, loginName) {
  const { password } = await operator.call('createAccount', { role, displayName, loginName });
  await (
    await signInAs(platform, loginName, password)
  ).call('changePassword', { currentPassword: password, newPassword: PASSWORD });
  const desk = await newPage();
  await signIn(desk, `${url}/admin/desk`, { loginName, password: PASSWORD });
  return desk;
}
const [handler, approver] = [
  await staff('notary', '公证员甲', 'notary-1'),
  await staff('notary', '公证员乙', 'notary-2'),
];

const PHOTO = { name: '照片.png', mimeType: 'image/png', buffer: await pictureOf() };
const next = () => button(page, 'Next').click();
const fieldOf = (dialog, name) => dialog.locator(`[id$="${name}"]`);
const saved = async (from, name) => readFileSync(await download(from, button(from, name)));

async function choose(folder, ...names) {
  await page.goto(`${url}/judicialEvidence/${folder}/add`);
  for (const name of names) await page.getByLabel(`Choose ${name}`).check();
  await next();
}

async function fillApplication(purpose) {
  await page.getByLabel('Purpose').fill(purpose);
  await page.getByLabel('Phone').fill('13900000000');
  for (const question of await page.getByLabel(/？$/).all()) await question.fill('没有');
}

async function readAndSign({ isDrawn = false } = {}) {
  await page.locator('.pdf-view canvas').first().waitFor();
  for (let left = await page.getByRole('tab').count(); left > 1; left--)
    await button(page, 'Read next').click();
  await page.getByText('First open and read').waitFor({ state: 'hidden' });
  if (isDrawn) {
    const pad = page.getByRole('img', { name: 'Sign here' });
    await pad.hover({ position: { x: 40, y: 40 } });
    const { x, y } = await pad.boundingBox();
    await page.mouse.down();
    for (const [across, down] of [
      [120, 140],
      [200, 40],
      [300, 130],
    ])
      await page.mouse.move(x + across, y + down, { steps: 8 });
    await page.mouse.up();
  } else await page.getByText(/^Use .* seal$/).click();
  await Promise.all([page.waitForResponse(/notarization\/message/), button(page, /Send.* code/).click()]);
  await page.getByLabel('Code sent to').fill(platform.codeFor(holder.phone));
  await button(page, /^Sign$/).click();
}

/** Resolves to the order's number. */
async function submit(pay = () => button(page, 'Pay from the balance').click()) {
  await button(page, 'Pay from the balance').waitFor();
  await see(page, /it is due by 20\d\d-/);
  await pay();
  await page.getByRole('link', { name: 'See the order' }).click();
  await page.locator('.ant-tag', { hasText: 'Submitted' }).waitFor();
  return page.getByText(/^J\d{8}\w+$/).innerText();
}

async function open(desk, no) {
  await desk.goto(`${url}/admin/desk`);
  await desk.getByRole('row', { name: no }).getByRole('link').click();
  await see(desk, 'Timeline and messages');
}

/** Opens an action's dialog, lets `fill` use it, and confirms. */
async function act(desk, name, fill = () => undefined, { isInMenu = false } = {}) {
  if (isInMenu) await button(desk, 'More actions').click();
  await desk.getByRole(isInMenu ? 'menuitem' : 'button', { name }).click();
  await fill(dialogOf(desk));
  await dialogOf(desk).locator('.ant-modal-footer .ant-btn-primary').click();
  await dialogOf(desk).waitFor({ state: 'hidden' });
}

async function accept(desk, no, ...names) {
  await open(desk, no);
  await act(desk, 'Accept', async (dialog) => {
    for (const name of names) await dialog.getByLabel(name).check();
  });
}

async function approve(desk, no) {
  await open(desk, no);
  await desk.locator('.pdf-view canvas').first().waitFor();
  await act(desk, 'Approve and seal');
  await button(desk, 'Download the document').waitFor();
}

/** Downloads the whole order, checks every signature and package in it, and returns its entries. */
async function downloadAll() {
  await button(page, 'More actions').click();
  const entries = await unpack(
    readFileSync(await download(page, page.getByRole('menuitem', { name: 'Download all' }))),
  );
  for (const [name, content] of Object.entries(entries)) {
    if (name.endsWith('.zip'))
      expect((await verify(content, await trustOf(platform))).verdict).toBe('verified');
    if (!name.endsWith('.pdf')) continue;
    expect(new Set(signaturesOf(content).map(({ isValid }) => isValid)), name).toEqual(new Set([true]));
    expect(signaturesOf(content).at(-1).isWhole, name).toBe(true);
  }
  return entries;
}

test('without an office the page says so, and the court bundle works', async () => {
  await page.getByRole('link', { name: 'Apply for notarization' }).click();
  await see(page, 'the platform itself cannot issue such a document');
  await page.getByRole('link', { name: 'Make a court bundle' }).click();
  await page.getByLabel('Case', { exact: true }).fill('示例诉某公司');
  await page.locator('#party').fill('原告');
  await button(page, 'Choose evidence').click();
  await dialogOf(page).getByRole('combobox', { name: 'Label' }).click();
  await page.getByTitle('案件一').click();
  await button(page, 'Choose all 2').click();
  await button(dialogOf(page), /^OK$/).click();
  await page.getByLabel('What exhibit 1 proves').fill('被告发布了文章');
  await button(page, 'Save').click();
  await see(page, 'Exhibit 2 needs a name and what it proves.');
  expect(await page.locator('.exhibit [aria-invalid=true]').count()).toBe(1);
  await page.keyboard.insertText('双方订有合同');
  await button(page, 'Move exhibit 2 up').click();
  await button(page, 'Save').click();

  await button(page, 'Build an edition').click();
  const entries = await unpack(await saved(page, 'Download the ZIP'));
  expect(textOf(entries['1-证据目录.pdf'])).toMatch(
    new RegExp(`${contract.no}.*双方订有合同.*${capture.no}.*被告发布了文章`),
  );
  expect(textOf(entries['2-证据册-01.pdf'])).toMatch(new RegExp(`${capture.no}网页截图`));
  expect((await verify(entries[`packages/${capture.no}.zip`], await trustOf(platform))).verdict).toBe(
    'verified',
  );
});

test('the operator sets up an office and its key', async () => {
  const admin = await newPage();
  await signIn(admin, `${url}/admin/offices/add`, platform.firstLogin);
  for (const name of ['officeName', 'officeAddress', 'phone', 'licenceNo', 'registerMark'])
    await admin.locator(`#${name}`).fill({ ...OFFICE, officeName: '原名公证处' }[name]);
  await button(admin, 'Save').click();
  await see(admin, 'It has no key yet');
  await act(admin, 'Set its key');
  await see(admin, "Certificate's SHA-256");
  await button(admin, 'Edit').click();
  await admin.locator('#officeName').fill(OFFICE.officeName);
  await button(admin, 'Save').click();
  await see(admin, 'renaming removes its key for good');
  await admin.getByLabel('Remove its key too').check();
  await button(admin, 'Save').click();
  await see(admin, 'It has no key yet');
  await act(admin, 'Set its key');
  await see(admin, "Certificate's SHA-256");
  await addOffice(platform, INSTITUTE);
  await admin.goto(`${url}/admin/offices`);
  await see(admin, 'It has 0 active staff members and needs 3');
  expect(admin.faults).toEqual([]);
});

test('a notarization by an agent, with a supplement and on paper', async () => {
  await choose('notarization', capture.name, contract.name);
  await fillApplication('用于著作权诉讼');
  await page.getByLabel('An agent applies').check();
  await page.locator('#agentName').fill('李四');
  await page.reload();
  expect([
    await page.getByLabel('Purpose').inputValue(),
    await page.locator('#agentName').inputValue(),
  ]).toEqual(['用于著作权诉讼', '李四']);
  await page.locator('#agentIdcard').fill(ID_NUMBER);
  await Promise.all([
    page.waitForResponse(/judicial\/material/),
    page.locator('input[type=file]').first().setInputFiles(PHOTO),
  ]);
  await page.getByTitle('Electronic', { exact: true }).click();
  await page.getByTitle('Electronic, and paper by post').click();
  await page.locator('#addressId').click();
  await page.getByTitle('示例路 2 号').click();
  await next();
  await page.locator('.pdf-view canvas').first().waitFor();
  await readAndSign({ isDrawn: true });
  const no = await submit();

  await open(handler, no);
  await act(handler, 'Ask for a supplement', (dialog) => dialog.getByLabel('Reason').fill('请提供权属证明'), {
    isInMenu: true,
  });
  await page.reload();
  await see(page, '请提供权属证明');
  await act(page, 'Supplement it', async (dialog) => {
    await fieldOf(dialog, 'note').fill('见附件');
    await dialog.locator('input[type=file]').setInputFiles(PHOTO);
    await button(dialog, 'Remove 照片.png').waitFor();
  });
  await accept(handler, no, '公证员甲');
  await act(handler, 'Write the document');
  await see(handler, 'The draft');
  expect(await button(handler, 'Approve and seal').count()).toBe(0);
  await approve(approver, no);
  await act(approver, 'Record the posting', async (dialog) => {
    await fieldOf(dialog, 'carrier').fill('EMS');
    await fieldOf(dialog, 'trackingNo').fill('1234567890');
  });

  await page.reload();
  await see(page, '1234567890');
  const pdf = await saved(page, 'Download the document');
  expect(signaturesOf(pdf)).toEqual([{ signer: OFFICE.officeName, isValid: true, isWhole: true }]);
  expect(textOf(pdf)).toMatch(
    new RegExp(`公证书.*示例证字第1号.*李四.*用于著作权诉讼.*${capture.proof.manifestSha256}`),
  );
  expect(Object.keys(await downloadAll())).toHaveLength(10);
  expect(await balanceOf(holder)).toEqual([108_000, 0]);
});

test('an official seal, paid online', async () => {
  await platform.configure({ notaryAlipay: true });
  await choose('officialSeal', contract.name);
  await fillApplication('提交仲裁');
  await next();
  const no = await submit(async () => {
    await button(page, 'Alipay').click();
    const link = page.getByRole('link', { name: 'Pay ¥50.00 at Alipay' });
    await link.waitFor();
    const [checkout] = await Promise.all([page.context().waitForEvent('page'), link.click()]);
    await button(checkout, 'Pay').click();
    await see(page, 'The application is submitted');
    await checkout.close();
  });
  await accept(handler, no, '公证员甲');
  await approve(handler, no);
  const entries = await downloadAll();
  expect(signaturesOf(entries[`003-${contract.no}.pdf`])).toMatchObject([
    { isValid: true },
    { signer: OFFICE.officeName },
  ]);
  expect(await balanceOf(holder)).toEqual([108_000, 0]);
});

test('an appraisal by two appraisers and a reviewer', async () => {
  const [first, second, reviewer] = [
    await staff('appraiser', '鉴定人甲', 'expert-1'),
    await staff('appraiser', '鉴定人乙', 'expert-2'),
    await staff('appraiser', '鉴定人丙', 'expert-3'),
  ];
  await choose('expertise', capture.name);
  await fillApplication('对方质疑真实性');
  await next();
  await readAndSign();
  const no = await submit();

  await accept(first, no, '鉴定人甲', '鉴定人乙');
  await first.getByRole('link', { name: capture.name }).click();
  await see(first, "The verifier's report");
  await first.waitForFunction(() =>
    [...document.querySelectorAll('main img')].some((picture) => picture.naturalWidth > 1000),
  );
  expect(await first.getByText('Not passed').count()).toBe(0);
  await open(first, no);
  await act(first, 'Write the document', async (dialog) => {
    await fieldOf(dialog, 'conclusion').fill('送检数据自封存后未被改动。');
    await fieldOf(dialog, 'practiceNo').fill('000001');
  });
  await open(second, no);
  await act(second, 'Co-sign', (dialog) => fieldOf(dialog, 'practiceNo').fill('000002'));
  await approve(reviewer, no);
  expect(textOf((await downloadAll())['003-司法鉴定意见书.pdf'])).toMatch(
    /送检数据自封存后未被改动。.*000001.*000002.*鉴定人丙/,
  );
  expect([first, second, reviewer].flatMap(({ faults }) => faults)).toEqual([]);
  for (const desk of [first, second, reviewer]) await desk.close();
});

test('a notarized purchase, ordered on a phone', async () => {
  await page.setViewportSize({ width: 375, height: 700 });
  await page.goto(`${url}/purchaseNotarization/add`);
  await page.locator('#goods').fill('示例牌耳机');
  await page.locator('#shop').fill('示例数码专营店');
  await page.locator('#budget').fill('300');
  await fillApplication('取得侵权实物');
  await next();
  await page.locator('.pdf-view canvas').first().waitFor();
  expect(await sidewaysScroll(page)).toBe(0);
  await readAndSign();
  const no = await submit();

  await accept(handler, no, '公证员甲');
  for (const step of ['Ordering', 'Payment', 'Parcel', 'Unboxing', 'Sealing']) {
    await act(handler, `Record: ${step}`, async (dialog) => {
      await fieldOf(dialog, 'note').fill(`${step} 的记录`);
      if (step === 'Payment') await fieldOf(dialog, 'spent').fill('129.9');
      await dialog.locator('input[type=file]').setInputFiles({ ...PHOTO, name: `${step}.png` });
      await dialog.getByText('1 chosen').waitFor();
    });
  }
  await act(handler, 'Write the document');
  await approve(approver, no);
  await page.reload();
  await see(page, '¥170.10');
  expect(await sidewaysScroll(page)).toBe(0);
  expect(Object.keys(await downloadAll()).filter((name) => name.startsWith('packages/'))).toHaveLength(5);
  expect(await balanceOf(holder)).toEqual([25_010, 0]);
  await shop.expectBalanced();
  await page.setViewportSize({ width: 1440, height: 900 });
});

test('a batch leads on to an order, whose documents give each link and mark an error page', async () => {
  const read = await holder.call('readImport', {
    name: 'links.txt',
    content: Buffer.from(`${site.url}/article\n${site.url}/gone`),
  });
  const batch = await holder.batchWhen(await holder.call('submitBatch', { importId: read.id, type: 'web' }));
  await choose('notarization', contract.name);
  await page.goto(`${url}/onlineForensics/batch/${batch.id}`);
  await page.getByRole('link', { name: 'Notarize this evidence' }).click();
  await see(page, 'Chosen earlier, and not of this batch');
  await button(page, 'Leave them out').click();
  await button(page, 'Choose all 2').click();
  await see(page, '2 chosen');
  await page.reload();
  await see(page, 'Error pages or partial captures among those chosen (1)');
  await button(page, 'Leave them out').click();
  await see(page, '1 chosen');
  await button(page, 'Clear').click();

  const attestationIds = [...batch.rows, contract].map(({ id }) => id);
  const { id } = await holder.call(
    'createJudicialOrder',
    await applicationOf(holder, 'notarization', { attestationIds }),
  );
  expect(textOf(await holder.call('downloadOrderForm', { id, kind: 'apply' }))).toMatch(
    new RegExp(
      `${site.url}/article.*${site.url}/gone网站返回的是错误页（HTTP404）.*提交人所给的文件名：合同.txt`,
    ),
  );
});

test("a lawyer applies in a client's name, and the office confirms the authority", async () => {
  if ((await operator.call('listOffices')).total === 0) await addOffice(platform);
  const { id: clientId } = await addClient(holder, { creditCode: undefined });
  const { id: caseId } = await holder.call('createCaseFile', { name: '示例商标侵权案', clientId });
  await holder.attest('侵权页面', '侵权页面.txt', { caseId });
  await shop.recharge(holder, FEES.notarization);
  const lawyer = await newPage({ locale: 'zh-CN' });
  await lawyer.context().addCookies(await page.context().cookies());
  await lawyer.goto(`${url}/judicialEvidence/notarization/add?caseId=${caseId}`);
  await lawyer.getByLabel('选择 侵权页面.txt').check();
  await button(lawyer, '下一步').click();
  await see(lawyer, '客户资料还缺少：统一社会信用代码');
  expect(await lawyer.getByLabel('以客户的名义申请').isChecked()).toBe(true);
  expect(await button(lawyer, '下一步').isDisabled()).toBe(true);

  await holder.call('updateCaseClient', { id: clientId, ...CLIENT });
  await lawyer.reload();
  await see(lawyer, CLIENT.creditCode);
  await lawyer.locator('#agentName').fill('李四');
  await lawyer.locator('#agentIdcard').fill(ID_NUMBER);
  await Promise.all([
    lawyer.waitForResponse(/judicial\/material/),
    lawyer.locator('input[type=file]').first().setInputFiles(PHOTO),
  ]);
  await lawyer.locator('#purpose').fill('用于商标侵权诉讼');
  await lawyer.locator('#phone').fill('13900000000');
  for (const question of await lawyer.getByLabel(/？$/).all()) await question.fill('没有');
  const form = lawyer.url();
  await button(lawyer, '下一步').click();
  await lawyer.waitForURL(/applyInfo/);
  const signing = lawyer.url();

  // Another case's application neither changes this order, nor inherits its words.
  const editing = lawyer.getByText('您正在修改尚未签署的申请');
  await lawyer.goto(form.replace(caseId, (await holder.call('createCaseFile', { name: '另案' })).id));
  await expect.poll(() => button(lawyer, '下一步').isEnabled(), { timeout: 30_000 }).toBe(true);
  expect([await lawyer.locator('#purpose').inputValue(), await editing.count()]).toEqual(['', 0]);
  await lawyer.goto(form);
  await editing.waitFor();
  expect(await lawyer.locator('#purpose').inputValue()).toBe('用于商标侵权诉讼');

  await page.goto(signing);
  await readAndSign();
  const no = await submit();
  await page.getByRole('link', { name: '示例商标侵权案' }).waitFor();
  await open(handler, no);
  await see(handler, `李四 applies as the agent of ${CLIENT.name}`);
  expect(await handler.getByText('示例商标侵权案').count()).toBe(0);
  await act(handler, 'Accept', async (dialog) => {
    await dialog.getByLabel('公证员甲').check();
    await dialog.getByLabel('confirm the authority').check();
  });
  await see(handler, "The agent's authority was confirmed");
  expect([...lawyer.faults, ...handler.faults]).toEqual([]);
});

test('signing out clears a draft, and the switch hides notarization', async () => {
  await choose('notarization', contract.name);
  await fillApplication('未完成的草稿');
  await page.setViewportSize({ width: 375, height: 700 });
  await expect.poll(() => sidewaysScroll(page), { timeout: 10_000 }).toBe(0);
  const draft = () => page.evaluate(() => localStorage.getItem('judicialInfo'));
  expect(await draft()).toContain('未完成的草稿');
  await button(page, /^Account: /).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await page.locator('#password').waitFor();
  expect(await draft()).toBeNull();

  await platform.configure({ NotarizationService: false });
  await signIn(page, `${url}/judicialEvidence`, LOGIN);
  await page.getByRole('link', { name: 'Commission an appraisal' }).waitFor();
  expect(
    await page
      .getByRole('link', { name: /notariz/i })
      .filter({ hasNotText: 'This is not notarization' })
      .count(),
  ).toBe(0);
  expect([page, handler, approver].flatMap(({ faults }) => faults)).toEqual([]);
});

test("an office's document is an exhibit", async () => {
  const [{ orderId, name }] = (await holder.call('listIssuedDocuments')).list;
  await page.goto(`${url}/judicialEvidence/bundle/add`);
  await page.getByLabel('Case', { exact: true }).fill('示例诉另一公司');
  await page.locator('#party').fill('原告');
  await button(page, 'Choose evidence').click();
  await dialogOf(page).getByLabel(name).check();
  await button(dialogOf(page), /^OK$/).click();
  await page.getByLabel('What exhibit 1 proves').fill('已经公证');
  await button(page, 'Save').click();
  await see(page, '机构出具 · Original');
  expect((await holder.call('listBundles')).list[0].exhibits).toEqual([
    { orderId, name, proves: '已经公证' },
  ]);
});
