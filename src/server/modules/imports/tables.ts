import { boolean, index, integer, json, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { NewBatch, QuoteItem } from '#generated/types';
import type { LinkRow, RowProblem } from '#sheets';
import { createdAt, randomId, serialId } from '../../db/columns';
import type { Caller } from '../../http/call';
import { ownerColumns } from '../accounts';
import { batches } from '../captures';
import type { Prices } from '../money';

/** A file that has been read, and waits for its owner to submit it. */
export const imports = pgTable('imports', {
  id: randomId(),
  ...ownerColumns(),
  name: text().notNull(),
  problems: json().$type<RowProblem[]>().notNull(),
  /** A submitted import is kept until its batch has queued all its rows. */
  isSubmitted: boolean().notNull().default(false),
  createdAt: createdAt(),
});

/** An import's rows, a step's worth in each part. */
export const importParts = pgTable(
  'import_parts',
  {
    importId: uuid()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    index: integer().notNull(),
    rows: json().$type<LinkRow[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.importId, table.index] })],
);

export interface Submission extends Pick<
  NewBatch,
  'importId' | 'type' | 'device' | 'print' | 'open' | 'labels' | 'onBehalfOf' | 'caseId'
> {
  /** Of that case. */
  clientName?: string;
  /** Those that the part's rows name, by `keyOfCase`. */
  rowCases?: Record<string, { id: string; clientName?: string }>;
  part: number;
  /** Which of the part's rows are wanted. */
  offsets: number[];
  /** The position in the batch of the first of them. */
  position: number;
}

/** Rows that a submission or a retry has yet to queue. */
export const batchSteps = pgTable(
  'batch_steps',
  {
    id: serialId(),
    batchId: uuid()
      .notNull()
      .references(() => batches.id),
    ...ownerColumns(),
    action: text({ enum: ['submit', 'retry'] }).notNull(),
    rows: integer().notNull(),
    /** What there is to pay for. */
    items: json().$type<QuoteItem[]>().notNull(),
    work: json().$type<Submission | { ids: string[] }>().notNull(),
    /** The remote browser whose sign-in the retried rows borrow. */
    remoteBrowserId: uuid('lent_by'),
    /** Who asked, and the prices that they agreed to. */
    request: json().$type<{ caller: Caller; ip: string; prices: Prices }>().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.batchId, table.id)],
);
