import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, jsonb, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { LOCALES, type Text } from '#rules/text';
import { binary, createdAt, instant, randomId } from '../../db/columns';
import { caseIdsColumn, ownerColumns } from '../accounts';

export const messages = pgTable(
  'messages',
  {
    id: randomId(),
    ...ownerColumns(),
    kind: text({ enum: enums.MessageKind }).notNull(),
    text: jsonb().$type<Text>().notNull(),
    path: text(),
    /** The cases of what it is about. */
    caseIds: caseIdsColumn(),
    isRead: boolean().notNull().default(false),
    awaitsMail: boolean().notNull(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.actorId, table.createdAt), index().on(table.path)],
);

/** An address that a code has reached. */
export const mailboxes = pgTable(
  'mailboxes',
  {
    ...ownerColumns(),
    email: text().notNull(),
    locale: text({ enum: LOCALES }).notNull(),
    lastSentAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.actorId, table.platformId] })],
);

export const webhooks = pgTable(
  'webhooks',
  {
    id: randomId(),
    ...ownerColumns(),
    url: text().notNull(),
    events: text({ enum: enums.WebhookEvent }).array().notNull(),
    /** Encrypted. */
    secret: binary().notNull(),
    lastDelivery: text({ enum: enums.DeliveryStatus }),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.accountId)],
);

export type WebhookRow = typeof webhooks.$inferSelect;

export const deliveries = pgTable(
  'deliveries',
  {
    id: randomId(),
    webhookId: uuid()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    event: text({ enum: enums.WebhookEvent }).notNull(),
    /** The id of what the event is about. */
    subjectId: text(),
    caseIds: caseIdsColumn(),
    /** The very bytes that are signed and sent. */
    body: text().notNull(),
    status: text({ enum: enums.DeliveryStatus }).notNull().default('waiting'),
    attempts: integer().notNull().default(0),
    problem: json().$type<Text>(),
    nextAttemptAt: instant(),
    createdAt: createdAt(),
  },
  (table) => [
    index().on(table.webhookId, table.createdAt),
    index().on(table.subjectId),
    index('deliveries_due')
      .on(table.nextAttemptAt)
      .where(sql`${table.nextAttemptAt} is not null`),
  ],
);
