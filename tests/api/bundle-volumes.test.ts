// What a bundle prints, read back with poppler.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PDFDocument } from '@cantoo/pdf-lib';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { beijingTime } from '../../src/server/time';
import { build, bundleOf, jpegsIn, pageKeysOf, shareOf, streamsOf, volumesIn } from '../support/bundles';
import { docxWith, emailWith, pdfOf, pdfWith, plainPicture, tiffWith, zipWith } from '../support/documents';
import { trustOf, unpack, verify } from '../support/package';
import { layoutOf, misplacedIn, pagesOf, pictureOfPage, signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf } from '../support/replies';
import { atEnd, scratchFolder } from '../support/scratch';
import { page, startSite } from '../support/site';
import { digestsOf, lacks, shell } from '../support/tools';

const site = await startSite({ '/tall': page('<p style="font-size:30px">侵权商品的说明</p>'.repeat(60)) });
atEnd(site.close);
const platform = await startPlatform({ YINZHENG_ALLOW_HOSTS: site.host });
const holder = await platform.addAccount();
const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const LONG = 240_000;

const noise = (width, height) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 95 })
    .toBuffer();
const create = (exhibits, more) => holder.call('createBundle', bundleOf(exhibits, more));
const download = async ({ id }) => unpack(await holder.call('downloadBundle', { id }));

