import { randomBytes } from 'node:crypto';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { Claims, FileRole, Method, Outcome, Warning } from '#generated/types';
import { encodeManifest, FILES_FOLDER, MANIFEST_FORMAT, sha256Hex, toText, type Manifest } from '#proof';
import { only, type Tx } from '../../../db/database';
import type { Uses } from '../../../services';
import { submitEntries } from '../../log';
import { getPlatform } from '../../platforms';
import type { KeptFile } from '../intake/store-file';
import { SEAL_JOB } from '../jobs';
import { perRow } from '../records/per-row';
import { attestations, files, type AttestationRow } from '../tables';

/** What any kind of evidence hands over once its bytes are durable. */
export interface Obtained {
  source: Manifest['source'] & { method: Method; claims?: Claims };
  startedAt: Date;
  finishedAt: Date;
  /** `complete` unless given. */
  outcome?: Outcome;
  warnings?: Warning[];
  /** `stem` is generated ASCII that says more than the role does. */
  files: (KeptFile & { role: FileRole; stem?: string })[];
  digest?: Manifest['digest'];
  /** A stored picture for lists. It is not evidence. */
  thumbnailId?: string;
}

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

function describe(row: Subject, platformName: string, obtained: Obtained): Manifest {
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
    warnings: obtained.warnings ?? [],
    files: obtained.files.map((file, position) => {
      const { name, role, mediaType, bytes, sha256, sm3 } = file;
      return { path: pathOf(file, position), name, role, mediaType, bytes, sha256, sm3 };
    }),
    digest: obtained.digest,
  };
}

/** Records of one platform, each with what was obtained for it. */
export type Sealable = [row: Subject, obtained: Obtained][];

/** The one way into sealing. The columns that it returns for each must commit together with its log entry and its job. */
export async function submitManifests({ jobs }: Uses<'jobs'>, tx: Tx, list: Sealable) {
  const platform = await getPlatform(tx, only(list)[0].platformId);
  const described = list.map(([row, obtained]) => {
    const bytes = encodeManifest(describe(row, platform.name, obtained));
    return {
      manifest: toText(bytes),
      manifestSha256: sha256Hex(bytes),
      method: obtained.source.method,
      thumbnailId: obtained.thumbnailId,
      outcome: obtained.outcome ?? 'complete',
      warnings: obtained.warnings ?? [],
      bytes: obtained.files.length > 0 ? obtained.files.reduce((sum, file) => sum + file.bytes, 0) : null,
      durationMs: obtained.finishedAt.getTime() - obtained.startedAt.getTime(),
    };
  });
  await jobs.enqueue(
    tx,
    SEAL_JOB,
    list.map(([{ id }]) => ({ id })),
  );
  const entryOf = await submitEntries(
    tx,
    described.map(({ manifestSha256 }) => manifestSha256),
  );
  return described.map((columns) => ({ ...columns, logEntryId: entryOf(columns.manifestSha256) }));
}

/** From now on they are the records' own, and do not expire. */
export async function attachFiles(tx: Tx, list: Sealable) {
  const attached = list.flatMap(([{ id: attestationId }, { files: obtained, thumbnailId }]) => [
    ...obtained.map(({ id, role }, position) => ({ id, attestationId, role, position })),
    ...(thumbnailId ? [{ id: thumbnailId, attestationId, role: null, position: null }] : []),
  ]);
  const ownValue = (field: 'attestationId' | 'role' | 'position') =>
    perRow(
      files.id,
      files[field],
      attached.map((file) => [file.id, file[field]]),
    );
  await tx
    .update(files)
    .set({
      attestationId: ownValue('attestationId'),
      role: ownValue('role'),
      position: ownValue('position'),
      expiresAt: null,
    })
    .where(
      inArray(
        files.id,
        attached.map(({ id }) => id),
      ),
    );
}

/** Gives an attestation its files and its manifest. */
export async function writeManifest(services: Uses<'jobs'>, tx: Tx, row: AttestationRow, obtained: Obtained) {
  await attachFiles(tx, [[row, obtained]]);
  const described = only(await submitManifests(services, tx, [[row, obtained]]));
  const firstTime = and(eq(attestations.id, row.id), isNull(attestations.manifest));
  return only(await tx.update(attestations).set(described).where(firstTime).returning());
}
