import type { BrowserContext } from 'playwright-core';
import type { Text } from '#rules/text';
import type { Extracted } from './derived/derived';
import type { Passwords } from './network/passwords';
import type { Remote, RemoteRequest } from './remote/types';
import type { ShopLink } from './shop/in-page-links';

import type { Look, LookRequest } from './look/types';

export interface CaptureLimits {
  /** For one whole capture. */
  timeoutMs: number;
  /** All that the browser may receive in one capture. */
  maxBytes: number;
  /** Page height that screenshots cover. */
  maxPixels: number;
  /** Multiplies the waits that run out only when a page never delivers. It is 1 unless a test shortens them. */
  waitScale?: number;
}

export interface CaptureSettings {
  /** Undefined when no browser was found: every capture then fails and says what it needs. */
  chromiumPath: string | undefined;
  /** Exceptions to the egress guard, each `host:port`. */
  allowHosts: readonly string[];
  /** An HTTP proxy that the guard connects through. */
  upstreamProxy: URL | undefined;
  /** The folder of the bundled sample page, which the guard serves itself at SAMPLE_URL. */
  sampleDir: string;
  productVersion: string;
  limits: CaptureLimits;
}

export const CAPTURE_STAGES = ['preparing', 'loading', 'scrolling', 'recording', 'archiving'] as const;
export type CaptureStage = (typeof CAPTURE_STAGES)[number];

export type BrowserState = Awaited<ReturnType<BrowserContext['storageState']>>;

export interface LentSignIn {
  /** The number of the recording in which the user signed in. */
  recording: string;
  state: BrowserState;
  passwords: Passwords;
  /** Sites renew their cookies, and the next capture needs the new ones. */
  onUsed: (cookies: BrowserState['cookies']) => Promise<void>;
}

export interface CaptureRequest {
  url: string;
  /** `web` unless given. A shop page is also read and its links followed; a video page must yield its video. */
  type?: 'web' | 'shop' | 'video';
  /** `desktop` unless given. */
  device?: 'desktop' | 'phone';
  /** Also print the page to a PDF. */
  print?: boolean;
  /** An empty folder for the results. The caller removes it. */
  workDir: string;
  /** Who asked, and from which network address. Goes into the report. */
  /** It is sealed in the report, which every recipient reads. */
  requestedBy: { id: string; name: string };
  /** Aborting rejects the capture with the signal's reason. */
  signal: AbortSignal;
  onStage?: (stage: CaptureStage) => void;
  /** Taken from a remote browser. The capture then keeps no cookie, credential or request body. */
  signIn?: LentSignIn;
  /** Set when a shop's own page is followed, to hear where that links to a licence. */
  onShopLinks?: (links: ShopLink[]) => void;
}

/** Why a capture is not complete, in plain words. */
export interface CaptureWarning extends Text {
  code: string;
}

export interface CapturedFile {
  /** Where it lies in the work folder. */
  location: string;
  /** ASCII, unique in the capture, such as `screenshot-001.png`. */
  name: string;
  /** `linked` is any file of another page that was followed, such as the shop's. */
  role:
    | 'screenshot'
    | 'dom'
    | 'text'
    | 'archive'
    | 'report'
    | 'download'
    | 'print'
    | 'video'
    | 'audio'
    | 'actions'
    | 'derived'
    | 'linked';
  mediaType: string;
  /** For a download: the name that the site gave it. Untrusted text. */
  originalName?: string;
}

export interface CaptureResult {
  /** `complete` has no warnings. `failed` means that nothing was obtained from the site, and has no files. */
  outcome: 'complete' | 'partial' | 'failed';
  warnings: CaptureWarning[];
  startedAt: Date;
  finishedAt: Date;
  finalUrl?: string;
  httpStatus?: number;
  title?: string;
  /** Screenshots come first, top to bottom. */
  files: CapturedFile[];
  /** A small JPEG of the first screen for lists. It is not evidence. */
  thumbnail?: string;
  extracted?: Extracted;
  /** The site answered with 429 or a challenge, so it should be asked less often. */
  pushback?: { retryAfterSeconds?: number };
  /** Nothing was obtained, in a way that points at this machine's own network or proxy rather than at the site. */
  networkSuspect?: boolean;
}

export interface Capturer {
  /** Resolves for every fault of the site or browser. Rejects only on abort, or when the work folder cannot be written. */
  capture(request: CaptureRequest): Promise<CaptureResult>;
  /** Renders a page for a monitor, and keeps no evidence. It rejects as `capture` does. */
  look(request: LookRequest): Promise<Look>;
  /** Rejects with a `CaptureFault` if no browser starts. */
  openRemote(request: RemoteRequest): Promise<Remote>;
  /** Whether the URL's host takes a connection. */
  canReach(url: string, signal: AbortSignal): Promise<boolean>;
  close(): Promise<void>;
}
