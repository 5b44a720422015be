import { foreignKey, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { bindings } from '../tables';

/** The unionid of a WeChat binding, by which the platform's other WeChat application finds it. It ends with the binding. */
export const bindingUnions = pgTable(
  'binding_unions',
  {
    platformId: text().notNull(),
    provider: text({ enum: enums.BindingProvider }).notNull(),
    issuer: text().notNull(),
    subject: text().notNull(),
    unionId: text().notNull(),
  },
  ({ platformId, provider, issuer, subject, unionId }) => [
    primaryKey({ name: 'binding_unions_binding', columns: [platformId, provider, issuer, subject] }),
    unique('binding_unions_user').on(platformId, provider, issuer, unionId),
    foreignKey({
      name: 'binding_unions_of',
      columns: [platformId, provider, issuer, subject],
      foreignColumns: [bindings.platformId, bindings.provider, bindings.issuer, bindings.subject],
    }).onDelete('cascade'),
  ],
);
