import { and, asc, eq, gt } from 'drizzle-orm';
import {
  describeCertificate,
  openTimestamp,
  parseCertificates,
  parseManifest,
  sha256Hex,
  toBytes,
  type Manifest,
} from '#proof';
import { attempt } from '#rules/attempt';
import type { Db } from '../../../db/database';
import { keys } from '../../../keyring';
import { attestations, files, timestamps, type AttestationRow } from '../../evidence';
import { checkpoints, logEntries } from '../../log';
import { checkCustody } from './custody';
import { fault, faultOf, type Fault } from './faults';
import type { Stage } from './stage';

/** A token may state only whole seconds. */
const TIME_SLACK_MS = 1000;

/** Until a record is sealed, its entry may wait for its number and its checkpoint. */
async function isLogged(db: Db, { logEntryId, sealedAt }: AttestationRow, digest: string) {
  if (logEntryId === null) return false;
  const [entry] = await db.select().from(logEntries).where(eq(logEntries.id, logEntryId));
  if (entry?.digest !== digest) return false;
  if (!sealedAt) return true;
  if (entry.logId === null || entry.index === null) return false;
  const covering = and(eq(checkpoints.logId, entry.logId), gt(checkpoints.size, entry.index));
  return (await db.select({ size: checkpoints.size }).from(checkpoints).where(covering).limit(1)).length > 0;
}

/** Read from the database, because another process may have rotated the key since this one started. */
async function ownSigners(db: Db) {
  const rows = await db.select({ pem: keys.publicPart }).from(keys).where(eq(keys.purpose, 'timestamp'));
  return rows.map(({ pem }) =>
    attempt(() => parseCertificates(pem).slice(0, 1).map(describeCertificate)[0]?.fingerprint),
  );
}

async function checkTimestamps(
  db: Db,
  { id, sealedAt }: AttestationRow,
  manifest: Uint8Array,
): Promise<Fault[]> {
  const own = await ownSigners(db);
  const invalid: string[] = [];
  let hasOwn = false;
  const stamps = await db.select().from(timestamps).where(eq(timestamps.attestationId, id));
  for (const stamp of stamps) {
    // A copy, because a driver's Buffer may be a view of a larger one.
    const opened = attempt(() => openTimestamp(new Uint8Array(stamp.response), manifest, stamp.chainPem));
    if (!opened || Math.abs(opened.time.getTime() - stamp.time.getTime()) >= TIME_SLACK_MS)
      invalid.push(stamp.authority);
    hasOwn ||= opened?.chain.some(({ fingerprint }) => own.includes(fingerprint)) ?? false;
  }
  if (!hasOwn && invalid.length === 0) return [fault('timestampMissing')];
  const isShownTime = stamps.some(
    ({ independent, time }) => !independent && time.getTime() === sealedAt?.getTime(),
  );
  return [...faultOf('timestampInvalid', invalid), ...(isShownTime ? [] : [fault('sealingTime')])];
}

/** The files' own stage reads their bytes. This makes sure that it has a row for each. */
async function checkFileRows(db: Db, id: string, manifest: Manifest) {
  const rows = await db.select().from(files).where(eq(files.attestationId, id));
  const byPosition = new Map(rows.map((row) => [row.position, row]));
  const wrong = manifest.files.filter(({ bytes, sha256, sm3 }, position) => {
    const row = byPosition.get(position);
    return row?.bytes !== bytes || row.sha256 !== sha256 || row.sm3 !== sm3 || row.expiresAt !== null;
  });
  return faultOf(
    'fileRecord',
    wrong.map(({ path }) => path),
  );
}

async function checkManifest(db: Db, row: AttestationRow, isPurged: boolean): Promise<Fault[]> {
  // A capture that waits, runs or has failed has none of these.
  if (row.manifest === null && !row.manifestSha256 && row.logEntryId === null && !row.sealedAt) return [];
  const bytes = toBytes(row.manifest ?? '');
  const manifest = attempt(() => parseManifest(bytes));
  if (!manifest) return [fault('manifestUnreadable')];
  const digest = sha256Hex(bytes);
  // Its proofs would all fail for that one reason.
  if (digest !== row.manifestSha256) return [fault('manifestChanged')];
  return [
    ...(manifest.no === row.no ? [] : [fault('manifestForeign')]),
    ...((await isLogged(db, row, digest)) ? [] : [fault('manifestUnlogged')]),
    ...(row.sealedAt ? await checkTimestamps(db, row, bytes) : []),
    ...(isPurged ? [] : await checkFileRows(db, row.id, manifest)),
  ];
}

export const recordStage: Stage = {
  name: 'record',
  async keysAfter(db, key, limit) {
    const { id } = attestations;
    const rows = await db
      .select({ id })
      .from(attestations)
      .where(key ? gt(id, key) : undefined)
      .orderBy(asc(id))
      .limit(limit);
    return rows.map((row) => row.id);
  },
  async check({ db }, id) {
    const [row] = await db.select().from(attestations).where(eq(attestations.id, id));
    if (!row) return undefined;
    const { faults, recordsPurge } = await checkCustody(db, row);
    return {
      subject: row.no,
      faults: [...(await checkManifest(db, row, recordsPurge)), ...faults],
      counts: { records: 1 },
    };
  },
};
