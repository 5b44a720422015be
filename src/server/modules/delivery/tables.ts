import { boolean, index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { CertificateContent } from '#generated/types';
import { binary, createdAt, instant, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations } from '../evidence';

export const shares = pgTable(
  'shares',
  {
    id: randomId(),
    ...ownerColumns(),
    /** In the order in which the recipient sees them. */
    attestationIds: uuid().array().notNull(),
    title: text(),
    /** Set if it shows an edition of a court bundle. It then opens none of its records, whose masks it would undo. */
    editionId: uuid(),
    /** The case on whose page it is listed. Who sees the share depends on its records. */
    listedIn: caseIdColumn(),
    /** The token and the code are derived from the id with the vault's key, so the database alone opens nothing. */
    tokenHash: text().notNull().unique('shares_token_hash'),
    needsCode: boolean().notNull(),
    recipient: text(),
    views: integer().notNull().default(0),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [index().using('gin', table.attestationIds), index().on(table.listedIn)],
);

export type ShareRow = typeof shares.$inferSelect;

/** How an edition was printed. Those of the first layouts say neither. */
export interface Printing {
  layout?: number;
  hasPicture?: boolean;
}

/** Every edition that was issued, so that a copy in a court's file can always be compared. */
export const certificates = pgTable(
  'certificates',
  {
    attestationId: uuid()
      .notNull()
      .references(() => attestations.id),
    edition: integer().notNull(),
    content: json().$type<CertificateContent & Printing>().notNull(),
    pdf: binary().notNull(),
    signerChainPem: text().notNull(),
    issuedAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.edition] })],
);
