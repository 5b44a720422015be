import { and, asc, eq, getTableColumns, isNotNull } from 'drizzle-orm';
import type { Attestation, Claims, Observations, StoredFile } from '#generated/types';
import { parseManifest, toBytes } from '#proof';
import { truncate } from '#rules/format';
import { only, type Db } from '../../../db/database';
import { fieldsOf } from '../../../http/rows';
import type { Viewer } from '../../accounts';
import { mentionsOf } from '../../cases';
import { attestations, files, type AttestationRow } from '../tables';

export const MAX_NAME_LENGTH = 200;

/** The columns that a list needs. Manifests are large, and stay out of it. */
const { manifest: _manifest, ...columns } = getTableColumns(attestations);
export const summaryColumns = columns;
export type SummaryRow = Omit<AttestationRow, 'manifest'>;

export const nameOf = (row: SummaryRow) => row.name ?? truncate(row.source ?? row.no, MAX_NAME_LENGTH);

/** What every record has, whoever looks. */
export const summarise = (row: SummaryRow): Attestation => ({
  ...fieldsOf(row, 'id', 'no', 'type', 'method'),
  name: nameOf(row),
  ...fieldsOf(
    row,
    'labels',
    'remark',
    'status',
    'stage',
    'outcome',
    'warnings',
    'source',
    'httpStatus',
    'page',
    'bytes',
  ),
  duration: row.durationMs === null ? undefined : Math.round(row.durationMs / 1000),
  ...fieldsOf(row, 'actorName', 'thumbnailId', 'extracted', 'createdAt', 'sealedAt', 'purgeAt'),
  ...fieldsOf(row, 'externalId', 'updatedAt'),
});

/** A firm's notes are its own, also where an office's staff or a case's members may read the record. */
export const asSeenBy = (viewer: Viewer, row: SummaryRow): SummaryRow =>
  row.accountId === viewer.holder.id ? row : { ...row, labels: [], remark: '', externalId: null };

/** With the cases that the viewer sees. Where one may be a capture, use `summariseCaptures`, which adds its place in a batch. */
export async function summariseFor(db: Db, viewer: Viewer, rows: SummaryRow[]): Promise<Attestation[]> {
  const seen = await mentionsOf(
    db,
    viewer,
    rows.flatMap(({ caseIds }) => caseIds),
  );
  return rows.map((row) => {
    const cases = row.caseIds.flatMap((caseId) => seen.filter(({ id }) => id === caseId));
    return { ...summarise(asSeenBy(viewer, row)), cases: cases.length > 0 ? cases : undefined };
  });
}

export const summariseOneFor = async (db: Db, viewer: Viewer, row: SummaryRow) =>
  only(await summariseFor(db, viewer, [row]));

export const manifestOf = ({ manifest }: { manifest: string }) => parseManifest(toBytes(manifest));

/** The sealed files, in the manifest's order. */
export async function evidenceFiles(db: Db, attestationId: string): Promise<StoredFile[]> {
  const rows = await db
    .select()
    .from(files)
    .where(and(eq(files.attestationId, attestationId), isNotNull(files.position)))
    .orderBy(asc(files.position));
  return rows.map(({ id, name, role, mediaType, bytes, sha256, sm3 }) => {
    if (!role || bytes === null || !sha256 || !sm3) throw new Error(`The evidence file ${id} is incomplete`);
    return { id, name, role, mediaType, bytes, sha256, sm3 };
  });
}

/** Facts that have no column, and are read from the manifest. */
export function sealedFacts(row: { manifest: string }) {
  const { source, times } = manifestOf(row);
  return {
    claims: source.claims as Claims | undefined,
    observations: source.observations as Observations | undefined,
    obtainedFrom: times.startedAt,
    obtainedUntil: times.finishedAt,
  };
}
