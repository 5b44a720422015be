import { eq } from 'drizzle-orm';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { findRow, lockRow, updateRow } from '../../../http/rows';
import { ownedBy, requireWriteAccess } from '../../accounts';
import { monitors, type MonitorRow } from '../tables';

export const findMonitor = (db: Db, caller: Caller, id: string) =>
  findRow(db, monitors, ownedBy(monitors, caller), eq(monitors.id, id));

/** Everything that changes a monitor or its findings locks its row first. */
export const lockMonitor = async (tx: Tx, caller: Caller, id: string) =>
  requireWriteAccess(tx, caller, await lockRow(tx, monitors, ownedBy(monitors, caller), eq(monitors.id, id)));

export const changeMonitor = (tx: Db, { id }: { id: string }, set: Partial<MonitorRow>) =>
  updateRow(tx, monitors, set, eq(monitors.id, id));
