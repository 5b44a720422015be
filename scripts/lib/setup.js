import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, must, ROOT, run, tell } from './project.js';

const BUILD_INPUTS = [
  'src',
  'generated',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
  'tsconfig.sdk.json',
];
const PACKAGES_STAMP = join(ROOT, 'node_modules/.yinzheng-packages');
const BUILD_STAMP = join(ROOT, 'dist/.inputs');
const BROWSER_FAILURE_STAMP = join(ROOT, 'node_modules/.yinzheng-browser-failed');
const DAY_MS = 86_400_000;

/** Set-up talks on standard error, which leaves standard output to the product. */
const TO_STDERR = { stdio: /** @type {import('node:child_process').StdioOptions} */ (['ignore', 2, 2]) };

/**
 * Digests content, because a checkout or a copy changes every file's time.
 * @param {string[]} paths
 */
function digestOf(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const location = join(ROOT, path);
    if (!existsSync(location)) return;
    if (statSync(location).isFile()) hash.update(path).update(readFileSync(location));
    else for (const name of readdirSync(location).sort()) add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/** @type {(stamp: string, digest: string) => boolean} */
const isCurrent = (stamp, digest) => existsSync(stamp) && readFileSync(stamp, 'utf8') === digest;

/** Records that npm has installed what the lock file lists. */
export function markPackagesInstalled() {
  // `--omit=dev` and `--global` leave out the build tools.
  if (existsSync(join(ROOT, 'node_modules/vite')))
    writeFileSync(PACKAGES_STAMP, digestOf(['package-lock.json']));
}

export async function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    tell(`Yinzheng needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (isCurrent(PACKAGES_STAMP, digestOf(['package-lock.json']))) return;
  tell('Installing packages…');
  const args = ['ci', '--global=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  await must('Installing packages', run('npm', args, { ...TO_STDERR, shell: process.platform === 'win32' }));
  markPackagesInstalled();
}

export async function ensureBuild({ force = false } = {}) {
  const digest = digestOf(BUILD_INPUTS);
  if (!force && isCurrent(BUILD_STAMP, digest)) return;
  tell('Building…');
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  for (const mode of ['node', 'verifier', 'extension', 'web']) {
    const args = [binOf('vite'), 'build', '--mode', mode, '--logLevel', 'warn'];
    await must('The build', run(process.execPath, args, { ...TO_STDERR, env: { NODE_ENV: 'production' } }));
  }
  await must(
    'Building the SDK',
    run(process.execPath, [binOf('typescript', 'tsc'), '-p', 'tsconfig.sdk.json'], TO_STDERR),
  );
  writeFileSync(BUILD_STAMP, digest);
}

export const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** @param {string[]} packages */
export async function aptInstall(packages) {
  tell(`Installing with apt: ${packages.join(', ')}…`);
  const options = { ...TO_STDERR, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  await run('apt-get', ['update', '-qq'], options);
  return (
    (await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options)) === 0
  );
}

async function hasChromium() {
  // Loaded late, because it needs a package that set-up installs.
  const { findChromium } = await import('../../src/capture/find-chromium.js');
  return findChromium({ env: process.env, platform: process.platform }) !== undefined;
}

async function installChromium() {
  if (canUseApt()) await aptInstall(['chromium', 'fonts-noto-cjk']);
  if (await hasChromium()) return;
  tell("Installing Chromium with Playwright's installer…");
  // Playwright can add system libraries and CJK fonts only as root. macOS and Windows have both already.
  const extras = process.platform === 'linux' && process.getuid?.() === 0 ? ['--with-deps'] : [];
  await run(process.execPath, [binOf('playwright-core'), 'install', ...extras, 'chromium'], TO_STDERR);
  if (process.platform === 'linux')
    tell('Chinese pages need a CJK font, such as the package fonts-noto-cjk.');
}

/** Resolves to whether there is a browser. After a failure it waits a day, so that an offline start stays quick. */
export async function ensureChromium({ retry = false } = {}) {
  // The server checks an explicit setting, and explains a wrong one.
  if (process.env.YINZHENG_CHROMIUM || (await hasChromium())) return true;
  const failedAt = statSync(BROWSER_FAILURE_STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (!retry && Date.now() - failedAt < DAY_MS) return false;
  tell('No Chromium, Chrome or Edge was found, and capturing web pages needs one.');
  await installChromium();
  if (await hasChromium()) return true;
  writeFileSync(BROWSER_FAILURE_STAMP, '');
  tell('No browser could be installed.');
  return false;
}
