import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { hasWholeFile, type Exchange } from './exchange';

/** The SHA-256 of each body that is a whole file. */
export async function digestsOf(exchanges: Exchange[]): Promise<string[]> {
  const digests: string[] = [];
  for (const { body } of exchanges.filter(hasWholeFile))
    if (body)
      digests.push(
        createHash('sha256')
          .update(await readFile(body.path))
          .digest('hex'),
      );
  return digests;
}
