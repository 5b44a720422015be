// JavaScript, so that set-up can run it before anything is built.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';

/** @typedef {{ env: Record<string, string | undefined>, platform: string }} System */

const COMMANDS = [
  ...['chromium', 'chromium-browser', 'google-chrome-stable', 'google-chrome', 'chrome'],
  ...['microsoft-edge-stable', 'microsoft-edge', 'msedge', 'chromium-headless-shell'],
];
const LINUX_PATHS = [
  ...COMMANDS.map((command) => `/usr/bin/${command}`),
  ...['/snap/bin/chromium', '/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'],
];
const MAC_PATHS = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
  (app) => `Applications/${app}.app/Contents/MacOS/${app}`,
);
const WINDOWS_PATHS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];
const PLAYWRIGHT_PROGRAM =
  /^chromium\w*-\d+\b.*[\\/](chrome|Chromium|Google Chrome for Testing|chrome-headless-shell|headless_shell)(\.exe)?$/;

/**
 * Finds Chromium, Chrome or Edge. Throws when YINZHENG_CHROMIUM names something that cannot be run.
 * @param {System} system
 */
export function findChromium(system) {
  const { YINZHENG_CHROMIUM: chosen, PATH, Path } = system.env;
  for (const candidate of chosen ? [chosen] : candidates(system)) {
    const found = which.sync(candidate, { path: PATH ?? Path ?? '', nothrow: true });
    if (found) return found;
  }
  if (!chosen) return undefined;
  throw new Error(
    `YINZHENG_CHROMIUM is set to "${chosen}", which is not an executable file. ` +
      'Set it to the full path of Chromium, Chrome or Edge, or unset it.',
  );
}

/** The commands on PATH, then the system's usual paths, then Playwright's downloads, newest first. @param {System} system */
function* candidates({ env, platform }) {
  const { HOME: home = '/', LOCALAPPDATA: local = '/' } = env;
  yield* COMMANDS;
  if (platform === 'win32')
    yield* under(
      [local, env.PROGRAMFILES ?? env.ProgramFiles, env['PROGRAMFILES(X86)'] ?? env['ProgramFiles(x86)']],
      WINDOWS_PATHS,
    );
  else yield* platform === 'darwin' ? under(['/', home], MAC_PATHS) : LINUX_PATHS;

  const userCache = env.XDG_CACHE_HOME ?? join(home, platform === 'darwin' ? 'Library/Caches' : '.cache');
  const cache =
    env.PLAYWRIGHT_BROWSERS_PATH || join(platform === 'win32' ? local : userCache, 'ms-playwright');
  const files = existsSync(cache) ? readdirSync(cache, { recursive: true, encoding: 'utf8' }) : [];
  const programs = files.filter((file) => PLAYWRIGHT_PROGRAM.test(file));
  yield* under(
    [cache],
    programs.sort((a, b) => b.localeCompare(a, 'en', { numeric: true })),
  );
}

/** @type {(roots: (string | undefined)[], paths: string[]) => string[]} */
const under = (roots, paths) =>
  paths.flatMap((path) => roots.flatMap((root) => (root ? join(root, path) : [])));
