import { randomUUID } from 'node:crypto';
import { stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { attempt } from '#rules/attempt';
import { liftPage, openForLifting } from './lift';
import { drawLeaf, openForDrawing } from './pictures';
import { totalOf } from './split';
import type { MarkedLeaf, ReadyLeaf } from './types';

const asPicture = async (leaf: MarkedLeaf, file: string): Promise<ReadyLeaf> => ({
  ...leaf,
  file,
  index: undefined,
  weight: new Map([[file, (await stat(file)).size]]),
});

async function redrawn(leaf: MarkedLeaf) {
  if (leaf.withoutJpeg) throw new Error("A certificate's picture could not be left out");
  const file = join(dirname(leaf.file), `${randomUUID()}.jpg`);
  await writeFile(file, await drawLeaf({ leaf, marks: leaf.marks, size: leaf.size }));
  return asPicture(leaf, file);
}

/** Two libraries read a damaged file in different ways. Only if they find the same pages is one of them lifted. */
async function openIfSound(file: string) {
  const pdf = await openForLifting(file).catch(() => undefined);
  return attempt(() => pdf?.getPageCount()) === (await openForDrawing(file)).numPages ? pdf : undefined;
}

/**
 * A PDF's page stays what it is, unless it has a mask, is too large for a volume, or cannot be lifted. A masked page
 * keeps no text at all, since text can lie far from where it seems to be.
 */
export async function makeReady({ leaves, maxBytes }: { leaves: MarkedLeaf[]; maxBytes: number }) {
  const ready: ReadyLeaf[] = [];
  let open: { file: string; pdf: Awaited<ReturnType<typeof openIfSound>> } | undefined;
  for (const leaf of leaves) {
    const { file, index, marks } = leaf;
    if (marks.some(({ kind }) => kind === 'mask')) ready.push(await redrawn(leaf));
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
