import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path/posix';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Exchange } from '../network/exchange';
import { WARC_NAME, writeWarc } from './warc';

export interface WaczContent {
  exchanges: readonly Exchange[];
  /** The first is the main one. `textPath` is a file of its text, which the archive lacks if a script built it. */
  pages: { url: string; date: Date; title: string | undefined; textPath?: string }[];
  software: string;
}

/** Replay tools hold the whole list in memory. A longer text is left out, since a cut one could pass for whole. */
const MAX_TEXT_BYTES = 4 * 2 ** 20;

async function listedPage({ url, date, title, textPath }: WaczContent['pages'][number], index: number) {
  const fits = textPath && (await stat(textPath)).size <= MAX_TEXT_BYTES;
  const text = fits ? await readFile(textPath, 'utf8') : undefined;
  return { id: index === 0 ? 'main' : `page-${index}`, url, ts: date.toISOString(), title, text };
}

/** Writes a WACZ 1.1.1 file, building its WARC at `scratchPath`. */
export async function writeWacz(path: string, scratchPath: string, content: WaczContent): Promise<void> {
  const { exchanges, software } = content;
  const [page] = content.pages;
  const index = await writeWarc(scratchPath, exchanges, software);

  const pages = [
    { format: 'json-pages-1.0', id: 'pages', title: 'All Pages' },
    ...(await Promise.all(content.pages.map(listedPage))),
  ];
  const small = {
    'indexes/index.cdx': Buffer.from(index),
    'pages/pages.jsonl': Buffer.from(pages.map((line) => `${JSON.stringify(line)}\n`).join('')),
  };

  const warcEntry = `archive/${WARC_NAME}`;
  const resources = [await describe(warcEntry, createReadStream(scratchPath))];
  for (const [entry, bytes] of Object.entries(small)) resources.push(await describe(entry, [bytes]));
  const datapackage = json({
    profile: 'data-package',
    wacz_version: '1.1.1',
    title: page?.title,
    created: new Date().toISOString(),
    software,
    mainPageUrl: page?.url,
    mainPageDate: page?.date.toISOString(),
    resources,
  });
  const { hash } = await describe('datapackage.json', [datapackage]);

  // Nothing is compressed again, so that a reader can seek into the WARC and the index.
  const zip = new ZipFile();
  const stored = { compress: false };
  zip.addFile(scratchPath, warcEntry, stored);
  for (const [entry, bytes] of Object.entries(small)) zip.addBuffer(bytes, entry, stored);
  zip.addBuffer(datapackage, 'datapackage.json', stored);
  zip.addBuffer(json({ path: 'datapackage.json', hash }), 'datapackage-digest.json', stored);
  zip.end();

  const output = createWriteStream(path);
  zip.on('error', (error: Error) => output.destroy(error));
  await pipeline(zip.outputStream, output);
}

const json = (value: object) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

async function describe(path: string, chunks: AsyncIterable<Buffer> | Iterable<Buffer>) {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { name: basename(path), path, hash: `sha256:${hash.digest('hex')}`, bytes };
}
