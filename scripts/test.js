// Sets up whatever is missing, then runs the static checks and the quick tests.
// With arguments it runs only Vitest, and passes them on.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { HEADLESS_SHELL } from './lib/headless-shell.js';
import { binOf, must, REDOCLY_ENV, run, tell } from './lib/project.js';
import { aptInstall, canUseApt, ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';
import { JOURNEY, LONG_API_TESTS } from './lib/test-tiers.js';

const QUICK_TESTS = [
  'tests/unit/',
  'tests/api/',
  JOURNEY,
  ...LONG_API_TESTS.map((file) => `--exclude=${file}`),
];

/** Outside programs that the tests check our output with, and their Debian packages. */
const OUTSIDE_TOOLS = {
  ffmpeg: 'ffmpeg',
  openssl: 'openssl',
  pdfsig: 'poppler-utils',
  python3: 'python3',
  sha256sum: 'coreutils',
  unzip: 'unzip',
  zip: 'zip',
  // A Java kit is a large download for one test.
  ...(process.env.CI && { jar: 'default-jdk-headless' }),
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

/** @type {(step: string, script: string, ...args: string[]) => Promise<number>} */
function check(step, script, ...args) {
  tell(`${step}…`);
  return run(process.execPath, [script, ...args], { env: REDOCLY_ENV });
}

/** One after another, beside the tests. Resolves to the names of those that failed. */
async function checkSources() {
  // TypeScript 7 is ten times as fast. The linter and the generators need the API of version 5.
  const tsc = binOf('typescript-native', 'tsc');
  /**
   * Quickest first. ESLint has no cache, as its own misses a change in an imported type.
   * @type {Parameters<typeof check>[]}
   */
  const checks = [
    ['Types', tsc, '-p', '.'],
    ['Types of the web app', tsc, '-p', 'src/web'],
    ['Types of the extension', tsc, '-p', 'src/extension'],
    ['Contract lint', binOf('@redocly/cli', 'redocly'), 'lint', '--format', 'stylish'],
    ['Generated code', binOf('tsx'), 'scripts/generate/main.ts', '--check'],
    ['Dead code', binOf('knip'), '--no-progress'],
    ['Format', binOf('prettier'), '--check', '--cache', '--cache-strategy=content', '--log-level=warn', '.'],
    ['ESLint', binOf('eslint'), '--max-warnings', '0', '.'],
  ];
  const failed = [];
  for (const next of checks) if ((await check(...next)) !== 0) failed.push(next[0]);
  return failed;
}

await ensurePackages();
await ensureBuild();
await must(
  'Finding a browser',
  ensureChromium({ retry: true }).then((found) => (found ? 0 : 1)),
);
await ensureOutsideTools();
if (canUseApt() && !existsSync(HEADLESS_SHELL)) await aptInstall(['chromium-headless-shell']);

const vitestArguments = process.argv.slice(2);
const isPlain = vitestArguments.length === 0;
const [failed, code] = await Promise.all([
  isPlain ? checkSources() : /** @type {string[]} */ ([]),
  check('Tests', binOf('vitest'), 'run', ...(isPlain ? QUICK_TESTS : vitestArguments)),
]);
if (code !== 0) failed.push('Tests');
for (const step of failed) tell(`${step} failed.`);
if (failed.length > 0) process.exit(1);
