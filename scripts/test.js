// Sets up whatever is missing, then runs every check. Arguments go to Vitest, and skip the other checks.
import { spawnSync } from 'node:child_process';
import { binOf, must, REDOCLY_ENV, run, tell } from './lib/project.js';
import { aptInstall, canUseApt, ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';

/** Outside programs that the tests check our output with, and their Debian packages. */
const OUTSIDE_TOOLS = {
  ffmpeg: 'ffmpeg',
  openssl: 'openssl',
  pdfsig: 'poppler-utils',
  sha256sum: 'coreutils',
  unzip: 'unzip',
};

async function ensureOutsideTools() {
  const missing = () =>
    Object.entries(OUTSIDE_TOOLS).filter(([tool]) => spawnSync(tool, ['-v'], { input: '' }).error);
  if (missing().length > 0 && canUseApt())
    await aptInstall(missing().map(([, debianPackage]) => debianPackage));
  if (missing().length === 0) return;
  tell(
    `Tests that need these programs will be skipped: ${missing()
      .map(([tool]) => tool)
      .join(', ')}.`,
  );
  if (process.env.CI) process.exit(1);
}

/** @type {(step: string, script: string, ...args: string[]) => Promise<void>} */
function check(step, script, ...args) {
  tell(`${step}…`);
  return must(step, run(process.execPath, [script, ...args], { env: REDOCLY_ENV }));
}

await ensurePackages();
await ensureBuild();
await must(
  'Finding a browser',
  ensureChromium({ retry: true }).then((found) => (found ? 0 : 1)),
);
await ensureOutsideTools();

const vitestArguments = process.argv.slice(2);
if (vitestArguments.length === 0) {
  await check('Format', binOf('prettier'), '--check', '--log-level', 'warn', '.');
  await check('Contract lint', binOf('@redocly/cli', 'redocly'), 'lint', '--format', 'stylish');
  await check('Generated code', binOf('tsx'), 'scripts/generate/main.ts', '--check');
  await check('Types', binOf('typescript', 'tsc'), '-p', '.');
  await check('Types of the web app', binOf('typescript', 'tsc'), '-p', 'src/web');
  await check('ESLint', binOf('eslint'), '--max-warnings', '0', '.');
}
await check('Tests', binOf('vitest'), 'run', ...vitestArguments);
