import { BrowserPool } from './browser/pool';
import { canReach } from './reach';
import type { Capturer, CaptureSettings } from './types';

export { findChromium } from './find-chromium.js';
export type { Extracted } from './derived/derived';
export type { CaptureReport } from './report';
export { postChecked } from './guard';
export { TimeLimitError, withTimeLimit } from './time';
export * from './types';

/** Starts nothing: the engine and the browser load on the first capture. */
export function createCapturer(settings: CaptureSettings): Capturer {
  const pool = new BrowserPool();
  return {
    async capture(request) {
      const { runCapture } = await import('./run-capture');
      return runCapture(request, settings, pool);
    },
    canReach: (url, signal) => canReach(url, settings, signal),
    close: () => pool.close(),
  };
}
