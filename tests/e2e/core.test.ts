// The whole job, in real Chromium against the built product: preserve, download, and let a stranger check.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { describe, expect, test } from 'vitest';
import { runBin, serveBin } from '../support/bin';
import { button, chooseAction, download, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import { pack, unpackTo } from '../support/package';
import { atEnd, scratchFolder } from '../support/scratch';
import { ARTICLE_TITLE, page as sitePage, startSite } from '../support/site';

const site = await startSite({ '/holes': sitePage('<h1>A page with a hole</h1><img src="/gone.png">') });
const forbidden = await startSite();
atEnd(() => Promise.all([site.close(), forbidden.close()]));
const server = await serveBin(scratchFolder(), { YINZHENG_ALLOW_HOSTS: site.host });
const newPage = await startBrowser();
const page = await newPage();
const folder = scratchFolder();

const digestOf = (algorithm, content) => createHash(algorithm).update(content).digest('hex');
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});
const fact = (scope, label) => scope.locator(`dt:text-is("${label}") + dd`).first().innerText();
const rowOf = (text) => page.getByRole('row').filter({ hasText: text });

async function entryOf(path, name) {
  const entries = await new ZipReader(new Uint8ArrayReader(new Uint8Array(readFileSync(path)))).getEntries();
  return Buffer.from(
    await entries.find(({ filename }) => filename.endsWith(name)).getData(new Uint8ArrayWriter()),
  );
}

async function paste(link) {
  await page.goto(`${server.url}/browse`);
  await page.getByLabel('Paste a link').fill(link);
  await page.keyboard.press('Enter');
}

const held = {};

