import { getServers } from 'node:dns';
import os from 'node:os';
import { usesSandbox } from './browser/launch';
import { LANGUAGE, type Tab } from './browser/tab';
import { proxyName } from './guard';
import { readHostsFile } from './hosts-file';
import type { CaptureSettings } from './types';

export type Environment = Awaited<ReturnType<typeof observeEnvironment>>;

/** The state of browser and machine before the page is opened. It holds observations and no verdict. */
export async function observeEnvironment({ page, session, device }: Tab, settings: CaptureSettings) {
  const [version, history, storage, hostsFile] = await Promise.all([
    session.send('Browser.getVersion'),
    session.send('Page.getNavigationHistory'),
    page.context().storageState(),
    readHostsFile(),
  ]);
  return {
    profile: {
      kind: 'A new in-memory browser context, used for this capture only',
      cookies: storage.cookies.length,
      originsWithStorage: storage.origins.length,
      history: history.entries.map(({ url }) => url),
      cache: 'disabled',
    },
    hostsFile,
    proxy: {
      guard: 'All traffic passed the built-in egress guard. System proxy settings were not used.',
      upstream: settings.upstreamProxy ? proxyName(settings.upstreamProxy) : null,
    },
    dns: { method: "The operating system's resolver (getaddrinfo)", configuredResolvers: getServers() },
    clock: {
      source: "The capturing machine's system clock. Its synchronisation was not checked.",
      time: new Date().toISOString(),
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    },
    system: { name: os.type(), release: os.release(), architecture: os.arch(), node: process.version },
    browser: {
      version: version.product,
      headless: true,
      device: device.isPhone ? 'emulatedPhone' : 'desktop',
      userAgent: device.userAgent,
      ownUserAgent: version.userAgent,
      sandbox: usesSandbox(),
      viewport: device.viewport,
      touch: device.isPhone,
      language: LANGUAGE,
      serviceWorkers: 'blocked',
      sharedWorkers: 'disabled',
      certificateErrors: 'The page is loaded and the error reported',
    },
    product: { name: 'Yinzheng', version: settings.productVersion },
  };
}
