import { sql } from 'drizzle-orm';
import { pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { binary, createdAt, instant, randomId } from '../db/columns';

export const PURPOSES = ['root', 'timestamp', 'certificate', 'log', 'package', 'link'] as const;
export type Purpose = (typeof PURPOSES)[number];

export const keys = pgTable(
  'keys',
  {
    id: randomId(),
    purpose: text({ enum: PURPOSES }).notNull(),
    /** PEM: a certificate chain, or a bare public key. */
    publicPart: text().notNull(),
    /** PKCS #8, encrypted with the master key. */
    sealedSecret: binary().notNull(),
    createdAt: createdAt(),
    /** A retired key signs nothing more, but stays in the trust file. */
    retiredAt: instant(),
  },
  (table) => [
    uniqueIndex()
      .on(table.purpose)
      .where(sql`${table.retiredAt} is null`),
  ],
);
