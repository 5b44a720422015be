import {
  boolean,
  date,
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
} from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Answer, CheckLine } from '#generated/types';
import { bigCount, binary, createdAt, instant, randomId, serialId, updatedAt } from '../../db/columns';
import type { Person } from '../../http/call';
import { ownerColumns } from '../accounts';
import { caseIdColumn } from '../cases';
import { attestations } from '../evidence';
import { platformColumn } from '../platforms';

const day = () => date({ mode: 'string' });
const service = () => text({ enum: enums.JudicialService }).notNull();
const orderId = () =>
  uuid()
    .notNull()
    .references(() => judicialOrders.id, { onDelete: 'cascade' });

export const offices = pgTable(
  'offices',
  {
    id: randomId(),
    platformId: platformColumn(),
    kind: text({ enum: enums.OfficeKind }).notNull(),
    officeName: text().notNull(),
    officeAddress: text().notNull(),
    phone: text().notNull(),
    licenceNo: text().notNull(),
    registerMark: text().notNull(),
    keptPercent: integer().notNull(),
    isOpen: boolean().notNull(),
    /** PEM. Each stamped document carries the chain that signed it, so an old one need not be kept. */
    certificateChain: text(),
    /** PKCS #8, encrypted. */
    privateKey: binary(),
    isSelfIssued: boolean(),
  },
  (table) => [unique('offices_kind').on(table.platformId, table.kind)],
);

export type OfficeRow = typeof offices.$inferSelect;

/** The last number that an office gave out in a year. */
export const registers = pgTable(
  'registers',
  {
    officeId: uuid()
      .notNull()
      .references(() => offices.id),
    /** A stamp order gives no notarial certificate, and is numbered apart. */
    series: text().notNull(),
    year: integer().notNull(),
    serial: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.officeId, table.series, table.year] })],
);

export const templates = pgTable('judicial_templates', {
  id: randomId(),
  platformId: platformColumn(),
  service: service(),
  name: text().notNull(),
  questions: text().array().notNull().default([]),
  notice: text().notNull(),
  wording: text().notNull(),
  isActive: boolean().notNull(),
  createdAt: createdAt(),
});

/** The operator's changes to the built-in calendar. */
export const calendarDays = pgTable(
  'calendar_days',
  {
    platformId: platformColumn(),
    day: day().notNull(),
    isWorking: boolean().notNull(),
    name: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.platformId, table.day] })],
);

export const judicialOrders = pgTable(
  'judicial_orders',
  {
    id: randomId(),
    no: text().notNull().unique(),
    ...ownerColumns(),
    caseId: caseIdColumn(),
    officeId: uuid()
      .notNull()
      .references(() => offices.id),
    service: service(),
    status: text({ enum: enums.JudicialStatus }).notNull(),
    /** Rises with each move. */
    version: integer().notNull().default(0),
    createdAt: createdAt(),
    updatedAt: updatedAt(),

    // The application. It copies its template and its prices, so that later changes do not reach it.
    name: text().notNull(),
    notice: text().notNull(),
    wording: text().notNull(),
    applicantName: text().notNull(),
    actorName: text().notNull(),
    /** The numbers of the applicant, the agent and the firm, encrypted. */
    identities: binary().notNull(),
    agentName: text(),
    /** Set if the applicant is a client: the name of the account that applied for them. */
    firmName: text(),
    /** An operator vouches for its own name, and pays the office outside the platform. */
    isByOperator: boolean().notNull().default(false),
    phone: text().notNull(),
    purpose: text().notNull(),
    answers: json().$type<Answer[]>().notNull(),
    goods: text(),
    shop: text(),
    /** Null for electronic delivery. */
    address: text(),
    fee: bigCount().notNull(),
    postage: bigCount().notNull(),
    budget: bigCount().notNull(),
    keptPercent: integer().notNull(),

    isPaid: boolean().notNull().default(false),
    /** The recharge that paid for it, if one did. */
    rechargeId: uuid(),
    spent: bigCount().notNull().default(0),
    /** To the balance. A plan's unit that comes back is not in it. */
    returned: bigCount().notNull().default(0),
    /** Set once any of it has been settled for less. */
    finalCost: bigCount(),

    submittedOn: day(),
    acceptedOn: day(),
    /** The waits for a supplement, which do not count towards the due date. */
    pauses: json().$type<{ from: string; until?: string }[]>().notNull().default([]),
    isExtended: boolean().notNull().default(false),
    /** Worked out from those, and stored for the queue's order. */
    deadline: day(),

    handlers: jsonb().$type<Person[]>().notNull().default([]),
    statement: text(),
    conclusion: text(),
    /** Who has put their name to the draft, its author first. */
    signers: json().$type<(Person & { practiceNo?: string })[]>().notNull().default([]),
    approverName: text(),
    issuedAt: instant(),
    registerNo: text(),
    carrier: text(),
    trackingNo: text(),
  },
  (table) => [
    index().on(table.accountId, table.createdAt),
    index().on(table.platformId, table.deadline),
    unique('judicial_register').on(table.officeId, table.registerNo),
  ],
);

export type JudicialRow = typeof judicialOrders.$inferSelect;

export const orderEvents = pgTable(
  'judicial_events',
  {
    id: serialId(),
    orderId: orderId(),
    move: text({ enum: enums.JudicialMove }).notNull(),
    actorId: uuid(),
    actorName: text(),
    isByOffice: boolean().notNull(),
    note: text(),
    at: createdAt(),
  },
  (table) => [index().on(table.orderId)],
);

export type EventRow = typeof orderEvents.$inferSelect;

export const orderItems = pgTable(
  'judicial_items',
  {
    id: randomId(),
    orderId: orderId(),
    position: integer().notNull(),
    attestationId: uuid()
      .notNull()
      .references(() => attestations.id),
    no: text().notNull(),
    name: text().notNull(),
    type: text({ enum: enums.EvidenceType }).notNull(),
    outcome: text({ enum: enums.Outcome }).notNull(),
    manifestSha256: text().notNull(),
    sealedAt: instant().notNull(),
    step: text({ enum: enums.PurchaseStep }),
    /** Null while a verification is due. */
    verdict: text({ enum: enums.CheckVerdict }),
    checks: json().$type<CheckLine[]>().notNull().default([]),
    checkedAt: instant(),
    /** Of the certificate that was verified last, which is the one to countersign. */
    edition: integer(),
  },
  (table) => [unique('judicial_items_once').on(table.orderId, table.attestationId)],
);

export type ItemRow = typeof orderItems.$inferSelect;

/** Each is an attachment under the same id. */
export const orderDocuments = pgTable(
  'judicial_documents',
  {
    id: uuid().primaryKey(),
    position: bigCount().notNull().generatedAlwaysAsIdentity(),
    orderId: orderId(),
    kind: text({ enum: enums.DocumentKind }).notNull(),
    name: text().notNull(),
    sha256: text().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.orderId)],
);

export type DocumentRow = typeof orderDocuments.$inferSelect;
