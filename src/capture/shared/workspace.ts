import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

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
    | 'linked';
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

/** The work folder: the results, and scratch files that are gone when the capture ends. */
export class Workspace {
  readonly files: CapturedFile[] = [];
  private readonly scratchDir: string;
  private scratchCount = 0;

  constructor(private readonly dir: string) {
    this.scratchDir = join(dir, 'scratch');
  }

  async open(): Promise<void> {
    await mkdir(this.scratchDir);
  }

  pathOf(name: string): string {
    return join(this.dir, name);
  }

  newScratchPath(): string {
    return join(this.scratchDir, String(this.scratchCount++));
  }

  /** Lists a file that is already written. */
  add(file: Omit<CapturedFile, 'location'>): void {
    this.files.push({ ...file, location: this.pathOf(file.name) });
  }

  /** A step that timed out may still be running. The signal stops it from adding a file. */
  async save(file: Omit<CapturedFile, 'location'>, content: string | Buffer, signal?: AbortSignal) {
    signal?.throwIfAborted();
    await writeFile(this.pathOf(file.name), content);
    signal?.throwIfAborted();
    this.add(file);
  }

  saveJson(role: 'report' | 'actions' | 'derived', content: object, signal?: AbortSignal) {
    const file = { name: `${role}.json`, role, mediaType: 'application/json' };
    return this.save(file, `${JSON.stringify(content, null, 2)}\n`, signal);
  }

  async removeScratch(): Promise<void> {
    await rm(this.scratchDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
