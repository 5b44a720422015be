import { appendFile, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';

const FILE_NAME = 'licenses.txt';

/** Vite's option that lists the licences of what it bundles. */
export const LICENCE_LIST = { fileName: FILE_NAME };

/**
 * Moves that list into a comment at the page's end, for a page that is handed on alone.
 * @returns {import('vite').Plugin}
 */
export const inlineLicences = () => ({
  name: 'inline-licences',
  async writeBundle({ dir = '' }) {
    const list = await readFile(join(dir, FILE_NAME), 'utf8');
    await appendFile(join(dir, 'index.html'), `<!--\n${list.replace(/--!?>/g, '')}\n-->\n`);
    await rm(join(dir, FILE_NAME));
  },
});
