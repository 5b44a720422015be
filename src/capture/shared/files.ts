export interface CapturedFile {
  /** Where it lies in the work folder. */
  location: string;
  /** ASCII, unique in the capture, such as `screenshot-001.png`. */
  name: string;
  /** `linked` is any file of another page that was followed, such as the shop's. */
  role:
    | 'screenshot'
    | 'dom'
    | 'copy'
    | 'sockets'
    | 'text'
    | 'archive'
    | 'report'
    | 'download'
    | 'print'
    | 'video'
    | 'audio'
    | 'actions'
    | 'derived'
    | 'linked'
    | 'ownVisit';
  mediaType: string;
  /** For a download: the name that the site gave it. Untrusted text. */
  originalName?: string;
}

const DISK_ERRORS = ['ENOSPC', 'EDQUOT', 'EROFS', 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR', 'EIO', 'EFBIG'];

/** A fault of our own disk is never the site's, so it must not become a warning on the evidence. */
export function isDiskError(error: unknown): error is Error {
  return error instanceof Error && 'code' in error && DISK_ERRORS.includes(String(error.code));
}

export const numbered = (stem: string, index: number, extension: string) =>
  `${stem}-${String(index + 1).padStart(3, '0')}.${extension}`;

export type NewFile = Omit<CapturedFile, 'location'>;

/** Where a capture's steps put what they obtain: a folder on the server, and memory in the extension. */
export abstract class FileStore {
  readonly files: CapturedFile[] = [];

  abstract pathOf(name: string): string;
  abstract newScratchPath(): string;
  abstract write(path: string, content: string | Buffer): Promise<void>;
  abstract append(path: string, content: Buffer): Promise<void>;

  /** Lists a file that is already written. */
  add(file: NewFile): void {
    this.files.push({ ...file, location: this.pathOf(file.name) });
  }

  /** A step that timed out may still be running. The signal stops it from adding a file. */
  async save(file: NewFile, content: string | Buffer, signal?: AbortSignal) {
    signal?.throwIfAborted();
    await this.write(this.pathOf(file.name), content);
    signal?.throwIfAborted();
    this.add(file);
  }

  saveJson(role: 'report' | 'actions' | 'derived', content: object, signal?: AbortSignal) {
    const file = { name: `${role}.json`, role, mediaType: 'application/json' };
    return this.save(file, `${JSON.stringify(content, null, 2)}\n`, signal);
  }
}
