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
