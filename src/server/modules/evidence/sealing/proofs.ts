import { asc, eq } from 'drizzle-orm';
import type { OutsideProof, Proof } from '#generated/types';
import { only, type Db } from '../../../db/database';
import { anchorsOf, cosignaturesOf, describeAnchor } from '../../independence';
import { positionOf } from '../../log';
import type { SealedRow } from '../record/find';
import { timestamps } from '../tables';

export async function loadProofs(db: Db, row: SealedRow) {
  const stamps = await db
    .select()
    .from(timestamps)
    .where(eq(timestamps.attestationId, row.id))
    .orderBy(asc(timestamps.time), asc(timestamps.authority));
  const position = await positionOf(db, row.logEntryId);
  return {
    position,
    // Our own token, and not the earliest: an outside one may look earlier, as its clock differs and counts whole seconds.
    timestamp: only(stamps.filter(({ independent }) => !independent)),
    outsideTimestamps: stamps.filter(({ independent }) => independent),
    cosigned: await cosignaturesOf(db, position),
    anchored: await anchorsOf(db, position),
  };
}

export type Proofs = Awaited<ReturnType<typeof loadProofs>>;

const outsideProofsOf = ({ outsideTimestamps, cosigned, anchored }: Proofs): OutsideProof[] => [
  ...outsideTimestamps.map(({ authority, time }) => ({
    kind: 'authority' as const,
    party: authority,
    time: time.toISOString(),
  })),
  ...cosigned.map(({ party, cosignature: { time } }) => ({
    kind: 'witness' as const,
    party,
    time: time.toISOString(),
  })),
  ...anchored.map(({ party, anchor }) => describeAnchor(party, anchor)),
];

export function describeProof(row: SealedRow, proofs: Proofs): Proof {
  const { position, timestamp } = proofs;
  const outsideProofs = outsideProofsOf(proofs);
  return {
    manifestSha256: row.manifestSha256,
    logOrigin: position.log.origin,
    logIndex: position.index,
    logSize: position.checkpoint.size,
    logRoot: position.checkpoint.root,
    timestampAt: timestamp.time.toISOString(),
    timestampBy: timestamp.authority,
    independentParties: [...new Set(outsideProofs.map(({ party }) => party))],
    outsideProofs,
  };
}
