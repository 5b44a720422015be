import { index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { ReadingCopy } from '#generated/types';
import type { Text } from '#rules/text';
import { attestations, files } from '../evidence';

const attestationId = () =>
  uuid()
    .notNull()
    .references(() => attestations.id);

export type CopyContent = Pick<ReadingCopy, 'blocks' | 'claims' | 'seconds' | 'notes'>;

/** One for each sealed file that can be read. It waits until it has either `content` or a `problem`. */
export const readingCopies = pgTable(
  'reading_copies',
  {
    fileId: uuid()
      .primaryKey()
      .references(() => files.id, { onDelete: 'cascade' }),
    attestationId: attestationId(),
    /** The file that is read: the sealed one, or the one that a user attached. */
    sourceId: uuid().notNull(),
    attached: json().$type<ReadingCopy['attached']>(),
    /** Its pictures and page copies are files of the record that have no position in the manifest. */
    content: json().$type<CopyContent>(),
    problem: json().$type<Text>(),
    /** Readings that began and never ended, as when a file made a decoder crash the process. */
    crashes: integer().notNull().default(0),
  },
  (table) => [index().on(table.attestationId)],
);

export type CopyRow = typeof readingCopies.$inferSelect;

/** A record's text in pieces, for searching. Its index, `passages_searched`, is in the migration `search-passages`. */
export const passages = pgTable(
  'passages',
  {
    attestationId: attestationId(),
    /** 0 is the record's notes. */
    position: integer().notNull(),
    accountId: uuid().notNull(),
    fileId: uuid(),
    text: text().notNull(),
    folded: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.position] })],
);
