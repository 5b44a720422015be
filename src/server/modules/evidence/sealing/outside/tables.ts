import { boolean, index, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { attestations } from '../../tables';

/** A token that an outside authority has yet to give. */
export const wantedTimestamps = pgTable(
  'wanted_timestamps',
  {
    authority: text().notNull(),
    attestationId: uuid()
      .notNull()
      .references(() => attestations.id),
    /** These go last, so that a million old records do not delay the time of a new one. */
    isBackfill: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authority, table.attestationId] }),
    index().on(table.authority, table.isBackfill),
  ],
);
