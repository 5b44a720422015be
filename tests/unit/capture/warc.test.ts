import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeWarc } from '../../../src/capture/archive/warc';
import { scratchFolder } from '../../support/scratch';

// Vitest fails the run on a stream's error that nobody hears, which would end a server.
test('a body that a cancellation has removed fails the archive, and nothing else', async () => {
  const folder = scratchFolder();
  const exchange = {
    ...{ url: 'https://a.example/', method: 'GET', state: 'done', startedAt: new Date() },
    requestHeaders: [],
    response: { status: 200, statusText: 'OK', protocol: 'http/1.1', mimeType: 'text/html', headers: [] },
    body: { path: join(folder, 'removed'), bytes: 1 },
  };
  await expect(writeWarc(join(folder, 'data.warc.gz'), [exchange], 'test')).rejects.toThrow('ENOENT');
});
