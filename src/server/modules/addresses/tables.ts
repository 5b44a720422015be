import { index, pgTable, text } from 'drizzle-orm/pg-core';
import { createdAt, instant, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';

export const addresses = pgTable(
  'addresses',
  {
    id: randomId(),
    ...ownerColumns(),
    recipient: text().notNull(),
    phone: text().notNull(),
    regionId: text().notNull(),
    /** Its full name, kept because divisions are renamed and merged. */
    region: text().notNull(),
    street: text().notNull(),
    /** The address with the latest of these is the default. */
    preferredAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.actorId)],
);
