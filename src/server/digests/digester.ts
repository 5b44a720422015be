import { createHash, type Hash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import type { Digester } from '#proof';
import { Sm3Thread } from './sm3-thread';

/** Below this size, starting a thread costs more than it saves. */
const THREAD_FROM_BYTES = 8 * 1024 * 1024;

let threads = 0;

/** SM3 is the slowest step of ingestion, so a large stream gets a core for it. Always call `finish`. */
export function createDigester(): Digester {
  const sha256 = createHash('sha256');
  let sm3: Hash | Sm3Thread | undefined;
  // A hash cannot move between threads, so the start of the stream waits until its size shows.
  const waiting: Uint8Array[] = [];
  let bytes = 0;

  async function begin(isLarge: boolean) {
    const useThread = isLarge && threads < availableParallelism();
    if (useThread) threads++;
    const started = (sm3 = useThread ? new Sm3Thread() : createHash('sm3'));
    for (const chunk of waiting.splice(0)) await started.update(chunk);
    return started;
  }

  return {
    async update(chunk) {
      sha256.update(chunk);
      bytes += chunk.length;
      if (sm3) await sm3.update(chunk);
      else {
        waiting.push(new Uint8Array(chunk));
        if (bytes >= THREAD_FROM_BYTES) await begin(true);
      }
    },
    async finish() {
      const hash = sm3 ?? (await begin(false));
      const digest =
        hash instanceof Sm3Thread ? await hash.finish().finally(() => threads--) : hash.digest('hex');
      return { sha256: sha256.digest('hex'), sm3: digest };
    },
  };
}
