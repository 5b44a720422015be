import { decodePDFRawStream, PDFDocument, PDFName, PDFRawStream } from '@cantoo/pdf-lib';
import sharp from 'sharp';
import { expect, vi } from 'vitest';
import { attempt } from '../../src/rules/attempt';

/** `exhibits` are records, or pairs of a record and more of the exhibit's fields. */
export const bundleOf = (exhibits, more = {}) => ({
  ...{ name: '示例案件', party: '原告', court: '示例人民法院', partMegabytes: 3 },
  exhibits: exhibits.map((one, index) => {
    const [{ id }, fields] = [one].flat();
    return { attestationId: id, name: `证据名称${index + 1}号`, proves: `证明第${index + 1}项`, ...fields };
  }),
  ...more,
});

const PATIENCE = { timeout: 200_000, interval: 200 };

export const ended = (user, { id }) =>
  vi.waitFor(async () => {
    const edition = await user.call('getBundleEdition', { id });
    expect(edition.status).not.toBe('building');
    return edition;
  }, PATIENCE);

export const build = async (user, { id }, options = {}) =>
  ended(user, await user.call('buildBundleEdition', { id, ...options }));

/** It waits for the reading copy. */
export async function pageKeysOf(user, { id }) {
  await vi.waitFor(async () => {
    expect((await user.call('checkExhibits', { ids: [id] })).list[0].state).not.toBe('waiting');
  }, PATIENCE);
  return (await user.call('listExhibitPages', { id })).list.map(({ key }) => key);
}

export const volumesIn = (entries) =>
  Object.keys(entries)
    .filter((name) => name.startsWith('2-证据册'))
    .map((name) => entries[name]);

/** The share of a picture's pixels that are about this colour. */
export async function shareOf([red, green, blue], picture) {
  const data = await sharp(picture).removeAlpha().toColourspace('srgb').raw().toBuffer();
  let count = 0;
  for (let at = 0; at < data.length; at += 3)
    if (Math.hypot(data[at] - red, data[at + 1] - green, data[at + 2] - blue) < 60) count++;
  return count / (data.length / 3);
}

/** Every JPEG that the file holds, whether or not a page shows it. */
export async function jpegsIn(pdf) {
  const { context } = await PDFDocument.load(pdf);
  return context
    .enumerateIndirectObjects()
    .filter(
      ([, one]) => one instanceof PDFRawStream && String(one.dict.get(PDFName.of('Filter'))).includes('DCT'),
    )
    .map(([, { contents }]) => Buffer.from(contents));
}

/** All of a file's objects as text, with their streams unpacked. */
export async function streamsOf(pdf) {
  const { context } = await PDFDocument.load(pdf);
  const unpacked = (one) => attempt(() => Buffer.from(decodePDFRawStream(one).decode()).toString('latin1'));
  return context
    .enumerateIndirectObjects()
    .map(([, one]) => (one instanceof PDFRawStream ? unpacked(one) : String(one)))
    .join();
}
