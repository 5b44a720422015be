// What the browser extension, the console and the server agree on.

/** The browser derives it from the public `key` in the extension's manifest, so it is the same wherever the folder lies. */
export const EXTENSION_ID = 'bollogbcheodcheeigadimgehhnkiphh';

export const VISIT_FORMAT = 'yinzheng-visit/1';

/** The file that the server adds to the download. It names the only platform that this copy talks to. */
export const PLATFORM_FILE = 'platform.json';
export interface PlatformFile {
  root: string;
}

/** All that the console can ask of the extension. Neither message makes it read or open anything. */
export type ConsoleMessage = { ask: 'status' } | { ask: 'pair'; key: string; keyId: string };

export interface ExtensionStatus {
  version: string;
  /** The id of the API key that it holds. */
  keyId?: string;
}
