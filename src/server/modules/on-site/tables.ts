import { jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Claims } from '#generated/types';
import { createdAt } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { attestations } from '../evidence';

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
