// Plain JavaScript with no dependencies: set-up runs it before any package is installed.
import { accessSync, constants, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, string | undefined>} Env */

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome-stable',
  'google-chrome',
  'chrome',
  'microsoft-edge-stable',
  'microsoft-edge',
  'msedge',
  'chromium-headless-shell',
];
const LINUX_PLACES = [
  ...COMMANDS.map((command) => `/usr/bin/${command}`),
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/opt/microsoft/msedge/msedge',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];
const WINDOWS_PLACES = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const CACHED_PROGRAMS = [
  'chrome',
  'chrome.exe',
  macProgram('Google Chrome for Testing'),
  macProgram('Chromium'),
  'chrome-headless-shell',
  'chrome-headless-shell.exe',
  'headless_shell',
  'headless_shell.exe',
];

/**
 * Finds Chromium, Chrome or Edge. Throws when YINZHENG_CHROMIUM names something that cannot be run.
 * @param {{ env: Env, platform: string }} system
 * @returns {string | undefined}
 */
export function findChromium({ env, platform }) {
  const chosen = env.YINZHENG_CHROMIUM;
  if (chosen) {
    if (isExecutable(chosen)) return chosen;
    throw new Error(
      `YINZHENG_CHROMIUM is set to "${chosen}", which is not an executable file. ` +
        'Set it to the full path of Chromium, Chrome or Edge, or unset it.',
    );
  }
  const candidates = [...onPath(env, platform), ...usualPlaces(env, platform), ...cached(env, platform)];
  return candidates.find(isExecutable);
}

/** @param {Env} env @param {string} platform */
function onPath(env, platform) {
  const windows = platform === 'win32';
  const folders = (env.PATH ?? env.Path ?? '').split(windows ? ';' : ':').filter(Boolean);
  const names = COMMANDS.map((command) => (windows ? `${command}.exe` : command));
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** @param {Env} env @param {string} platform */
function usualPlaces(env, platform) {
  if (platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES ?? env.ProgramFiles];
    return under([...roots, env['PROGRAMFILES(X86)'] ?? env['ProgramFiles(x86)']], WINDOWS_PLACES);
  }
  if (platform === 'darwin') {
    return under(['/Applications', env.HOME && join(env.HOME, 'Applications')], MAC_APPS.map(macProgram));
  }
  return LINUX_PLACES;
}

/** Browsers that Playwright's installer left, newest first. @param {Env} env @param {string} platform */
function cached(env, platform) {
  const home = platform === 'darwin' ? 'Library/Caches' : '.cache';
  const userCache = env.XDG_CACHE_HOME ?? (env.HOME && join(env.HOME, home));
  const caches = under([platform === 'win32' ? env.LOCALAPPDATA : userCache], ['ms-playwright']);
  const cache = env.PLAYWRIGHT_BROWSERS_PATH || caches[0];
  if (!cache) return [];

  const revision = (/** @type {string} */ name) => Number(name.split('-').at(-1));
  const builds = list(cache)
    .filter((name) => /^chromium(_headless_shell)?-\d+$/.test(name))
    .sort((a, b) => revision(b) - revision(a))
    .map((name) => join(cache, name));
  const folders = builds.flatMap((build) => under([build], list(build)));
  return folders.flatMap((folder) => under([folder], CACHED_PROGRAMS));
}

/** @param {(string | undefined)[]} roots @param {string[]} paths */
function under(roots, paths) {
  return paths.flatMap((path) => roots.flatMap((root) => (root ? [join(root, path)] : [])));
}

/** @param {string} app */
function macProgram(app) {
  return `${app}.app/Contents/MacOS/${app}`;
}

/** @param {string} folder */
function list(folder) {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** @param {string} path */
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
