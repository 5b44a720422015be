// A spreadsheet of links, in real Chromium against the built product: import, capture, retry, download and verify.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runBin, serveBin } from '../support/bin';
import { button, download, sidewaysScroll, signIn, startBrowser } from '../support/browser';
import { createClient } from '../support/client';
import { unpack } from '../support/package';
import { atEnd, scratchFolder } from '../support/scratch';
import { PRODUCT, startShopSite } from '../support/shop-site';
import { page as sitePage, startSite } from '../support/site';
import { migratedFolder } from '../support/template';
import { csvOf, encodeLegacy, hyperlinkCell, readWorkbook, workbookOf } from '../support/workbook';

let isMended = false;
const site = await startShopSite({
  '/flaky': (request, response) =>
    sitePage(`<h1>时好时坏</h1>${isMended ? '' : '<img src="/gone.png">'}`)(request, response),
  '/withdrawn': sitePage('<h1>商品已下架</h1>', { status: 404 }),
});
const forbidden = await startSite();
atEnd(() => Promise.all([site.close(), forbidden.close()]));

const folder = scratchFolder();
const data = await migratedFolder();
const server = await serveBin(data, { YINZHENG_ALLOW_HOSTS: site.host });
const newPage = await startBrowser();
const page = await newPage();
const rowOf = (text) => page.getByRole('row').filter({ hasText: text });

function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const trust = fileWith('trust.json', (await runBin(['trust', '--data', data])).stdout);
const verdictOn = async (path) =>
  JSON.parse((await runBin(['verify', path, '--trust', trust, '--json'])).stdout).verdict;

const LIST = workbookOf({
  封面: [['示例商标案']],
  清单: [
    ['侵权链接清单'],
    ['备注', '名称', '侵权链接'],
    ['=1+1', '耳机', hyperlinkCell('点击查看', `${site.url}/item`)],
    ['', '报道', `快来看这篇报道 ${site.url}/article，复制打开`],
    [],
    ['', '重复的', `${site.url}/article`],
    ['', '缺图的', `${site.url}/flaky`],
    ['', '下架的', `${site.url}/withdrawn`],
    ['', '内网的', `${forbidden.url}/article`],
    ['', '没有链接的', '待补充'],
  ],
});

