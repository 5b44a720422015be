import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// The source and the build lie at different depths under the package.
function findRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : findRoot(dirname(folder));
}

const ROOT = findRoot(dirname(fileURLToPath(import.meta.url)));

/** Files that ship with the product. */
export const PATHS = {
  migrations: join(ROOT, 'migrations'),
  agreements: join(ROOT, 'assets/agreements'),
  contract: join(ROOT, 'generated/openapi.json'),
  starters: join(ROOT, 'assets/website'),
  sample: join(ROOT, 'assets/sample'),
  packageReadme: join(ROOT, 'assets/package-readme.txt'),
  verifier: join(ROOT, 'dist/verifier/index.html'),
  extension: join(ROOT, 'dist/extension'),
  web: join(ROOT, 'dist/web'),
};

export const VERSION = (JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as { version: string })
  .version;
