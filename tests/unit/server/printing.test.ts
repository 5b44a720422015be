// Cutting tall pictures, and lifting pages out of users' PDFs.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { degrees, PDFDocument, PDFName, rgb } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { bind } from '../../../src/server/modules/bundles/print/bind';
import { placeSlots } from '../../../src/server/modules/bundles/print/geometry';
import { layOut } from '../../../src/server/modules/bundles/print/lay-out';
import { makeReady } from '../../../src/server/modules/bundles/print/make-ready';
import { drawLeaf } from '../../../src/server/modules/bundles/print/pictures';
import { cutOf, slicesOf } from '../../../src/server/modules/bundles/print/slices';
import { jpegsIn, shareOf } from '../../support/bundles';
import { plainPicture } from '../../support/documents';
import { layoutOf, pictureOfPage, textOf } from '../../support/pdf';
import { forAll } from '../../support/property';
import { scratchFolder } from '../../support/scratch';
import { lacks } from '../../support/tools';

const WIDTH = 600;

/** Lines of striped "letters" beside a dark sidebar. Each letter has an empty row inside, as 二 has. */
function textRows(height, { letter, gap, offset }) {
  const isInLine = (row) => (row + offset) % (letter + gap) < letter;
  const data = Buffer.alloc(WIDTH * height * 3, 240);
  for (let row = 0; row < height; row++) {
    data.fill(30, row * WIDTH * 3, (row * WIDTH + 80) * 3);
    if (!isInLine(row) || (row + offset) % (letter + gap) === letter >> 1) continue;
    for (let x = 100; x < 500; x += 7) data.fill(0, (row * WIDTH + x) * 3, (row * WIDTH + x + 2) * 3);
  }
  return { rows: { data, width: WIDTH }, isInLine };
}

test('a cut falls between lines of text, in the last quarter of the page', () => {
  const lines = fc.record({
    letter: fc.integer({ min: 10, max: 60 }),
    gap: fc.integer({ min: 3, max: 40 }),
    offset: fc.nat(99),
  });
  forAll(lines, (shape) => {
    const { rows, isInLine } = textRows(900, shape);
    const cut = cutOf(rows, 800);
    expect([isInLine(cut), cut >= 600 && cut <= 800]).toEqual([false, true]);
  });
});

test('the slices of several strips hold every row once', async () => {
  const { rows } = textRows(3000, { letter: 20, gap: 9, offset: 0 });
  const folder = scratchFolder();
  const files = [];
  for (const [top, height] of [
    [0, 1700],
    [1700, 50],
    [1750, 1250],
  ]) {
    files.push(join(folder, `${top}.png`));
    await sharp(rows.data, { raw: { width: WIDTH, height: 3000, channels: 3 } })
      .extract({ left: 0, top, width: WIDTH, height })
      .toFile(files.at(-1));
  }
  const slices = [];
  for await (const { data } of slicesOf(files, 800)) slices.push(data);
  expect([slices.length, Buffer.concat(slices).equals(rows.data)]).toEqual([4, true]);
});

test.each([
  [1170, 2532, ['phone']],
  [1280, 2800, ['phone']],
  [1440, 3200, ['phone']],
  [750, 4000, ['phone', 'phone', 'phone']],
  [1280, 3400, ['whole', 'whole']],
  [1920, 1080, ['half']],
])('a picture of %d by %d pixels is printed as %j', async (width, height, sizes) => {
  const folder = scratchFolder();
  const file = join(folder, 'picture.png');
  await plainPicture(width, height).toFile(file);
  const parts = [{ kind: 'picture', id: 'a', files: [file], look: 'unknown', label: { zh: '', en: '' } }];
  expect((await layOut({ folder, parts })).leaves.map(({ size }) => size)).toEqual(sizes);
});

