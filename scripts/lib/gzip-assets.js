import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * Writes a gzipped copy beside each script and style sheet, which the server sends in its place.
 * @returns {import('vite').Plugin}
 */
export const gzipAssets = () => ({
  name: 'gzip-assets',
  async writeBundle({ dir = '' }) {
    const folder = join(dir, 'assets');
    for (const name of await readdir(folder))
      if (/\.(m?js|css)$/.test(name))
        await writeFile(join(folder, `${name}.gz`), gzipSync(await readFile(join(folder, name))));
  },
});
