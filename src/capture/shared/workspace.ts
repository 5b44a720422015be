import { appendFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { FileStore } from './files';

/** The work folder: the results, and scratch files that are gone when the capture ends. */
export class Workspace extends FileStore {
  private readonly scratchDir: string;
  private scratchCount = 0;

  constructor(private readonly dir: string) {
    super();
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

  write(path: string, content: string | Buffer): Promise<void> {
    return writeFile(path, content);
  }

  append(path: string, content: Buffer): Promise<void> {
    return appendFile(path, content);
  }

  async removeScratch(): Promise<void> {
    await rm(this.scratchDir, { recursive: true, force: true, maxRetries: 3 });
  }
}
