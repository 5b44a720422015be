import { and, asc, eq, type SQL } from 'drizzle-orm';
import type { ContentKind } from '#generated/types';
import type { Handlers, SharedHandler } from '../../../http/call';
import { orNotFound } from '../../../http/errors';
import { pageOfRows, wholeList } from '../../../http/paging';
import { contents, type ContentRow } from '../tables';
import { allLive, liveContent, type SiteServices } from './find';
import { searching } from './search';
import { describeArticle, wholeArticle } from './views';

export function contentHandlers(services: SiteServices) {
  const { db, config } = services;

  async function listAll(platformId: string, kind: ContentKind, where?: SQL) {
    return wholeList((await allLive(db, platformId, kind, where)).map((row) => describeArticle(config, row)));
  }

  const listing =
    (kind: ContentKind): SharedHandler<'listNews'> =>
    async ({ platformId, body }) => {
      const { where, first } = searching(body.q);
      const { rows, total } = await pageOfRows(services, contents, body, {
        where: and(await liveContent(db, platformId, kind), where),
        order: [...first, asc(contents.position)],
      });
      const describe = async (row: ContentRow) =>
        kind === 'announcement' ? wholeArticle(config, row) : describeArticle(config, row);
      return { list: await Promise.all(rows.map(describe)), total };
    };

  const reading =
    (kind: ContentKind): SharedHandler<'getNews'> =>
    async ({ platformId, path }) =>
      wholeArticle(config, orNotFound(await allLive(db, platformId, kind, eq(contents.number, path.id))));

  return {
    listBanners: ({ platformId, path }) => listAll(platformId, 'banner', eq(contents.place, path.position)),
    listProducts: ({ platformId }) => listAll(platformId, 'product'),
    listNews: listing('news'),
    listHelp: listing('help'),
    listAnnouncements: listing('announcement'),
    getNews: reading('news'),
    getHelp: reading('help'),
  } satisfies Partial<Handlers>;
}
