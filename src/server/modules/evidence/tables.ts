import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Extracted, Warning } from '#generated/types';
import { blobTable } from '../../blobs';
import { bigCount, binary, createdAt, instant, randomId } from '../../db/columns';
import { accounts, caseIdsColumn, ownerColumns } from '../accounts';
import { logEntries } from '../log';

const logEntryId = () => bigCount().references(() => logEntries.id);

/** One record of evidence, however it is obtained. What a way of obtaining it needs is in that module's own table. */
export const attestations = pgTable(
  'attestations',
  {
    id: randomId(),
    no: text().notNull().unique(),
    ...ownerColumns(),
    /** The names as they were at the request. The manifest seals these, even if the account is renamed meanwhile. */
    holderName: text().notNull(),
    holderVerified: boolean().notNull(),
    actorName: text().notNull(),
    /** The person behind `actorName`. It differs from `actorId` when a main account acts as its sub-account. */
    personId: uuid().notNull(),
    onBehalfOf: text(),
    /** For the operator's own records. It is never sealed or handed out. */
    requestAddress: text().notNull(),
    type: text({ enum: enums.EvidenceType }).notNull(),
    method: text({ enum: enums.Method }).notNull(),
    /** The link, or the file's name. */
    source: text(),
    /** Whether the link is shown as on a desktop or as on a phone. */
    device: text({ enum: enums.Device }),
    createdAt: createdAt(),
    /** Its order among the records of one request, which share a `createdAt`. */
    position: integer().notNull().default(0),

    // The user's own notes. They are never sealed.
    name: text(),
    labels: text().array().notNull().default([]),
    remark: text().notNull().default(''),
    caseIds: caseIdsColumn(),
    externalId: text(),

    // The trigger `attestations_changed` keeps the first two, so that no write can forget them.
    /** When what lists show of it last changed. Viewing it is no change. */
    updatedAt: instant().notNull().defaultNow(),
    /** Its notes are in the search index as they are now. */
    isIndexed: boolean().notNull().default(false),
    /** Its files have their reading copies, and their text is in the search index. */
    isRead: boolean().notNull().default(false),

    status: text({ enum: enums.Status }).notNull(),
    stage: text({ enum: enums.Stage }),
    /** When the latest attempt to obtain it began. */
    startedAt: instant(),
    /** Its downloads wait until the holder has looked at it and confirmed it. */
    wantsPreview: boolean().notNull().default(false),
    /** It is sealed on arrival, and paid for afterwards. */
    wantsPayment: boolean().notNull().default(false),
    /** Its owner gets a message when it ends, because it takes long enough for them to have left. */
    wantsMessage: boolean().notNull().default(false),

    // What was obtained.
    outcome: text({ enum: enums.Outcome }),
    warnings: json().$type<Warning[]>().notNull().default([]),
    bytes: bigCount(),
    durationMs: bigCount(),
    thumbnailId: uuid(),
    httpStatus: integer(),
    page: text({ enum: enums.PageKind }),
    extracted: json().$type<Extracted>(),
    /** The digests of the attested file, or those that the holder stated. */
    sha256: text(),
    sm3: text(),

    // Written once, by sealing.
    manifest: text(),
    manifestSha256: text(),
    logEntryId: logEntryId(),
    sealedAt: instant(),

    custodyLength: integer().notNull(),
    custodyHash: text().notNull(),
    custodyLogged: boolean().notNull().default(false),

    /** Set by a deletion, which can be undone until then. */
    purgeAt: instant(),
    purgedAt: instant(),
  },
  (table) => [
    // It covers a list's whole sort order, because many records can share one `createdAt`.
    index('attestations_listed').on(
      table.accountId,
      table.platformId,
      table.createdAt,
      table.position,
      table.id,
    ),
    index('attestations_of_type').on(table.accountId, table.type, table.createdAt),
    index('attestations_unusual')
      .on(table.accountId, table.status, table.outcome)
      .where(sql`${table.status} <> 'collected' or ${table.outcome} <> 'complete'`),
    index('attestations_labelled')
      .on(table.accountId)
      .where(sql`${table.labels} <> '{}'`),
    index('attestations_filed')
      .using('gin', table.caseIds)
      .where(sql`${table.caseIds} <> '{}'`),
    index('attestations_external')
      .on(table.accountId, table.externalId)
      .where(sql`${table.externalId} is not null`),
    index('attestations_changed').on(table.accountId, table.updatedAt),
    index('attestations_unindexed')
      .on(table.accountId)
      .where(sql`not ${table.isIndexed} and ${table.purgedAt} is null`),
    index('attestations_to_index')
      .on(table.createdAt)
      .where(
        sql`not ${table.isIndexed} and ${table.purgedAt} is null and ${table.status} not in ('queued', 'collecting', 'uploading')`,
      ),
    index('attestations_to_read')
      .on(table.sealedAt)
      .where(
        sql`not ${table.isRead} and ${table.purgedAt} is null and ${table.sealedAt} is not null and ${table.bytes} is not null`,
      ),
    index().on(table.manifestSha256),
    index().on(table.sha256),
    index().on(table.sm3),
    index('attestations_unsealed')
      .on(table.createdAt)
      .where(sql`${table.status} = 'uploading'`),
    index('attestations_custody_unlogged')
      .on(table.id)
      .where(sql`not ${table.custodyLogged}`),
    index('attestations_to_purge')
      .on(table.purgeAt)
      .where(sql`${table.purgeAt} is not null and ${table.purgedAt} is null`),
  ],
);

