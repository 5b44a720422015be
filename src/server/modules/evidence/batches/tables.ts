import { index, json, pgTable, text } from 'drizzle-orm/pg-core';
import type { SkippedRow } from '#generated/types';
import type { LinkSheet } from '#sheets';
import { createdAt, instant, randomId } from '../../../db/columns';
import { ownerColumns } from '../../accounts';

/** A file that has been read, and waits for its owner to submit it. */
export const imports = pgTable('imports', {
  id: randomId(),
  ...ownerColumns(),
  name: text().notNull(),
  content: json().$type<LinkSheet>().notNull(),
  createdAt: createdAt(),
});

/** Its rows are attestations. */
export const batches = pgTable(
  'batches',
  {
    id: randomId(),
    ...ownerColumns(),
    name: text().notNull(),
    actorName: text().notNull(),
    /** The file's other rows, so that each can be accounted for. */
    skipped: json().$type<SkippedRow[]>().notNull(),
    createdAt: createdAt(),

    /** The last site that answered. If it stops answering too, the network is lost. */
    reachedOrigin: text(),
    /** When the network was lost. */
    lostAt: instant(),
    /** Set while it is paused: when the next row may try. */
    probeAt: instant(),
  },
  (table) => [index().on(table.accountId, table.platformId, table.createdAt)],
);
