import type { Text } from '#rules/text';

export interface WatchedPart {
  /** CSS for the part to read. The whole page if empty. */
  selector: string;
  ignoreSelectors: string[];
  /** Reads as baselines without a version were read: no form fields, no pictures, and inline cards as running text. */
  isVersion1?: boolean;
}

/** Where a capture's files lie. */
export interface SealedPage {
  dom: string;
  archive?: string;
}

/** A page of an archive that was made elsewhere. Its markup and styles are in UTF-8. */
export interface ArchivedPage {
  html: Uint8Array;
  /** By their addresses. */
  files: Map<string, { mediaType: string; content: Uint8Array }>;
}

export interface RebuiltPage {
  /** As a capture's `copy.html`. */
  html: Buffer;
  /** WebP pictures of it, from the top down. */
  views: { content: Buffer; width: number; height: number }[];
  /** They end before the page does. */
  isCut: boolean;
}

export interface InspectRequest extends WatchedPart {
  url: string;
  device?: 'desktop' | 'phone';
  /** The part that was watched until now, to be read as well. */
  former?: WatchedPart;
  /** Reads this in place of the live page, with no script and no network. */
  sealed?: SealedPage;
  /** Shows this in the same way, and rebuilds it. It is not read into blocks. */
  archived?: ArchivedPage;
  /** An empty folder, which the caller removes. */
  workDir: string;
  signal: AbortSignal;
}

export interface ShownPicture {
  place: string;
  source: string;
  label: string;
}

export interface Reading {
  /** `marked` outlines inline elements as `⟦…⟧`, unwritten labels as `⦃…⦄`, and what is no longer watched as `⟪…⟫`. */
  blocks: {
    place: string;
    text: string;
    marked?: string;
    pictures?: ShownPicture[];
    picturesAfter?: ShownPicture[];
  }[];
  /** The places at which watching now stops (false) or starts (true). */
  scope: Record<string, boolean>;
}

export interface InspectedPage {
  /** `gone`: the site says that there is no such page. `partMissing`: nothing shown matches the selector. */
  state: 'shown' | 'gone' | 'partMissing';
  title: string;
  /** All that the page shows, as a capture's text file has it. */
  text: string;
  blocks: Reading['blocks'];
  former?: Reading;
  /** The page's own scripts and requests for data that failed. */
  failedRequests: number;
  /** A JPEG, unless the site sent nothing to show. */
  picture?: Buffer;
  /** Of an archived page, unless it is blank. Its `failedRequests` are the files that it lacks. */
  rebuilt?: RebuiltPage;
}

/** A problem says nothing about the page's content. */
export type Inspection = InspectedPage | { problem: Text };
