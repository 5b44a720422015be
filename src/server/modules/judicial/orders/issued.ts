import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { idsOf, type Db } from '../../../db/database';
import { SERVICES } from '../services';
import { judicialOrders, orderDocuments, orderItems, type DocumentRow } from '../tables';

const MAX_LISTED = 200;

const { id: orderId, no, service, registerNo } = judicialOrders;
const COLUMNS = { orderId, no, service, registerNo, document: orderDocuments };

type Found = Pick<typeof judicialOrders.$inferSelect, 'no' | 'service' | 'registerNo'> & {
  orderId: string;
  document: DocumentRow;
};

function describe({ orderId, no, service, registerNo, document }: Found) {
  const kind = SERVICES[service].document;
  // A countersigned certificate is named after its record.
  const name = document.kind === 'issued' ? `${kind}-${no}.pdf` : `加盖印章的保全证书-${no}-${document.name}`;
  return { orderId, document, title: `${registerNo} ${kind}`, path: `documents/${name}` };
}

export type Issued = ReturnType<typeof describe>;

/** The final documents of the orders that `where` selects, newest first. */
export async function issuedIn(db: Db, where: SQL | undefined): Promise<Issued[]> {
  const rows = await db
    .select(COLUMNS)
    .from(judicialOrders)
    .innerJoin(orderDocuments, eq(orderDocuments.orderId, orderId))
    .where(and(where, eq(orderDocuments.kind, 'issued')))
    .orderBy(desc(orderDocuments.position))
    .limit(MAX_LISTED);
  return rows.map(describe);
}

/** What those orders have issued about this evidence, countersigned certificates too: a row for each record and document. */
export async function issuedAbout(db: Db, where: SQL | undefined, evidence: { id: string }[]) {
  const { kind, name, position } = orderDocuments;
  const isAbout = sql`(${kind} = 'issued' or ${kind} = 'countersigned' and ${name} = ${orderItems.no} || '.pdf')`;
  const rows = await db
    .select({ ...COLUMNS, attestationId: orderItems.attestationId })
    .from(orderItems)
    .innerJoin(judicialOrders, eq(orderId, orderItems.orderId))
    .innerJoin(orderDocuments, eq(orderDocuments.orderId, orderId))
    .where(and(where, isAbout, inArray(orderItems.attestationId, idsOf(evidence))))
    .orderBy(position);
  return rows.map((row) => ({ ...describe(row), attestationId: row.attestationId }));
}
