import { Worker } from 'node:worker_threads';

const SLOT_BYTES = 1024 * 1024;
const SLOTS = 8;

/** SM3 on a thread of its own, fed through a ring of shared buffers so that nothing is allocated for each chunk. */
export class Sm3Thread {
  private readonly memory = new Uint8Array(new SharedArrayBuffer(SLOTS * SLOT_BYTES));
  private readonly worker = new Worker(new URL('./sm3-worker.js', import.meta.url), {
    workerData: this.memory.buffer,
    execArgv: [],
  });
  private sent = 0;
  private answered = 0;
  private filled = 0;
  private digest = '';
  private failure?: Error;
  private wake?: () => void;

  constructor() {
    this.worker.on('message', (digest: string | null) => {
      this.answered++;
      this.digest = digest ?? '';
      this.wake?.();
    });
    this.worker.on('error', (error) => {
      this.failure = error;
      this.wake?.();
    });
  }

  async update(chunk: Uint8Array): Promise<void> {
    for (let done = 0; done < chunk.length;) {
      if (this.filled === 0) await this.untilBacklogIs(SLOTS - 1);
      const piece = chunk.subarray(done, done + SLOT_BYTES - this.filled);
      this.memory.set(piece, this.slotStart() + this.filled);
      done += piece.length;
      this.filled += piece.length;
      if (this.filled === SLOT_BYTES) this.sendSlot();
    }
  }

  async finish(): Promise<string> {
    this.sendSlot();
    this.send(null);
    await this.untilBacklogIs(0).finally(() => this.worker.terminate());
    return this.digest;
  }

  private slotStart = () => (this.sent % SLOTS) * SLOT_BYTES;

  private sendSlot() {
    this.send([this.slotStart(), this.slotStart() + this.filled]);
    this.filled = 0;
  }

  private send(span: [number, number] | null) {
    this.worker.postMessage(span);
    this.sent++;
  }

  private async untilBacklogIs(atMost: number) {
    while (this.sent - this.answered > atMost && !this.failure) {
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    if (this.failure) throw this.failure;
  }
}
