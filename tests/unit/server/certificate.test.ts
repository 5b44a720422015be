// A certificate's first page stands alone, whatever it has to say.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { enums } from '../../../generated/enums';
import { renderCertificate } from '../../../src/server/modules/delivery/certificate/render';
import { imagesOf, layoutOf, misplacedIn, pagesOf } from '../../support/pdf';
import { lacks } from '../../support/tools';

const AT = '2026-03-01T16:30:00.000Z';
const fileOf = (name) => ({ name, bytes: 1234, sha256: 'cd'.repeat(32), sm3: 'ef'.repeat(32) });
const filesOf = (count) => Array.from({ length: count }, (_, at) => fileOf(`files/${at}-screenshot.png`));
const PROOF = {
  ...{ manifestSha256: 'ab12'.repeat(16), logIndex: 0, logSize: 2, logOrigin: 'example.com/log' },
  ...{
    logRoot: 'cm9vdA==',
    timestampAt: AT,
    timestampBy: 'Yinzheng',
    independentParties: [],
    outsideProofs: [],
  },
};
const USUAL = {
  ...{
    no: 'YZ-7K3M9-QWDX2-BFH4T-C8N5R',
    platformName: '印证 Yinzheng',
    name: '某店铺的商品页',
    type: 'shop',
  },
  ...{ holderName: '示例律师事务所', holderVerified: true, actorName: '示例律师事务所', method: 'browser' },
  ...{ source: 'https://example.com/item/1', requestedAt: AT, finishedAt: AT, issuedAt: AT, edition: 1 },
  ...{ outcome: 'complete', warnings: [], digests: filesOf(6), proof: PROOF },
  queryUrl: 'https://evidence.example.com/website-show/query?no=YZ-7K3M9-QWDX2-BFH4T-C8N5R',
};
const vouchedBy = (parties, time = '2026-03-01T16:31:00.000Z') => ({
  ...PROOF,
  independentParties: parties,
  outsideProofs: parties.map((party) => ({ kind: 'authority', party, time })),
});
const longest = (filler) => {
  const text = (length, end) => filler.repeat(length).slice(0, length) + end;
  return {
    ...{
      platformName: text(60, '甲'),
      holderName: text(60, '乙'),
      actorName: text(60, '丙'),
      name: text(200, '丁'),
    },
    ...{
      onBehalfOf: text(100, '戊'),
      holderVerified: false,
      device: 'phone',
      outcome: 'partial',
      page: 'gone',
    },
    source: `https://example.com/${'w'.repeat(2000)}`,
    finalUrl: `https://${'long.'.repeat(48)}example.com/${'v'.repeat(600)}`,
    warnings: Array.from({ length: 20 }, (_, at) => ({ zh: text(60, `第${at}条。`), en: 'A gap.' })),
    digests: filesOf(1),
    proof: vouchedBy([text(60, '己'), text(60, '庚')], '2026-04-01T00:00:00.000Z'),
  };
};

const jpeg = await sharp({ create: { width: 800, height: 448, channels: 3, background: 'teal' } })
  .jpeg()
  .toBuffer();
const render = (changes) =>
  renderCertificate({ ...USUAL, ...changes }, 'Europe/Paris', { jpeg, width: 800, height: 448 });

/** The foot is the last thing that page one says, and nothing may run into it. */
function expectWholeFirstPage(pdf) {
  const [{ words }] = layoutOf(pdf);
  const topOf = (start) => words.find(({ text }) => text.startsWith(start)).top;
  const limits = words.findLast(({ text, top }) => text.endsWith('。') && top < topOf('如何核验'));
  expect(pagesOf(pdf)[0]).toMatch(/兹证明.*不是公证书。如何核验.*不含签名。.*出具/);
  expect(topOf('不证明什么')).toBeLessThan(limits.bottom);
  expect(misplacedIn(pdf)).toEqual([]);
  expect(words.filter(({ right, top }) => right > 469 && top < 126)).toEqual([]);
}

describe.skipIf(lacks('pdftotext'))('a certificate', () => {
  test('certifies on page one, in Chinese and Beijing time, with the picture as its only JPEG', async () => {
    const pdf = await render({});
    const [first, second, ...more] = pagesOf(pdf);
    expectWholeFirstPage(pdf);
    expect(first).toContain('兹证明：示例律师事务所于北京时间2026年3月2日00:30:00');
    expect(first).toContain(`${PROOF.manifestSha256}核对码${'AB12'.repeat(6)}由谁作证没有独立第三方`);
    expect(first).not.toMatch(/默克尔|序号|续页|UTC|SHA|the/);
    expect(second).toMatch(/^技术细节.*2026-03-0117:30:00UTC\+1.*第1条.*Certificateof/);
    expect(more).toEqual([]);
    expect(imagesOf(pdf)).toEqual(['jpeg', 'image']);
  });

  test('says until when outside parties vouch, and that they came late', async () => {
    const [first] = pagesOf(
      await render({ proof: vouchedBy(['甲中心', '乙中心'], '2026-03-03T16:30:00.000Z') }),
    );
    expect(first).toMatch(/甲中心、乙中心。.*2026年3月4日00:30:00已经存在。.*晚2天/);
  });

  test.each(enums.Method)('holds the most that %s can say on one page', async (method) => {
    const pdf = await render({ ...longest('很长的名称'), method });
    expectWholeFirstPage(pdf);
    expect(pagesOf(pdf)[0]).toMatch(/而不是原内容.*本次取证不完整/);
  });

  test.each(['很长的名称', '\u0007', 'སྒྲུབ་'])(
    'continues long texts of %j whole on later pages',
    async (filler) => {
      const changes = longest(filler);
      const pdf = await render(changes);
      const [first, ...later] = pagesOf(pdf);
      expect(first).toMatch(/兹证明.*全文见续页.*如何核验.*不含签名。.*出具/);
      expect(first).not.toContain('www');
      const text = later.map((page) => page.replace(/YZ-[\w-]+·第1版·\d+\/\d+$/, '')).join('');
      for (const part of [changes.source, changes.finalUrl, '丁', '第19条。']) expect(text).toContain(part);
    },
  );

  test('has a seal even if the name cannot be drawn on one', async () => {
    expect(imagesOf(await renderCertificate({ ...USUAL, platformName: 'ئەلى' }, 'UTC'))).toEqual(['image']);
  });

  test.each([1, 7, 8, 9, 12, 200])('with %i files leaves no page nearly empty', async (count) => {
    const pages = layoutOf(await render({ digests: filesOf(count) }));
    const ends = pages.map(({ words }) => Math.max(...words.map(({ top }) => (top < 785 ? top : 0))));
    expect(Math.min(...ends)).toBeGreaterThan(240);
  });
});