describe('the holder', () => {
  test('signs in with the first password, and captures the sample page from the empty workbench', async () => {
    await page.goto(server.url);
    await page.getByRole('link', { name: 'Start preserving' }).click();
    await page.waitForURL(({ pathname }) => pathname === '/login');
    await signIn(page, undefined, server);
    expect(await page.getByRole('note').innerText()).toMatch(
      /sealed in the name of "运营者 Operator".*No independent party vouches/,
    );
    await button(page, 'Capture the sample page').click();
    await button(page, 'Download package').waitFor();
    expect(await fact(page, 'Source')).toBe('http://sample.yinzheng.invalid/');
    expect(await fact(page, 'Status')).toBe('Preserved');
  });

  test('pastes a link, and watches it being sealed across a reload', async () => {
    await paste(`${site.url}/slow`);
    await site.slowRequested;
    await page.getByText('Loading the page').waitFor();
    await page.reload();
    await page.getByText('Loading the page').waitFor();
    expect(await button(page, 'Download package').count()).toBe(0);
    site.release();
    await page.getByRole('heading', { name: '慢速页面' }).waitFor();
    await button(page, 'Download package').waitFor();
  });

  test('sees the screenshot, and downloads the certificate and the package', async () => {
    await paste(`${site.url}/article`);
    held.certificate = await download(page, button(page, 'Download certificate'));
    held.package = await download(page, button(page, 'Download package'));
    held.no = await fact(page, 'Number');
    held.page = page.url();

    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe(ARTICLE_TITLE);
    const screenshot = page.getByAltText('Screenshot of the page, part 1');
    await expect.poll(() => screenshot.evaluate((image) => image.naturalWidth)).toBeGreaterThan(1000);
    expect(held.package.endsWith(`${held.no}.zip`)).toBe(true);
    expect(await entryOf(held.package, 'certificate.pdf')).toEqual(readFileSync(held.certificate));
    expect((await entryOf(held.package, '-text.txt')).toString()).toContain('MARK-ARTICLE-TOP');
    const digest = digestOf('sha256', await entryOf(held.package, 'manifest.json'));
    expect((await fact(page, 'Check code')).replaceAll(' ', '')).toContain(digest.slice(0, 24).toUpperCase());
    expect(await page.locator('main').innerText()).not.toContain(digest);
    await button(page, 'Technical details').click();
    await page.getByText(digest).waitFor();
    await page.getByText(`Downloaded ${held.no}.zip`).waitFor();
  });

  test('is told plainly of a malformed link, a refused one and a partial capture', async () => {
    await paste('not a link');
    await page.getByRole('alert').getByText('"not a link" is not a web address').waitFor();
    expect(await page.getByLabel('Paste a link').inputValue()).toBe('not a link');

    await paste(`${forbidden.url}/article`);
    await button(page, 'Retry').waitFor();
    expect(await page.getByRole('alert').innerText()).toContain('YINZHENG_ALLOW_HOSTS');
    expect(forbidden.requests).toEqual([]);

    await paste(`${site.url}/holes`);
    await button(page, 'Download package').waitFor();
    expect(await page.getByRole('alert').first().innerText()).toMatch(/This capture is partial[^]*gone\.png/);
  });

  test('drops a file on the workbench', async () => {
    await page.goto(`${server.url}/browse`);
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['合同正文'], '<b>合同.txt'));
      return transfer;
    });
    await page.getByText('Choose files, or drop them here').dispatchEvent('drop', { dataTransfer });
    const saved = await download(page, button(page, 'Download package'));
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('<b>合同.txt');
    await button(page, 'Sealed files and their digests').click();
    await page.locator('.sealed-file').getByText('<b>合同.txt').click();
    await page.getByText(digestOf('sm3', '合同正文')).waitFor();
    expect((await entryOf(saved, '-original.txt')).toString()).toBe('合同正文');
  });

  test('attests several files under a label, and none is left out silently', async () => {
    await page.goto(`${server.url}/confirmWeigh/add`);
    await page
      .locator('input[type=file]')
      .setInputFiles([file('one.txt', '1'), file('two.txt', '2'), file('empty.txt', '')]);
    await page.getByText('The file is empty').waitFor();
    await page.getByLabel('Labels').fill('商标案');
    await page.keyboard.press('Enter');
    await button(page, 'Attest').click();
    await page.getByText('Not every file has arrived').waitFor();
    await button(page, 'Remove empty.txt').click();
    await expect
      .poll(() => page.locator('.drop-zone .ant-progress-status-success').count(), { timeout: 30_000 })
      .toBe(2);
    await button(page, 'Attest').click();
    await rowOf('two.txt').getByText('Preserved').waitFor();

    await page.getByRole('combobox', { name: 'Label' }).click();
    await page.getByTitle('商标案 (2)').click();
    await page.reload();
    await rowOf('one.txt').waitFor();
    expect(new URL(page.url()).searchParams.get('label')).toBe('商标案');
    expect(await page.locator('tbody .name-cell').count()).toBe(2);
  });

  test('attests a digest without uploading the file', async () => {
    const content = Buffer.alloc(9_000_000, 'manuscript');
    await page.goto(`${server.url}/confirmWeigh/hash`);
    await page.getByLabel('SHA-256').fill('abc');
    await page.getByLabel('Name', { exact: true }).fill('书稿');
    await button(page, 'Attest').click();
    await page.getByText('A digest is 64 hexadecimal digits.').waitFor();

    page.requested.length = 0;
    await page.locator('input[type=file]').setInputFiles(file('book.docx', content));
    await expect
      .poll(() => page.getByLabel('SM3').inputValue(), { timeout: 30_000 })
      .toBe(digestOf('sm3', content));
    await button(page, 'Attest').click();
    await page.getByText('Only the digest was preserved').waitFor();
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('书稿');
    expect(await fact(page, 'SHA-256')).toBe(digestOf('sha256', content));
    expect(page.requested.map(({ pathname }) => pathname)).not.toContain('/api/file/upload');
  });

  test('previews before confirming', async () => {
    await page.goto(`${server.url}/onlineForensics/web/add`);
    await page.getByLabel('Links').fill(`${site.url}/article`);
    await page.getByLabel('Preview first').check();
    await button(page, 'Capture').click();
    await page.getByAltText('Screenshot of the page, part 1').waitFor();
    expect(await button(page, 'Download package').count()).toBe(0);
    await button(page, 'Confirm').click();
    await button(page, 'Download package').waitFor();
  });

  test('renames, deletes, undoes, and restores from the deleted list', async () => {
    const choose = (name, action) => chooseAction(page, rowOf(name), action);
    const remove = async () => {
      await choose('第一稿', 'Delete');
      await button(page.getByRole('dialog'), 'Delete').click();
      await rowOf('第一稿').waitFor({ state: 'detached' });
    };
    await page.goto(`${server.url}/confirmWeigh`);
    await choose('one.txt', 'Edit');
    await expect.poll(() => page.getByLabel('Name').inputValue(), { timeout: 30_000 }).toBe('one.txt');
    await page.getByLabel('Name').fill('第一稿');
    await button(page, 'Save').click();
    await remove();
    await button(page, 'Undo').click();
    await remove();
    await page.getByLabel('Deleted').click();
    await choose('第一稿', 'Restore');
    await button(page, 'Clear the filters').click();
    expect(await rowOf('第一稿').innerText()).toContain('商标案');
    expect(page.faults).toEqual([]);
  });

  test('sees what a share would give away, and no device where there was none', async () => {
    await page.goto(held.page);
    await button(page, 'Share it').click();
    const shown = await page.locator('.disclosure').innerText();
    expect(shown).toContain(site.url);
    expect(shown).not.toMatch(/position/i);
  });
});

