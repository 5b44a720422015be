import { BrowserPool } from './browser/pool';
import { canReach } from './reach';
import type * as Assemble from './remote/assemble';
import type { Capturer, CaptureSettings } from './types';

export { findChromium } from './find-chromium.js';
export type { Extracted } from './derived/derived';
export type { CaptureReport } from './report';
export { getChecked, postChecked, type Fetched } from './guard';
export * from './look/types';
export { makeSeekable } from './media/media-thread';
export { TimeLimitError, withTimeLimit, untilAborted } from './time';
export * from './types';
export type * from './remote/types';
export { CaptureFault } from './warnings';

/** Starts nothing: the engine and the browser load on the first capture. */
export function createCapturer(settings: CaptureSettings): Capturer {
  const pool = new BrowserPool();
  return {
    async capture(request) {
      const { runCapture } = await import('./run-capture');
      return runCapture(request, settings, pool);
    },
    look: async (request) => (await import('./look/look')).look(request, settings, pool),
    async openRemote(request) {
      const { RemoteBrowser } = await import('./remote/remote-browser');
      return RemoteBrowser.open(request, settings);
    },
    canReach: (url, signal) => canReach(url, settings, signal),
    close: () => pool.close(),
  };
}

/** Turns a remote browser's journal into the files that are sealed. */
export const assembleRecording: typeof Assemble.assemble = async (...values) =>
  (await import('./remote/assemble')).assemble(...values);
