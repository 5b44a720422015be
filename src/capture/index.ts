import { BrowserPool } from './browser/pool';
import { canReach } from './guard/connect';
import type { Inspection, InspectRequest } from './inspect/types';
import type * as Assemble from './remote/assemble';
import type { RemoteBrowser } from './remote/remote-browser';
import type { RemoteRequest } from './remote/types';
import type { CaptureRequest, CaptureResult } from './run/request';
import type { CaptureSettings } from './shared/settings';
import type { Scan, ScanRequest, Stills, StillsRequest } from './stills/types';

export { findChromium } from './find-chromium.js';
export type { Extracted } from './derived/derived';
export type { CaptureReport } from './report';
export { getChecked, postChecked, type Fetched } from './guard/request';
export * from './inspect/types';
export { makeSeekable } from './media/media-thread';
export { TimeLimitError, withTimeLimit, untilAborted } from './shared/time';
export * from './run/request';
export type { CaptureSettings } from './shared/settings';
export type { RemoteBrowser } from './remote/remote-browser';
export type { RecordingEnding } from './remote/types';
export { CaptureFault } from './shared/warnings';
export type { Scan, ScannedVideo } from './stills/types';

export interface Capturer {
  /** Resolves for every fault of the site or browser. Rejects only on abort, or when the work folder cannot be written. */
  capture(request: CaptureRequest): Promise<CaptureResult>;
  /** Renders a page for a monitor, and keeps no evidence. It rejects as `capture` does. */
  inspect(request: InspectRequest): Promise<Inspection>;
  /** Rejects with a `CaptureFault` if no browser starts. */
  openRemote(request: RemoteRequest): Promise<RemoteBrowser>;
  /** The duration and some stills of a local video or sound, with no network. Rejects only on abort. */
  stills(request: StillsRequest): Promise<Stills>;
  /** Looks for QR codes in a local video, with no network. Rejects only on abort. */
  scan<Found>(request: ScanRequest<Found>): Promise<Scan<Found>>;
  /** Whether the URL's host takes a connection. */
  canReach(url: string, signal: AbortSignal): Promise<boolean>;
  close(): Promise<void>;
}

/** Starts nothing: the engine and the browser load on the first capture. */
export function createCapturer(settings: CaptureSettings): Capturer {
  const pool = new BrowserPool(settings.scratchDir);
  return {
    capture: async (request) => (await import('./capture')).runCapture(request, settings, pool),
    inspect: async (request) => (await import('./inspect/inspect')).inspect(request, settings, pool),
    openRemote: async (request) =>
      (await import('./remote/remote-browser')).RemoteBrowser.open(request, settings),
    stills: async (request) => (await import('./stills/stills')).takeStills(request, settings, pool),
    scan: async (request) => (await import('./stills/scan')).scanVideo(request, settings, pool),
    canReach: (url, signal) => canReach(url, settings, signal),
    close: () => pool.close(),
  };
}

/** Turns a remote browser's journal into the files that are sealed. */
export const assembleRecording: typeof Assemble.assemble = async (...values) =>
  (await import('./remote/assemble')).assemble(...values);
