import { pgTable, text, unique } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { bigCount, createdAt, randomId } from '../../../db/columns';

/** The last checkpoint that this installation cosigned for each of the logs that it witnesses. */
export const witnessedLogs = pgTable('witnessed_logs', {
  origin: text().primaryKey(),
  size: bigCount().notNull(),
  root: text().notNull(),
  note: text().notNull(),
  cosignedAt: createdAt(),
});

/** A checkpoint that a witness refused because it does not continue the history that it holds. Never removed. */
export const logConflicts = pgTable(
  'log_conflicts',
  {
    id: randomId(),
    kind: text({ enum: enums.ConflictKind }).notNull(),
    origin: text().notNull(),
    /** The witness that refused our log. Null if we refused another's. */
    refusedBy: text(),
    heldSize: bigCount().notNull(),
    /** Only the witness has it. */
    heldNote: text(),
    offeredSize: bigCount().notNull(),
    offeredNote: text().notNull(),
    firstSeenAt: createdAt(),
    lastSeenAt: createdAt(),
  },
  (table) => [
    unique('log_conflicts_once')
      .on(table.origin, table.refusedBy, table.kind, table.heldSize)
      .nullsNotDistinct(),
  ],
);
