import { sql } from 'drizzle-orm';
import { index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { HolderCaptureEnd } from '#generated/types';
import { createdAt } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { attestations } from '../evidence';

export interface Arrival extends Pick<
  HolderCaptureEnd,
  'partCount' | 'partsDigest' | 'indexBytes' | 'rowId'
> {
  /** How many seconds the device's clock was ahead of the server's. */
  clockOffset: number;
}

/** A capture from the holder's own browser, whose upload is the set of parts with its id. */
export const holderCaptures = pgTable(
  'holder_captures',
  {
    id: uuid().notNull(),
    ...ownerColumns(),
    /** Issued when the row was made. Null if the extension could not ask for one. */
    code: text(),
    createdAt: createdAt(),
    attestationId: uuid().references(() => attestations.id),
    /** Set from the request to seal until the record is completed or has failed. */
    arrival: json().$type<Arrival>(),
    attempts: integer().notNull().default(0),
  },
  (table) => [
    primaryKey({ columns: [table.actorId, table.id] }),
    index('holder_captures_waiting')
      .on(table.attestationId)
      .where(sql`${table.arrival} is not null`),
  ],
);

export type HolderCaptureRow = typeof holderCaptures.$inferSelect;