export type AttestationRow = typeof attestations.$inferSelect;

const attestationId = () => uuid().references(() => attestations.id);

/** The blobs of evidence, and of uploads that may become evidence. */
export const files = blobTable(
  pgTable(
    'files',
    {
      id: randomId(),
      ...ownerColumns(),
      attestationId: attestationId(),
      name: text().notNull(),
      mediaType: text().notNull(),
      /** Null for a thumbnail or a part of a reading copy, which are not evidence. */
      role: text({ enum: enums.FileRole }),
      /** Its place in the manifest. */
      position: integer(),
      /** These three are null until the blob is durable. */
      bytes: bigCount(),
      sha256: text(),
      sm3: text(),
      createdAt: createdAt(),
      storedAt: instant(),
      /** When the blob may be removed. Null while it is evidence. */
      expiresAt: instant(),
    },
    (table) => [
      index().on(table.attestationId),
      index().on(table.sha256),
      index().on(table.sm3),
      index('files_expiring')
        .on(table.expiresAt)
        .where(sql`${table.expiresAt} is not null`),
    ],
  ),
);

/** The numbered parts of an upload or a recording. A part is removed when its file expires. */
export const parts = pgTable(
  'parts',
  {
    actorId: uuid().notNull(),
    setId: uuid().notNull(),
    index: integer().notNull(),
    fileId: uuid()
      .notNull()
      .references(() => files.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.actorId, table.setId, table.index] }), index().on(table.fileId)],
);

export const timestamps = pgTable(
  'timestamps',
  {
    attestationId: attestationId().notNull(),
    authority: text().notNull(),
    independent: boolean().notNull(),
    time: instant().notNull(),
    response: binary().notNull(),
    chainPem: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.authority] })],
);

/** A token that an outside authority has yet to give. */
export const wantedTimestamps = pgTable(
  'wanted_timestamps',
  {
    authority: text().notNull(),
    attestationId: attestationId().notNull(),
    /** These go last, so that a million old records do not delay the time of a new one. */
    isBackfill: boolean().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.authority, table.attestationId] }),
    index().on(table.authority, table.isBackfill),
  ],
);

export const custodyEvents = pgTable(
  'custody_events',
  {
    attestationId: attestationId().notNull(),
    seq: integer().notNull(),
    /** The exact bytes that are hashed and packaged. */
    line: text().notNull(),
    /** Set if this event was the chain's head when heads were entered in the log. */
    logEntryId: logEntryId(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.seq] })],
);

/** Legal holds: evidence that a judicial order or an edition of a bundle depends on cannot be deleted. */
export const holds = pgTable(
  'holds',
  {
    attestationId: attestationId().notNull(),
    holderId: uuid('holder_id').notNull(),
    holderNo: text('subject').notNull(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.holderId] }), index().on(table.holderId)],
);

/** Staff who have opened someone else's evidence, with a reason, may read it for a while. */
export const openings = pgTable(
  'openings',
  {
    attestationId: attestationId().notNull(),
    staffId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Access ends if the account loses this role. */
    role: text({ enum: enums.Role }).notNull().default('operator'),
    expiresAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.staffId, table.attestationId] })],
);

/** An account that has been erased, and whose evidence is still being deleted. */
export const erasures = pgTable('erasures', {
  accountId: uuid()
    .primaryKey()
    .references(() => accounts.id),
});
