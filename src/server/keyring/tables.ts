import type { KeyObject } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { binary, createdAt, instant, randomId } from '../db/columns';

/** Of the keys that sign. The one other key, `vault`, encrypts personal data and providers' secrets. */
export const PURPOSES = ['root', 'timestamp', 'certificate', 'log', 'package', 'link'] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface KeyPair {
  /** PEM: a certificate chain, or a bare public key. */
  publicPart: string;
  privateKey: KeyObject;
}

export const keys = pgTable(
  'keys',
  {
    id: randomId(),
    purpose: text({ enum: [...PURPOSES, 'vault'] }).notNull(),
    /** PEM: a certificate chain, or a bare public key. */
    publicPart: text().notNull(),
    /** PKCS #8 or the vault's 32 bytes, encrypted with the master key. */
    encryptedSecret: binary('sealed_secret').notNull(),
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
