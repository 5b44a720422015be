// Which checkpoints a witness or a chain covers. Both keep one row for each trust service, log and size.
import { and, asc, desc, eq, gt, isNotNull, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../db/database';
import { checkpoints, logs, type LogPosition } from '../log';
import { anchors, cosignatures, trustServices } from './tables';

type Covering = typeof cosignatures | typeof anchors;

/** The last checkpoint of every log that is ahead of the trust service, those of retired logs included. */
export async function uncovered(db: Db, table: Covering, serviceId: string, only?: SQL) {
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
    .where(and(eq(table.serviceId, serviceId), eq(table.logId, logs.id), only))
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

/** Joins each trust service to the earliest of its rows that holds the entry, which is the one with the earliest time. */
function earliestFor(db: Db, table: Covering, { log, index }: LogPosition, only?: SQL) {
  const ofService = and(eq(table.serviceId, trustServices.id), eq(table.logId, log.id));
  const size = db
    .select({ size: table.size })
    .from(table)
    .where(and(ofService, gt(table.size, index), only))
    .orderBy(asc(table.size))
    .limit(1);
  return and(ofService, eq(table.size, size));
}

export const checkpointOf = (table: Covering) =>
  and(eq(checkpoints.logId, table.logId), eq(checkpoints.size, table.size));

export const cosignaturesOf = (db: Db, position: LogPosition) =>
  db
    .select({ party: trustServices.name, cosignature: cosignatures, checkpoint: checkpoints })
    .from(trustServices)
    .innerJoin(cosignatures, earliestFor(db, cosignatures, position))
    .innerJoin(checkpoints, checkpointOf(cosignatures))
    .orderBy(asc(cosignatures.time), asc(trustServices.id));

export async function anchorsOf(db: Db, position: LogPosition) {
  const rows = await db
    .select({ party: trustServices.name, anchor: anchors.confirmed, checkpoint: checkpoints })
    .from(trustServices)
    .innerJoin(anchors, earliestFor(db, anchors, position, isNotNull(anchors.confirmed)))
    .innerJoin(checkpoints, checkpointOf(anchors))
    .orderBy(asc(anchors.createdAt));
  return rows.flatMap(({ anchor, ...row }) => (anchor ? [{ ...row, anchor }] : []));
}
