import {
  boolean,
  doublePrecision,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
} from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { BundleContents, Comparison, Exhibit } from '#generated/types';
import type { Text } from '#rules/text';
import { blobTable } from '../../blobs';
import { bigCount, createdAt, instant, randomId, updatedAt } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations } from '../evidence';
import { logEntries } from '../log';
import { platformColumn } from '../platforms';

/** An arrangement of exhibits, which can be changed at any time. */
export const bundles = pgTable(
  'bundles',
  {
    id: randomId(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    name: text().notNull(),
    party: text().notNull(),
    court: text(),
    caseNo: text(),
    partMegabytes: integer().notNull(),
    exhibits: json().$type<Exhibit[]>().notNull(),
    comparisons: json().$type<Comparison[]>().notNull().default([]),
    screenshotsPerPage: integer().notNull().default(2),
    withDeclaration: boolean().notNull().default(false),
    bytes: bigCount().notNull(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [index().on(table.accountId, table.createdAt)],
);

export type BundleRow = typeof bundles.$inferSelect;

export const ARRANGED = [
  ...(['name', 'party', 'court', 'caseNo', 'partMegabytes'] as const),
  ...(['exhibits', 'comparisons', 'screenshotsPerPage', 'withDeclaration'] as const),
];

export type Arrangement = Pick<BundleRow, (typeof ARRANGED)[number]>;

export const maxBytesOf = ({ partMegabytes }: Arrangement) => partMegabytes * 1_000_000;

/** Where one of an edition's files is kept. A paper is its own blob. The others are read where they already are. */
export interface Kept {
  in: 'edition' | 'evidence' | 'order';
  id: string;
}

export interface Built {
  contents: BundleContents;
  /** By path. */
  kept: Record<string, Kept>;
  /** About the size of the download. */
  bytes: number;
  independentParties: string[];
  unvouched: number;
}

/** One build of a bundle, and what came of it. Whoever sees the bundle sees it. */
export const bundleEditions = pgTable(
  'bundle_editions',
  {
    id: randomId(),
    bundleId: uuid()
      .notNull()
      .references(() => bundles.id),
    /** A preview has neither. */
    edition: integer(),
    no: text(),
    arrangement: json().$type<Arrangement>().notNull(),
    /** A digest of all that it is built from, to tell whether it is still current. */
    basis: text().notNull(),
    status: text({ enum: enums.BuildStatus }).notNull(),
    percent: integer().notNull().default(0),
    /** Builds that began and never ended, as when a file made a decoder crash the process. */
    crashes: integer().notNull().default(0),
    problem: json().$type<Text>(),
    built: json().$type<Built>(),
    /** The exact bytes that are logged, and signed in each download. */
    manifest: text(),

    createdAt: createdAt(),
  },
  (table) => [index().on(table.bundleId)],
);

export type EditionRow = typeof bundleEditions.$inferSelect;

/** The papers that a build has made. A preview's never stop expiring. */
export const bundleFiles = blobTable(
  pgTable(
    'bundle_files',
    { id: randomId(), editionId: uuid().notNull(), sha256: text().notNull(), expiresAt: instant() },
    (table) => [index().on(table.editionId)],
  ),
);

/** Every edition that was ever issued, for the look-up. It names nobody, and outlives the edition and its account. */
export const bundleRegister = pgTable(
  'bundle_register',
  {
    /** The edition's. */
    id: uuid().primaryKey(),
    platformId: platformColumn(),
    bundleId: uuid().notNull(),
    edition: integer().notNull(),
    no: text().notNull().unique(),
    sha256: text().notNull(),
    /** That one, and those of the papers that only this edition has. */
    digests: text().array().notNull(),
    exhibits: integer().notNull(),
    pages: integer().notNull(),
    logEntryId: bigCount()
      .notNull()
      .references(() => logEntries.id),
    issuedAt: instant().notNull(),
  },
  (table) => [index().on(table.bundleId), index().using('gin', table.digests)],
);

export type RegisterRow = typeof bundleRegister.$inferSelect;

/** Moments of a record's videos that users have marked for its bundles. Whoever sees the record as their own sees them. */
export const notedStills = pgTable(
  'noted_stills',
  {
    attestationId: uuid()
      .notNull()
      .references(() => attestations.id),
    /** One of its sealed files. */
    videoId: uuid().notNull(),
    seconds: doublePrecision().notNull(),
    note: text().notNull(),
    /** Who last wrote the note, and when. */
    actorName: text().notNull(),
    notedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.videoId, table.seconds] })],
);