describe.skipIf(lacks('pdfsig', 'ffmpeg'))('a bundle of mixed exhibits', () => {
  const records = {};
  let entries, exhibits, pages;
  const exhibitOf = (kind) => exhibits[Object.keys(records).indexOf(kind)];
  const ownFile = (kind) => entries[exhibitOf(kind).paths[0]];
  const printedOf = (kind) => pages.slice(exhibitOf(kind).firstPage - 1, exhibitOf(kind).lastPage);

  beforeAll(async () => {
    const folder = scratchFolder();
    const colours = ['red', 'lime']
      .map((colour) => `-f lavfi -i color=${colour}:s=320x180:d=2:r=5`)
      .join(' ');
    shell(`ffmpeg -v error ${colours} -filter_complex concat=n=2 -c:v libvpx video.webm`, folder);
    const heavy = await PDFDocument.create();
    heavy
      .addPage()
      .drawImage(await heavy.embedJpg(new Uint8Array(await noise(2000, 2000))), { width: 500, height: 500 });
    const phone = () => plainPicture(390, 844, 'blue').png().toBuffer();
    const files = {
      pdf: [
        '注册证.pdf',
        pdfOf(['注册人示例集团', '核定使用商品'], { passwords: { ownerPassword: 'x', userPassword: '' } }),
      ],
      docx: ['合同.docx', docxWith('甲方授权乙方使用该商标')],
      email: [
        '函.eml',
        emailWith({
          subject: '停止侵权通知',
          body: '请即下架',
          attachments: [{ name: 'a.zip', content: await zipWith({ a: '1' }) }],
        }),
      ],
      tiff: ['扫描.tif', tiffWith('red', 'lime', 'blue')],
      heic: ['照片.heic', readFileSync('tests/unit/reading/photo.heic')],
      ...Object.fromEntries([1, 2, 3].map((number) => [`phone${number}`, ['聊天.png', phone()]])),
      heavy: ['大.pdf', heavy.save()],
      manual: ['手册.pdf', pdfWith(...'一二三四五六')],
      noise: ['噪点.jpg', noise(1600, 2000)],
      video: ['录像.webm', readFileSync(join(folder, 'video.webm'))],
      zip: ['源文件.zip', zipWith({ a: '2' })],
    };
    for (const [kind, [name, content]] of Object.entries(files))
      records[kind] = await holder.attest(Buffer.from(await content), name);
    records.digest = await holder.settled(
      (await holder.call('attestDigest', { name: '设计稿', ...digestsOf('x') })).id,
    );
    records.capture = await holder.capture(`${site.url}/tall`);
    const rights = { group: '权利证据', proves: '<b>原告&享有商标权\u0007' };
    const fields = {
      pdf: { ...rights, name: '商标/注册证', source: '国家知识产权局', form: 'original' },
      docx: rights,
      video: { pages: ['at-3.5', (await pageKeysOf(holder, records.video))[0]], withoutOriginal: false },
    };
    const listed = Object.entries(records).map(([kind, record]) => [record, fields[kind]]);
    entries = await download(await create(listed, { screenshotsPerPage: 3, withDeclaration: true }));
    ({ exhibits } = JSON.parse(entries['proof/bundle.json']));
    pages = volumesIn(entries).flatMap(pagesOf);
  }, LONG);

  test('is signed A4 portrait under the size, with one run of page numbers and a title page for each volume', () => {
    const volumes = volumesIn(entries);
    const all = [
      ...volumes,
      ...exhibits.flatMap(({ paths }) =>
        paths.filter((path) => path.startsWith('分项证据')).map((path) => entries[path]),
      ),
    ];
    expect([volumes.length > 1, all.length - volumes.length]).toEqual([true, exhibits.length]);
    for (const pdf of all) {
      expect(pdf.length).toBeLessThanOrEqual(3_000_000);
      expect(signaturesOf(pdf)).toMatchObject([{ isValid: true, isWhole: true }]);
      expect(
        new Set(layoutOf(pdf).map(({ width, height }) => `${Math.round(width)}×${Math.round(height)}`)),
      ).toEqual(new Set(['595×842']));
    }
    expect(pages.filter((text, at) => !text.includes(`第${at + 1}页`))).toEqual([]);
    for (const [at, pdf] of volumes.entries())
      expect(pagesOf(pdf)[0]).toMatch(new RegExp(`示例案件证据册第${at + 1}册.*示例人民法院`));
    const overhead = pages.filter((text) => /证据册第\d册|附件保全证书/.test(text));
    expect(overhead.length / pages.length).toBeLessThanOrEqual(1 / 4);
  });

  test('has a list whose page numbers are those of the volumes, for each exhibit and its certificate', async () => {
    const list = textOf(entries['1-证据目录.pdf']);
    const editable = String((await unpack(entries['1-证据目录.docx']))['word/document.xml']);
    const isAnnex = (text) => text.includes('附件保全证书');
    for (const { no } of Object.values(records)) {
      const numbers = pages.flatMap((text, at) => (text.includes(no) && !isAnnex(text) ? at + 1 : []));
      const range = [...new Set([numbers[0], numbers.at(-1)])].join('–');
      const certificate = pages.findIndex((text) => text.includes(no) && isAnnex(text)) + 1;
      // The purposes end with a letter, so that no digit of theirs joins the range.
      expect(
        new RegExp(`${no}.*?(?<![\\d–])([\\d–]+)第[\\d–]+册证书：${certificate}`).exec(list)?.[1],
        no,
      ).toBe(range);
      expect(editable).toMatch(new RegExp(`${no}.*?>${range}<.*?>证书：${certificate}<`));
    }
    expect(list).toContain('第1组权利证据证明目的：<b>原告&享有商标权[U+0007]');
    expect(list).toMatch(
      /商标\/注册证.*?国家知识产权局.*?保全原件.*提交人提供.*?保全复制件.*提交人（签章）.*提交日期/,
    );
    expect(editable).toContain('&lt;b&gt;原告&amp;享有商标权');
    expect(editable).not.toContain('\u0007');
  });

  test('has bookmarks that lead to each exhibit', async () => {
    const pdf = await getDocument({ data: new Uint8Array(volumesIn(entries)[0]) }).promise;
    const [cover, group, third] = await pdf.getOutline();
    expect([cover.title, group.title, ...group.items.map(({ title }) => title)]).toEqual([
      '封面',
      '权利证据',
      '证据 1 商标/注册证',
      '证据 2 证据名称2号',
    ]);
    expect((await pdf.getPageIndex(third.dest[0])) + 1).toBe(exhibits[2].firstPage);
    await pdf.destroy();
  });

  test("holds the words of a PDF, a document and an e-mail as text, and each one's own file", () => {
    expect(printedOf('pdf')).toEqual([
      expect.stringContaining('注册人示例集团'),
      expect.stringContaining('核定使用商品'),
    ]);
    expect(printedOf('docx')[0]).toContain('甲方授权乙方使用该商标');
    expect(printedOf('email')[0]).toMatch(/主题：停止侵权通知.*张三.*请即下架.*a\.zip.*未能排印/);
    expect(printedOf('digest')[0]).toContain(digestsOf('x').sha256);
    expect(pagesOf(entries['分项证据/证据01-商标 注册证.pdf'])).toEqual([
      ...printedOf('pdf'),
      expect.stringContaining('电子数据保全证书'),
    ]);
  });

  test('shows every page of a scan, an iPhone photo, and three phone screenshots on one page', async () => {
    for (const [at, colour] of [RED, GREEN, BLUE].entries())
      expect(await shareOf(colour, pictureOfPage(ownFile('tiff'), at + 1))).toBeGreaterThan(0.003);
    expect(await shareOf(BLUE, pictureOfPage(ownFile('heic'), 1))).toBeGreaterThan(0.003);
    const shared = new Set(
      ['phone1', 'phone2', 'phone3'].flatMap((kind) => [exhibitOf(kind).firstPage, exhibitOf(kind).lastPage]),
    );
    expect(shared.size).toBe(1);
    // Its own file has it alone.
    expect(pagesOf(ownFile('phone2'))[0]).not.toContain(records.phone1.no);
  });

  test("shows a video's chosen stills in order with their times, and has the file for the disc", async () => {
    expect(printedOf('video')).toEqual([expect.stringMatching(/录像0:00\.5处的画面录像0:03\.5处的画面/)]);
    const picture = pictureOfPage(ownFile('video'), 1);
    expect([await shareOf(RED, picture), await shareOf(GREEN, picture)].map((share) => share > 0.03)).toEqual(
      [true, true],
    );
    expect(digestsOf(entries['光盘/证据12-证据名称12号.webm']).sha256).toBe(records.video.sha256);
    expect(await codeOf(holder.send('getExhibitPage', { id: records.video.id, key: 'at-99' }))).toBe(
      '409 409756',
    );
  });

  test("heads each of a capture's pages with the exhibit, its address and Beijing time, and says how it was made", () => {
    const time = beijingTime(new Date(records.capture.obtainedFrom)).replace(' ', '');
    expect(printedOf('capture').length).toBeGreaterThan(1);
    for (const text of printedOf('capture'))
      expect(text).toContain(`证据15证据名称15号网址：${site.url}/tall取证时间：${time}（北京时间）`);
    expect(textOf(entries['5-取证过程及清洁性说明.pdf'])).toContain(records.capture.no);
  });

  test('flags what would show nothing, in the editor and in the list', async () => {
    const { list } = await holder.call('checkExhibits', {
      ids: ['zip', 'email', 'docx'].map((kind) => records[kind].id),
    });
    expect(list.map(({ state, problem }) => [state, problem?.zh])).toEqual([
      ['blank', expect.stringContaining('ZIP')],
      ['ready', expect.stringContaining('a.zip')],
      ['ready', undefined],
    ]);
    expect(textOf(entries['1-证据目录.pdf'])).toMatch(/注：证据册中没有它的内容.*?文件见光盘\/证据13/);
    expect(printedOf('zip')[0]).toContain('不是证据的内容');
  });

  test('has every package, a guide for a judge, and the declaration that was asked for', async () => {
    const trust = await trustOf(platform);
    for (const { no, proof } of Object.values(records)) {
      expect((await verify(entries[`packages/${no}.zip`], trust)).verdict).toBe('verified');
      expect(textOf(entries['4-declaration-unsigned.pdf'])).toContain(proof.manifestSha256);
    }
    expect(textOf(entries['3-核验说明.pdf'])).toMatch(/双击“打开查看.html”.*核对码.*没有独立第三方作证/);
    expect(textOf(entries['3-核验说明.pdf'])).not.toMatch(/sha256sum|openssl/);
  });
});

