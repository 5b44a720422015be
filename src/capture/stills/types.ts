import type { Text } from '#rules/text';

export interface StillsRequest {
  /** A video or a sound on this machine. */
  path: string;
  /** The seconds to draw. Unless given, they are evenly spread. */
  at?: number[];
  signal: AbortSignal;
}

export interface Still {
  seconds: number;
  /** WebP. */
  content: Uint8Array;
  width: number;
  height: number;
}

/** A sound has a duration and no stills. */
export type Stills = { seconds?: number; stills: Still[] } | { problem: Text };

/** A video in which QR codes can be looked for. */
export interface ScannedVideo {
  seconds: number;
  /** The texts of the QR codes in the frame at this time. */
  codesAt: (seconds: number) => Promise<string[]>;
}

export interface ScanRequest<Found> {
  /** A video on this machine. */
  path: string;
  /** Chooses the frames, since reading all of them would take too long. */
  search: (video: ScannedVideo) => Promise<Found>;
  signal: AbortSignal;
}

export type Scan<Found> = { seconds: number; found: Found } | { problem: Text };
