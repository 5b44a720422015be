import { integer, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { createdAt, instant } from '../../../db/columns';
import { attestations } from '../tables';

/** Hosts that pushed back. The pace is the whole installation's, as a host sees one visitor. */
export const slowedHosts = pgTable('slowed_hosts', {
  host: text().primaryKey(),
  gapMs: integer().notNull(),
  nextAt: instant().notNull(),
});

export const feedback = pgTable('feedback', {
  attestationId: uuid()
    .primaryKey()
    .references(() => attestations.id),
  actorName: text().notNull(),
  reason: text({ enum: enums.FeedbackReason }).notNull(),
  message: text().notNull(),
  answer: text(),
  createdAt: createdAt(),
});
