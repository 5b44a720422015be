import type { Locale } from '#rules/text';
import type { Caller } from '../../../http/call';
import { streamArchive } from '../delivery/archive';
import type { PackageServices } from '../delivery/package';
import type { BatchRow } from './find';
import { attemptsOf, resultSheet } from './result-sheet';

/** Every package, partial attempts too, and then the result sheet. */
export const streamBatch = (services: PackageServices, caller: Caller, batch: BatchRow, locale: Locale) =>
  streamArchive(services, caller, locale, async (archive) => {
    const attempts = await attemptsOf(services.db, batch.id);
    const faults = await archive.addPackages(
      attempts.filter(({ sealedAt, purgeAt }) => sealedAt && !purgeAt),
    );
    archive.add('results.xlsx', await resultSheet(services, batch, { locale, attempts, faults }));
  });
