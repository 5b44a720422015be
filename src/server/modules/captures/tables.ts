import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Place, SkippedRow } from '#generated/types';
import { createdAt, instant, randomId } from '../../db/columns';
import type { Person } from '../../http/call';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations } from '../evidence';

/** Captures that were asked for together. They are paused and cancelled together, and share one place in the queue. */
export const batches = pgTable(
  'batches',
  {
    id: randomId(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    name: text().notNull(),
    actorName: text().notNull(),
    /** The file's other rows, so that each can be accounted for. */
    skipped: json().$type<SkippedRow[]>().notNull(),
    skippedCount: integer().notNull(),
    createdAt: createdAt(),
    /** Set from a cancellation until it has reached every row. No row starts meanwhile. */
    cancelledBy: json().$type<Person>(),

    /** The last site that answered. If it stops answering too, the network is lost. */
    reachedOrigin: text(),
    /** When the network was lost. */
    lostAt: instant(),
    /** Set while it is paused: when the next row may try. */
    probeAt: instant(),
  },
  (table) => [index().on(table.accountId, table.platformId, table.createdAt)],
);

/** What a capture was asked to do. A record is a capture if, and only if, it has a row here. */
export const captures = pgTable(
  'captures',
  {
    id: uuid()
      .primaryKey()
      .references(() => attestations.id),
    /** The text that the link was taken from, if it was more than the link. It is a private note, and never sealed. */
    pasted: text(),
    wantsPrint: boolean().notNull().default(false),
    wantsOpening: boolean().notNull().default(true),
    batchId: uuid().references(() => batches.id),
    /** The record's own position, repeated here so that one index lists a batch in order. */
    position: integer().notNull(),
    /** Where the link stood in the imported sheet. */
    place: json().$type<Place>(),
    /** The capture that retried this one, which was partial and stays as it was sealed. */
    nextAttemptId: uuid().references(() => attestations.id),
  },
  (table) => [
    index('captures_of_batch')
      .on(table.batchId, table.position, table.id)
      .where(sql`${table.batchId} is not null`),
    index('captures_retried')
      .on(table.nextAttemptId)
      .where(sql`${table.nextAttemptId} is not null`),
  ],
);

export type CaptureRow = typeof captures.$inferSelect;

/**
 * A capture has a row here while it waits or runs. The row holds all that choosing the next one needs.
 * Lock the capture's record before this row.
 */
export const captureQueue = pgTable(
  'capture_queue',
  {
    id: uuid()
      .primaryKey()
      .references(() => captures.id),
    accountId: uuid().notNull(),
    batchId: uuid(),
    position: integer().notNull(),
    host: text().notNull(),
    queuedAt: createdAt(),
    /** The remote browser whose sign-in it borrows. Only that browser runs it. */
    remoteBrowserId: uuid(),
    /** Null while it waits. Only the run that is named here may record a result. */
    runId: uuid(),
    /** Runs that ended without a result. */
    interruptions: integer().notNull().default(0),
  },
  (table) => [
    index('capture_queue_in_order').on(table.batchId, table.queuedAt, table.position),
    index('capture_queue_running')
      .on(table.accountId)
      .where(sql`${table.runId} is not null`),
    index('capture_queue_borrowing')
      .on(table.remoteBrowserId, table.position)
      .where(sql`${table.remoteBrowserId} is not null`),
  ],
);

export const feedback = pgTable('feedback', {
  attestationId: uuid()
    .primaryKey()
    .references(() => attestations.id),
  actorName: text().notNull(),
  reason: text({ enum: enums.FeedbackReason }).notNull(),
  message: text().notNull(),
  answer: text(),
  createdAt: createdAt(),
});
