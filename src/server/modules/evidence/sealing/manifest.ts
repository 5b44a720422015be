import { randomBytes } from 'node:crypto';
import { inArray } from 'drizzle-orm';
import type {
  Claims,
  Extracted,
  FileRole,
  Method,
  Observations,
  Outcome,
  PageKind,
  Warning,
} from '#generated/types';
import { encodeManifest, FILES_FOLDER, MANIFEST_FORMAT, sha256Hex, toText, type Manifest } from '#proof';
import { plainLine } from '#rules/format';
import { idsOf, only, perRow, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import { submitEntries } from '../../log';
import { getPlatform } from '../../platforms';
import type { SavedFile } from '../files/store';
import { files, type AttestationRow } from '../tables';

/** What any kind of evidence hands over once its bytes are durable. */
export interface Obtained {
  source: Manifest['source'] & {
    method: Method;
    page?: PageKind;
    claims?: Claims;
    observations?: Observations;
  };
  startedAt: Date;
  finishedAt: Date;
  /** `complete` unless given. */
  outcome?: Outcome;
  warnings?: Warning[];
  /** `stem` replaces the role in the file's path in the package. It must be ASCII of our own making. */
  files: (SavedFile & { role: FileRole; stem?: string })[];
  digest?: Manifest['digest'];
  /** These two are for lists, and are not evidence: a stored picture, and what was read from a page. */
  thumbnailId?: string;
  extracted?: Extracted;
}

/** A warning may quote a site, which can send anything. */
export const tidyWarnings = (warnings: Warning[] = []) =>
  warnings.map(({ code, zh, en }) => ({ code, zh: plainLine(zh), en: plainLine(en) }));

/** Generated, so that no name of a user's or a site's reaches a file system. Only a plain extension is kept. */
function pathOf({ name, role, stem = role }: Obtained['files'][number], position: number): string {
  const extension = /\.[a-z0-9]{1,10}$/.exec(name.toLowerCase())?.[0] ?? '';
  return `${FILES_FOLDER}${String(position + 1).padStart(3, '0')}-${stem}${extension}`;
}

type Subject = Pick<
  AttestationRow,
  | 'id'
  | 'no'
  | 'type'
  | 'platformId'
  | 'accountId'
  | 'holderName'
  | 'holderVerified'
  | 'personId'
  | 'actorName'
  | 'onBehalfOf'
  | 'createdAt'
>;

function buildManifest(row: Subject, platformName: string, obtained: Obtained): Manifest {
  return {
    format: MANIFEST_FORMAT,
    no: row.no,
    type: row.type,
    salt: randomBytes(32).toString('hex'),
    platform: { id: row.platformId, name: platformName },
    holder: { id: row.accountId, name: row.holderName, nameVerified: row.holderVerified },
    actor: { id: row.personId, name: row.actorName },
    onBehalfOf: row.onBehalfOf ?? undefined,
    times: {
      // An upload begins before its attestation is asked for.
      requestedAt: (row.createdAt < obtained.startedAt ? row.createdAt : obtained.startedAt).toISOString(),
      startedAt: obtained.startedAt.toISOString(),
      finishedAt: obtained.finishedAt.toISOString(),
    },
    source: obtained.source,
    outcome: obtained.outcome ?? 'complete',
    warnings: tidyWarnings(obtained.warnings),
    files: obtained.files.map((file, position) => {
      const { name, role, mediaType, bytes, sha256, sm3 } = file;
      return { path: pathOf(file, position), name, role, mediaType, bytes, sha256, sm3 };
    }),
    digest: obtained.digest,
  };
}

/** What lists show of it, so that they need not read the manifest. */
const columnsOf = (obtained: Obtained) => ({
  method: obtained.source.method,
  httpStatus: obtained.source.httpStatus,
  page: obtained.source.page,
  thumbnailId: obtained.thumbnailId,
  extracted: obtained.extracted,
  outcome: obtained.outcome ?? 'complete',
  warnings: tidyWarnings(obtained.warnings),
  bytes: obtained.files.length > 0 ? obtained.files.reduce((sum, file) => sum + file.bytes, 0) : null,
  durationMs: obtained.finishedAt.getTime() - obtained.startedAt.getTime(),
});

interface Completion {
  row: Subject;
  obtained: Obtained;
}

/**
 * Writes the manifests of one platform's records, submits their digests to the log, and queues their sealing.
 * The caller must save each record's `columns` in the same transaction.
 */
export async function submitManifests<Item extends Completion>({ jobs }: Uses<'jobs'>, tx: Tx, list: Item[]) {
  const platform = await getPlatform(tx, only(list).row.platformId);
  const encoded = list.map((item) => {
    const bytes = encodeManifest(buildManifest(item.row, platform.name, item.obtained));
    return { item, manifest: toText(bytes), manifestSha256: sha256Hex(bytes) };
  });
  await jobs.enqueue(
    tx,
    'seal',
    list.map(({ row: { id } }) => ({ id })),
  );
  const entryOf = await submitEntries(
    tx,
    encoded.map(({ manifestSha256 }) => manifestSha256),
  );
  return encoded.map(({ item, ...manifest }) => ({
    ...item,
    columns: { ...columnsOf(item.obtained), ...manifest, logEntryId: entryOf(manifest.manifestSha256) },
  }));
}

/** From now on the files belong to their records, and do not expire. */
export async function attachFiles(tx: Tx, list: Completion[]) {
  const attached = list.flatMap(({ row: { id: attestationId }, obtained }) => [
    ...obtained.files.map(({ id, role }, position) => ({ id, attestationId, role, position })),
    ...(obtained.thumbnailId
      ? [{ id: obtained.thumbnailId, attestationId, role: null, position: null }]
      : []),
  ]);
  if (attached.length === 0) return;
  await tx
    .update(files)
    .set({
      attestationId: perRow(files.id, files.attestationId, attached, (file) => file.attestationId),
      role: perRow(files.id, files.role, attached, (file) => file.role),
      position: perRow(files.id, files.position, attached, (file) => file.position),
      expiresAt: null,
    })
    .where(inArray(files.id, idsOf(attached)));
}
