import { createThreadPool } from '#threads';
import type * as worker from './sm3.worker';

const BLOCK_BYTES = 4 * 1024 * 1024;

const sharedBlock = () => new Uint8Array(new SharedArrayBuffer(BLOCK_BYTES));

/** SM3 on a thread of its own. It hashes one shared block while the other is filled, so no chunk is allocated. */
export class Sm3Thread {
  private readonly thread = createThreadPool<typeof worker>(new URL('./sm3.worker', import.meta.url), {
    minThreads: 1,
    maxThreads: 1,
  });
  private block = sharedBlock();
  private spare = sharedBlock();
  private filled = 0;
  private offset = 0;
  private digest = Promise.resolve('');

  async update(chunk: Uint8Array): Promise<void> {
    for (let done = 0; done < chunk.length;) {
      const piece = chunk.subarray(done, done + BLOCK_BYTES - this.filled);
      this.block.set(piece, this.filled);
      done += piece.length;
      this.filled += piece.length;
      if (this.filled === BLOCK_BYTES) await this.sendBlock();
    }
  }

  finish(): Promise<string> {
    return this.sendBlock()
      .then(() => this.digest)
      .finally(this.thread.destroy);
  }

  private async sendBlock() {
    await this.digest;
    this.digest = this.thread.run('update', {
      offset: this.offset,
      block: this.block.subarray(0, this.filled),
    });
    // A failure is thrown by the next call, which may come much later.
    this.digest.catch(() => undefined);
    this.offset += this.filled;
    this.filled = 0;
    [this.block, this.spare] = [this.spare, this.block];
  }
}
