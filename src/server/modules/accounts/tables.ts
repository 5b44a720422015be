import { index, pgTable, text, unique, uuid, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import { createdAt, instant, randomId } from '../../db/columns';
import { platforms } from '../platforms';

const platformId = () =>
  text()
    .notNull()
    .references(() => platforms.id);

export const accounts = pgTable(
  'accounts',
  {
    id: randomId(),
    platformId: platformId(),
    /** The main account of a sub-account. */
    parentId: uuid().references((): AnyPgColumn => accounts.id),
    role: text({ enum: enums.Role }).notNull(),
    loginName: text().notNull(),
    displayName: text().notNull(),
    /** Null until a password has been issued. */
    passwordHash: text(),
    createdAt: createdAt(),
  },
  (table) => [unique('accounts_login_name').on(table.platformId, table.loginName)],
);

export type AccountRow = typeof accounts.$inferSelect;

/** Every row that belongs to an account has these, and is read through `ownedBy`. */
export const ownerColumns = () => ({
  platformId: platformId(),
  accountId: uuid()
    .notNull()
    .references(() => accounts.id),
  actorId: uuid()
    .notNull()
    .references(() => accounts.id),
});

export const credentials = pgTable(
  'credentials',
  {
    id: randomId(),
    accountId: uuid()
      .notNull()
      .references(() => accounts.id),
    /** Usually the account's own. An operator may sign in to any platform. */
    platformId: platformId(),
    /** `command` is the login that the command line finds in a server's data folder. */
    kind: text({ enum: ['login', 'apiKey', 'command'] }).notNull(),
    name: text(),
    tokenHash: text().notNull().unique('credentials_token_hash'),
    createdAt: createdAt(),
    expiresAt: instant(),
  },
  (table) => [index().on(table.accountId)],
);
