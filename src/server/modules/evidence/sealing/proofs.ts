import { asc, eq } from 'drizzle-orm';
import type { Proof } from '#generated/types';
import { only, type Db } from '../../../db/database';
import { positionOf } from '../../log';
import type { SealedRow } from '../records/find';
import { timestamps } from '../tables';

export async function loadProofs(db: Db, row: SealedRow) {
  const stamps = await db
    .select()
    .from(timestamps)
    .where(eq(timestamps.attestationId, row.id))
    .orderBy(asc(timestamps.time));
  return { position: await positionOf(db, row.logEntryId), timestamp: only(stamps), stamps };
}

export type Proofs = Awaited<ReturnType<typeof loadProofs>>;

export const describeProof = (row: SealedRow, { position, timestamp, stamps }: Proofs): Proof => ({
  manifestSha256: row.manifestSha256,
  logOrigin: position.log.origin,
  logIndex: position.index,
  logSize: position.checkpoint.size,
  logRoot: position.checkpoint.root,
  timestampAt: timestamp.time.toISOString(),
  timestampBy: timestamp.authority,
  independentParties: stamps.filter(({ independent }) => independent).map(({ authority }) => authority),
});
