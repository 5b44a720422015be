// Lifts a page out of a PDF as a form, which a volume draws within its own page. Its text stays text.
import { readFile } from 'node:fs/promises';
import { deflateSync } from 'node:zlib';
import { PDFBool, PDFDocument, PDFName, type PDFObject, type PDFRef } from '@cantoo/pdf-lib';
import { boundsOf, looksOn, numbersOf } from './annotations';
import { contentOf, dictOf, entryOf, itemsOf, trimAndWeigh, usedResources } from './resources';
import type { Leaf } from './types';

export const openForLifting = async (file: string) =>
  PDFDocument.load(await readFile(file), { password: '', updateMetadata: false, parseSpeed: Infinity });

export const operands = (numbers: number[]) => numbers.map((number) => number.toFixed(9)).join(' ');

/** Outside its own file, a layer that is turned off would show. */
function hasHiddenLayers({ catalog }: PDFDocument) {
  const layers = dictOf(entryOf(dictOf(entryOf(catalog, 'OCProperties')), 'D'));
  const isOff = entryOf(layers, 'BaseState') === PDFName.of('OFF');
  return isOff || ['OFF', 'AS'].some((key) => itemsOf(entryOf(layers, key)).length > 0);
}

/** Turns the visible part of a page upright, and into the unit square. */
function uprightMatrix([left, bottom, right, top]: [number, number, number, number], angle: number) {
  const [width, height] = [right - left, top - bottom];
  const byAngle = [
    [1 / width, 0, 0, 1 / height, -left / width, -bottom / height],
    [0, -1 / width, 1 / height, 0, -bottom / height, right / width],
    [-1 / width, 0, 0, -1 / height, right / width, top / height],
    [0, 1 / width, -1 / height, 0, top / height, -left / width],
  ];
  return { matrix: byAngle[angle / 90] ?? [], shape: angle % 180 ? width / height : height / width };
}

/** It throws unless the form will look as the page did in the editor. The page is then printed as a picture. */
export function liftPage(pdf: PDFDocument, { file, index = 0, width, height, withoutJpeg }: Leaf) {
  const { context, catalog } = pdf;
  const page = pdf.getPage(index);
  const { node } = page;
  const media = boundsOf(numbersOf(node.MediaBox()));
  const crop = node.CropBox() ? boundsOf(numbersOf(node.CropBox())) : media;
  const box = media.map((edge, side) =>
    (side < 2 ? Math.max : Math.min)(edge, crop[side] ?? edge),
  ) as typeof media;
  const { matrix, shape } = uprightMatrix(box, ((page.getRotation().angle % 360) + 360) % 360);
  if (hasHiddenLayers(pdf) || matrix.length === 0 || !(Math.abs(shape / (height / width) - 1) < 0.01))
    throw new Error('The page cannot be lifted as it is shown');

  const formOf = (content: Buffer, entries: Record<string, PDFObject | undefined>) =>
    context.register(
      context.stream(deflateSync(content), { Subtype: 'Form', Filter: 'FlateDecode', ...entries }),
    );
  const content = contentOf(node.Contents());
  const BBox = context.obj(box);
  const body = formOf(content, {
    BBox,
    Resources: usedResources(context, node.Resources(), content),
    Group: entryOf(node, 'Group'),
  });
  const areFieldsStale = entryOf(dictOf(entryOf(catalog, 'AcroForm')), 'NeedAppearances') === PDFBool.True;
  const looks = looksOn(node, areFieldsStale);
  const drawing = ['/Page Do', ...looks.map((one, at) => `q ${operands(one.matrix)} cm /Look${at} Do Q`)];
  const named = Object.fromEntries(looks.map(({ look }, at) => [`Look${at}`, context.register(look)]));
  const form = formOf(Buffer.from(drawing.join('\n')), {
    BBox,
    Resources: context.obj({ XObject: { Page: body, ...named } }),
  });

  function blankIfJpeg(ref: PDFRef) {
    if (!String(entryOf(dictOf(context.lookup(ref)), 'Filter')).includes('DCTDecode')) return;
    const grey = { Subtype: 'Image', Width: 1, Height: 1, ColorSpace: 'DeviceGray', BitsPerComponent: 8 };
    context.assign(ref, context.stream(Uint8Array.of(0xcc), grey));
  }
  return { form, matrix, weight: trimAndWeigh(context, form, file, withoutJpeg ? blankIfJpeg : undefined) };
}
