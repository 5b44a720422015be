import type { Text } from '#rules/text';

export interface LookRequest {
  url: string;
  /** CSS for the part to read. The whole page if empty. */
  selector: string;
  ignoreSelectors: string[];
  /** An empty folder, which the caller removes. */
  workDir: string;
  signal: AbortSignal;
}

export interface Sight {
  /** `gone`: the site says that there is no such page. `partMissing`: nothing shown matches the selector. */
  state: 'shown' | 'gone' | 'partMissing';
  title: string;
  blocks: { place: string; text: string }[];
  /** The page's own scripts and requests for data that failed. */
  failedRequests: number;
  /** A JPEG, unless the site sent nothing to show. */
  picture?: Buffer;
}

/** A problem says nothing about the page's content. */
export type Look = Sight | { problem: Text };
