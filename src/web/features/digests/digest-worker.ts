import type { Digests } from '#proof';
import { createDigester } from './digester';

export type DigestMessage = { fraction: number } | { digests: Digests } | { failed: true };

const CHUNK_BYTES = 4 * 1024 * 1024;
const report = (news: DigestMessage) => self.postMessage(news);

async function digest(file: File) {
  const digester = await createDigester();
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    await digester.update(new Uint8Array(await file.slice(start, start + CHUNK_BYTES).arrayBuffer()));
    report({ fraction: Math.min(1, (start + CHUNK_BYTES) / file.size) });
  }
  report({ digests: await digester.finish() });
}

self.onmessage = ({ data }: MessageEvent<File>) => digest(data).catch(() => report({ failed: true }));
