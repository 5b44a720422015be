import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { trustOf, unpack, verify } from '../support/package';
import { startPlatform } from '../support/platform';
import { atOnce, codeOf, faultyFields, OK } from '../support/replies';
import { atEnd } from '../support/scratch';
import { page, picture, startSite } from '../support/site';
import { readWorkbook, workbookOf } from '../support/workbook';

const product = (name, seller, more = '') =>
  page(
    `<h1>${name}</h1><p>A product with a long enough description.</p>${more}<script type="application/ld+json">${JSON.stringify(
      {
        '@type': 'Product',
        name,
        offers: { '@type': 'Offer', price: '59.00', priceCurrency: 'CNY', seller: { name: seller } },
      },
    )}</script>`,
    { title: name },
  );

let isMended = false;
const site = await startSite({
  '/a': product('甲商品', '大卖家'),
  '/b': product('=1+1', '小卖家'),
  '/c': product('丙商品', '大卖家', '<img src="/late.png">'),
  '/late.png': (request, response) =>
    isMended ? picture('#123456')(request, response) : request.socket.destroy(),
  '/down': (request, response) =>
    isMended ? product('丁商品', '小卖家')(request, response) : request.socket.destroy(),
});
atEnd(site.close);
const platform = await startPlatform({
  YINZHENG_ALLOW_HOSTS: site.host,
  YINZHENG_SHEET_ROWS: '50',
  YINZHENG_SHEET_BYTES: '100000',
});
const firm = await platform.addAccount();
const ENGLISH = { headers: { 'accept-language': 'en' } };

