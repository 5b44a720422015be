import { index, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { ClientPaper } from '#generated/types';
import { binary, createdAt, randomId, updatedAt } from '../../db/columns';
import { ownerColumns } from '../accounts';

export const clients = pgTable(
  'clients',
  {
    id: randomId(),
    ...ownerColumns(),
    name: text().notNull(),
    kind: text({ enum: enums.ClientKind }).notNull(),
    /** The identity number or credit code, encrypted. */
    number: binary(),
    representative: text(),
    /** Attachments. */
    papers: json().$type<ClientPaper[]>().notNull().default([]),
    remark: text().notNull().default(''),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
  },
  (table) => [index().on(table.accountId, table.createdAt)],
);

export type ClientRow = typeof clients.$inferSelect;

/** Its members are in `caseMembers`, and what is filed in it names it in `caseId` or `caseIds`. */
export const cases = pgTable(
  'cases',
  {
    id: randomId(),
    ...ownerColumns(),
    name: text().notNull(),
    status: text({ enum: enums.CaseFileStatus }).notNull().default('open'),
    clientId: uuid().references(() => clients.id),
    opponents: text().array().notNull().default([]),
    cause: text(),
    court: text(),
    caseNo: text(),
    notes: text().notNull().default(''),
    createdAt: createdAt(),
    updatedAt: updatedAt(),
    activeAt: createdAt(),
  },
  (table) => [index().on(table.accountId, table.activeAt), index().on(table.clientId)],
);

export type CaseRow = typeof cases.$inferSelect;

/** For a row that is in at most one case. */
export const caseIdColumn = () => uuid().references(() => cases.id, { onDelete: 'set null' });
