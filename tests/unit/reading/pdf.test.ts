import sharp from 'sharp';
import { expect, test } from 'vitest';
import { pdfOf, pdfWith } from '../../support/documents';
import { copyOf, problemOf } from './read';

async function inkOf({ content }) {
  const pixels = await sharp(content).greyscale().raw().toBuffer();
  return pixels.filter((value) => value < 128).length;
}

test('each page has a picture and its text, with a word that a line end broke', async () => {
  const copy = await copyOf(pdfWith('双方签订买卖合\n同一份。\n第二条 Price 100', ''));
  expect(copy.blocks).toEqual([
    { kind: 'page', number: 1, picture: 0, text: '双方签订买卖合同一份。\n第二条 Price 100' },
    { kind: 'page', number: 2, picture: 1 },
  ]);
  expect(copy.pictures[0]).toMatchObject({ width: 1240, height: 1755 });
  expect(copy.claims).toEqual({ author: '示例作者', time: '2024-03-05 02:20:30 +00:00' });
  expect(copy.noted).toMatch(/some of its fonts[^]*hold no text/);
});

test('Chinese in a font that is not embedded is drawn as characters, not as blanks or boxes', async () => {
  const { pictures } = await copyOf(pdfWith('一一一', '赢赢赢'));
  const [simple, dense] = await Promise.all(pictures.map(inkOf));
  expect(simple).toBeGreaterThan(50);
  expect(dense).toBeGreaterThan(3 * simple);
});

test('a rotated page is turned, and bytes before the header do no harm', async () => {
  const pdf = await pdfOf(['横向'], { rotation: 90 });
  const copy = await copyOf(Buffer.concat([Buffer.from('\r\n\r\n'), pdf]));
  expect(copy.pictures[0]).toMatchObject({ width: 1755, height: 1240 });
  expect(copy.text).toBe('横向');
});

test("an owner's password is no obstacle, and a user's is named", async () => {
  const restricted = pdfOf(['受限'], {
    passwords: { ownerPassword: 'owner', permissions: { copying: false } },
  });
  expect((await copyOf(restricted)).text).toBe('受限');
  const locked = pdfOf(['保密'], { passwords: { ownerPassword: 'owner', userPassword: 'user' } });
  expect(await problemOf(locked)).toMatch(/password/);
});

test('a file that ends early is damaged', async () => {
  expect(await problemOf((await pdfWith('合同')).subarray(0, 200))).toMatch(/damaged/);
});
