import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { QUICK_BROWSER } from '../../scripts/lib/headless-shell.js';
import { findChromium } from '../../src/capture';
import { makeOldest } from './oldest-browser';
import { atEnd, scratchFolder } from './scratch';

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const DISABLED_FEATURES = [
  // Every context has a window, whose address bar would load pages of its own, at a second of CPU.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last such flag, so these repeat Playwright's own.
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'LensOverlay',
  ],
  ...['HttpsFirstBalancedModeAutoEnable', 'MediaRouter', 'PaintHolding', 'ThirdPartyStoragePartitioning'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'TcpPortRandomizationWin', 'OptimizationHints', 'AimEnabled'],
  ...['NetworkTimeServiceQuerying', 'PreconnectToSearch', 'SuppressFullscreenFromUnfocusedView'],
  ...['msForceBrowserSignIn', 'msEdgeUpdateLaunchServicesPreferredVersion'],
];
const LEAN = [`--disable-features=${DISABLED_FEATURES.join()}`];
/** Nothing but loopback can be reached, whatever a page asks for. */
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

/** A test that passes flags wants a camera or the like, and so gets the whole of Chromium. */
export async function startBrowser(args = []) {
  const env = { ...process.env, ...(args.length === 0 && QUICK_BROWSER) };
  const executablePath = findChromium({ env, platform: process.platform });
  const browser = await chromium.launch({
    executablePath,
    args: [...QUIET, ...LEAN, LOOPBACK_ONLY, ...args],
  });
  atEnd(() => browser.close());

  /** A new person at a new computer. `faults` collects uncaught errors and refusals of the content policy. */
  return async function newPage({ isOldest = false, ...options } = {}) {
    const context = await browser.newContext({
      locale: 'en-US',
      // A menu that is still sliding open can move from under a click.
      reducedMotion: 'reduce',
      viewport: { width: 1440, height: 900 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    if (isOldest) await makeOldest(context);
    const page = await context.newPage();
    const faults = [];
    const requests = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    page.on('request', (request) => requests.push(new URL(request.url())));
    return Object.assign(page, { faults, requested: requests });
  };
}

/** A user's own Chromium, in Chinese, with an unpacked extension. Its profile outlives it. */
export async function startOwnBrowser(profile, extension, args = []) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium({ env: process.env, platform: process.platform }),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      ...[...QUIET, ...LEAN, LOOPBACK_ONLY.replace('MAP *', 'MAP localhost 127.0.0.1, MAP *')],
      ...[`--load-extension=${extension}`, '--window-size=1280,900', '--accept-lang=zh-CN', ...args],
    ],
    locale: 'zh-CN',
    reducedMotion: 'reduce',
    viewport: null,
  });
  atEnd(() => context.close());
  context.setDefaultTimeout(60_000);
  return context;
}

export async function signIn(page, url, { loginName, password }) {
  if (url) await page.goto(url);
  await page.locator('#loginName').fill(loginName);
  await page.locator('#password').fill(password);
  await page.keyboard.press('Enter');
  await page.locator('.console-layout').waitFor();
}

/** Clicks, and returns the path of the file that the browser saved. */
export async function download(page, locator) {
  const [saved] = await Promise.all([page.waitForEvent('download'), locator.click()]);
  const path = join(scratchFolder(), saved.suggestedFilename());
  await saved.saveAs(path);
  return path;
}

/** The server carries out the next such request, and its reply never arrives. */
export const loseReply = (page, address) =>
  page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });

export const button = (scope, name) => scope.getByRole('button', { name });

/** The menu opens outside the row that holds its button, so it is found on the page. */
export async function chooseAction(page, row, name) {
  await button(row, 'More actions').click();
  await page.getByRole('menuitem', { name }).click();
}

export const sidewaysScroll = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

export const see = (page, text) => page.getByText(text).first().waitFor();

export const dialogOf = (page) => page.getByRole('dialog');
