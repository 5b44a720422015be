// Sets up whatever is missing, then runs every check. Arguments go to Vitest, and skip the other checks.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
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

/** ESLint and each tsc take a gigabyte or more. */
const MAX_LANES = 3;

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

/** @type {(project: string, name: string) => string[]} */
const typesOf = (project, name) => [
  ...['-p', project, '--incremental'],
  ...['--tsBuildInfoFile', `node_modules/.cache/tsc/${name}.tsbuildinfo`],
];

/** Runs as many at once as there are cores, and reports every one that fails. */
async function checkSources() {
  const tsc = binOf('typescript', 'tsc');
  /**
   * Longest first. The caches go by content. ESLint has none, as its own misses a change in an imported type.
   * @type {Parameters<typeof check>[]}
   */
  const waiting = [
    ['ESLint', binOf('eslint'), '--max-warnings', '0', '.'],
    ['Types', tsc, ...typesOf('.', 'node')],
    ['Types of the web app', tsc, ...typesOf('src/web', 'web')],
    ['Format', binOf('prettier'), '--check', '--cache', '--cache-strategy=content', '--log-level=warn', '.'],
    ['Dead code', binOf('knip'), '--no-progress'],
    ['Generated code', binOf('tsx'), 'scripts/generate/main.ts', '--check'],
    ['Contract lint', binOf('@redocly/cli', 'redocly'), 'lint', '--format', 'stylish'],
  ];
  /** @type {string[]} */
  const failed = [];
  async function lane() {
    for (let next; (next = waiting.shift());) if ((await check(...next)) !== 0) failed.push(next[0]);
  }
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), MAX_LANES) }, lane));
  for (const step of failed) tell(`${step} failed.`);
  if (failed.length > 0) process.exit(1);
}

await ensurePackages();
await ensureBuild();
await must(
  'Finding a browser',
  ensureChromium({ retry: true }).then((found) => (found ? 0 : 1)),
);
await ensureOutsideTools();

const vitestArguments = process.argv.slice(2);
if (vitestArguments.length === 0) await checkSources();
await must('Tests', check('Tests', binOf('vitest'), 'run', ...vitestArguments));
