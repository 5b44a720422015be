// The parts of the two manifest parsers that are used. They ship no types.

declare module 'm3u8-parser' {
  export interface ParsedPiece {
    uri: string;
    byterange?: { offset: number; length: number };
    key?: { uri: string; iv?: Uint32Array };
  }
  export class Parser {
    constructor(options: { uri: string });
    push(text: string): void;
    end(): void;
    manifest: {
      endList?: boolean;
      playlistType?: string;
      mediaSequence?: number;
      segments: (ParsedPiece & { timeline: number; map?: ParsedPiece })[];
      playlists?: { uri: string; attributes: { BANDWIDTH?: number; AUDIO?: string } }[];
      mediaGroups?: Record<string, Record<string, Record<string, { uri?: string; default: boolean }>>>;
    };
  }
}

declare module 'mpd-parser' {
  export interface ParsedPiece {
    resolvedUri: string;
    byterange?: { offset: number; length: number };
  }
  export interface Representation {
    attributes: { BANDWIDTH?: number };
    timeline: number;
    segments: (ParsedPiece & { timeline: number; map?: ParsedPiece })[];
    /** The index of a file that holds all the segments. */
    sidx?: ParsedPiece;
  }
  export function parse(
    text: string,
    options: { manifestUri: string },
  ): {
    playlists?: Representation[];
    mediaGroups?: {
      AUDIO: Record<string, Record<string, { default: boolean; playlists: Representation[] }>>;
    };
  };
}
