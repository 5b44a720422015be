import type { ControlKind } from '#rules/capture-actions';
import type { BrowserState } from '../browser/open';
import type { Extracted, ShopFindings } from '../derived/derived';
import type { Tile } from '../derived/place';
import type { Passwords } from '../passwords/passwords';
import type { CaptureWarning } from '../shared/warnings';
import type { CapturedFile } from '../shared/files';

export const CAPTURE_STAGES = ['preparing', 'loading', 'scrolling', 'recording', 'archiving'] as const;
export type CaptureStage = (typeof CAPTURE_STAGES)[number];

/** The signed-in state of a remote browser, which a capture borrows. */
export interface SignIn {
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
  /** False leaves the page as it first stands. Otherwise what a reader opens is opened. */
  open?: boolean;
  /** For a comparison with a holder's capture: no link is followed, and the result has `shown`. */
  forComparison?: boolean;
  /** An empty folder for the results. The caller removes it. */
  workDir: string;
  /** Who asked. It is sealed in the report, which every recipient reads. */
  requestedBy: { id: string; name: string };
  /** Aborting rejects the capture with the signal's reason. */
  signal: AbortSignal;
  onStage?: (stage: CaptureStage) => void;
  /** Taken from a remote browser. The capture then keeps no cookie, credential or request body. */
  signIn?: SignIn;
  /** Set when a shop's own page or its licence is followed, to receive what was found there. */
  onShopPage?: (findings: ShopFindings) => void;
  /** Set when a following page is captured, to receive the pages that follow it. */
  onFollowingPages?: (pages: FollowingPage[]) => void;
}

/** A next page, a tab or a "more" that is a link. */
export interface FollowingPage {
  kind: ControlKind;
  label: string;
  url: string;
}

export interface Picture extends Tile {
  /** We hid the page's bars, dialogs and masks while it was drawn. */
  overlaysHidden?: boolean;
  /** The number of the opened state that it shows. */
  state?: number;
}

export type PageKind = 'content' | 'gone' | 'signIn' | 'challenge' | 'paywall' | 'appOnly' | 'error';

export interface CaptureResult {
  /** `complete` has no warnings. `failed` means that nothing was obtained from the site, and has no files. */
  outcome: 'complete' | 'partial' | 'failed';
  warnings: CaptureWarning[];
  startedAt: Date;
  finishedAt: Date;
  finalUrl?: string;
  httpStatus?: number;
  /** The content, or what the site showed in its place. */
  page?: PageKind;
  title?: string;
  /** The untouched page's screenshots come first, top to bottom. */
  files: CapturedFile[];
  /** What each screenshot shows. */
  pictures?: Picture[];
  /** A small JPEG of the first screen for lists. It is not evidence. */
  thumbnail?: string;
  extracted?: Extracted;
  /** The title and price that the page shows, and the SHA-256 of its pictures. */
  shown?: { title?: string; price?: string; pictures: string[] };
  /** The site answered with 429 or a challenge, so it should be asked less often. */
  rateLimit?: { retryAfterSeconds?: number };
  /** Nothing was obtained, in a way that points at this machine's own network or proxy rather than at the site. */
  networkSuspect?: boolean;
}
