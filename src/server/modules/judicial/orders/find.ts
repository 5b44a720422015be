import { and, eq, inArray, isNotNull } from 'drizzle-orm';
import type { Db, Tx } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { findRow, lockRow, updateRow } from '../../../http/rows';
import { ownedBy } from '../../accounts';
import { isStaff, servicesOf } from '../services';
import { judicialOrders, orderDocuments, orderEvents, orderItems, type JudicialRow } from '../tables';

/** An applicant's own orders, or those that have been submitted to a member of staff's office. */
export const visibleTo = (caller: Caller) =>
  isStaff(caller)
    ? and(
        eq(judicialOrders.platformId, caller.platformId),
        inArray(judicialOrders.service, servicesOf(caller)),
        isNotNull(judicialOrders.submittedOn),
      )
    : ownedBy(judicialOrders, caller);

/** Without a caller, for a job. */
export const findJudicial = (db: Db, id: string, caller?: Caller) =>
  findRow(db, judicialOrders, eq(judicialOrders.id, id), caller && visibleTo(caller));

/** Every change to an order locks its row first. */
export const lockJudicial = (tx: Tx, id: string, caller?: Caller) =>
  lockRow(tx, judicialOrders, eq(judicialOrders.id, id), caller && visibleTo(caller));

/** For a change that is no move, so that "changed since" finds it. */
export const touchJudicial = (tx: Tx, { id }: JudicialRow) =>
  updateRow(tx, judicialOrders, { updatedAt: new Date() }, eq(judicialOrders.id, id));

export const eventsOf = (db: Db, { id }: JudicialRow) =>
  db.select().from(orderEvents).where(eq(orderEvents.orderId, id)).orderBy(orderEvents.id);

export const itemsOf = (db: Db, { id }: JudicialRow) =>
  db.select().from(orderItems).where(eq(orderItems.orderId, id)).orderBy(orderItems.position);

export const documentsOf = (db: Db, { id }: JudicialRow) =>
  db.select().from(orderDocuments).where(eq(orderDocuments.orderId, id)).orderBy(orderDocuments.position);
