// A judge, with no account and no network, opens a court bundle's viewer from disk.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { BUNDLE_ENTRY, BUNDLE_VIEWER, sha256Hex } from '#proof';
import { shortFingerprint } from '#rules/digest';
import { PAGES } from '#rules/pages';
import { SAMPLE_URL } from '#rules/sample';
import { runBin } from '../support/bin';
import { button, download, see, sidewaysScroll, startBrowser } from '../support/browser';
import { manifestIn } from '../support/bundle-download';
import { docxWith, inGbk, pdfWith } from '../support/documents';
import { eventually } from '../support/eventually';
import { pack, unpack, unpackTo } from '../support/package';
import { startPlatform } from '../support/platform';
import { folderOnDisk, scratchFolder } from '../support/scratch';
import { lacks, shell } from '../support/tools';

describe.skipIf(lacks('ffmpeg'))('the viewer', async () => {
  if (lacks('ffmpeg')) return;
  const platform = await startPlatform();
  const holder = await platform.addAccount();
  const scratch = scratchFolder();
  function fileWith(name, content) {
    writeFileSync(join(scratch, name), content);
    return join(scratch, name);
  }
  shell('ffmpeg -f lavfi -i testsrc=duration=2:size=320x240:rate=5 -pix_fmt yuv420p clip.mp4', scratch);
  const contract = await docxWith('双方应当诚信履行本协议。');
  const script = '<script>top.document.title = "ran"</script>';
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${script}</svg>`;
  const records = {
    侵权网页: await holder.capture(SAMPLE_URL),
    商标注册证: await holder.attest(await pdfWith('Trademark 123'), '商标.pdf'),
    许可合同: await holder.attest(contract, '合同.docx'),
    录像: await holder.attest(readFileSync(join(scratch, 'clip.mp4')), '录像.mp4'),
    借条: await holder.attest(inGbk(`借款壹万元整${script}`), '借条.txt'),
    '<b>标志</b>': await holder.attest(svg, '标志.svg'),
    聊天记录: await holder.attest('第三人的住址', '聊天.txt'),
  };
  const input = {
    name: '原告证据',
    party: '示例公司',
    court: '示例人民法院',
    partMegabytes: 20,
    exhibits: Object.entries(records).map(([name, { id }]) => ({
      attestationId: id,
      name,
      proves: '证明被告的侵权事实',
      withoutOriginal: name === '聊天记录',
    })),
  };
  const { id } = await holder.call('createBundle', input);
  const bytes = await holder.call('downloadBundle', { id });
  const entries = await unpack(bytes);
  const manifest = manifestIn(entries);
  const volume = manifest.files.find(({ role }) => role === 'volume');
  const code = shortFingerprint(sha256Hex(entries[BUNDLE_ENTRY.manifest]));
  const zip = fileWith('原告证据.zip', bytes);
  // Chromium gives no handle to a folder under /dev.
  const folder = folderOnDisk();
  await unpackTo(folder, bytes);
  const [, second, third, fourth] = manifest.exhibits;
  const tampered = fileWith(
    '改过的.zip',
    await pack({
      ...entries,
      [volume.path]: Buffer.concat([entries[volume.path], Buffer.from('%')]),
      [second.paths[0]]: entries[third.paths[0]],
      [fourth.package]: undefined,
    }),
  );

  // The whole of Chromium, for its PDF viewer.
  const newPage = await startBrowser(['--mute-audio']);
  async function openViewer(options) {
    const page = await newPage({
      locale: 'zh-CN',
      timezoneId: 'America/New_York',
      offline: true,
      ...options,
    });
    await page.goto(pathToFileURL(join(folder, BUNDLE_VIEWER)).href);
    return page;
  }
  const rowOf = (page, name) => page.locator(`.viewer-row:has(.viewer-name:has-text("${name}"))`);
  async function open(page, name) {
    await rowOf(page, name).locator('summary').first().press('Enter');
    return rowOf(page, name);
  }
  const verdictsOf = (page) => page.locator('.viewer-row > summary b').allInnerTexts();
  const conclusionOf = (page) => page.locator('.viewer-verdict').innerText();

  test('lists the exhibits in one step, and leaves only the check code to compare', async () => {
    const page = await openViewer();
    await page.getByLabel('选择 ZIP 文件').setInputFiles(zip);
    const conclusion = await conclusionOf(page);
    for (const words of ['未见改动', '7 项证据', '1 项证据未附原件', '没有独立第三方作证', manifest.no, code])
      expect(conclusion).toContain(words);
    expect(new Set(await verdictsOf(page))).toEqual(new Set(['未见改动']));
    const text = await page.locator('main').innerText();
    const beijing = new Date(Date.parse(manifest.issuedAt) + 8 * 3_600_000).toISOString();
    expect(text).toContain(`${beijing.slice(0, 10)} ${beijing.slice(11, 19)}（北京时间）`);
    expect(text).toMatch(/证据6\s<b>标志<\/b>.*证据7\s聊天记录.*未随附/s);
    expect(text).not.toMatch(/验证通过|SHA-256/);
    expect(page.requested.map(({ protocol }) => protocol)).toEqual(['file:']);

    await page
      .getByLabel('信任文件')
      .setInputFiles(fileWith('trust.json', (await platform.visitor.call('getTrust')).content));
    await page.getByRole('heading', { name: '验证通过' }).waitFor();
  });

  test('shows each kind of sealed content, and runs none of it', async () => {
    const page = await openViewer();
    await page.getByLabel('或选择解压出的文件夹').setInputFiles(folder);
    const web = await open(page, '侵权网页');
    await eventually(async () =>
      expect(await web.locator('img').evaluate((img) => img.naturalWidth)).toBeGreaterThan(1000),
    );
    await button(web, '页面副本').click();
    expect(await web.locator('iframe').getAttribute('sandbox')).toBe('');
    await web.frameLocator('iframe').locator('h1').first().waitFor();

    const video = (await open(page, '录像')).locator('video');
    await eventually(async () => expect(await video.evaluate(({ videoWidth }) => videoWidth)).toBe(320));
    expect(await (await open(page, '借条')).locator('pre').innerText()).toBe(`借款壹万元整${script}`);
    await see(await open(page, '标志'), '无法显示这种文件');

    const word = await open(page, '许可合同');
    await see(word, '下面是阅读件');
    await word.locator('iframe').waitFor();
    expect(readFileSync(await download(page, button(word, '保存此文件').first())).equals(contract)).toBe(
      true,
    );
    for (const name of ['商标注册证', volume.path])
      await (await open(page, name)).locator('iframe').waitFor();

    expect(await page.title()).not.toBe('ran');
    expect(page.requested.filter(({ protocol }) => /^(http|ws)/.test(protocol))).toEqual([]);
    expect(page.faults).toEqual([]);
  });

  test.each([
    ['a folder', '选择 ZIP 文件', () => folder, false],
    ['a folder in the oldest browser', '或选择解压出的文件夹', () => folder, true],
    ['a ZIP file in the oldest browser', '或选择解压出的文件夹', () => fileWith('it.zip', bytes), true],
  ])('takes %s that is dropped on %s, on a small screen', async (_what, slot, path, isOldest) => {
    const page = await openViewer({ isOldest, viewport: { width: 375, height: 740 } });
    const { x, y } = await page.getByLabel(slot).boundingBox();
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [path()], dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop'])
      await session.send('Input.dispatchDragEvent', { type, x: x + 20, y: y + 20, data });
    expect(await conclusionOf(page)).toContain(code);
    await (await open(page, '侵权网页')).locator('img').waitFor();
    expect(await sidewaysScroll(page)).toBe(0);
  });

  test('names a changed volume, a swapped exhibit and a missing package', async () => {
    const page = await openViewer();
    await page.getByLabel('选择 ZIP 文件').setInputFiles(tampered);
    expect(await conclusionOf(page)).toMatch(/^已被改动.*证据册第 1–\d+ 页已被改动/s);
    expect(await conclusionOf(page)).toMatch(/证据2“商标注册证”的分项文件被调换.*缺少证据4“录像”的证据包/s);
    expect((await verdictsOf(page)).slice(0, 5)).toEqual([
      '未见改动',
      '已被改动',
      '未见改动',
      '已被改动',
      '未见改动',
    ]);
    const row = await open(page, '商标注册证');
    await button(row, '原件').waitFor();
    expect(await button(row, '分项 PDF').count()).toBe(0);
  });

  test('does not show a file that changed after the check', async () => {
    const page = await openViewer();
    await page.getByLabel('选择 ZIP 文件').setInputFiles(fileWith('later.zip', bytes));
    await conclusionOf(page);
    fileWith('later.zip', Buffer.alloc(bytes.length));
    await see(await open(page, '借条'), '在核验之后被改动');
  });

  test('the command line gives the same verdicts', async () => {
    const trust = fileWith('trust.json', (await platform.visitor.call('getTrust')).content);
    const packages = manifest.exhibits.slice(0, 2).map((exhibit) => join(folder, exhibit.package));
    const run = (...paths) => runBin(['verify', ...paths, '--trust', trust]);
    expect(await run(folder)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`Check code: ${code}`),
    });
    expect(await run(tampered)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Altered: exhibit 4, 录像'),
    });
    expect(await run(...packages)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('2 of 2 verified'),
    });
    const { code: exitCode, stdout } = await runBin(['verify', zip, '--json']);
    expect([exitCode, JSON.parse(stdout).edition.no]).toEqual([3, manifest.no]);
  });

  test('the query page shows the same code, takes the bundle, and tells of a later edition', async () => {
    await holder.call('updateBundle', {
      id,
      ...input,
      name: '原告补充证据',
      exhibits: input.exhibits.slice(1, 2),
    });
    await holder.call('downloadBundle', { id });
    const page = await newPage({ locale: 'zh-CN' });
    const panel = page.getByRole('tabpanel');
    await page.goto(`${platform.url}${PAGES.query}?no=${manifest.no}`);
    await see(panel, code);
    await see(panel, '更新的版本');

    await page.getByRole('tab', { name: '按文件' }).click();
    for (const [file, answer] of [
      [join(folder, volume.path), new RegExp(`证据册中的文件.*${code}`, 's')],
      [tampered, /未通过核验/],
      [zip, /本平台签发的证据册，未被改动.*更新的版本/s],
    ]) {
      await panel.locator('input[type=file]').setInputFiles(file);
      await panel.filter({ hasText: answer }).waitFor();
    }

    await page.getByRole('tab', { name: '核验证据包' }).click();
    await panel.getByLabel('或选择解压出的文件夹').setInputFiles(folder);
    await panel.getByRole('heading', { name: '验证通过' }).waitFor();
    const web = await open(panel, '侵权网页');
    await button(web, '页面副本').click();
    await web.frameLocator('iframe').locator('h1').first().waitFor();
    await (await open(panel, volume.path)).locator('iframe').waitFor();
    expect(page.faults).toEqual([]);
  });
});
