import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { contentType } from 'mime-types';
import { SAMPLE_URL } from '#rules/sample';
import { targetOf } from './policy';

export const SAMPLE_AUTHORITY = targetOf(new URL(SAMPLE_URL)).authority;

/** Serves the bundled sample. Only plain file names are read, so no path leads out of its folder. */
export async function serveSample(dir: string, url: URL, reply: ServerResponse): Promise<void> {
  const name = url.pathname.slice(1) || 'index.html';
  const isPlainName = /^[\w-]+\.\w+$/.test(name);
  const body = isPlainName ? await readFile(join(dir, name)).catch(() => undefined) : undefined;
  if (!body) {
    reply.writeHead(404, { 'Content-Type': 'text/plain' }).end('The sample has no such file.');
    return;
  }
  const type = contentType(name) || 'application/octet-stream';
  reply.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
}
