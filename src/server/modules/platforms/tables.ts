import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { binary, createdAt, randomId } from '../../db/columns';

export const platforms = pgTable('platforms', {
  /** `notaryId` on the wire. */
  id: text().primaryKey(),
  name: text().notNull(),
  /** Visitors who come by this host name belong to this platform. */
  hostname: text().unique(),
  publicUrl: text(),
  /** The dictionary entries that differ from their defaults. A secret is encrypted, in base 64. */
  entries: jsonb().$type<Record<string, string>>().notNull().default({}),
  /** When each entry last got a new value. */
  changedAt: jsonb().$type<Record<string, string>>().notNull().default({}),
  createdAt: createdAt(),
});

export type PlatformRow = typeof platforms.$inferSelect;

export const platformColumn = () =>
  text()
    .notNull()
    .references(() => platforms.id);

/** A new picture gets a new id, so that browsers may keep each for ever. */
export const brandingFiles = pgTable('branding_files', {
  id: randomId(),
  png: binary().notNull(),
});