describe.skipIf(lacks('pdfsig'))('marks', () => {
  const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

  test(
    'take the pixels and the text under a mask out of every file, and are declared',
    async () => {
      const contract = await holder.attest(
        await pdfWith('身份证一一〇', '公开的条款', '未选的一页'),
        '合同.pdf',
      );
      const blue = await plainPicture(400, 600, 'blue').png().toBuffer();
      const halves = await plainPicture(800, 600, 'lime')
        .composite([{ input: blue, left: 0, top: 0 }])
        .png()
        .toBuffer();
      const photo = await holder.attest(halves, '照片.png');
      const [[masked, open], [picture]] = [
        await pageKeysOf(holder, contract),
        await pageKeysOf(holder, photo),
      ];
      const marks = [
        { kind: 'mask', page: picture, area: { ...WHOLE, width: 0.51 } },
        { kind: 'box', page: picture, area: { x: 0.6, y: 0.2, width: 0.3, height: 0.3 } },
      ];
      const comparisons = [
        {
          own: { exhibitId: contract.id, page: masked },
          accused: { exhibitId: photo.id, page: picture, area: { ...WHOLE, height: 0.5 } },
          remark: '构图相同',
        },
      ];
      const bundle = await create(
        [
          [
            contract,
            {
              pages: [open, masked],
              withoutOriginal: false,
              marks: [{ kind: 'mask', page: masked, area: { ...WHOLE, height: 0.2 } }],
            },
          ],
          [photo, { marks }],
        ],
        { comparisons },
      );
      const entries = await download(bundle);

      const papers = Object.entries(entries).filter(([name]) => name.endsWith('.pdf'));
      for (const [name, pdf] of papers) {
        expect(textOf(pdf), name).not.toMatch(/身份证一一〇|未选的一页/);
        expect(await streamsOf(pdf), name).not.toContain('STSong');
        for (const jpeg of await jpegsIn(pdf)) expect(await shareOf(BLUE, jpeg), name).toBe(0);
      }
      const [volume] = volumesIn(entries);
      const pages = pagesOf(volume);
      expect(pages.slice(0, 5).join()).not.toMatch(/合同\.pdf|照片\.png/);
      expect(pages[2]).toContain('公开的条款');
      expect(pages[3]).toContain('本页的红框和灰色遮盖为提交人所加');
      const shown = pictureOfPage(volume, 4, 100);
      expect([await shareOf(GREEN, shown), await shareOf([224, 27, 27], shown)].map(Boolean)).toEqual([
        true,
        true,
      ]);
      expect(pages[4]).toMatch(/权利内容：证据1.*见第2页.*被诉内容：证据2.*见第4页，局部.*构图相同/);
      expect(await shareOf(GREEN, pictureOfPage(entries['6-侵权比对表.pdf'], 1))).toBeGreaterThan(0.01);
      expect(textOf(entries['1-证据目录.pdf'])).toMatch(
        /节选，收入3页中的2页.*有1处由提交人遮盖.*红框1处.*未附原件/,
      );
      expect(Object.keys(entries).filter((name) => name.startsWith('packages/'))).toEqual([
        `packages/${contract.no}.zip`,
      ]);
      // The certificate that was issued does have the picture.
      const [onCertificate] = await jpegsIn(await holder.call('downloadCertificate', { id: photo.id }));
      expect(await shareOf(BLUE, onCertificate)).toBeGreaterThan(0.3);
    },
    LONG,
  );

  test(
    "leave no letter of a masked page in the fonts of the others, and no attachment's name in the list",
    async () => {
      const attachments = [{ name: '王五病历.zip', content: await zipWith({ a: '4' }) }];
      const body = `举报者欧阳鑫\n\n${'公开的条款。\n\n'.repeat(100)}`;
      const record = await holder.attest(await emailWith({ subject: '函', body, attachments }), '函.eml');
      const keys = await pageKeysOf(holder, record);
      const marks = [{ kind: 'mask', page: keys[0], area: WHOLE }];
      const entries = await download(await create([[record, { marks, pages: keys.slice(0, 2) }]]));
      expect(pagesOf(volumesIn(entries)[0])[2]).toContain('公开的条款');
      // A font's map to Unicode has each of its letters in hex.
      const hexOf = (letter) => `<${letter.codePointAt(0).toString(16)}>`;
      expect(await streamsOf(volumesIn(entries)[0])).toContain(hexOf('款'));
      for (const [name, pdf] of Object.entries(entries).filter(([path]) => path.endsWith('.pdf')))
        for (const letter of '鑫欧病') expect(await streamsOf(pdf), name).not.toContain(hexOf(letter));
      expect(String(entries['proof/bundle.json'])).not.toContain('王五');
    },
    LONG,
  );

  test(
    'stop a build, and hold nothing, once the pages under them have been replaced',
    async () => {
      const record = await holder.attest(await zipWith({ a: '3' }), '发票.zip');
      async function attach(text) {
        const { id: uploadId } = await holder.call('uploadFile', {
          name: '副本.pdf',
          content: await pdfWith(text),
        });
        await holder.call('attachReadingCopy', { id: record.files[0].id, uploadId });
        return pageKeysOf(holder, record);
      }
      await pageKeysOf(holder, record);
      const [key] = await attach('第一份副本');
      const bundle = await create([[record, { marks: [{ kind: 'mask', page: key, area: WHOLE }] }]]);
      const { contents } = await build(holder, bundle, { isPreview: true });
      expect(contents.exhibits[0].notes[0].zh).toContain('自备的副本');
      await attach('第二份副本');
      expect(await build(holder, bundle)).toMatchObject({
        status: 'failed',
        problem: { zh: expect.stringContaining('页面已经变化') },
      });
      await holder.call('deleteAttestation', { id: record.id });
    },
    LONG,
  );
});

test.skipIf(lacks('pdftotext'))(
  'the longest names and addresses stay on their pages',
  async () => {
    const long = (length) => '很长的名称Wide'.repeat(30).slice(0, length);
    const record = await holder.capture(`${site.url}/tall?${'w'.repeat(1500)}`);
    const exhibit = {
      name: long(200),
      group: long(50),
      pages: (await pageKeysOf(holder, record)).slice(0, 1),
    };
    const entries = await download(
      await create([[record, exhibit]], {
        name: long(200),
        party: long(50),
        court: long(100),
        caseNo: long(100),
      }),
    );
    const [volume] = volumesIn(entries);
    expect([pagesOf(volume).length, misplacedIn(volume, 20)]).toEqual([3, []]);
    expect(pagesOf(volume)[1]).toMatch(/网址过长.*取证时间/);
    expect(Object.keys(entries).filter((name) => Buffer.byteLength(name) > 160)).toEqual([]);
  },
  LONG,
);
