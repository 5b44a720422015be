import { and, eq, inArray, isNull, notInArray } from 'drizzle-orm';
import { idsOf, type Db } from '../../db/database';
import type { Caller } from '../../http/call';
import { ApiError } from '../../http/errors';
import { ownedBy, type PersonalData } from '../accounts';
import { keepAttachments } from '../attachments';
import { JUDICIAL_ERRORS } from './errors';
import { entryNameOf, readDocument } from './orders/files';
import { documentsOf, itemsOf } from './orders/find';
import { describeItem, describeJudicial } from './orders/views';
import { ENDED } from './states';
import { judicialOrders, orderDocuments, orderItems } from './tables';

export async function requireNoOpenOrders(db: Db, { holder }: Caller) {
  const isOpen = and(eq(judicialOrders.accountId, holder.id), notInArray(judicialOrders.status, ENDED));
  if (await db.$count(judicialOrders, isOpen)) throw new ApiError(JUDICIAL_ERRORS.openOrders);
}

export const judicialData: PersonalData = {
  async collect(services, caller) {
    const { db } = services;
    const files: Record<string, unknown> = {};
    for (const order of await db.select().from(judicialOrders).where(ownedBy(judicialOrders, caller))) {
      const folder = `judicial/${order.no}`;
      files[`${folder}/order.json`] = {
        ...(await describeJudicial(db, caller, order)),
        items: (await itemsOf(db, order)).map(describeItem),
      };
      for (const [position, document] of (await documentsOf(db, order)).entries())
        files[`${folder}/${entryNameOf(document, position)}`] = (
          await readDocument(services, document)
        ).content;
    }
    return files;
  },

  keeps: [judicialOrders],
  /** What reached an office is part of its files, and stays. */
  async erase(tx, holderId) {
    const own = eq(judicialOrders.accountId, holderId);
    await tx.delete(judicialOrders).where(and(own, isNull(judicialOrders.submittedOn)));
    await keepAttachments(
      tx,
      tx
        .select({ id: orderDocuments.id })
        .from(orderDocuments)
        .innerJoin(judicialOrders, eq(judicialOrders.id, orderDocuments.orderId))
        .where(own),
    );
  },

  /** Only an order that ended without a document lets its evidence be deleted. Its signed forms cannot change. */
  async purge(tx, records) {
    await tx
      .update(orderItems)
      .set({ name: orderItems.no })
      .where(inArray(orderItems.attestationId, idsOf(records)));
  },
};
