import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, primaryKey, text, unique, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Coverage, Device, Passage } from '#generated/types';
import type { Restless, Snapshot } from '#matching';
import type { Text } from '#rules/text';
import { createdAt, instant, randomId, updatedAt } from '../../db/columns';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations } from '../evidence';

const texts = () => text().array().notNull().default([]);
const flag = () => boolean().notNull().default(false);
const monitorId = () =>
  uuid()
    .notNull()
    .references(() => monitors.id, { onDelete: 'cascade' });

/** What a website monitor reads of its page. */
export interface Rules {
  selector: string;
  ignoreSelectors: string[];
  ignoreTexts: string[];
}

/** A page as it was when it last changed. */
export interface Baseline extends Snapshot {
  isGone: boolean;
  failedRequests: number;
  /** Samples of the places that were seen to change at every load. */
  restless: Restless[];
  /** The selector and ignore lists that it was read with. If absent, the monitor's current ones. */
  rules?: Rules;
  /** The page reader's version. In version 1, where it is absent, blocks may have only text, and split differently. */
  version?: 2;
  /** The device of the capture that the monitor started from. */
  device?: Device;
}

export const monitors = pgTable(
  'monitors',
  {
    id: randomId(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    actorName: text().notNull(),
    /** Of whoever set it up. Its captures name this as the address that asked. */
    requestAddress: text().notNull(),
    type: text({ enum: enums.MonitorType }).notNull(),
    name: text().notNull(),
    /** The record whose name it took, and that name. Its messages and captures quote it even after a renaming. */
    namedAfterId: uuid(),
    inheritedName: text(),
    months: integer().notNull(),
    interval: text({ enum: enums.CheckInterval }).notNull(),
    autoPreserve: flag(),
    createdAt: createdAt(),
    updatedAt: updatedAt(),

    // What it watches for.
    attestationId: uuid().references(() => attestations.id),
    url: text(),
    selector: text().notNull().default(''),
    ignoreSelectors: texts(),
    ignoreTexts: texts(),
    /** Null until the first run, for an article that is given by its address. */
    text: text(),
    baseline: json().$type<Baseline>(),
    /** An attachment: the original, or the page at its baseline. */
    pictureId: uuid(),

    // Where it looks.
    sources: texts(),
    pageBudget: integer().notNull().default(200),
    usesSearch: flag(),
    keywords: text().notNull().default(''),
    ownSites: texts(),

    // When it runs.
    endsAt: instant().notNull(),
    /** Null once it has ended. */
    nextRunAt: instant(),
    /** Only this run may record anything. */
    runId: uuid(),
    failures: integer().notNull().default(0),
    /** Checks in a row that found the page without the watched part, or half loaded. */
    misses: integer().notNull().default(0),
  },
  (table) => [
    index().on(table.accountId, table.createdAt),
    index('monitors_due')
      .on(table.nextRunAt)
      .where(sql`${table.nextRunAt} is not null`),
  ],
);

export type MonitorRow = typeof monitors.$inferSelect;

export const monitorRuns = pgTable(
  'monitor_runs',
  {
    id: randomId(),
    monitorId: monitorId(),
    startedAt: createdAt(),
    result: text({ enum: enums.RunResult }).notNull(),
    findingCount: integer().notNull().default(0),
    problem: json().$type<Text>(),
    coverage: json().$type<Coverage>(),
  },
  (table) => [index().on(table.monitorId, table.startedAt)],
);

export const findings = pgTable(
  'findings',
  {
    id: randomId(),
    monitorId: monitorId(),
    runId: uuid().notNull(),
    /** Digests of where it is, and of what it shows. A copy that repeats either is not new. */
    placeKey: text(),
    contentKey: text(),
    kind: text({ enum: enums.FindingKind }).notNull(),
    url: text().notNull(),
    title: text().notNull(),
    foundAt: createdAt(),
    isDismissed: flag(),
    isAnnounced: flag(),
    passages: json().$type<Passage[]>().notNull(),
    passageCount: integer().notNull(),
    copiedPercent: integer(),
    similarity: integer(),
    isMirrored: boolean(),
    pictureUrl: text(),
    beforeAt: instant(),
    /** Attachments. */
    beforeId: uuid(),
    afterId: uuid(),
    attestationId: uuid().references(() => attestations.id),
    earlierEvidenceId: uuid(),
    /** Whether that evidence shows the page as it was before. Null until it has been read. */
    showsEarlierState: boolean(),
    problem: json().$type<Text>(),
  },
  (table) => [
    index().on(table.monitorId, table.foundAt),
    index().on(table.runId),
    unique('findings_place').on(table.monitorId, table.placeKey),
    unique('findings_content').on(table.monitorId, table.contentKey),
  ],
);

export type FindingRow = typeof findings.$inferSelect;

/** Every address that a monitor knows of, so that a run goes on where the last one stopped. */
export const crawlTargets = pgTable(
  'crawl_targets',
  {
    monitorId: monitorId(),
    url: text().notNull(),
    /** How many more links may be followed from it. */
    reach: integer().notNull(),
    /** For a picture: the last page that was seen to show it, and all that do. */
    pageUrl: text(),
    shownOn: texts(),
    etag: text(),
    lastModified: text(),
    checkedAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.monitorId, table.url] })],
);

export type Target = Omit<typeof crawlTargets.$inferSelect, 'monitorId'>;
