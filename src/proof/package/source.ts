/** Random access to a ZIP file, such as one on disk or one chosen in a browser. */
export interface ZipSource {
  size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
  /** Frees what reading holds. It can still be read again. */
  release?(): void;
}

/** A file or a folder, under the name that its archive or the disk gives it. */
export interface SourceItem {
  /** A folder's ends with a slash. */
  name: string;
  bytes: number;
  /** Resolves to whether it was a plain file, and came out whole. */
  pipeTo(sink: WritableStream<Uint8Array>): Promise<boolean>;
  /** Random access, if the item lies uncompressed. A package inside a bundle is then read only once. */
  open?(): Promise<ZipSource | undefined>;
}

/** A package that has been unpacked. */
export interface FolderSource {
  items: SourceItem[];
}

export type PackageSource = ZipSource | FolderSource;

export interface Listing {
  items: SourceItem[];
  /** The items' names for a tool that decodes them another way. */
  rawNames?: string[];
  /** Their names for a tool that overlooks a Unicode path field. */
  localNames?: string[];
  hasComment?: boolean;
  /** Some item is encrypted, or compressed in a way that cannot be undone here. */
  isUnsupported?: boolean;
  /** Whether there is data outside the items. Gaps between them show only once all have been read. */
  isIrregular?: (allRead: boolean) => boolean;
}
