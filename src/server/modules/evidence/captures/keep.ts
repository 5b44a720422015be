import { createReadStream } from 'node:fs';
import { eq, sql } from 'drizzle-orm';
import type { CaptureResult, Extracted } from '#capture';
import type { Warning } from '#generated/types';
import { plainLine, truncate } from '#rules/format';
import { transact } from '../../../db/database';
import type { Uses } from '../../../services';
import { announceEnded } from '../announce';
import { endHoldsOf } from '../charging';
import { storeFiles } from '../intake/store-file';
import { move } from '../records/status';
import { MAX_NAME_LENGTH } from '../records/views';
import { writeManifest } from '../sealing/write-manifest';
import { attestations, type AttestationRow } from '../tables';

const MAX_READING_LENGTH = 2000;
const THUMBNAIL = { name: 'thumbnail.jpg', mediaType: 'image/jpeg' };

export const isStillOurs = ({ run }: AttestationRow) => eq(attestations.run, run);

// Warnings, names and readings all quote the site, which may send anything.

const tidy = (warnings: Warning[]) =>
  warnings.map(({ code, zh, en }) => ({ code, zh: plainLine(zh), en: plainLine(en) }));

const tidyLine = (text: string, length: number) =>
  truncate(plainLine(text.replace(/\s+/g, ' ').trim()), length);

const tidyReading = (extracted: Extracted): Extracted =>
  Object.fromEntries(
    Object.entries(extracted).flatMap(([key, value]: [string, unknown]) =>
      typeof value === 'string' ? [[key, tidyLine(value, MAX_READING_LENGTH)]] : [],
    ),
  );

export const fail = (services: Uses<'db' | 'jobs'>, row: AttestationRow, warnings: Warning[]) =>
  transact(services.db, async (tx) => {
    const set = { outcome: 'failed' as const, warnings: tidy(warnings) };
    const failed = await move(tx, row.id, 'fail', { set, onlyIf: isStillOurs(row) });
    if (!failed) return;
    await endHoldsOf(tx, [failed]);
    await announceEnded(services, tx, [failed]);
  });

/** Stores a capture's files and writes its manifest, unless it has been cancelled meanwhile. */
export async function keep(
  services: Uses<'db' | 'blobs' | 'jobs'>,
  row: AttestationRow,
  result: CaptureResult,
) {
  const obtained = result.files.map(({ name, originalName = '', ...file }) => ({
    ...file,
    name: tidyLine(originalName, MAX_NAME_LENGTH) || name,
    stem: file.role === 'linked' ? /^[a-z]+-[a-z]+/.exec(name)?.[0] : undefined,
  }));
  const picture = result.thumbnail ? [{ ...THUMBNAIL, role: undefined, location: result.thumbnail }] : [];
  const stored = await storeFiles(services, row, [...obtained, ...picture], ({ location }) =>
    createReadStream(location),
  );
  const thumbnailId = stored.find(({ role }) => !role)?.id;

  const { startedAt, finishedAt, outcome, finalUrl, httpStatus } = result;
  const title = tidyLine(result.title ?? '', MAX_NAME_LENGTH) || undefined;
  const extracted = result.extracted && tidyReading(result.extracted);
  await transact(services.db, async (tx) => {
    const set = {
      name: sql`coalesce(${attestations.name}, ${title ?? null})`,
      title,
      httpStatus,
      extracted,
    };
    const current = await move(tx, row.id, 'obtain', { set, onlyIf: isStillOurs(row) });
    if (!current) return;

    // Only the link. The text that it was pasted in may hold anything, and a manifest is handed out for good.
    const asked = { url: row.source ?? undefined, device: row.device ?? undefined };
    await writeManifest(services, tx, current, {
      source: {
        method: row.lentBy && row.method === 'browser' ? 'signedInBrowser' : row.method,
        ...asked,
        finalUrl,
        httpStatus,
        title,
      },
      ...{ startedAt, finishedAt, outcome, thumbnailId },
      warnings: tidy(result.warnings),
      files: stored.flatMap(({ role, ...file }) => (role ? { ...file, role } : [])),
    });
  });
}
