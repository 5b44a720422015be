import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Uses } from './services';

export async function withScratchFolder<Result>(
  { scratchDir }: Uses<'scratchDir'>,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(scratchDir, 'work-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
