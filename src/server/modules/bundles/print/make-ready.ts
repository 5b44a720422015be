import { randomUUID } from 'node:crypto';
import { stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { attempt } from '#rules/attempt';
import { hasMask } from '#rules/exhibits';
import { liftPage, openForLifting } from './lift';
import { drawLeaf, openForDrawing } from './pictures';
import { totalOf } from './split';
import type { MarkedLeaf, ReadyLeaf } from './types';
import { wordsOn } from './words';

const asPicture = async (leaf: MarkedLeaf, file: string): Promise<ReadyLeaf> => ({
  ...leaf,
  file,
  index: undefined,
  weight: new Map([[file, (await stat(file)).size]]),
});

/** A masked page keeps no text at all, since text can lie far from where it seems to be. */
async function redrawn(leaf: MarkedLeaf): Promise<ReadyLeaf> {
  if (leaf.withoutJpeg) throw new Error("A certificate's picture could not be left out");
  const file = join(dirname(leaf.file), `${randomUUID()}.jpg`);
  await writeFile(file, await drawLeaf({ leaf, marks: leaf.marks, size: leaf.size }));
  return { ...(await asPicture(leaf, file)), words: hasMask(leaf) ? undefined : await wordsOn(leaf) };
}

/** Two libraries read a damaged file in different ways. Only if they find the same pages is one of them lifted. */
async function openIfSound(file: string) {
  const pdf = await openForLifting(file).catch(() => undefined);
  return attempt(() => pdf?.getPageCount()) === (await openForDrawing(file)).numPages ? pdf : undefined;
}

/**
 * A PDF's page stays what it is, unless it is too large for a volume, cannot be lifted, or is private. Any page of a
 * file brings its fonts, which hold the letters of the other pages, often in the order in which they were written.
 */
export async function makeReady({ leaves, maxBytes }: { leaves: MarkedLeaf[]; maxBytes: number }) {
  const ready: ReadyLeaf[] = [];
  let open: { file: string; pdf: Awaited<ReturnType<typeof openIfSound>> } | undefined;
  for (const leaf of leaves) {
    const { file, index, isPrivate } = leaf;
    if (hasMask(leaf) || (isPrivate && index !== undefined)) ready.push(await redrawn(leaf));
    else if (index === undefined) ready.push(await asPicture(leaf, file));
    else {
      if (open?.file !== file) open = { file, pdf: await openIfSound(file) };
      const { pdf } = open;
      const weight = pdf && attempt(() => liftPage(pdf, leaf).weight);
      ready.push(weight && totalOf(weight) <= maxBytes ? { ...leaf, weight } : await redrawn(leaf));
    }
  }
  return ready;
}
