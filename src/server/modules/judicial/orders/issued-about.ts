import { and, eq, inArray } from 'drizzle-orm';
import { idsOf, type Db } from '../../../db/database';
import type { Caller } from '../../../http/call';
import { ownedBy } from '../../accounts';
import { SERVICES } from '../services';
import { judicialOrders, orderDocuments, orderItems } from '../tables';

/** What offices have issued to the caller about this evidence: a row for each piece and document. */
export async function issuedAbout(db: Db, caller: Caller, evidence: { id: string }[]) {
  const { no, service, registerNo } = judicialOrders;
  const rows = await db
    .select({ no, service, registerNo, attestationId: orderItems.attestationId, document: orderDocuments })
    .from(orderItems)
    .innerJoin(judicialOrders, eq(judicialOrders.id, orderItems.orderId))
    .innerJoin(orderDocuments, eq(orderDocuments.orderId, judicialOrders.id))
    .where(
      and(
        ownedBy(judicialOrders, caller),
        eq(orderDocuments.kind, 'issued'),
        inArray(orderItems.attestationId, idsOf(evidence)),
      ),
    )
    .orderBy(orderDocuments.position);
  return rows.map(({ no, service, registerNo, ...rest }) => {
    const kind = SERVICES[service].document;
    return { ...rest, title: `${registerNo} ${kind}`, path: `documents/${kind}-${no}.pdf` };
  });
}

export type Issued = Awaited<ReturnType<typeof issuedAbout>>[number];
