import type { Text } from '#rules/text';

/** A file, or a range of one. */
export interface Piece {
  url: string;
  range?: { offset: number; length: number };
  /** HLS's AES-128, whose key the site hands to every player. */
  key?: { url: string; iv: Uint8Array };
}

export interface Segment extends Piece {
  /** Time starts anew with each part, as it does after an advertisement. */
  part: number;
  /** What a player reads before the segment. */
  init?: Piece;
}

/** What an HLS playlist or a DASH manifest says. */
export interface Listing {
  /** The segments of the best picture, and of its sound if that is apart. */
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

export interface Player {
  /** `blob:` where a script feeds it. */
  source: string;
  /** The address of its frame. */
  page: string;
  /** Missing if it is unknown or endless. */
  seconds?: number;
  isEndless: boolean;
  showsPicture: boolean;
  playsSound: boolean;
  isProtected: boolean;
}

/** One video or sound, for the report. */
export interface MediaRecord {
  url: string;
  /** `script`: the files that a script fed to a player. */
  kind: 'file' | 'hls' | 'dash' | 'script';
  /** `remuxed` is the site's own picture and sound, copied unchanged into a new container. */
  files: { name: string; made: 'original' | 'remuxed' | 'joined'; seconds?: number }[];
  segments?: number;
  decrypted?: boolean;
}

/** A reason that needs no translation, such as `HTTP 403`, or else one in words. */
export class MediaFault extends Error {
  constructor(readonly reason: string | Text) {
    super(typeof reason === 'string' ? reason : reason.en);
  }
}
