// `npm run contract:diff -- [revision]`. It exits with 1 if something breaks, and with 2 if it cannot tell.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../lib/project.js';
import { breakingChanges } from './breaking';
import type { Contract } from './contract';

const BUNDLE = 'generated/openapi.json';
const [revision = 'HEAD'] = process.argv.slice(2);

const shown = spawnSync('git', ['show', '--end-of-options', `${revision}:./${BUNDLE}`], {
  cwd: ROOT,
  encoding: 'utf8',
  maxBuffer: 2 ** 28,
});
if (shown.status !== 0) {
  console.error(`Cannot read the contract at ${revision}: ${shown.error?.message ?? shown.stderr.trim()}`);
  process.exit(2);
}

const changes = breakingChanges(
  JSON.parse(shown.stdout) as Contract,
  JSON.parse(readFileSync(join(ROOT, BUNDLE), 'utf8')) as Contract,
);
console.log([...changes, `Breaking changes since ${revision}: ${changes.length}`].join('\n'));
process.exitCode = changes.length > 0 ? 1 : 0;
