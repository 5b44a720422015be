import { sql } from 'drizzle-orm';
import {
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { CertificateContent, Extracted, Place, Warning } from '#generated/types';
import { bigCount, binary, createdAt, instant, randomId } from '../../db/columns';
import { accounts, ownerColumns } from '../accounts';
import { logEntries } from '../log';
import { batches } from './batches/tables';

const logEntryId = () => bigCount().references(() => logEntries.id);

export const attestations = pgTable(
  'attestations',
  {
    id: randomId(),
    no: text().notNull().unique(),
    ...ownerColumns(),
    /** These are as they were at the request, which is what the form showed would be sealed. */
    holderName: text().notNull(),
    holderVerified: boolean().notNull(),
    actorName: text().notNull(),
    /** Whom `actorName` names. It is the main account, and not `actorId`, if that acted as its sub-account. */
    personId: uuid().notNull(),
    onBehalfOf: text(),
    /** For the operator's own records. It is never sealed or handed out. */
    requestAddress: text().notNull(),
    type: text({ enum: enums.EvidenceType }).notNull(),
    method: text({ enum: enums.Method }).notNull(),
    /** The link, or the file's name. */
    source: text(),
    createdAt: createdAt(),

    // The user's own notes. They are never sealed.
    name: text(),
    labels: text().array().notNull().default([]),
    remark: text().notNull().default(''),

    status: text({ enum: enums.Status }).notNull(),
    stage: text({ enum: enums.Stage }),
    wantsPreview: boolean().notNull().default(false),
    /** It is sealed on arrival, and paid for afterwards. */
    wantsPayment: boolean().notNull().default(false),

    // What a capture was asked to do.
    host: text(),
    /** The text that the link was taken from, if it was more than the link. A private note, like the three above. */
    pasted: text(),
    device: text({ enum: enums.Device }),
    wantsPrint: boolean().notNull().default(false),
    /** False if whoever queued it tells the owner, as a monitor does. */
    wantsMessage: boolean().notNull().default(true),
    batchId: uuid().references(() => batches.id),
    place: json().$type<Place>(),
    /** Its turn among the links of one request or batch. */
    position: integer().notNull().default(0),
    nextAttemptId: uuid().references((): AnyPgColumn => attestations.id),

    // A queued capture's row is its job.
    queuedAt: createdAt(),
    startedAt: instant(),
    workerId: text(),
    /** The remote browser in whose sign-in it runs. No other worker takes it. */
    lentBy: uuid(),
    /** Rises with each run of a capture. Only the latest run may record a result. */
    run: integer().notNull().default(0),
    /** Runs that ended without a result. */
    interruptions: integer().notNull().default(0),
    outcome: text({ enum: enums.Outcome }),
    warnings: json().$type<Warning[]>().notNull().default([]),
    bytes: bigCount(),
    durationMs: bigCount(),
    thumbnailId: uuid(),
    /** The page's own. */
    title: text(),
    httpStatus: integer(),
    extracted: json().$type<Extracted>(),
    /** Of the attested file, or as the holder stated them. */
    sha256: text(),
    sm3: text(),

    /** Written once. */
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
    // In the whole order of a list, because the rows of a batch share one time.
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
    // The search index is in the migration `search-grams`, with the function that it needs.
    index().on(table.manifestSha256),
    index().on(table.sha256),
    index().on(table.sm3),
    index('attestations_of_batch')
      .on(table.batchId, table.position)
      .where(sql`${table.batchId} is not null`),
    index('attestations_retried')
      .on(table.nextAttemptId)
      .where(sql`${table.nextAttemptId} is not null`),
    index('attestations_queued')
      .on(table.batchId, table.queuedAt, table.position)
      .where(sql`${table.status} = 'queued'`),
    index('attestations_lent')
      .on(table.lentBy)
      .where(sql`${table.lentBy} is not null`),
    index('attestations_running')
      .on(table.accountId)
      .where(sql`${table.status} = 'collecting'`),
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

/** One row for each blob, under the blob's id. The row comes first, so that no blob is ever unaccounted for. */
export const files = pgTable(
  'files',
  {
    id: randomId(),
    ...ownerColumns(),
    attestationId: attestationId(),
    name: text().notNull(),
    mediaType: text().notNull(),
    /** Null for a thumbnail, which is not evidence. */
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
);

/** The numbered pieces of something that arrives bit by bit. A piece goes when its file expires. */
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

export const custodyEvents = pgTable(
  'custody_events',
  {
    attestationId: attestationId().notNull(),
    seq: integer().notNull(),
    /** The very bytes that are hashed and packaged. */
    line: text().notNull(),
    /** Set if this event was the chain's head when heads were entered in the log. */
    logEntryId: logEntryId(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.seq] })],
);

export const certificates = pgTable(
  'certificates',
  {
    attestationId: attestationId().notNull(),
    edition: integer().notNull(),
    content: json().$type<CertificateContent>().notNull(),
    pdf: binary().notNull(),
    signerChainPem: text().notNull(),
    issuedAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.edition] })],
);

/** Evidence that something else depends on, and that cannot be deleted meanwhile. */
export const holds = pgTable(
  'holds',
  {
    attestationId: attestationId().notNull(),
    holderId: uuid().notNull() /** What a refusal calls the holder. */,
    subject: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attestationId, table.holderId] }), index().on(table.holderId)],
);

/** Whoever has opened someone else's evidence may read it for a while. */
export const openings = pgTable(
  'openings',
  {
    attestationId: attestationId().notNull(),
    staffId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** The right ends with this role. */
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
