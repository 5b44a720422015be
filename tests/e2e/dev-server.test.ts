import { createServer } from 'vite';
import { expect, test, vi } from 'vitest';
import { atEnd, scratchFolder } from '../support/scratch';
import { send, startSite } from '../support/site';

test('the development server passes API calls on, and serves the modules that share their prefix', async () => {
  const api = await startSite({ '/api/file/upload': send('text/plain', 'from the API') });
  atEnd(api.close);
  vi.stubEnv('YINZHENG_PORT', new URL(api.url).port);
  const vite = await createServer({
    mode: 'web',
    logLevel: 'silent',
    cacheDir: scratchFolder(),
    optimizeDeps: { noDiscovery: true },
    server: { host: '127.0.0.1', port: 0, watch: null, preTransformRequests: false },
  });
  atEnd(() => vite.close());
  await vite.listen();
  const get = async (path) => (await fetch(new URL(path, vite.resolvedUrls.local[0]))).text();

  expect(await get('/api/file/upload?name=clip.ts')).toBe('from the API');
  expect(await get('/api/chunks.ts')).toContain('export function loadChunk');
});
