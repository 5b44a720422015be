import { boolean, index, jsonb, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import type { RecordingEnding } from '#capture';
import { enums } from '#generated/enums';
import type { Claims } from '#generated/types';
import { createdAt, instant, randomId } from '../../db/columns';
import { accounts, ownerColumns } from '../accounts';
import { attestations } from '../evidence';

/** A remote browser, from its request until what it recorded has been handed to sealing. */
export const remoteBrowsers = pgTable('remote_browsers', {
  id: uuid()
    .primaryKey()
    .references(() => attestations.id),
  /** The set of parts that is its journal. No client learns it, so none can add to it. */
  journalId: uuid().notNull().defaultRandom(),
  batchId: uuid(),
  createdAt: createdAt(),
  /** The client's last sign of life. */
  heartbeatAt: createdAt(),
  /** The worker that it belongs to, and that worker's last sign of life. */
  workerId: text(),
  aliveAt: instant(),
  /** Where any server reaches it. The path is a secret. */
  relayUrl: text(),
  startedAt: instant(),
  endsAt: instant(),
  ending: text().$type<RecordingEnding>(),
  /** The browser has closed with all of its journal stored. */
  isWhole: boolean().notNull().default(false),
});

export type RemoteRow = typeof remoteBrowsers.$inferSelect;

/** An on-site recording, whose parts are the set with its id. */
export const recordings = pgTable(
  'recordings',
  {
    id: uuid().notNull(),
    ...ownerColumns(),
    type: text({ enum: enums.SceneType }).notNull(),
    mediaType: text().notNull(),
    claims: jsonb().$type<Claims>().notNull(),
    address: text().notNull(),
    createdAt: createdAt(),
    attestationId: uuid().references(() => attestations.id),
  },
  (table) => [primaryKey({ columns: [table.actorId, table.id] })],
);

export type RecordingRow = typeof recordings.$inferSelect;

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
