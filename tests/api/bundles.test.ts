import { randomBytes } from 'node:crypto';
import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { certificates } from '../../src/server/modules/delivery/tables';
import { spend } from '../support/money';
import { trustOf, unpack, verify } from '../support/package';
import { layoutOf, readingOf, signaturesOf, textOf } from '../support/pdf';
import { startPlatform } from '../support/platform';
import { codeOf, faultyFields } from '../support/replies';
import { lacks } from '../support/tools';

const platform = await startPlatform();
const holder = await platform.addAccount();
const bundleOf = (evidence, more = {}) => ({
  ...{ name: '示例案件', party: '原告', court: '示例人民法院', partMegabytes: 3 },
  exhibits: evidence.map(({ id }, index) => ({
    attestationId: id,
    name: `证据名称${index}`,
    proves: `<b>证明&内容${index}\u0007`,
  })),
  ...more,
});
const noise = (width, height) =>
  sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } })
    .jpeg()
    .toBuffer();

test.skipIf(lacks('pdfsig'))(
  'a bundle needs no office, is split under the size, and its list names the right pages',
  async () => {
    const evidence = [await holder.attest('a text'), await holder.attest('no picture', 'broken.png')];
    for (const [width, height] of [
      [1600, 1200],
      [700, 7000],
      [1200, 1600],
    ])
      evidence.unshift(await holder.attest(await noise(width, height), '照片.jpg'));
    const { id } = await holder.call('createBundle', bundleOf(evidence));
    const entries = await unpack(await holder.call('downloadBundle', { id }));

    const volumes = Object.keys(entries)
      .filter((name) => name.includes('证据册'))
      .map((name) => entries[name]);
    expect(volumes.length).toBeGreaterThan(1);
    expect(volumes.filter(({ length }) => length > 3_000_000)).toEqual([]);
    expect(volumes.flatMap(signaturesOf)).toEqual([]);
    const pages = volumes.flatMap(layoutOf).map(({ words }) => words.map(({ text }) => text).join(''));
    expect(pages.filter((text, index) => !text.includes(`-${index + 1}-`))).toEqual([]);
    const list = textOf(entries['1-证据目录.pdf']);
    const editable = String((await unpack(entries['1-证据目录.docx']))['word/document.xml']);
    for (const [index, { no, proof }] of evidence.entries()) {
      const range = `${pages.findIndex((text) => text.includes(no)) + 1}–${pages.findLastIndex((text) => text.includes(no)) + 1}`;
      expect(list).toMatch(
        new RegExp(`证据名称${index}.*?${no}.*?证明&内容${index}\\[U\\+0007\\]${range}第`),
      );
      expect(editable).toContain(`&lt;b&gt;证明&amp;内容${index}`);
      expect(textOf(entries['4-declaration-unsigned.pdf'])).toContain(proof.manifestSha256);
      expect((await verify(entries[`packages/${no}.zip`], await trustOf(platform))).verdict).toBe('verified');
    }
    expect(editable).not.toContain('\u0007');
    expect(textOf(entries['4-declaration-unsigned.pdf'])).toMatch(
      /902\(13\).*Unsigneddraft.*noindependentparty/,
    );
    expect(textOf(entries['3-核验说明.pdf'])).toContain(
      (await holder.call('getCourtFacts', { id: evidence[0].id })).trustFingerprint,
    );
  },
);

test("it takes only the caller's originals, once each, and says which one has gone since", async () => {
  const own = await holder.attest('own', '后来删除.txt');
  const [theirs, digest] = [
    await (await platform.addAccount()).attest('theirs'),
    await holder.settled((await spend(holder)).body.data.id),
  ];
  const create = (...evidence) => holder.send('createBundle', bundleOf(evidence));
  expect([await codeOf(create(own, theirs)), await codeOf(create(digest))]).toEqual([
    '404 404301',
    '409 409310',
  ]);
  expect(await faultyFields(create(own, own))).toEqual(['exhibits']);

  const { id } = (await create(own)).body.data;
  await holder.call('updateBundle', { id, ...bundleOf([own], { name: '改名', court: ' ' }) });
  expect((await holder.call('listBundles', { q: '改名' })).list).toMatchObject([{ id, itemCount: 1 }]);
  await holder.call('deleteAttestation', { id: own.id });
  const { status, body } = await holder.send('downloadBundle', { id });
  expect([status, body.errorMessage]).toEqual([409, expect.stringContaining('后来删除')]);
  await holder.call('deleteBundle', { id });
  expect((await holder.send('getBundle', { id })).status).toBe(404);
});

test.skipIf(lacks('pdfsig'))(
  'a certificate prints any name, and one that could not is issued again',
  async () => {
    const name = '𠮷田 ئەلى བཀྲ་ཤིས 김민준 Łukasz';
    const [rare, common] = [
      await holder.attest('rare', `${name}.txt`),
      await holder.attest('common', '张三.txt'),
    ];
    const pdf = await holder.call('downloadCertificate', { id: rare.id });
    expect(readingOf(pdf)).toContain(name.replaceAll(' ', ''));
    expect(signaturesOf(pdf)).toMatchObject([{ isValid: true, isWhole: true }]);

    const editionOf = async ({ id }) => (await holder.call('getCertificate', { id })).edition;
    const editions = async () => [await editionOf(rare), await editionOf(common)];
    expect(await editions()).toEqual([1, 1]);
    for (const { id } of [rare, common])
      await platform.db
        .update(certificates)
        .set({ pdf: Buffer.from('%PDF of an earlier release') })
        .where(eq(certificates.attestationId, id));
    expect([await editions(), await editions()]).toEqual([
      [2, 1],
      [2, 1],
    ]);
  },
);
