import { Draft } from './draft';
import { problemOf } from './problems';
import { readFile } from './read-file';
import type { Reading, SourceFile } from './types';

/** A problem is returned, because an error loses its fields between threads. */
export async function read(file: SourceFile): Promise<Reading> {
  const draft = new Draft();
  try {
    return { copy: draft.finish(await readFile(file, draft)) };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
