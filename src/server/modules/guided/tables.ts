import { index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { NewGuidedRecording } from '#generated/types';
import { bigCount, createdAt, instant } from '../../db/columns';
import type { Person } from '../../http/call';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations, type StoredPart } from '../evidence';
import { logEntries } from '../log';

export interface ReceivedFile {
  name: string;
  /** Listed here, so that a part that is sent later changes nothing. */
  parts: (Omit<StoredPart, 'storedAt'> & { storedAt: string })[];
}

/** An upload that waits to be checked. */
export interface Received {
  video?: ReceivedFile;
  screenshots: ReceivedFile[];
  at: string;
  address: string;
}

export const guidedRecordings = pgTable(
  'guided_recordings',
  {
    id: uuid().primaryKey(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    /** Who prepared it. It differs from `actorId` if a main account acted as its sub-account. */
    person: jsonb().$type<Person>().notNull(),
    tokenHash: text().notNull().unique(),
    scene: text({ enum: enums.GuidedScene }).notNull(),
    name: text(),
    notes: jsonb().$type<Omit<NewGuidedRecording, 'scene' | 'name' | 'caseId'>>().notNull(),
    /** In fen, as agreed. */
    price: integer().notNull(),
    ticked: text().array().notNull().default([]),
    sentBytes: bigCount().notNull().default(0),
    /** One for each upload that was handed in, so that none is sealed and charged twice. */
    uploadDigests: text().array().notNull().default([]),
    received: jsonb().$type<Received>(),
    attestationId: uuid().references(() => attestations.id),
    verdict: text({ enum: enums.GuidedVerdict }),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.accountId), index().on(table.attestationId)],
);

export type GuidedRow = typeof guidedRecordings.$inferSelect;

/** A code outlives its recording, since it accounts for an entry of the log. It says nothing of anyone. */
export const guidedCodes = pgTable(
  'guided_codes',
  {
    code: text().primaryKey(),
    recordingId: uuid().notNull(),
    phase: text({ enum: enums.CodePhase }).notNull(),
    issuedAt: instant().notNull(),
    logEntryId: bigCount()
      .notNull()
      .references(() => logEntries.id),
  },
  (table) => [index().on(table.recordingId), index().on(table.logEntryId)],
);

export type Code = Pick<typeof guidedCodes.$inferSelect, 'code' | 'phase' | 'issuedAt'>;
