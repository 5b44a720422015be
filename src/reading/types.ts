import type { Text } from '#rules/text';

export interface ArchivedFile {
  mediaType: string;
  content: Uint8Array;
}

/** What a browser needs to show an archive's page. Pages and styles are in UTF-8. */
export interface PageSource {
  url: string;
  html: Uint8Array;
  files: Map<string, ArchivedFile>;
}

/** One piece of a copy, in reading order. `picture` is an index into the copy's pictures. */
export type Block =
  | { kind: 'heading' | 'paragraph'; text: string }
  | { kind: 'table'; rows: string[][] }
  | { kind: 'picture'; picture: number }
  /** A page of a PDF or of a scan. It has no picture past the limit, and no text if the file holds none. */
  | { kind: 'page'; number: number; picture?: number; text?: string }
  | { kind: 'still'; picture: number; seconds: number }
  /** A page of a web archive, named by `text`, before the blocks of its own text. A browser turns `source` into `html`. */
  | { kind: 'webPage'; text: string; source?: PageSource; html?: Uint8Array }
  /** A picture of a part of that `html`, for paper. */
  | { kind: 'view'; picture: number }
  /** An e-mail's attachment, named by `text`. The blocks of its own copy follow it, or `problem` says why none do. */
  | { kind: 'attachment'; text: string; bytes: number; problem?: Text };

/** What a file says of itself. Anyone can write these, so they are shown as claims. */
export interface FileClaims {
  /** As the file has it: local time, followed by its offset only if the file gives one. */
  time?: string;
  device?: string;
  /** Latitude and longitude, in degrees. */
  position?: string;
  author?: string;
  subject?: string;
  from?: string;
  to?: string;
  cc?: string;
  messageId?: string;
  /** Of a web archive's first page. */
  title?: string;
  address?: string;
  software?: string;
}

export interface Picture {
  /** Always WebP, upright, and without metadata. */
  content: Uint8Array;
  width: number;
  height: number;
}

export interface Copy {
  blocks: Block[];
  pictures: Picture[];
  claims: FileClaims;
  /** Of a video or a sound. */
  seconds?: number;
  /** What the copy leaves out or shows differently, such as pages past the limit or tracked changes. */
  notes: Text[];
}

export type Reading = { copy: Copy } | { problem: Text };

/** A user's file. Its name and type are only hints. */
export interface SourceFile {
  name: string;
  mediaType: string;
  content: Uint8Array;
}
