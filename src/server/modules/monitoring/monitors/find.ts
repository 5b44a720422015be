import { and, eq } from 'drizzle-orm';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { updateRow } from '../../../http/rows';
import { ownedBy } from '../../accounts';
import { monitors, type MonitorRow } from '../tables';

const select = (db: Db, caller: Caller, id: string) =>
  db
    .select()
    .from(monitors)
    .where(and(ownedBy(monitors, caller), eq(monitors.id, id)));

export const findMonitor = async (db: Db, caller: Caller, id: string) =>
  orNotFound(await select(db, caller, id));

/** Everything that changes a monitor or its findings locks its row first. */
export const lockMonitor = async (tx: Tx, caller: Caller, id: string) =>
  orNotFound(await select(tx, caller, id).for('no key update'));

export const changeMonitor = (tx: Db, { id }: { id: string }, set: Partial<MonitorRow>) =>
  updateRow(tx, monitors, set, eq(monitors.id, id));
