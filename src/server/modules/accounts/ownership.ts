import { and, eq, inArray, ne, notExists, or } from 'drizzle-orm';
import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Db, Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import type { Uses } from '../../services';
import { accounts } from './tables';

export interface Owner {
  platformId: string;
  accountId: string;
  actorId: string;
}

type OwnedTable = Record<keyof Owner, AnyPgColumn>;

/** The owner columns of a row that this caller makes. */
export const ownerOf = ({ platformId, holder, user }: Caller): Owner => ({
  platformId,
  accountId: holder.id,
  actorId: user.id,
});

/** The one definition of who sees a row. A main account sees its sub-accounts' rows; each of them only its own. */
export const ownedBy = (table: OwnedTable, { platformId, holder, user }: Caller) =>
  and(
    eq(table.platformId, platformId),
    eq(table.accountId, holder.id),
    user.id === holder.id ? undefined : eq(table.actorId, user.id),
  );

/** For rows that not even the main account shares, such as messages. */
export const personalTo = (table: OwnedTable, { platformId, accountId, actorId }: Owner) =>
  and(eq(table.platformId, platformId), eq(table.accountId, accountId), eq(table.actorId, actorId));

/** The rows of those who may see a row of this owner: its maker's, and the main account's. */
export const ofThoseWhoSee = (table: OwnedTable, { platformId, accountId, actorId }: Owner) =>
  and(
    eq(table.platformId, platformId),
    eq(table.accountId, accountId),
    inArray(table.actorId, [accountId, actorId]),
  );

/** Leaves out the rows of a disabled or closed account, and of its sub-accounts. */
export const ofActiveAccounts = (db: Db, { accountId, actorId }: OwnedTable) =>
  notExists(
    db
      .select({ id: accounts.id })
      .from(accounts)
      .where(and(or(eq(accounts.id, accountId), eq(accounts.id, actorId)), ne(accounts.status, 'active'))),
  );

export interface PurgedRecord {
  id: string;
  no: string;
  accountId: string;
}

/** A module's part in exporting an account, in erasing a closed one, and in purging deleted evidence. */
export interface PersonalData {
  /** By file name. Bytes are written as they are, an async iterable of pages as one JSON list, and anything else as JSON. */
  collect?(services: Uses<'db' | 'blobs' | 'keyring'>, caller: Caller): Promise<Record<string, unknown>>;
  /** Erasure deletes the account's rows of these. A test holds that each table with an `accountId` is here or in `keeps`. */
  deletes?: (PgTable & { accountId: AnyPgColumn })[];
  /** The rows of these outlive the account, unless `erase` sees to them. */
  keeps?: PgTable[];
  /** What erasing a main account and its sub-accounts takes beyond `deletes`. */
  erase?(tx: Tx, holderId: string): Promise<void>;
  /** Removes its copies of these records' names and notes. */
  purge?(tx: Tx, records: PurgedRecord[]): Promise<void>;
}
