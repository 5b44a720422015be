import { and, eq } from 'drizzle-orm';
import { only, type Db, type Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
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

export const changeMonitor = async (tx: Db, { id }: { id: string }, set: Partial<MonitorRow>) =>
  only(await tx.update(monitors).set(set).where(eq(monitors.id, id)).returning());
