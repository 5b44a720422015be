import { boolean, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import type { RecordingEnding } from '#capture';
import { createdAt, instant } from '../../db/columns';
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
  /** Where any server reaches it. The path is a secret. */
  relayUrl: text(),
  startedAt: instant(),
  endsAt: instant(),
  ending: text().$type<RecordingEnding>(),
  /** The browser has closed with all of its journal stored. */
  isWhole: boolean().notNull().default(false),
});

export type RemoteBrowserRow = typeof remoteBrowsers.$inferSelect;
