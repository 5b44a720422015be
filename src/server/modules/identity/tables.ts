import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, text, uniqueIndex, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { binary, createdAt, instant, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';

/** One row for each try. */
export const verifications = pgTable(
  'verifications',
  {
    id: randomId(),
    ...ownerColumns(),
    method: text({ enum: enums.VerificationMethod }).notNull(),
    status: text({ enum: enums.VerificationStatus }).notNull(),
    legalName: text().notNull(),
    /** The identity number or the credit code, sealed. */
    number: binary().notNull(),
    representative: text(),
    pictureIds: uuid().array().notNull().default([]),
    /** Alipay's id for a face check. */
    checkId: text(),
    reason: text(),
    /** By the only operator, for itself. */
    isSelfApproved: boolean().notNull().default(false),
    createdAt: createdAt(),
    decidedAt: instant(),
  },
  (table) => [
    index().on(table.accountId),
    index().on(table.platformId, table.status, table.createdAt),
    uniqueIndex('verifications_one_open')
      .on(table.accountId)
      .where(sql`${table.status} in ('pending', 'checking')`),
  ],
);

export type VerificationRow = typeof verifications.$inferSelect;
