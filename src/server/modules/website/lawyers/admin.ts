import { and, asc, eq, inArray } from 'drizzle-orm';
import type { LawyerEntry, LawyerInput } from '#generated/types';
import type { Db, Tx } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { invalidAt } from '../../../http/errors';
import { anyContains, pageOfRows } from '../../../http/paging';
import { deleteRow, fieldsOf, findRow, insertRow, updateRow } from '../../../http/rows';
import { tidyName } from '../../accounts';
import type { SiteServices } from '../content/find';
import { ensureStarters } from '../content/starters';
import { describePublished, inState, lockSite, moveAmong, positionAt, readPublished } from '../publishing';
import { contents, lawyers, type LawyerRow } from '../tables';

export const NO_SUCH_FIELD = {
  zh: '没有这个领域，请重新选择。',
  en: 'There is no such field. Choose again.',
};

const thisLawyer = (platformId: string, id: string) =>
  and(eq(lawyers.platformId, platformId), eq(lawyers.id, id));

const findLawyer = (db: Db, platformId: string, id: string) =>
  findRow(db, lawyers, thisLawyer(platformId, id));

async function readLawyer(tx: Tx, platformId: string, input: LawyerInput) {
  const { name, firm, city, practiceNo = '', fids } = input;
  // A field that has been withdrawn still counts, so that its lawyers can be edited.
  const known = and(
    eq(contents.platformId, platformId),
    eq(contents.kind, 'field'),
    inArray(contents.number, fids),
  );
  if ((await tx.$count(contents, known)) < fids.length) throw invalidAt('fids', NO_SUCH_FIELD);
  return {
    ...(await readPublished(tx, platformId, input)),
    name: tidyName(name),
    firm: tidyName(firm),
    city: tidyName(city),
    practiceNo: tidyName(practiceNo) || null,
    fids,
  };
}

export function lawyerAdminHandlers(services: SiteServices) {
  const { db, config } = services;
  const describe = (row: LawyerRow): LawyerEntry => ({
    ...describePublished(config, row),
    ...fieldsOf(row, 'name', 'firm', 'city', 'practiceNo', 'fids'),
  });

  return {
    async listLawyerEntries({ platformId, query }) {
      const { rows, total } = await pageOfRows(services, lawyers, query, {
        where: and(
          eq(lawyers.platformId, platformId),
          anyContains(query.q, lawyers.name, lawyers.firm, lawyers.city),
          query.state && inState(lawyers, query.state),
        ),
        order: [asc(lawyers.position)],
      });
      return { list: rows.map(describe), total };
    },

    getLawyerEntry: async ({ platformId, path }) => describe(await findLawyer(db, platformId, path.id)),

    async createLawyerEntry({ platformId, body, commit }) {
      await ensureStarters(db, platformId);
      return commit(async (tx) => {
        await lockSite(tx, platformId);
        const values = {
          ...(await readLawyer(tx, platformId, body)),
          platformId,
          position: await positionAt(tx, lawyers, platformId, 'last'),
        };
        return describe(await insertRow(tx, lawyers, values));
      });
    },

    updateLawyerEntry: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        const { id } = await findLawyer(tx, platformId, path.id);
        return describe(
          await updateRow(tx, lawyers, await readLawyer(tx, platformId, body), eq(lawyers.id, id)),
        );
      }),

    deleteLawyerEntry: ({ platformId, path, commit }) =>
      commit((tx) => deleteRow(tx, lawyers, thisLawyer(platformId, path.id))),

    moveLawyerEntry: ({ platformId, path, body, commit }) =>
      commit(async (tx) => {
        await lockSite(tx, platformId);
        await moveAmong(
          tx,
          lawyers,
          eq(lawyers.platformId, platformId),
          await findLawyer(tx, platformId, path.id),
          body.direction,
        );
        return null;
      }),
  } satisfies Partial<Handlers>;
}
