import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { CaptureFault, reasonOf } from '../shared/warnings';
import { PROXY_LOOPBACK_TOO } from './tab';

const LAUNCH_MS = 60_000;

const DISABLED_FEATURES = [
  // Every context has a window, whose address bar would load pages of its own, at a third of a capture's cost.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  // A spare process belongs to one context, and the next capture has another.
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

const FLAGS = [
  `--disable-features=${DISABLED_FEATURES.join()}`,
  // Only the guard resolves names, and nothing leaves by UDP, which no HTTP proxy carries.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  // A shared worker belongs to no page, so its requests would not be recorded.
  '--disable-shared-workers',
  '--disable-domain-reliability',
  '--no-pings',
];

/** Chromium refuses to run its sandbox as root. */
export const usesSandbox = () => process.getuid?.() !== 0;

export interface Launched {
  browser: Browser;
  /** The browser's own, before any change. */
  userAgent: string;
  /** Resolves once the browser has exited and its profile is gone. Playwright kills one that takes over half a minute. */
  close: () => Promise<void>;
}

/** Playwright drives the browser over a pipe, and Chromium exits when that closes: also after `kill -9`. */
export async function launchBrowser(path: string, scratchDir: string): Promise<Launched> {
  const folder = await mkdtemp(resolve(scratchDir, 'browser-'));
  // Requests outside any capture are the browser's own. This proxy refuses them all.
  const refusingProxy = createServer((socket) => socket.destroy()).unref();
  await once(refusingProxy.listen(0, '127.0.0.1'), 'listening');
  const { port } = refusingProxy.address() as AddressInfo;
  const cleanUp = () => {
    refusingProxy.close();
    // What a dying browser still writes goes at the next start.
    return rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  };
  try {
    // Only this call lets us say where the profile lies. Its own context is never used.
    const first = await chromium.launchPersistentContext(join(folder, 'profile'), {
      artifactsDir: join(folder, 'downloads'),
      executablePath: path,
      args: FLAGS,
      proxy: { server: `http://127.0.0.1:${port}`, bypass: PROXY_LOOPBACK_TOO },
      chromiumSandbox: usesSandbox(),
      timeout: LAUNCH_MS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
    const browser = first.browser();
    if (!browser) throw new Error('the browser gave no connection');
    browser.on('disconnected', () => void cleanUp());
    await first.pages()[0]?.close();
    const { userAgent } = await (await browser.newBrowserCDPSession()).send('Browser.getVersion');
    return { browser, userAgent, close: () => browser.close().then(cleanUp) };
  } catch (error) {
    await cleanUp();
    throw explainLaunchFailure(path, error);
  }
}

function explainLaunchFailure(path: string, error: unknown): CaptureFault {
  const log = error instanceof Error ? error.message : '';
  if (/sandboxing failed|No usable sandbox|SUID sandbox|move to new namespace/i.test(log)) {
    return new CaptureFault('browserSandbox');
  }
  // The browser's last error line, such as a missing library, says more than Playwright's summary.
  const lastError = [...log.matchAll(/\[err\] (.+)/g)].at(-1)?.[1];
  const reason = lastError ?? reasonOf(error).replace('browserType.launch: ', '');
  return new CaptureFault('browserStart', { path, reason });
}
