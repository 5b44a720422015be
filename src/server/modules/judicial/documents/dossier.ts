import type { Uses } from '../../../services';
import { calendarOf } from '../calendar/calendar';
import { dueOnOf } from '../calendar/deadlines';
import { officeOf } from '../offices/offices';
import { documentsOf, eventsOf, itemsOf } from '../orders/find';
import { identitiesOf } from '../orders/identities';
import type { JudicialRow } from '../tables';

/** All that an order's documents are filled from. */
export async function dossierOf({ db, keyring }: Uses<'db' | 'keyring'>, order: JudicialRow) {
  return {
    order,
    office: await officeOf(db, order),
    identities: identitiesOf(keyring, order),
    items: await itemsOf(db, order),
    events: await eventsOf(db, order),
    materials: (await documentsOf(db, order))
      .filter(({ kind }) => kind === 'material')
      .map(({ name }) => name),
    dueOn: dueOnOf(await calendarOf(db, order.platformId), order),
  };
}

export type Dossier = Awaited<ReturnType<typeof dossierOf>>;
