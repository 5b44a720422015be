import { eq, getTableColumns } from 'drizzle-orm';
import type { Db } from '../../../db/database';
import type { Uses } from '../../../services';
import { attestations } from '../../evidence';
import { calendarOf } from '../calendar/calendar';
import { dueOnOf } from '../calendar/deadlines';
import { officeOf } from '../offices/offices';
import { documentsOf, eventsOf } from '../orders/find';
import { identitiesOf } from '../orders/identities';
import { orderItems, type JudicialRow } from '../tables';

/** An item's name is its holder's choice, so a document also says where it came from. */
const sourcedItemsOf = (db: Db, { id }: JudicialRow) =>
  db
    .select({
      ...getTableColumns(orderItems),
      manifest: attestations.manifest,
    })
    .from(orderItems)
    .innerJoin(attestations, eq(attestations.id, orderItems.attestationId))
    .where(eq(orderItems.orderId, id))
    .orderBy(orderItems.position);

/** All that an order's documents are filled from. */
export async function dossierOf({ db, keyring }: Uses<'db' | 'keyring'>, order: JudicialRow) {
  return {
    order,
    office: await officeOf(db, order),
    identities: identitiesOf(keyring, order),
    items: await sourcedItemsOf(db, order),
    events: await eventsOf(db, order),
    materials: (await documentsOf(db, order))
      .filter(({ kind }) => kind === 'material')
      .map(({ name }) => name),
    dueOn: dueOnOf(await calendarOf(db, order.platformId), order),
  };
}

export type Dossier = Awaited<ReturnType<typeof dossierOf>>;
