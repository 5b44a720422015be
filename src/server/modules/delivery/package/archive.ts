import { Readable, type PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Locale, Text } from '#rules/text';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { findDownloadable, type SealedRow } from '../../evidence';
import { handOutPackage, type CustodyEntries, type PackageServices } from './package';

/** Every package repeats the verifier, which the quickest level already shrinks to a third. */
const QUICKEST = { compressionLevel: 1 };

const MISSING = {
  zh: '以下证据包未能放入本次下载：',
  en: 'These packages could not be put in this download:',
};

export interface Archive {
  add(path: string, content: Uint8Array): void;
  /** Resolves once it has been sent, so that many large files never wait in memory. */
  addStream(path: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
  /** One after another. One that cannot be handed out is named in MISSING.txt. Resolves to why, by id. */
  addPackages(
    evidence: { id: string; no: string }[],
    custodyEntries?: CustodyEntries,
  ): Promise<Map<string, Text>>;
}

/** Checks that the record may be handed out, records the download, and gives the package. */
export type HandOut = (
  id: string,
  custodyEntries?: CustodyEntries,
) => Promise<{ row: SealedRow; content: Readable; bytes: number }>;

export const handOutTo =
  (services: PackageServices, caller: Caller): HandOut =>
  async (id, custodyEntries) => {
    const row = await findDownloadable(services.db, caller, { id });
    return { row, ...(await handOutPackage(services, row, caller.actor, custodyEntries)) };
  };

/** A ZIP file of the caller's packages. */
export const streamArchive = (
  services: PackageServices,
  caller: Caller,
  locale: Locale,
  fill: (archive: Archive) => Promise<void>,
) => streamPackages(locale, fill, handOutTo(services, caller));

/** A ZIP file of many packages, which streams while `fill` adds to it. Without compression, a viewer can read any part at once. */
export function streamPackages(
  locale: Locale,
  fill: (archive: Archive) => Promise<void>,
  handOut: HandOut,
  { compress = true } = {},
): Readable {
  const packing = compress ? QUICKEST : { compress };
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  let reading: Readable | undefined;
  zip.on('error', (error: Error) => output.destroy(error));
  output.once('close', () => reading?.destroy());

  async function addPackage(id: string, custodyEntries?: CustodyEntries) {
    const { row, content, bytes } = await handOut(id, custodyEntries);
    reading = content;
    if (output.destroyed) content.destroy();
    zip.addReadStream(content, `packages/${row.no}.zip`, { ...packing, size: bytes, mtime: row.sealedAt });
    return { sent: finished(content) };
  }

  const archive: Archive = {
    add: (path, content) => zip.addBuffer(Buffer.from(content), path),
    addStream(path, content) {
      const [chunks, size] = content instanceof Uint8Array ? [[content], content.length] : [content];
      reading = Readable.from(chunks, { objectMode: false });
      if (output.destroyed) reading.destroy();
      zip.addReadStream(reading, path, { ...packing, size });
      return finished(reading);
    },
    async addPackages(evidence, custodyEntries) {
      const faults = new Map<string, Text>();
      const missing = [MISSING[locale]];
      for (const { id, no } of evidence) {
        const added = await addPackage(id, custodyEntries).catch((error: unknown) => {
          if (!(error instanceof ApiError)) throw error;
          faults.set(id, error.text);
          missing.push(`${no}: ${error.text[locale]}`);
        });
        // A fault found in mid-stream breaks the download, which must never look whole.
        await added?.sent;
      }
      if (faults.size > 0) archive.add('MISSING.txt', Buffer.from(`${missing.join('\n')}\n`));
      return faults;
    },
  };
  fill(archive).then(
    () => zip.end(),
    (error: Error) => output.destroy(error),
  );
  return output;
}
