import { and, eq, inArray, sql } from 'drizzle-orm';
import { idsOf, type Tx } from '../../db/database';
import { ownedBy, type PersonalData, type PurgedRecord } from '../accounts';
import { describeBundle } from './handlers';
import { bundles } from './tables';

/** An exhibit starts with its record's name, so one whose record is purged is left with the number. */
async function forgetExhibitNames(tx: Tx, records: PurgedRecord[]) {
  const numbers = new Map(records.map(({ id, no }) => [id, no]));
  const accountIds = records.map(({ accountId }) => accountId);
  const listsOne = sql`exists (select from json_array_elements(${bundles.exhibits}) as exhibit
    where ${inArray(sql`exhibit ->> 'attestationId'`, idsOf(records))})`;
  const affected = await tx
    .select()
    .from(bundles)
    .where(and(inArray(bundles.accountId, accountIds), listsOne))
    .for('update');
  for (const bundle of affected) {
    const exhibits = bundle.exhibits.map((one) => ({
      ...one,
      name: numbers.get(one.attestationId) ?? one.name,
    }));
    await tx.update(bundles).set({ exhibits }).where(eq(bundles.id, bundle.id));
  }
}

export const bundleData: PersonalData = {
  async collect({ db }, caller) {
    const rows = await db.select().from(bundles).where(ownedBy(bundles, caller));
    return { 'court-bundles.json': rows.map(describeBundle) };
  },
  deletes: [bundles],
  purge: forgetExhibitNames,
};
