import { jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { BrandingFiles, Contact } from '#generated/types';
import { createdAt } from '../../db/columns';

export const platforms = pgTable('platforms', {
  /** `notaryId` on the wire. */
  id: text().primaryKey(),
  name: text().notNull(),
  /** Visitors who come by this host name belong to this platform. */
  hostname: text().unique(),
  publicUrl: text(),
  files: jsonb().$type<BrandingFiles>().notNull().default({}),
  contact: jsonb().$type<Contact>().notNull().default({}),
  createdAt: createdAt(),
});
