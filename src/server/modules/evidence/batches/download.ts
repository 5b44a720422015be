import type { PassThrough, Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { Locale, Text } from '#rules/text';
import type { Caller } from '../../../http/call';
import { ApiError } from '../../../http/errors';
import { handOutPackage, type PackageServices } from '../delivery/package';
import { findReleased } from '../records/find';
import type { BatchRow } from './find';
import { attemptsOf, resultSheet } from './result-sheet';
import { SHEET_TEXTS } from './sheet-texts';

/** Every package repeats the verifier, which the quickest level already shrinks to a third. */
const QUICKEST = { compressionLevel: 1 };

/** One package after another, partial attempts too, and then the result sheet. One that is damaged is named and passed over. */
export function streamBatch(
  services: PackageServices,
  caller: Caller,
  batch: BatchRow,
  locale: Locale,
): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  let reading: Readable | undefined;
  zip.on('error', (error: Error) => output.destroy(error));
  output.once('close', () => reading?.destroy());

  async function addPackage(id: string) {
    const row = await findReleased(services.db, caller, { id });
    const { name, content, bytes } = await handOutPackage(services, row, caller.actor);
    reading = content;
    if (output.destroyed) content.destroy();
    zip.addReadStream(content, `packages/${name}`, { ...QUICKEST, size: bytes, mtime: row.sealedAt });
    return { sent: finished(content) };
  }

  async function fill() {
    const attempts = await attemptsOf(services.db, batch.id);
    const faults = new Map<string, Text>();
    const missing = [SHEET_TEXTS.missing[locale]];
    for (const { id, no } of attempts.filter(({ sealedAt, purgeAt }) => sealedAt && !purgeAt)) {
      const added = await addPackage(id).catch((error: unknown) => {
        if (!(error instanceof ApiError)) throw error;
        faults.set(id, error.text);
        missing.push(`${no}: ${error.text[locale]}`);
      });
      // A fault found in mid-stream breaks the download, which must never look whole.
      await added?.sent;
    }
    if (faults.size > 0) zip.addBuffer(Buffer.from(`${missing.join('\n')}\n`), 'MISSING.txt');
    zip.addBuffer(
      Buffer.from(await resultSheet(services, batch, { locale, attempts, faults })),
      'results.xlsx',
    );
    zip.end();
  }
  fill().catch((error: Error) => output.destroy(error));
  return output;
}
