import type { AnyPgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Tx } from '../../db/database';
import type { Caller } from '../../http/call';
import type { Uses } from '../../services';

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
