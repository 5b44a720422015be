import type { Text } from '#rules/text';

/** A file, or a range of one. */
export interface Resource {
  url: string;
  range?: { offset: number; length: number };
  /** HLS's AES-128, whose key the site hands to every player. */
  key?: { url: string; iv: Uint8Array };
}

export interface Segment extends Resource {
  /** Timestamps restart with each part, as they do after an advertisement. */
  part: number;
  /** What a player reads before the segment. */
  init?: Resource;
}

/** What an HLS playlist or a DASH manifest says. */
export interface Playlist {
  /** The segments of the best video track, and of its audio track if that is separate. */
  tracks: Segment[][];
  /** Further playlists that hold the tracks. */
  chosen: string[];
  /** Every playlist that it names, chosen or not. */
  named: string[];
  isLive: boolean;
  /** The name of its copy protection. */
  protection?: string;
}

export interface Contents {
  mediaType: string;
  hasVideo: boolean;
  hasAudio: boolean;
  seconds: number;
}

/** A reason that needs no translation, such as `HTTP 403`, or else one in words. */
export class MediaFault extends Error {
  constructor(readonly reason: string | Text) {
    super(typeof reason === 'string' ? reason : reason.en);
  }
}
