import { randomBytes } from 'node:crypto';
import { base32crockford } from '@scure/base';
import {
  index,
  integer,
  json,
  jsonb,
  pgTable,
  primaryKey,
  text,
  unique,
  uuid,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { CodePurpose, OperatorAccess } from '#generated/types';
import type { Text } from '#rules/text';
import { bigCount, binary, createdAt, instant, randomId } from '../../db/columns';
import { platformColumn } from '../platforms';

const accountId = () => uuid().references((): AnyPgColumn => accounts.id);

export const accounts = pgTable(
  'accounts',
  {
    id: randomId(),
    platformId: platformColumn(),
    /** The main account of a sub-account. */
    parentId: accountId(),
    role: text({ enum: enums.Role }).notNull(),
    status: text({ enum: enums.AccountStatus }).notNull().default('active'),
    loginName: text().notNull(),
    displayName: text().notNull(),
    /** Set by real-name verification. It then stands for the display name everywhere. */
    verifiedName: text(),
    /** Only ever one that a code has reached. */
    phone: text(),
    /** Empty for the phone that it registered with. */
    phoneBoundAt: instant(),
    passwordHash: text(),
    /** Encrypted. The second factor is on once `totpStep` is set too. */
    totpSecret: binary(),
    /** The time step of the last code that was accepted, so that none works twice. */
    totpStep: bigCount(),
    invitationCode: text()
      .notNull()
      .unique('accounts_invitation_code')
      .$defaultFn(() => base32crockford.encode(randomBytes(7)).slice(0, 10)),
    invitedBy: accountId(),
    createdAt: createdAt(),
    lastSignInAt: instant(),
    /** Set while a closed account can still be reopened. */
    eraseAt: instant(),
  },
  (table) => [
    unique('accounts_login_name').on(table.platformId, table.loginName),
    unique('accounts_phone').on(table.phone, table.platformId),
    index().on(table.parentId),
    index().on(table.invitedBy),
  ],
);

export type AccountRow = typeof accounts.$inferSelect;

/** Every row that belongs to an account has these, and is read through `ownedBy` or `personalTo`. */
export const ownerColumns = () => ({
  platformId: platformColumn(),
  accountId: accountId().notNull(),
  actorId: accountId().notNull(),
});

/** The cases that a row is filed in. Their members see it, in place of its maker. */
export const caseIdsColumn = () => uuid().array().notNull().default([]);

/** The sub-accounts in each case. It is kept here, below the cases, because it decides who sees what. */
export const caseMembers = pgTable(
  'case_members',
  {
    accountId: accountId().notNull(),
    caseId: uuid().notNull(),
    access: text({ enum: enums.CaseAccess }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.caseId] }), index().on(table.caseId)],
);

export const credentials = pgTable(
  'credentials',
  {
    id: randomId(),
    accountId: accountId().notNull(),
    /** Usually the account's own. An operator may sign in to any platform. */
    platformId: platformColumn(),
    /** `command` is the login that the command line finds in a server's data folder. */
    kind: text({ enum: ['login', 'apiKey', 'command'] }).notNull(),
    /** A key's name, a login's browser, or a command login's data folder. */
    name: text(),
    tokenHash: text().notNull().unique('credentials_token_hash'),
    createdAt: createdAt(),
    lastUsedAt: instant(),
    expiresAt: instant(),
    /** Set when the operator could be the one who holds it. Its custody events say so. */
    operatorAccess: json().$type<OperatorAccess>(),

    // Of a login.
    way: text({ enum: enums.SignInWay }),
    address: text(),
    /** When its owner last showed who they are. A login that another one approved inherits that one's. */
    provenAt: createdAt(),
    actingAsId: accountId(),

    // Of an API key.
    scopes: text({ enum: enums.Scope }).array().notNull().default([]),
    ending: text(),
  },
  (table) => [index().on(table.accountId)],
);

/** Each time that the operator gained a way into an account. */
export const operatorAccesses = pgTable(
  'operator_accesses',
  {
    accountId: accountId().notNull(),
    way: text({ enum: enums.OperatorWay }).notNull(),
    at: instant().notNull(),
    /** New logins are marked until then. Empty while the account has the password that the operator was shown. */
    endsAt: instant(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.at, table.way] })],
);

/** The one live code of a phone or an e-mail address for one purpose. */
export const codes = pgTable(
  'codes',
  {
    platformId: platformColumn(),
    recipient: text().notNull(),
    purpose: text().$type<CodePurpose | 'binding' | 'confirmation' | `signature ${string}`>().notNull(),
    ticketHash: text().notNull(),
    /** Of the ticket and the code together, because six digits alone could be found by trying. */
    codeHash: text().notNull(),
    attempts: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.platformId, table.recipient, table.purpose] })],
);

/** What a sign-in remembers between its requests. */
export const tickets = pgTable('tickets', {
  tokenHash: text().primaryKey(),
  kind: text().notNull(),
  platformId: platformColumn(),
  accountId: accountId(),
  data: jsonb().notNull(),
  expiresAt: instant().notNull(),
});

export const bindings = pgTable(
  'bindings',
  {
    accountId: accountId().notNull(),
    platformId: platformColumn(),
    provider: text({ enum: enums.BindingProvider }).notNull(),
    /** Whose subject it is. Another issuer may give the same subject to somebody else. */
    issuer: text().notNull(),
    subject: text().notNull(),
    name: text(),
    createdAt: createdAt(),
  },
  (table) => [
    primaryKey({ columns: [table.accountId, table.platformId, table.provider] }),
    unique('bindings_subject').on(table.platformId, table.provider, table.issuer, table.subject),
  ],
);

export const agreementTexts = pgTable('agreement_texts', {
  version: text().primaryKey(),
  text: json().$type<Text>().notNull(),
});

export const acceptances = pgTable(
  'acceptances',
  {
    accountId: accountId().notNull(),
    kind: text({ enum: enums.AgreementKind }).notNull(),
    version: text()
      .notNull()
      .references(() => agreementTexts.version),
    acceptedAt: createdAt(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.kind, table.version] })],
);
