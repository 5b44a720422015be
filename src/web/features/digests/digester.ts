import { createSHA256, createSM3 } from 'hash-wasm';
import type { Digester } from '#proof';

export async function createDigester(): Promise<Digester> {
  const [sha256, sm3] = await Promise.all([createSHA256(), createSM3()]);
  return {
    update(chunk) {
      sha256.update(chunk);
      sm3.update(chunk);
    },
    finish: () => ({ sha256: sha256.digest(), sm3: sm3.digest() }),
  };
}