describe('a stranger', () => {
  const tampered = join(folder, 'tampered.zip');
  const verdictOn = async (stranger, expected) => {
    await stranger.locator(`.viewer-verdict[data-verdict=${expected}]`).waitFor();
    await stranger.getByText('Technical checks').click();
    await stranger.locator('.viewer-checks').waitFor();
    return stranger.locator('.viewer-report').innerText();
  };

  test('looks the evidence up by number and by file, and sees no content or name', async () => {
    const stranger = await newPage();
    await stranger.goto(`${server.url}/website-show/query?no=保全编号：${held.no.toLowerCase()}`);
    expect(await fact(stranger, 'Number')).toBe(held.no);
    expect(await fact(stranger, 'Holder')).toBe('运***');
    expect(await stranger.locator('main').innerText()).not.toMatch(/跨江|article|运营者/);

    await stranger.getByRole('tab', { name: 'By file' }).click();
    await stranger.locator('input[type=file]').setInputFiles(file('copy.txt', '合同正文'));
    await stranger
      .getByRole('tabpanel')
      .getByText('Matching records on this platform: 1.')
      .filter({ visible: true })
      .waitFor();
    await stranger.locator('input[type=file]').setInputFiles(file('copy.txt', '合同正文。'));
    await stranger.getByText('This platform has no such record.').waitFor();
    for (const [chosen, answer] of [
      [held.certificate, /This is a certificate from this platform.*The record that it is about/s],
      [
        file('stamped.pdf', Buffer.concat([readFileSync(held.certificate), Buffer.from(' ')])),
        /changed after signing/,
      ],
      [held.package, /This is a package from this platform.*The record that it is about/s],
      [
        file('bundle.zip', await pack({ 'list.pdf': 'x', 'packages/1.zip': readFileSync(held.package) })),
        /has packages in it.*1 of 1 verified.*were not checked.*list\.pdf/s,
      ],
      [
        file('mail.zip', await pack({ 'evidence.dat': readFileSync(held.package) })),
        /This is a package from this platform.*Verified/s,
      ],
    ]) {
      await stranger.locator('input[type=file]').setInputFiles(chosen);
      await stranger.getByRole('tabpanel').filter({ hasText: answer }).waitFor();
    }

    held.trust = await download(stranger, button(stranger, 'Download the trust file'));
    await stranger.getByText(digestOf('sha256', readFileSync(held.trust))).waitFor();
    await stranger.getByRole('tab', { name: 'By package' }).click();
    await stranger.getByLabel('Choose the ZIP file').setInputFiles(held.package);
    expect(await verdictOn(stranger.getByRole('tabpanel'), 'verified')).toContain(held.no);

    await stranger.getByRole('link', { name: 'Public log' }).click();
    const digest = digestOf('sha256', await entryOf(held.package, 'manifest.json'));
    await stranger.getByRole('listitem').filter({ hasText: digest }).getByText('Inclusion proof').click();
    await stranger.getByText('c2sp.org/tlog-proof@v1').waitFor();
    expect(stranger.faults).toEqual([]);
  });

  test('reads every page in Chinese on a phone, without scrolling sideways', async () => {
    const phone = await newPage({ locale: 'zh-CN', viewport: { width: 375, height: 740 } });
    await signIn(phone, `${server.url}/browse`, server);
    const pages = {
      '/browse': '第一稿',
      '/onlineForensics/url': '不完整',
      '/onlineForensics/web/add': '开始取证',
      '/confirmWeigh/hash': '提交存证',
      [new URL(held.page).pathname]: '保管记录',
      [`/website-show/query?no=${held.no}`]: '日志根哈希',
      '/website-show/explorer': '收录证明',
    };
    for (const [path, words] of Object.entries(pages)) {
      await phone.goto(server.url + path);
      await phone.getByText(words).first().waitFor();
      expect(await sidewaysScroll(phone), path).toBe(0);
    }
    expect(phone.faults).toEqual([]);
  });

  test('checks the package offline with its own verify.html, after the platform is gone', async () => {
    expect((await server.stop()).code).toBe(0);
    const bytes = readFileSync(held.package);
    bytes.write('MARK-ARTICLE-TIP', bytes.lastIndexOf('MARK-ARTICLE-TOP'));
    writeFileSync(tampered, bytes);
    writeFileSync(join(folder, 'verify.html'), await entryOf(held.package, 'verify.html'));

    const stranger = await newPage({ offline: true });
    await stranger.goto(pathToFileURL(join(folder, 'verify.html')).href);
    await stranger.getByLabel('Choose the ZIP file').setInputFiles(held.package);
    expect(await verdictOn(stranger, 'unknownSigner')).toContain('Now compare the check code');
    await stranger.getByLabel('Trust file').setInputFiles(held.trust);
    expect(await verdictOn(stranger, 'verified')).toContain("This time is the platform's own statement");
    await stranger.getByLabel('Choose the ZIP file').setInputFiles(tampered);
    expect(await verdictOn(stranger, 'altered')).toMatch(/files\/\d+-copy\.html was changed/);
    const unpacked = scratchFolder();
    await unpackTo(unpacked, readFileSync(held.package));
    writeFileSync(join(unpacked, 'Thumbs.db'), '');
    await stranger.getByLabel('Or its unpacked folder').setInputFiles(unpacked);
    expect(await verdictOn(stranger, 'verified')).toMatch(/were ignored.*Thumbs\.db/s);
    await stranger.getByLabel('Choose the ZIP file').setInputFiles(held.certificate);
    expect(await verdictOn(stranger, 'unreadable')).toContain('not an evidence package');
    await stranger
      .getByLabel('Choose the ZIP file')
      .setInputFiles([held.package, tampered, held.certificate]);
    await stranger.locator('[role=status][data-verdict=altered]', { hasText: '1 of 3 verified' }).waitFor();
    expect(
      await stranger.locator('summary b').evaluateAll((all) => all.map((one) => one.dataset.verdict)),
    ).toEqual(['altered', 'unreadable', 'verified']);
    expect(stranger.requested.filter(({ protocol }) => !['file:', 'blob:'].includes(protocol))).toEqual([]);
    expect(stranger.faults).toEqual([]);
  });

  test('gets the same verdicts on the command line', async () => {
    const verify = async (...args) => (await runBin(['verify', ...args])).code;
    expect(await verify(held.package, '--trust', held.trust)).toBe(0);
    expect(await verify(held.package)).toBe(3);
    expect(await verify(tampered, '--trust', held.trust)).toBe(1);
  });
});
