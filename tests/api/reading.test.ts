// Reading copies, and the search inside evidence. tests/unit/reading has the formats.
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { attestations } from '../../src/server/modules/evidence/tables';
import { readingCopies } from '../../src/server/modules/reading/tables';
import { purgeDeleted } from '../../src/server/privacy/personal-data';
import { foundInDatabase } from '../support/accounts';
import { docxWith, emailWith, inGbk, pdfWith, photo, xlsxWith, zipWith } from '../support/documents';
import { eventually } from '../support/eventually';
import { firmWithCase, namesFor } from '../support/firm';
import { queueDueWork } from '../support/jobs';
import { unpack } from '../support/package';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { atEnd } from '../support/scratch';
import { startSite } from '../support/site';

const page = (body) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<title>商品</title>${body}`);
const site = await startSite({
  '/item': page('<h1>商品</h1><p>本店專賣高仿運動鞋，原厂品质，欢迎选购。</p>'),
});
atEnd(site.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const { db } = platform;

const rowOf = async ({ id }) => (await db.select().from(attestations).where(eq(attestations.id, id)))[0];
async function read(record) {
  await eventually(async () => expect(await rowOf(record)).toMatchObject({ isRead: true, isIndexed: true }));
  return record;
}
const copyOf = async (user, record) => user.call('getReadingCopy', { id: (await read(record)).files[0].id });

describe('a search', async () => {
  const { main, caseId } = await firmWithCase(platform, '蓝鲸商標案');
  const stranger = await platform.addAccount();
  const long = `${'无关的话。'.repeat(1599)}横跨两段的句子在此${'更多的话。'.repeat(3000)}结尾标记`;
  const records = {
    page: await main.capture(`${site.url}/item`),
    pdf: await main.attest(await pdfWith('第一页', '注册人：示例集团'), '注册证.pdf', { caseId }),
    docx: await main.attest(await docxWith('独占许可使用 ＮＩＫＥ Ａｉｒ 与 Hermès'), '合同.docx', {
      labels: ['權屬'],
    }),
    xlsx: await main.attest(await xlsxWith({ 销量: [['库存数量', 42]] }), '表.xlsx'),
    email: await main.attest(
      await emailWith({ subject: '律师函回复', body: '已经停止\r\n销售。' }),
      '回复.eml',
    ),
    text: await main.attest(inGbk(long), '长文.txt', { remark: '100%_属实' }),
  };
  await read(await stranger.attest('高仿运动鞋'));
  for (const record of Object.values(records)) await read(record);

  test.each([
    ['高仿', 'page'],
    ['专卖高仿运动鞋', 'page'],
    ['原廠品質', 'page'],
    ['注册人:示例', 'pdf'],
    ['nike  air', 'docx'],
    ['HERMES', 'docx'],
    ['权属', 'docx'],
    ['库存', 'xlsx'],
    ['律师函', 'email'],
    ['停止销售', 'email'],
    ['横跨两段的句子', 'text'],
    ['结尾标记', 'text'],
    ['%_', 'text'],
    ['蓝鲸商标', 'pdf'],
    ['示例品牌', 'pdf'],
    [records.xlsx.sha256.slice(0, 12).toUpperCase(), 'xlsx'],
    [records.page.files[0].sm3, 'page'],
    ['仿高', undefined],
    ['nikeair', undefined],
  ])('for "%s" finds only %s', async (q, key) => {
    expect(await namesFor(main, { q })).toEqual(key ? [records[key].name] : []);
  });

  test('shows the passage as it was written, and names its file', async () => {
    const hitOf = async (q) => (await main.call('listAttestations', { q })).list[0].hit;
    expect(await hitOf('运动鞋')).toEqual({
      before: expect.stringMatching(/本店專賣高仿$/),
      match: '運動鞋',
      after: expect.stringMatching(/^，原厂品质/),
      fileId: records.page.files.find(({ role }) => role === 'text').id,
    });
    expect(await hitOf('nike air')).toMatchObject({
      match: 'ＮＩＫＥ Ａｉｒ',
      fileId: records.docx.files[0].id,
    });
    expect([(await hitOf('属实')).fileId, await hitOf('长文')]).toEqual([undefined, undefined]);
  });

  test('follows a change of name at once, and folds it a moment later', async () => {
    const record = await read(await main.attest('1', '1.txt', { name: '旧的名字' }));
    await main.call('updateRightsConfirmation', { id: record.id, name: '嶄新' });
    expect([await namesFor(main, { q: '旧的' }), await namesFor(main, { q: '嶄新' })]).toEqual([
      [],
      ['嶄新'],
    ]);
    await eventually(async () => expect(await namesFor(main, { q: '崭新' })).toEqual(['嶄新']));
  });

  test('no longer finds what is deleted, and a purge leaves none of its text or pictures', async () => {
    const record = await main.attest(await pdfWith('绝密配方'), 'a.pdf');
    const [{ picture }] = (await copyOf(main, record)).blocks;
    expect(await foundInDatabase(platform, '绝密配方')).toEqual(['绝密配方']);
    await main.call('deleteAttestation', { id: record.id });
    expect([
      await namesFor(main, { q: '绝密' }),
      await codeOf(main.send('getFile', { id: picture.id })),
    ]).toEqual([[], '409 409304']);
    await db.update(attestations).set({ purgeAt: new Date() }).where(eq(attestations.id, record.id));
    await purgeDeleted(db);
    await platform.sweepBlobs();
    expect([
      await foundInDatabase(platform, '绝密配方'),
      await platform.services.blobs.size(picture.id),
    ]).toEqual([[], undefined]);
  });
});

describe('a reading copy', () => {
  test('gives a photo its thumbnail and claims, and stays out of the package', async () => {
    const user = await platform.addAccount();
    const content = await photo();
    const record = await user.attest(content, '现场.jpg');
    expect(await copyOf(user, record)).toMatchObject({
      status: 'ready',
      claims: { position: expect.any(String), device: expect.any(String) },
    });
    const { thumbnailId, files } = await user.call('getAttestation', { id: record.id });
    expect(await sharp(await user.call('getFile', { id: thumbnailId })).metadata()).toMatchObject({
      width: 320,
      height: 200,
    });
    const entries = await unpack(await user.call('downloadPackage', { attestationNo: record.no }));
    expect([
      files.length,
      Object.keys(entries)
        .filter((path) => path.startsWith('files/'))
        .map((path) => entries[path]),
    ]).toEqual([1, [content]]);
  });

  test("says why there is none, takes the user's own, marked as theirs, and can be made again", async () => {
    const user = await platform.addAccount({ displayName: '示例律师' });
    const record = await user.attest(await zipWith({ 'OFD.xml': '<ofd/>' }), '发票.ofd');
    const { id } = record.files[0];
    expect(await copyOf(user, record)).toMatchObject({
      status: 'none',
      problem: { en: expect.stringContaining('OFD') },
    });
    const attach = async (fileId) => {
      const upload = await user.call('uploadFile', { name: '发票.pdf', content: await pdfWith('价税合计') });
      return user.send('attachReadingCopy', { id: fileId, uploadId: upload.id });
    };
    await attach(id);
    expect(await copyOf(user, record)).toMatchObject({
      status: 'ready',
      attached: { fileName: '发票.pdf', actorName: '示例律师' },
    });
    expect([await namesFor(user, { q: '价税' }), (await rowOf(record)).thumbnailId]).toEqual([
      ['发票.ofd'],
      null,
    ]);

    await user.call('resetReadingCopy', { id });
    expect([(await copyOf(user, record)).status, await namesFor(user, { q: '价税' })]).toEqual(['none', []]);
    const readable = await read(await user.attest('可读'));
    expect(await codeOf(attach(readable.files[0].id))).toBe('409 409316');
  });

  test('is not tried a third time for a file whose reading twice ended the process', async () => {
    const user = await platform.addAccount();
    const record = await read(await user.attest('正文'));
    await db
      .update(readingCopies)
      .set({ content: null, crashes: 2 })
      .where(eq(readingCopies.attestationId, record.id));
    await db.update(attestations).set({ isRead: false }).where(eq(attestations.id, record.id));
    await queueDueWork(platform);
    expect((await copyOf(user, record)).problem.en).toContain('failed while it read');
  });
});
