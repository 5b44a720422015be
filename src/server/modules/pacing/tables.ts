import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from '../../db/columns';

/** When each host may next be asked. It holds for every capture, crawl and process, as a host sees one visitor. */
export const hostPacing = pgTable('slowed_hosts', {
  host: text().primaryKey(),
  /** The gap that the host has earned by pushing back. Zero if it has not. */
  gapMs: integer().notNull(),
  nextAt: instant().notNull(),
});
