import { and, eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ownedBy } from '../../accounts';
import { SERVICES } from '../services';
import { judicialOrders, orderDocuments, orderItems } from '../tables';

/** What offices have issued to the caller about this evidence: a row for each piece and document. */
export async function issuedAbout(db: Db, caller: Caller, evidence: { id: string }[]) {
  const { no, service, registerNo } = judicialOrders;
  const rows = await db
    .select({ no, service, registerNo, attestationId: orderItems.attestationId, id: orderDocuments.id })
    .from(orderItems)
    .innerJoin(judicialOrders, eq(judicialOrders.id, orderItems.orderId))
    .innerJoin(orderDocuments, eq(orderDocuments.orderId, judicialOrders.id))
    .where(
      and(
        ownedBy(judicialOrders, caller),
        eq(orderDocuments.kind, 'issued'),
        inArray(
          orderItems.attestationId,
          evidence.map(({ id }) => id),
        ),
      ),
    )
    .orderBy(orderDocuments.position);
  return rows.map(({ no, service, registerNo, ...ids }) => {
    const { document } = SERVICES[service];
    return { ...ids, title: `${registerNo} ${document}`, path: `documents/${document}-${no}.pdf` };
  });
}

export type Issued = Awaited<ReturnType<typeof issuedAbout>>[number];
