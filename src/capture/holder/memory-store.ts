import { FileStore } from '../shared/files';

/** A capture's files in the holder's browser, which has no folder for them. */
export class MemoryStore extends FileStore {
  private readonly contents = new Map<string, Buffer>();
  private scratchCount = 0;

  pathOf(name: string): string {
    return name;
  }

  newScratchPath(): string {
    return `body-${this.scratchCount++}`;
  }

  read(path: string): Buffer {
    return this.contents.get(path) ?? Buffer.alloc(0);
  }

  write(path: string, content: string | Buffer): Promise<void> {
    this.contents.set(path, typeof content === 'string' ? Buffer.from(content) : content);
    return Promise.resolve();
  }

  append(path: string, content: Buffer): Promise<void> {
    return this.write(path, Buffer.concat([this.read(path), content]));
  }

  remove(path: string): void {
    this.contents.delete(path);
  }
}
