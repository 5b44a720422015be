import { and, eq } from 'drizzle-orm';
import type { Bundle, BundleInput } from '#generated/types';
import { idsOf, type Db, type Tx } from '../../db/database';
import type { Caller, Handlers } from '../../http/call';
import { invalidAt } from '../../http/errors';
import { FileReply } from '../../http/file-reply';
import { localeOf } from '../../http/language';
import { anyContains, changedSince, orderOf, pageOfRows } from '../../http/paging';
import { deleteRow, fieldsOf, findRow, insertRow, lockRow, updateRow } from '../../http/rows';
import { ownedBy, ownerOf, requireWriteAccess } from '../accounts';
import { filedIn } from '../cases';
import { sealedFiles, streamArchive, type PackageServices } from '../delivery';
import { caseOfWork, findDownloadable, findExhibitable } from '../evidence';
import { issuedAbout, readDocument } from '../judicial';
import { courtFactsOf, documentsIn } from './court-facts';
import { bundles, type BundleRow } from './tables';

const TWICE = { zh: '同一份证据只能列一次。', en: 'Each piece of evidence can be listed only once.' };

export const describeBundle = (row: BundleRow): Bundle => ({
  ...fieldsOf(row, 'id', 'name', 'party', 'court', 'caseNo', 'partMegabytes', 'exhibits', 'bytes'),
  ...fieldsOf(row, 'caseId', 'createdAt', 'updatedAt'),
  itemCount: row.exhibits.length,
});

const evidenceOf = (db: Db, caller: Caller, { exhibits }: Pick<BundleRow, 'exhibits'>) =>
  findExhibitable(
    db,
    caller,
    exhibits.map(({ attestationId }) => attestationId),
  );

async function columnsOf(tx: Tx, caller: Caller, input: BundleInput) {
  const rows = await evidenceOf(tx, caller, input);
  if (new Set(idsOf(rows)).size < rows.length) throw invalidAt('exhibits', TWICE);
  return {
    ...input,
    caseId: await caseOfWork(tx, caller, input.caseId, rows),
    court: input.court?.trim() || null,
    caseNo: input.caseNo?.trim() || null,
    bytes: rows.reduce((sum, { bytes }) => sum + (bytes ?? 0), 0),
  };
}

export function bundleHandlers(services: PackageServices) {
  const { db } = services;
  type Naming = { caller: Caller; path: { id: string } };
  const thisBundle = ({ caller, path }: Naming) => and(ownedBy(bundles, caller), eq(bundles.id, path.id));
  const find = (call: Naming) => findRow(db, bundles, thisBundle(call));
  const lock = async (tx: Tx, call: Naming) =>
    requireWriteAccess(tx, call.caller, await lockRow(tx, bundles, thisBundle(call)));

  return {
    async getCourtFacts({ caller, path }) {
      const row = await findDownloadable(db, caller, path);
      return courtFactsOf(services, row);
    },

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

    getBundle: (call) => find(call).then(describeBundle),

    createBundle: ({ caller, body, commit }) =>
      commit(async (tx) =>
        describeBundle(
          await insertRow(tx, bundles, { ...ownerOf(caller), ...(await columnsOf(tx, caller, body)) }),
        ),
      ),

    updateBundle: (call) =>
      call.commit(async (tx) => {
        const { id, caseId } = await lock(tx, call);
        const columns = await columnsOf(tx, call.caller, { caseId: caseId ?? undefined, ...call.body });
        return describeBundle(await updateRow(tx, bundles, columns, eq(bundles.id, id)));
      }),

    deleteBundle: (call) =>
      call.commit(async (tx) => deleteRow(tx, bundles, eq(bundles.id, (await lock(tx, call)).id))),

    async downloadBundle(call) {
      const bundle = await find(call);
      const rows = await evidenceOf(db, call.caller, bundle);
      // A lost file is found while an error can still be sent.
      for (const row of rows) await sealedFiles(services, row);
      const issued = await issuedAbout(db, call.caller, rows);
      for (const document of documentsIn(issued).values()) await readDocument(services, document);
      const { fillBundle } = await import('./assemble');
      const content = streamArchive(services, call.caller, localeOf(call.request), (archive) =>
        fillBundle(services, archive, bundle, rows, issued),
      );
      return new FileReply({ name: `${bundle.name}.zip`, mediaType: 'application/zip', content });
    },
  } satisfies Partial<Handlers>;
}
