import { openAsBlob } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { WARCParser } from 'warcio';
import { WARC_NAME } from '../archive/warc';
import type { Step } from '../run/run';
import type { SealedPage } from './types';

/** The archive's style sheets by address, also by the addresses that redirected to them. */
async function stylesIn(path: string) {
  const entries = await new ZipReader(new BlobReader(await openAsBlob(path))).getEntries();
  const warc = entries.find(({ filename }) => filename.endsWith(WARC_NAME));
  const [styles, redirects] = [new Map<string, Buffer>(), new Map<string, string>()];
  if (!warc || warc.directory) return styles;
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  async function collect() {
    for await (const record of new WARCParser(readable)) {
      const url = record.warcTargetURI ?? '';
      const headers = record.warcType === 'response' ? record.httpHeaders?.headers : undefined;
      const target = headers?.get('location');
      if (target) redirects.set(url, URL.parse(target, url)?.href ?? '');
      if (/css/i.test(headers?.get('content-type') ?? ''))
        styles.set(url, Buffer.from(await record.readFully()));
    }
  }
  await Promise.all([warc.getData(writable, { useWebWorkers: false }), collect()]);
  for (const [url, target] of [...redirects].reverse()) {
    const style = styles.get(target);
    if (style) styles.set(url, style);
  }
  return styles;
}

/** Shows a capture's DOM with its styles, so that it is read by the same rules as the live page. */
export const replay = ({ dom, archive }: SealedPage): Step => ({
  name: 'replay',
  title: { zh: '读取已保全的网页', en: 'Read the preserved page' },
  stage: 'loading',
  endsBy: 0.6,
  async perform({ tab: { page }, url }) {
    const styles = archive ? await stylesIn(archive) : undefined;
    const html = await readFile(dom);
    let isOpened = false;
    await page.route('**/*', (route, request) => {
      const style = styles?.get(request.url());
      if (style)
        return route.fulfill({
          body: style,
          contentType: 'text/css',
          headers: { 'Access-Control-Allow-Origin': '*' },
        });
      // An answer with no content leaves the page in place, even if it would refresh itself.
      if (isOpened) return route.fulfill({ status: 204 });
      isOpened = true;
      const policy = "default-src 'none'; style-src * data: 'unsafe-inline'";
      return route.fulfill({
        body: html,
        contentType: 'text/html',
        headers: { 'Content-Security-Policy': policy },
      });
    });
    await page.goto(url.href);
  },
});
