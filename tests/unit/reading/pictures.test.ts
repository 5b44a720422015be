import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { photoClaims } from '#reading';
import { bmp, framesWith, photo, plainPicture, tiffWith } from '../../support/documents';
import { colourAt, copyOf, problemOf } from './read';

const CLAIMS = {
  time: '2024-03-05 10:20:30 +08:00',
  device: 'Example X1',
  position: '30.250000, 120.150000',
  author: 'A. Author',
};

/** `photo()`, converted by libheif's heif-enc, with its turn in an `irot` box, as a phone writes it. */
const heic = () => readFileSync(new URL('photo.heic', import.meta.url));

test.each(['jpeg', 'png', 'webp', 'avif', 'heic'])(
  'a %s photo is upright, with its claims',
  async (format) => {
    const { pictures, claims, notes } = await copyOf(format === 'heic' ? heic() : photo(format));
    expect(pictures).toMatchObject([{ width: 80, height: 120 }]);
    expect([await colourAt(pictures[0], 40, 10), await colourAt(pictures[0], 40, 110)]).toEqual([
      'blue',
      'red',
    ]);
    const { format: written, exif } = await sharp(pictures[0].content).metadata();
    expect({ written, exif, claims, notes }).toEqual({ written: 'webp', claims: CLAIMS, notes: [] });
  },
);

test("a photo's claims are read from its first bytes", async () => {
  expect(await photoClaims(await photo())).toEqual(CLAIMS);
  expect(await photoClaims(Buffer.from('no picture'))).toBeUndefined();
});

test('a BMP is read', async () => {
  const { pictures } = await copyOf(bmp());
  expect(pictures).toMatchObject([{ width: 4, height: 2 }]);
  expect(await colourAt(pictures[0], 1, 1)).toBe('red');
});

test('a TIFF gives every page, and an animation its first frame', async () => {
  const { blocks, pictures } = await copyOf(tiffWith('red', 'green', 'blue'));
  expect(blocks).toEqual([0, 1, 2].map((at) => ({ kind: 'page', number: at + 1, picture: at })));
  expect(await Promise.all(pictures.map((one) => colourAt(one, 5, 5)))).toEqual(['red', 'green', 'blue']);
  expect((await copyOf(framesWith('gif', 'red', 'blue'))).noted).toMatch(/shows only one/);
});

test('pages past the limit are noted', async () => {
  const { pictures, noted } = await copyOf(tiffWith(...Array(101).fill('red')));
  expect(pictures).toHaveLength(100);
  expect(noted).toContain('ends at page 100 of 101');
});

test('a long screenshot keeps its width in parts, and a large photo is reduced', async () => {
  const long = await copyOf(plainPicture(300, 18_000).png().toBuffer());
  expect(long.pictures).toMatchObject(Array(5).fill({ width: 300, height: 3600 }));
  const large = await copyOf(plainPicture(2400, 1800).jpeg().toBuffer());
  expect(large.pictures).toMatchObject([{ width: 2133, height: 1600 }]);
  expect(large.noted).toMatch(/reduced/);
});

test('a picture that ends early or has too many pixels says so', async () => {
  for (const whole of [await photo(), heic(), bmp()])
    expect(await problemOf(whole.subarray(0, -20))).toMatch(/damaged/);
  const huge = bmp();
  huge.writeInt32LE(100_000_000, 18);
  expect(await problemOf(huge)).toMatch(/pixels/);
});