describe('a paralegal', () => {
  let batchPage;

  test('is told why a file cannot be read, and sees every row of one that can', async () => {
    await signIn(page, `${server.url}/onlineForensics/web/addExcel`, server);
    const template = await download(page, button(page, 'Download the template'));
    expect(Object.keys(readWorkbook(readFileSync(template)))).toEqual(['Links']);

    const input = page.locator('input[type=file]');
    await input.setInputFiles(fileWith('cut.xlsx', LIST.subarray(0, 900)));
    await page.getByText('The file is damaged or incomplete').waitFor();

    const doubtful = '链接,标签,店铺链接\nhttps://a.example/s?q=红色 球鞋,甲案，乙案,https://b.example/';
    await input.setInputFiles(fileWith('两列.csv', doubtful));
    await page.getByText('Column C (店铺链接) also holds links').waitFor();
    await page.getByText('Links with a note to check: 1, the first being in row 2.').waitFor();
    const row = rowOf('https://a.example/s?q=红色%20球鞋');
    expect(await row.innerText()).toContain('"球鞋" may be a comment');
    expect(await row.getByRole('checkbox').isChecked()).toBe(false);
    expect(await row.locator('.ant-tag').allInnerTexts()).toEqual(['甲案', '乙案']);
    await button(page, 'Import something else').click();

    await input.setInputFiles(fileWith('商标案.xlsx', LIST));
    await page.getByText('Links: 6. Duplicates among them: 1. Rows not imported: 2.').waitFor();
    expect(await rowOf('Same link as row 4').getByRole('checkbox').isChecked()).toBe(false);
    expect(await rowOf('重复的').count()).toBe(2);
    expect(await rowOf('待补充').innerText()).toContain('is not a web address');
    expect(site.requests).toEqual([]);
  });

  test('starts the batch, leaves, and finds each row preserved or flagged with the reason', async () => {
    await page.getByLabel('Type').click();
    await page.getByTitle(/^Shop/).click();
    await button(page, 'Start the batch (5)').click();
    await page.waitForURL('**/onlineForensics/batch/*');
    batchPage = page.url();
    await page.goto('about:blank');

    await page.goto(batchPage);
    await button(page, 'Download all').waitFor({ timeout: 180_000 });
    await rowOf('缺图的').getByText('gone.png').waitFor();
    await rowOf('内网的').getByText('is not a public address').waitFor();
    await rowOf('下架的').getByText('HTTP 404').waitFor();
    await rowOf('耳机').getByText(PRODUCT.seller).waitFor();
    expect(await page.locator('.batch-progress p').innerText()).toMatch(
      /Complete 2\s+Taken down 1\s+Partial 1\s+Failed 1$/,
    );
    expect(forbidden.requests).toEqual([]);

    await page.getByRole('tab', { name: 'Skipped rows (3)' }).click();
    await rowOf('待补充').waitFor();
  });

  test('retries the flagged rows, and downloads packages that verify, with a result sheet', async () => {
    isMended = true;
    await page.goto(batchPage);
    await button(page, 'Retry flagged rows').click();
    await rowOf('缺图的').getByText('gone.png').waitFor({ state: 'detached' });
    await page.locator('.batch-progress p', { hasText: /^\D+3\s+\D+1\s+\D+1$/ }).waitFor();

    const entries = await unpack(readFileSync(await download(page, button(page, 'Download all'))));
    const { Results: results, 'Skipped rows': skipped } = readWorkbook(entries['results.xlsx']);
    expect(results[0]).toMatchObject({
      'Seller or author (derived)': PRODUCT.seller,
      Row: 3,
      Remark: "'=1+1",
    });
    expect(results.map(({ Row }) => Row).sort()).toEqual([3, 4, 7, 8, 9]);
    expect(skipped).toHaveLength(3);

    const numbers = results.flatMap((row) => [row.Number, row['Earlier partial captures']]).filter(Boolean);
    expect(numbers).toHaveLength(5);
    expect(Object.keys(entries).sort()).toEqual([
      ...numbers.map((no) => `packages/${no}.zip`).sort(),
      'results.xlsx',
    ]);
    const shop = await unpack(entries[`packages/${results[0].Number}.zip`]);
    expect(
      Object.keys(shop)
        .filter((path) => path.endsWith('.png'))
        .map((path) => path.replace(/^files\/\d+-/, '')),
    ).toEqual(['screenshot.png', 'shop-screenshot.png', 'licence-screenshot.png']);
    for (const no of numbers)
      expect(await verdictOn(fileWith(`${no}.zip`, entries[`packages/${no}.zip`]))).toBe('verified');
  });

  test("opens a row, and sees the screenshot, the shop's licence, the text, the requests and the report", async () => {
    await rowOf('耳机').getByRole('link').click();
    const screenshot = page.getByAltText('Screenshot of the page, part 1').first();
    await page.getByText('200%').click();
    await expect.poll(async () => (await screenshot.boundingBox()).width, { timeout: 30_000 }).toBe(2 * 1366);
    await page.getByText('CNY 1299.00').waitFor();

    const tabs = {
      'Shop and licence': 'Business licence',
      Text: '看了又看',
      Requests: `${site.url}/item`,
      Report: 'Cookies before the visit: 0',
    };
    for (const [name, words] of Object.entries(tabs)) {
      await page.getByRole('tab', { name }).click();
      await page.getByRole('tabpanel', { name }).getByText(words).first().waitFor();
    }
    expect(page.faults).toEqual([]);
  });

  test('sees the page again, in a sandbox, and where its price was read, and so does the recipient of a share', async () => {
    async function expectCopy(reader) {
      await reader.getByRole('tab', { name: 'Page', exact: true }).click();
      const heading = reader.frameLocator('iframe[sandbox=""]').locator('h1');
      expect(await heading.innerText()).toBe(PRODUCT.title);
      expect(await heading.evaluate(() => origin)).toBe('null');
    }
    const asked = site.requests.length;
    await expectCopy(page);
    await page.getByText('See the words').click();
    await page.getByRole('img', { name: '¥1299.00' }).waitFor();

    const { token } = JSON.parse(readFileSync(join(data, 'server.json'), 'utf8'));
    const { call } = createClient(server.url, { authorization: `Bearer ${token}` });
    const [{ id }] = (await call('listAttestations', { q: '耳机' })).list;
    const stranger = await newPage();
    await stranger.goto((await call('createShare', { id, validDays: 1 })).link.url);
    await expectCopy(stranger);
    await stranger.getByRole('tab', { name: 'Screenshot' }).click();
    await stranger.getByText('Business licence').first().waitFor();
    expect([site.requests.length - asked, page.faults, stranger.faults]).toEqual([0, [], []]);
  });

  test.each([375, 1280])('reads the lists in Chinese at %i px, with room for the names', async (width) => {
    const reader = await newPage({ locale: 'zh-CN', viewport: { width, height: 740 } });
    await signIn(reader, `${server.url}/browse`, server);
    for (const path of ['/browse', '/onlineForensics/ecommerce', new URL(batchPage).pathname]) {
      await reader.goto(server.url + path);
      const name = await reader.locator('.name-cell').first().boundingBox();
      expect(name.width, path).toBeGreaterThan(width / 6);
      expect(await sidewaysScroll(reader), path).toBe(0);
    }
    expect(reader.faults).toEqual([]);
  });
});

describe('yinzheng import', () => {
  const rows = [
    ['名称', '网址'],
    ['报道', `${site.url}/article`],
    ['内网的', `${forbidden.url}/`],
    ['没有链接的', '待补充'],
  ];
  const list = fileWith('名单.csv', encodeLegacy(csvOf(rows, ';'), 'gbk'));
  const run = (...args) => runBin(['import', ...args, '--data', data]);

  test('shows the rows without capturing them, and refuses what is no list', async () => {
    const before = site.requests.length;
    const { code, stdout } = await run(list, '--dry-run');
    expect(JSON.parse(stdout)).toMatchObject({
      rows: [{ row: 2, name: '报道' }, { row: 3 }],
      problems: [{ row: 4 }],
      notes: [],
    });
    expect([code, site.requests.length]).toEqual([0, before]);

    const hidden = workbookOf({ List: [['Link'], [site.url]] }, 'xlsx', { '!rows': [{}, { hidden: true }] });
    expect(await run(fileWith('hidden.xlsx', hidden))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('Hidden or filtered-out rows were not imported: 1'),
    });

    const refused = await run(fileWith('paper.pdf', '%PDF-1.7'));
    expect(refused).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('not a spreadsheet'),
    });
  });

  test('accounts for every row, and saves the packages', async () => {
    const { code, stdout, stderr } = await run(list, '--out', join(folder, 'out'), '--json');
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ row, outcome }) => `${row} ${outcome}`)).toEqual([
      '2 complete',
      '3 failed',
      '4 skipped',
    ]);
    expect(code).toBe(1);
    expect(await verdictOn(lines[0].package)).toBe('verified');
    expect(readWorkbook(readFileSync(/result sheet is (.+)/.exec(stderr)[1])).Results).toHaveLength(2);
  });
});
