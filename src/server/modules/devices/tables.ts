import { index, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { instant, randomId } from '../../db/columns';
import { accounts } from '../accounts';

/** Unbinding removes the row. What the device sent names its key in the manifest. */
export const devices = pgTable(
  'devices',
  {
    id: randomId(),
    platformId: text().notNull(),
    publicKey: text().notNull(),
    name: text().notNull(),
    code: text().unique('devices_code'),
    codeExpiresAt: instant(),
    accountId: uuid().references(() => accounts.id),
    boundAt: instant(),
    lastUsedAt: instant(),
  },
  (table) => [unique('devices_key').on(table.platformId, table.publicKey), index().on(table.accountId)],
);

export type DeviceRow = typeof devices.$inferSelect;

/** So that each file of a device is sealed once. */
export const deviceFiles = pgTable(
  'device_files',
  {
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    publicKey: text().notNull(),
    sha256: text().notNull(),
    no: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.publicKey, table.sha256] })],
);
