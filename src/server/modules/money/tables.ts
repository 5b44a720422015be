import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { enums } from '#generated/enums';
import type { Text } from '#rules/text';
import { bigCount, createdAt, instant, randomId, serialId } from '../../db/columns';
import { accounts, ownerColumns } from '../accounts';
import { platformColumn } from '../platforms';

const accountId = () =>
  uuid()
    .notNull()
    .references(() => accounts.id);
const fen = () => bigCount().notNull();
const service = () => text({ enum: enums.Service });
const expense = () => text({ enum: enums.Expense });
const book = () => text({ enum: enums.Book }).notNull();

/** One row is one double entry: the amount leaves one book and enters another. A trigger refuses any change to it. */
export const ledger = pgTable(
  'ledger',
  {
    id: serialId(),
    ...ownerColumns(),
    movement: text({ enum: enums.Movement }).notNull(),
    fromBook: book(),
    toBook: book(),
    amount: fen(),
    /** The order, charge, refund or invited account that caused it. */
    causeId: uuid().notNull(),
    subject: text().notNull(),
    service: expense(),
    /** The account's available balance afterwards. */
    available: fen(),
    createdAt: createdAt(),
  },
  (table) => [
    unique('ledger_once').on(table.causeId, table.movement, table.fromBook, table.toBook),
    check('ledger_amount', sql`${table.amount} > 0 and ${table.fromBook} <> ${table.toBook}`),
    index().on(table.accountId, table.id),
  ],
);

/** The sums of an account's own books. Every change to the account's money locks this row. */
export const wallets = pgTable(
  'wallets',
  {
    accountId: accountId().primaryKey(),
    platformId: platformColumn(),
    cash: fen().default(0),
    rewards: fen().default(0),
    held: fen().default(0),
  },
  (table) => [
    check('wallets_not_overdrawn', sql`least(${table.cash}, ${table.rewards}, ${table.held}) >= 0`),
  ],
);

/** A service without a row is free. */
export const prices = pgTable(
  'prices',
  { platformId: platformColumn(), service: service().notNull(), price: fen() },
  (table) => [primaryKey({ columns: [table.platformId, table.service] })],
);

export const offers = pgTable('offers', {
  id: randomId(),
  platformId: platformColumn(),
  name: text().notNull(),
  service: service().notNull(),
  quantity: integer().notNull(),
  price: fen(),
  validDays: integer().notNull(),
  isOnSale: boolean().notNull(),
  createdAt: createdAt(),
});

export const ownedPlans = pgTable(
  'owned_packages',
  {
    id: randomId(),
    ...ownerColumns(),
    name: text().notNull(),
    service: service().notNull(),
    quantity: integer().notNull(),
    remaining: integer().notNull(),
    createdAt: createdAt(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index().on(table.accountId),
    check('packages_not_overdrawn', sql`${table.remaining} between 0 and ${table.quantity}`),
  ],
);

/** One paid action. A free one has no row. */
export const charges = pgTable(
  'charges',
  {
    id: randomId(),
    ...ownerColumns(),
    /** What it pays for. A retry of the same thing is a new charge. */
    subjectId: uuid().notNull(),
    subject: text().notNull(),
    service: expense().notNull(),
    status: text({ enum: enums.ChargeStatus }).notNull(),
    price: fen(),
    /** It is paid by one unit of a plan, or else by these two, which add up to the price. What returns of a unit is a negative `fromRewards`. */
    planId: uuid('package_id').references(() => ownedPlans.id),
    fromRewards: fen(),
    fromCash: fen(),
    createdAt: createdAt(),
  },
  (table) => [
    uniqueIndex('charges_held')
      .on(table.subjectId, table.service)
      .where(sql`${table.status} = 'held'`),
    index().on(table.accountId, table.createdAt),
    index().on(table.actorId, table.createdAt),
    index().on(table.subjectId),
  ],
);

export const spendingLimits = pgTable('spending_limits', {
  accountId: accountId().primaryKey(),
  monthly: fen(),
});

export const rewards = pgTable('rewards', {
  friendId: accountId().primaryKey(),
  platformId: platformColumn(),
  /** A fingerprint of the verified number, so that one person's many accounts earn one reward. */
  identity: text().notNull().unique('rewards_identity'),
  amount: fen(),
});

export const orders = pgTable(
  'orders',
  {
    id: randomId(),
    no: text().notNull().unique(),
    ...ownerColumns(),
    method: text({ enum: enums.PayMethod }).notNull(),
    status: text({ enum: enums.OrderStatus }).notNull(),
    amount: fen(),
    /** With refunds that are under way. */
    refunded: fen().default(0),
    planName: text('package_name'),
    /** The invoice that is applied for or issued over it. */
    invoiceId: uuid(),
    /** What it is to pay for once it has arrived. */
    paysFor: uuid(),
    payerName: text(),
    voucherId: uuid(),
    reason: text(),
    /** WeChat ties a number to one way to pay, so each change of way is an attempt with a number of its own. */
    attempt: integer().notNull().default(0),
    /** A digest of who makes this attempt on a phone. None for a QR code. */
    phonePayer: text(),
    /** What WeChat gave for this attempt. None until it has answered. */
    codeUrl: text(),
    /** The number under which the provider was paid, if that is not `no`. */
    paidNo: text(),
    tradeNo: text(),
    reportedAmount: bigCount(),
    createdAt: createdAt(),
    expiresAt: instant(),
    paidAt: instant(),
    /** When to ask the provider next, in case its notification is lost. */
    checkAt: instant(),
  },
  (table) => [
    index().on(table.accountId, table.createdAt),
    index().on(table.checkAt),
    unique('orders_trade').on(table.platformId, table.method, table.tradeNo),
    check('orders_refunded', sql`${table.refunded} between 0 and ${table.amount}`),
  ],
);

export type OrderRow = typeof orders.$inferSelect;

export const refunds = pgTable(
  'refunds',
  {
    id: randomId(),
    ...ownerColumns(),
    orderId: uuid()
      .notNull()
      .references(() => orders.id),
    status: text({ enum: enums.RefundStatus }).notNull(),
    amount: fen(),
    reason: text().notNull(),
    problem: json().$type<Text>(),
    /** Until when the last request to pay it may reach the provider. It is not given up before then. */
    inFlightUntil: instant('busy_until'),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.accountId, table.createdAt)],
);

export type RefundRow = typeof refunds.$inferSelect;