describe.skipIf(lacks('pdftoppm'))("a PDF's page in a volume", () => {
  /** Prints the first page alone. */
  async function printed(source, { isPrivate, isTurned } = {}) {
    const folder = scratchFolder();
    const [file, bound] = ['source.pdf', 'bound.pdf'].map((name) => join(folder, name));
    writeFileSync(file, await source.save({ updateFieldAppearances: false }));
    const { leaves } = await layOut({
      folder,
      parts: [{ kind: 'pdf', id: 'a', file, label: { zh: '', en: '' } }],
    });
    const [leaf] = await makeReady({ leaves: [{ ...leaves[0], marks: [], isPrivate }], maxBytes: 2e6 });
    const page = {
      title: '',
      facts: '',
      grid: [1, 1],
      isTurned,
      slots: [{ leaf, caption: '' }],
      bookmarks: [],
    };
    await bind({ file: bound, title: '', pages: [page], stamp: '' });
    const pdf = readFileSync(bound);
    const { x, y, width, height } = placeSlots(page)[0].picture;
    const region = {
      left: Math.round(x),
      top: Math.round(y),
      width: Math.round(width),
      height: Math.round(height),
    };
    const part = await sharp(pictureOfPage(pdf, 1, 72))
      .extract(region)
      .toBuffer();
    const shown = await sharp(part)
      .rotate(isTurned ? 90 : 0)
      .toBuffer();
    return { pdf, shown, inEditor: await drawLeaf({ leaf: leaves[0] }), isLifted: leaf.index === 0 };
  }

  async function differenceOf(...pictures) {
    const [a, b] = await Promise.all(
      pictures.map((one) => sharp(one).resize(24, 24, { fit: 'fill' }).removeAlpha().raw().toBuffer()),
    );
    return Math.max(...a.map((value, at) => Math.abs(value - b[at])));
  }

  const square = (context, colour) =>
    context.register(
      context.stream(`${colour} rg 0 0 10 20 re f`, {
        Subtype: 'Form',
        BBox: [0, 0, 10, 20],
        Matrix: [0, 1, -1, 0, 0, 0],
      }),
    );

  test.each([0, 90, 180, 270, -90])(
    'looks as in the editor, cropped, stamped and turned by %d°',
    async (angle) => {
      const source = await PDFDocument.create();
      const { context } = source;
      const page = source.addPage([500, 700]);
      page.setCropBox(60, 100, 380, 520);
      page.setRotation(degrees(angle));
      page.drawRectangle({ x: 0, y: 480, width: 200, height: 220, color: rgb(0, 0, 1) });
      page.drawText('Selectable', { x: 250, y: 400, size: 8 });
      const stamp = (Rect, colour, F) =>
        context.register(context.obj({ Subtype: 'Stamp', Rect, F, AP: { N: square(context, colour) } }));
      page.node.set(
        PDFName.of('Annots'),
        context.obj([stamp([300, 120, 420, 200], '1 0 0', 4), stamp([80, 120, 200, 200], '0 1 0', 2)]),
      );
      const { pdf, shown, inEditor, isLifted } = await printed(source);
      expect([isLifted, textOf(pdf).includes('Selectable')]).toEqual([true, true]);
      expect([await shareOf([255, 0, 0], shown), await shareOf([0, 255, 0], shown)].map(Boolean)).toEqual([
        true,
        false,
      ]);
      expect(await differenceOf(shown, inEditor)).toBeLessThan(70);
    },
  );

  test.each([false, true])(
    'can lie on its side. If it is private (%s), it brings nothing that was cropped away',
    async (isPrivate) => {
      const source = await PDFDocument.create();
      const page = source.addPage([900, 700]);
      page.setCropBox(0, 100, 900, 600);
      page.drawRectangle({ x: 0, y: 480, width: 200, height: 220, color: rgb(0, 0, 1) });
      page.drawText('Selectable', { x: 600, y: 200, size: 12 });
      page.drawText('Cropped', { x: 250, y: 20, size: 12 });
      const { pdf, shown, inEditor, isLifted } = await printed(source, { isPrivate, isTurned: true });
      expect(await differenceOf(shown, inEditor)).toBeLessThan(70);
      // On its side, the page's lower right is the sheet's upper right.
      const { left, top } = layoutOf(pdf)[0].words.find(({ text }) => text === 'Selectable');
      expect([isLifted, left > 400 && left < 480, top > 260 && top < 340]).toEqual([!isPrivate, true, true]);
      if (isPrivate) expect(textOf(pdf)).not.toContain('Cropped');
    },
  );

  test('brings no picture of another page, though they share one list of resources', async () => {
    const source = await PDFDocument.create();
    const { context } = source;
    const [Own, Secret] = await Promise.all(
      ['lime', 'blue'].map(
        async (colour) =>
          (await source.embedJpg(new Uint8Array(await plainPicture(20, 20, colour).jpeg().toBuffer()))).ref,
      ),
    );
    const Resources = context.nextRef();
    const Wrapper = context.register(
      context.stream('/Ow#6e Do', { Subtype: 'Form', BBox: [0, 0, 1, 1], Resources }),
    );
    context.assign(Resources, context.obj({ XObject: { Own, Secret, Wrapper } }));
    for (const name of ['Wrapper', 'Secret']) {
      const { node } = source.addPage();
      node.set(PDFName.of('Resources'), Resources);
      node.set(
        PDFName.of('Contents'),
        context.register(context.flateStream(`400 0 0 400 0 0 cm/${name} Do`)),
      );
    }
    const { pdf, isLifted } = await printed(source);
    expect([
      isLifted,
      await Promise.all((await jpegsIn(pdf)).map((jpeg) => shareOf([0, 255, 0], jpeg))),
    ]).toEqual([true, [1]]);
  });

  test.each([
    [
      'a layer that is turned off',
      (source, page) => {
        const layer = source.context.register(source.context.obj({ Type: 'OCG', Name: 'L' }));
        source.catalog.set(
          PDFName.of('OCProperties'),
          source.context.obj({ OCGs: [layer], D: { OFF: [layer] } }),
        );
        page.node.set(PDFName.of('Resources'), source.context.obj({ Properties: { L: layer } }));
        page.node.set(
          PDFName.of('Contents'),
          source.context.register(source.context.stream('/OC /L BDC 0 0 400 400 re f EMC')),
        );
      },
    ],
    [
      'a comment that a viewer must draw',
      ({ context }, page) => {
        const mark = context.obj({
          Subtype: 'Square',
          Rect: [50, 50, 300, 300],
          IC: [1, 0, 0],
          C: [1, 0, 0],
          F: 4,
          Border: [0, 0, 1],
        });
        page.node.set(PDFName.of('Annots'), context.obj([context.register(mark)]));
      },
    ],
  ])('is a picture of what the editor showed, if it has %s', async (_name, change) => {
    const source = await PDFDocument.create();
    change(source, source.addPage());
    const { shown, inEditor, isLifted } = await printed(source);
    expect(isLifted).toBe(false);
    expect(await differenceOf(shown, inEditor)).toBeLessThan(70);
  });
});
