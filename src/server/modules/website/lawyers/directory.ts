import { and, arrayContains, asc, count, desc, eq, ne } from 'drizzle-orm';
import type { Lawyer, LawyerQuery, PracticeField } from '#generated/types';
import type { Db } from '../../../db/database';
import type { Handlers } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { anyContains, pageOfRows, wholeList } from '../../../http/paging';
import { tidyName } from '../../accounts';
import { allLive, type SiteServices } from '../content/find';
import { titleOf } from '../content/views';
import { sitePicturePath } from '../pictures';
import { inState } from '../publishing';
import { safeHtml } from '../rich-text';
import { lawyers, type LawyerRow } from '../tables';

const MOST_COLLEAGUES = 3;

export const listedLawyers = (platformId: string) =>
  and(eq(lawyers.platformId, platformId), inState(lawyers, 'live'));

export const findListed = (db: Db, platformId: string, id: string) =>
  db
    .select()
    .from(lawyers)
    .where(and(listedLawyers(platformId), eq(lawyers.id, id)));

export const practiceFields = async (db: Db, platformId: string): Promise<PracticeField[]> =>
  (await allLive(db, platformId, 'field')).map((row) => ({ fid: row.number, name: titleOf(row) }));

export function directoryHandlers(services: SiteServices) {
  const { db, config } = services;

  async function describer(platformId: string) {
    const fields = await practiceFields(db, platformId);
    return ({ id, name, firm, city, practiceNo, fids, pictureId }: LawyerRow): Lawyer => ({
      id,
      name,
      firm,
      city,
      practiceNo: practiceNo ?? undefined,
      fields: fields.filter(({ fid }) => fids.includes(fid)),
      picture: sitePicturePath(config, pictureId),
    });
  }

  async function search(platformId: string, query: LawyerQuery, besides?: string) {
    const { fid, city, q } = query;
    const { rows, total } = await pageOfRows(services, lawyers, query, {
      where: and(
        listedLawyers(platformId),
        fid ? arrayContains(lawyers.fids, [fid]) : undefined,
        city ? eq(lawyers.city, tidyName(city)) : undefined,
        anyContains(q, lawyers.name, lawyers.firm),
        besides ? ne(lawyers.id, besides) : undefined,
      ),
      order: [asc(lawyers.position)],
    });
    return { list: rows.map(await describer(platformId)), total };
  }

  return {
    listLawyers: ({ platformId, body }) => search(platformId, body),
    listPracticeFields: async ({ platformId }) => wholeList(await practiceFields(db, platformId)),
    listLawyerCities: async ({ platformId }) =>
      wholeList(
        await db
          .select({ name: lawyers.city })
          .from(lawyers)
          .where(listedLawyers(platformId))
          .groupBy(lawyers.city)
          .orderBy(desc(count()), lawyers.city),
      ),

    async getLawyer({ platformId, path: { id, fid } }) {
      const row = orNotFound(await findListed(db, platformId, id));
      return {
        lawyer: (await describer(platformId))(row),
        html: await safeHtml(config, row),
        colleagues: fid ? (await search(platformId, { fid, pageSize: MOST_COLLEAGUES }, id)).list : [],
      };
    },
  } satisfies Partial<Handlers>;
}
