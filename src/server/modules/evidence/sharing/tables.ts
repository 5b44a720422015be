import { boolean, index, integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { createdAt, instant, randomId } from '../../../db/columns';
import { ownerColumns } from '../../accounts';
import { attestations } from '../tables';

export const shares = pgTable(
  'shares',
  {
    id: randomId(),
    ...ownerColumns(),
    attestationId: uuid()
      .notNull()
      .references(() => attestations.id),
    /** The token and the code are derived from the id with the vault's key, so the database alone opens nothing. */
    tokenHash: text().notNull().unique('shares_token_hash'),
    needsCode: boolean().notNull(),
    recipient: text(),
    views: integer().notNull().default(0),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
    revokedAt: instant(),
  },
  (table) => [index().on(table.attestationId)],
);

export type ShareRow = typeof shares.$inferSelect;
