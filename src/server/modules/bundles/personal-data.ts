import { and, eq, inArray, sql, type SQLWrapper } from 'drizzle-orm';
import { idsOf, type Tx } from '../../db/database';
import { ownedBy, type PersonalData, type PurgedRecord } from '../accounts';
import { removeEditions } from './editions/remove';
import { describeBundle } from './find';
import { bundleEditions, bundles } from './tables';

const listsOneOf = (exhibits: SQLWrapper, records: PurgedRecord[]) =>
  sql`exists (select from json_array_elements(${exhibits}) as exhibit
    where ${inArray(sql`exhibit ->> 'attestationId'`, idsOf(records))})`;

const editionsOf = (tx: Tx, accountIds: string[]) =>
  inArray(
    bundleEditions.bundleId,
    tx.select({ id: bundles.id }).from(bundles).where(inArray(bundles.accountId, accountIds)),
  );

/** An exhibit starts with its record's name, so one whose record is purged is left with the number. */
async function forgetRecords(tx: Tx, records: PurgedRecord[]) {
  const numbers = new Map(records.map(({ id, no }) => [id, no]));
  const accountIds = records.map(({ accountId }) => accountId);

  const affected = await tx
    .select()
    .from(bundles)
    .where(and(inArray(bundles.accountId, accountIds), listsOneOf(bundles.exhibits, records)))
    .for('update');
  // An edition holds its evidence, so these are previews and failed builds.
  const printsOne = listsOneOf(sql`${bundleEditions.arrangement} -> 'exhibits'`, records);
  await removeEditions(tx, undefined, editionsOf(tx, accountIds), printsOne);
  for (const bundle of affected) {
    const exhibits = bundle.exhibits.map((one) => ({
      ...one,
      name: numbers.get(one.attestationId ?? '') ?? one.name,
    }));
    await tx.update(bundles).set({ exhibits }).where(eq(bundles.id, bundle.id));
  }
}

export const bundleData: PersonalData = {
  async collect({ db }, caller) {
    const rows = await db.select().from(bundles).where(ownedBy(bundles, caller));
    return { 'court-bundles.json': rows.map(describeBundle) };
  },
  keeps: [bundles],
  async erase(tx, holderId) {
    await removeEditions(tx, undefined, editionsOf(tx, [holderId]));
    await tx.delete(bundles).where(eq(bundles.accountId, holderId));
  },
  purge: forgetRecords,
};
