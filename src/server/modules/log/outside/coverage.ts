// Which checkpoints a witness or a chain covers. Both keep one row for each party, log and size.
import { and, asc, desc, eq, gt, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { LogPosition } from '../proofs';
import { checkpoints, logs } from '../tables';
import { anchors, cosignatures, outsideParties } from './tables';

type Covering = typeof cosignatures | typeof anchors;

/** The last checkpoint of every log that is ahead of the party, those of retired logs included. */
export async function uncovered(db: Db, table: Covering, partyId: string, only?: SQL) {
  const head = db
    .select()
    .from(checkpoints)
    .where(eq(checkpoints.logId, logs.id))
    .orderBy(desc(checkpoints.size))
    .limit(1)
    .as('head');
  const covered = db
    .select({ size: table.size, createdAt: table.createdAt })
    .from(table)
    .where(and(eq(table.partyId, partyId), eq(table.logId, logs.id), only))
    .orderBy(desc(table.size))
    .limit(1)
    .as('covered');
  const rows = await db
    .select({
      logId: logs.id,
      origin: logs.origin,
      size: head.size,
      note: head.note,
      coveredSize: covered.size,
      coveredAt: covered.createdAt,
    })
    .from(logs)
    .crossJoinLateral(head)
    .leftJoinLateral(covered, sql`true`)
    .orderBy(asc(logs.id));
  return rows
    .map((row) => ({ ...row, coveredSize: row.coveredSize ?? 0 }))
    .filter(({ size, coveredSize }) => size > coveredSize);
}

export type Uncovered = Awaited<ReturnType<typeof uncovered>>[number];

export const entriesIn = (behind: Uncovered[]) =>
  behind.reduce((sum, { size, coveredSize }) => sum + size - coveredSize, 0);

/** Joins each party to the earliest of its rows that holds the entry, which is the one with the earliest time. */
function earliestFor(db: Db, table: Covering, { log, index }: LogPosition, only?: SQL) {
  const ofParty = and(eq(table.partyId, outsideParties.id), eq(table.logId, log.id));
  const size = db
    .select({ size: table.size })
    .from(table)
    .where(and(ofParty, gt(table.size, index), only))
    .orderBy(asc(table.size))
    .limit(1);
  return and(ofParty, eq(table.size, size));
}

export const checkpointOf = (table: Covering) =>
  and(eq(checkpoints.logId, table.logId), eq(checkpoints.size, table.size));

export const cosignaturesOf = (db: Db, position: LogPosition) =>
  db
    .select({ party: outsideParties.name, cosignature: cosignatures, checkpoint: checkpoints })
    .from(outsideParties)
    .innerJoin(cosignatures, earliestFor(db, cosignatures, position))
    .innerJoin(checkpoints, checkpointOf(cosignatures))
    .orderBy(asc(cosignatures.time), asc(outsideParties.id));

export async function anchorsOf(db: Db, position: LogPosition) {
  const rows = await db
    .select({ party: outsideParties.name, anchor: anchors.confirmed, checkpoint: checkpoints })
    .from(outsideParties)
    .innerJoin(anchors, earliestFor(db, anchors, position, isNotNull(anchors.confirmed)))
    .innerJoin(checkpoints, checkpointOf(anchors))
    .orderBy(asc(anchors.createdAt));
  return rows.flatMap(({ anchor, ...row }) => (anchor ? [{ ...row, anchor }] : []));
}
