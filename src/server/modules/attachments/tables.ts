import { boolean, index, pgTable, text } from 'drizzle-orm/pg-core';
import { blobTable } from '../../blobs';
import { createdAt, instant, randomId } from '../../db/columns';
import { ownerColumns } from '../accounts';

/** Files that forms take, which are not evidence. Their blobs are encrypted. */
export const attachments = blobTable(
  pgTable(
    'attachments',
    {
      id: randomId(),
      ...ownerColumns(),
      mediaType: text().notNull(),
      createdAt: createdAt(),
      /** Set once a form has taken it, which happens only once. */
      isTaken: boolean().notNull().default(false),
      /** When the blob may be removed. Null while a record holds it. */
      expiresAt: instant(),
    },
    (table) => [index().on(table.accountId), index().on(table.expiresAt)],
  ),
);
