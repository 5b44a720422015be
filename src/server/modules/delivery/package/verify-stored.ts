import { createWriteStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { verifyPackage, type Report } from '#proof';
import { createDigester } from '../../../digests/digester';
import { ApiError } from '../../../http/errors';
import { withScratchFolder } from '../../../scratch';
import type { Uses } from '../../../services';
import { EVIDENCE_ERRORS, type SealedRow } from '../../evidence';
import { ownTrust } from '../../log';
import { assemblePackage, type PackageServices } from './package';

type StoredReport = Report & { verdict: Exclude<Report['verdict'], 'unconfirmed'> };

/** Assembles the package as a stranger would get it, and runs the verifier on that. It reads every byte. */
export const verifyStored = (
  services: PackageServices & Uses<'scratchDir'>,
  row: SealedRow,
): Promise<StoredReport> =>
  withScratchFolder(services, async (folder) => {
    const path = join(folder, 'package.zip');
    try {
      await pipeline((await assemblePackage(services, row)).content, createWriteStream(path));
    } catch (error) {
      if (!(error instanceof ApiError) || error.kind !== EVIDENCE_ERRORS.fileDamaged) throw error;
      return {
        verdict: 'altered',
        checks: [
          { name: 'manifest', status: 'failed', findings: [{ code: 'damaged', message: error.text }] },
        ],
      };
    }
    const file = await open(path);
    try {
      const read = async (offset: number, length: number) =>
        (await file.read(new Uint8Array(length), 0, length, offset)).buffer;
      const { verdict, ...report } = await verifyPackage(
        { size: (await file.stat()).size, read },
        { createDigester, trust: await ownTrust(services) },
      );
      if (verdict === 'unconfirmed') throw new Error("The platform's own trust file demands nothing");
      return { verdict, ...report };
    } finally {
      await file.close();
    }
  });
