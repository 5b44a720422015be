import { and, asc, eq, gt } from 'drizzle-orm';
import { encodeInclusionProof, inclusionPath } from '#proof';
import { only, type Db } from '../../db/database';
import { checkpoints, logEntries, logs, type CheckpointRow, type LogRow } from './tables';
import { hashRanges } from './tree';

export interface LogPosition {
  log: LogRow;
  index: number;
  checkpoint: CheckpointRow;
}

/** Where a sequenced entry is, under the earliest checkpoint that holds it. */
export async function positionOf(db: Db, entryId: number): Promise<LogPosition> {
  const { log, index } = only(
    await db
      .select({ log: logs, index: logEntries.index })
      .from(logEntries)
      .innerJoin(logs, eq(logs.id, logEntries.logId))
      .where(eq(logEntries.id, entryId)),
  );
  if (index === null) throw new Error('The entry has not been sequenced');
  const covering = and(eq(checkpoints.logId, log.id), gt(checkpoints.size, index));
  const checkpoint = only(
    await db.select().from(checkpoints).where(covering).orderBy(asc(checkpoints.size)).limit(1),
  );
  return { log, index, checkpoint };
}

export async function proveInclusion(
  db: Db,
  index: number,
  { logId, size, note }: CheckpointRow,
): Promise<string> {
  return encodeInclusionProof({
    index,
    hashes: await hashRanges(db, logId, inclusionPath(index, size)),
    note,
  });
}