describe('a batch', () => {
  const content = workbookOf({
    清单: [
      ['名称', '链接', '标签'],
      ['', `${site.url}/b`, '甲案'],
      ['自己起的名字', `快来看看 ${site.url}/a 复制此链接`, ''],
      ['', `${site.url}/b`, ''],
      ['没有链接', '待补充', ''],
      ['', `${site.url}/c`, ''],
      ['', `${site.url}/down`, ''],
    ],
  });
  let batch;

  test('is previewed, and submitted once', async () => {
    const read = await firm.call('readImport', { name: '侵权清单.xlsx', content });
    expect(read.rows.map(({ row, duplicateOf }) => [row, duplicateOf?.row])).toEqual([
      [2, undefined],
      [3, undefined],
      [4, 2],
      [6, undefined],
      [7, undefined],
    ]);
    expect(read.problems.map(({ row }) => row)).toEqual([5]);
    expect(site.requests).toEqual([]);

    const input = { importId: read.id, type: 'shop', labels: ['总案'], onBehalfOf: '委托人' };
    expect(await faultyFields(firm.send('submitBatch', { ...input, omit: [5] }))).toEqual(['omit']);
    expect(await codeOf(firm.send('submitBatch', { ...input, omit: [0, 1, 2, 3, 4] }))).toBe('400 400303');
    expect((await atOnce(2, () => codeOf(firm.send('submitBatch', input)))).sort()).toEqual([
      OK,
      '404 404304',
    ]);
    batch = await firm.batchWhen((await firm.call('listBatches', { q: '侵权' })).list[0]);
  });

  test('accounts for every row of the file', async () => {
    expect(batch).toMatchObject({ total: 4, skipped: 2, progress: { complete: 2, partial: 1, failed: 1 } });
    expect(batch.rows.map(({ place, outcome, name, labels }) => [place.row, outcome, name, labels])).toEqual([
      [2, 'complete', '=1+1', ['甲案', '总案']],
      [3, 'complete', '自己起的名字', ['总案']],
      [6, 'partial', '丙商品', ['总案']],
      [7, 'failed', `${site.url}/down`, ['总案']],
    ]);
    const skipped = await firm.call('listSkippedRows', { id: batch.id });
    expect(skipped.list).toMatchObject([{ row: 4, message: { en: 'Same link as row 2' } }, { row: 5 }]);
    const flagged = await firm.call('listBatchRows', { batchId: batch.id, state: 'flagged' });
    expect(flagged.list.map(({ place }) => place.row)).toEqual([6, 7]);
    expect((await firm.call('listCaptures', { q: '大卖' })).total).toBe(2);
  });

  test('offers its sealed rows, and no others, for an order or a bundle', async () => {
    await firm.attest('not of the batch');
    const { list } = await firm.call('listEligibleEvidence', { batchId: batch.id });
    expect(list.map(({ id }) => id).sort()).toEqual(
      batch.rows
        .slice(0, 3)
        .map(({ id }) => id)
        .sort(),
    );
  });

  test('has a result sheet grouped by seller, in which text stays text', async () => {
    const sheets = readWorkbook(await firm.call('downloadBatchSheet', { id: batch.id }, ENGLISH));
    expect(sheets.Results.map((row) => [row['Seller or author (derived)'], row.Row, row.Outcome])).toEqual([
      ['大卖家', 3, 'Complete'],
      ['大卖家', 6, 'Partial'],
      ['小卖家', 2, 'Complete'],
      ['(not found)', 7, 'Failed'],
    ]);
    expect(sheets.Results[1].Reason).toContain('/late.png');
    expect(sheets.Results[2].Name).toMatch(/^'?=1\+1$/);
    expect(sheets['By seller'][0]).toMatchObject({ Links: 2, Complete: 1, Partial: 1 });
    expect(sheets['Skipped rows'].map(({ Row }) => Row)).toEqual([4, 5]);
  });

  test('retries the failed row in place, and the partial one beside what was sealed', async () => {
    isMended = true;
    await atOnce(2, () => firm.call('retryBatch', { id: batch.id }));
    const { rows, total } = await firm.batchWhen(batch, { status: 'finished', progress: { complete: 4 } });
    expect([total, rows.map(({ id }, index) => id === batch.rows[index].id)]).toEqual([
      4,
      [true, true, false, true],
    ]);
    const earlier = await firm.call('getAttestation', { id: batch.rows[2].id });
    expect(earlier).toMatchObject({ outcome: 'partial', nextAttemptId: rows[2].id });
    expect(earlier.custody).toContainEqual(expect.objectContaining({ event: 'retried', detail: rows[2].no }));
    expect(await firm.call('getAttestation', { id: rows[2].id })).toMatchObject({
      earlierAttemptId: earlier.id,
      onBehalfOf: '委托人',
      type: 'shop',
    });
    expect(await codeOf(firm.send('retryCapture', { id: earlier.id }))).toBe('409 409301');
  });

  test('downloads as one file whose every package verifies, the partial attempt too', async () => {
    const { 'results.xlsx': sheet, ...packages } = await unpack(
      await firm.call('downloadBatch', { id: batch.id }, ENGLISH),
    );
    const trust = await trustOf(platform);
    const reports = await Promise.all(Object.values(packages).map((bytes) => verify(bytes, trust)));
    expect(reports.map(({ verdict }) => verdict)).toEqual(Array(5).fill('verified'));
    expect(reports[1].manifest.source.url).toBe(`${site.url}/a`);
    expect(JSON.stringify(reports[1].manifest)).not.toContain('快来看看');
    expect(readWorkbook(sheet).Results.find(({ Row }) => Row === 6)['Earlier partial captures']).toBe(
      batch.rows[2].no,
    );
  });

  test('names a damaged package in the download, leaves out a deleted one, and gives the rest', async () => {
    const [deleted, damaged] = batch.rows;
    await firm.call('deleteAttestation', { id: deleted.id });
    const blob = (await firm.call('getAttestation', { id: damaged.id })).files[0].id;
    rmSync(join(platform.settings.YINZHENG_DATA, 'blobs', blob.slice(0, 2), blob));
    const entries = await unpack(await firm.call('downloadBatch', { id: batch.id }, ENGLISH));
    expect(Object.keys(entries).filter((path) => path.startsWith('packages/'))).toHaveLength(3);
    expect(String(entries['MISSING.txt'])).toContain(`${damaged.no}: The server's copy`);
    expect(readWorkbook(entries['results.xlsx']).Results.find(({ Row }) => Row === 2).Outcome).toBe(
      'Deleted',
    );
  });
});

test.each([
  ['too many rows', `${site.url}/a\n`.repeat(51), '413 413302', '50'],
  ['too many bytes', 'x'.repeat(3_000_000), '413 413302', 'limit'],
  ['a picture', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'), '400 400302', ''],
])('%s is refused with its cause', async (_what, content, code, words) => {
  const reply = firm.send('readImport', { name: 'links.csv', content });
  expect([await codeOf(reply), (await reply).body.errorMessage]).toEqual([
    code,
    expect.stringContaining(words),
  ]);
});

describe('a link whose last words may be a comment', () => {
  const [short, whole] = [`${site.url}/s?q=球鞋`, `${site.url}/s?q=球鞋 张三`];

  test.each([
    ['createCaptures', { urls: [whole] }],
    ['createProcess', { url: whole }],
    ['createArticleMonitor', { name: '文章', months: 1, interval: 'daily', url: whole, sources: [site.url] }],
  ])('is refused by %s, with both readings', async (operation, input) => {
    const { body } = await firm.send(operation, input, ENGLISH);
    expect(JSON.stringify(body.fieldErrors)).toContain(
      JSON.stringify(`"${short}" or "${whole}"`).slice(1, -1),
    );
  });

  test('is skipped in an import unless it is chosen', async () => {
    const submit = async (more) => {
      const { id } = await firm.call('readImport', { name: 'links.txt', content: `${site.url}/a\n${whole}` });
      return firm.batchWhen(await firm.call('submitBatch', { importId: id, ...more }));
    };
    const { id, rows } = await submit({});
    expect(rows.map(({ source }) => source)).toEqual([`${site.url}/a`]);
    expect((await firm.call('listSkippedRows', { id })).list).toMatchObject([
      { row: 2, message: { en: expect.stringContaining('unclear where this link ends') } },
    ]);
    expect((await submit({ omit: [0] })).rows).toMatchObject([{ source: new URL(whole).href }]);
  });
});

test('the template can be read back, and holds no link', async () => {
  const content = await firm.call('downloadImportTemplate');
  expect((await firm.call('readImport', { name: 'links.xlsx', content })).rows).toEqual([]);
});

test('the results of a batch whose rows are not all written are refused, and not given in part', async () => {
  // Long remarks make it several steps, and without its job it stays after the first.
  const enqueue = vi.spyOn(platform.services.jobs, 'enqueue').mockResolvedValue();
  const rows = Array.from({ length: 30 }, (_, index) => `${site.url}/a?n=${index},${'x'.repeat(2000)}`);
  const { id } = await firm.submit(['链接,备注', ...rows].join('\n'));
  await firm.call('cancelBatch', { id });
  const codes = [
    await codeOf(firm.send('downloadBatchSheet', { id })),
    await codeOf(firm.send('downloadBatch', { id })),
  ];
  expect(codes).toEqual(['409 409312', '409 409312']);

  enqueue.mockRestore();
  await firm.batchWhen(await firm.call('cancelBatch', { id }));
  const [results] = Object.values(readWorkbook(await firm.call('downloadBatchSheet', { id })));
  expect(results).toHaveLength(30);
});
