import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { BundleInput } from '#generated/types';
import type { Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { anyContains, changedSince, orderOf, pageOfRows } from '../../http/paging';
import { deleteRow, insertRow, updateRow } from '../../http/rows';
import type { Uses } from '../../services';
import { ownedBy, ownerOf } from '../accounts';
import { filedIn } from '../cases';
import { attestations, caseOfWork, findDownloadable, holds, summaryColumns } from '../evidence';
import { readArrangement } from './arrangement';
import { courtFactsOf } from './court-facts';
import { recordIdsOf } from './editions/find';
import { removeEditions } from './editions/remove';
import { recordsOf, requireSubjects } from './exhibits/subjects';
import { describeBundle, findBundle, lockBundle } from './find';
import { notedStillsOf } from './stills/noted';
import { bundleEditions, bundles } from './tables';

/** What its editions hold, which may no longer be in its arrangement. */
const heldBy = (tx: Tx, bundleId: string) =>
  tx
    .select(summaryColumns)
    .from(attestations)
    .where(
      inArray(
        attestations.id,
        tx
          .select({ id: holds.attestationId })
          .from(holds)
          .innerJoin(bundleEditions, eq(bundleEditions.id, holds.holderId))
          .where(eq(bundleEditions.bundleId, bundleId)),
      ),
    );

async function columnsOf(tx: Tx, caller: Caller, input: BundleInput, bundleId?: string) {
  const noted = await notedStillsOf(tx, recordIdsOf(input));
  const arrangement = readArrangement(
    input,
    noted.map(({ key }) => key),
  );
  const rows = recordsOf(await requireSubjects(tx, caller, arrangement.exhibits));
  // A case's members see the editions too.
  const shown = [...rows, ...(bundleId ? await heldBy(tx, bundleId) : [])];
  return {
    ...arrangement,
    caseId: await caseOfWork(tx, caller, input.caseId, shown),
    bytes: rows.reduce((sum, { bytes }) => sum + (bytes ?? 0), 0),
  };
}

export function bundleHandlers(services: Uses<'db' | 'keyring' | 'config'>) {
  const { db } = services;
  return {
    getCourtFacts: async ({ caller, path }) =>
      courtFactsOf(services, await findDownloadable(db, caller, path)),

    async listBundles({ caller, query }) {
      const { rows, total } = await pageOfRows(services, bundles, query, {
        where: and(
          ownedBy(bundles, caller),
          anyContains(query.q, bundles.name, bundles.caseNo),
          filedIn(bundles, query),
          changedSince(bundles.updatedAt, query),
        ),
        order: orderOf(query, bundles.createdAt, bundles.id),
      });
      return { list: rows.map(describeBundle), total };
    },

    getBundle: ({ caller, path }) => findBundle(db, caller, path.id).then(describeBundle),

    createBundle: ({ caller, body, commit }) =>
      commit(async (tx) =>
        describeBundle(
          await insertRow(tx, bundles, { ...ownerOf(caller), ...(await columnsOf(tx, caller, body)) }),
        ),
      ),

    updateBundle: ({ caller, path, body, commit }) =>
      commit(async (tx) => {
        const { id, caseId } = await lockBundle(tx, caller, path.id);
        const columns = await columnsOf(tx, caller, { caseId: caseId ?? undefined, ...body }, id);
        // A preview holds no evidence, so nothing else keeps it from showing a new case what is not that case's.
        if (columns.caseId !== caseId)
          await removeEditions(tx, caller, eq(bundleEditions.bundleId, id), isNull(bundleEditions.no));
        return describeBundle(await updateRow(tx, bundles, columns, eq(bundles.id, id)));
      }),

    deleteBundle: ({ caller, path, commit }) =>
      commit(async (tx) => {
        const { id } = await lockBundle(tx, caller, path.id);
        await removeEditions(tx, caller, eq(bundleEditions.bundleId, id));
        return deleteRow(tx, bundles, eq(bundles.id, id));
      }),
  } satisfies Partial<Handlers>;
}
