import { and, sql } from 'drizzle-orm';
import escapeHtml from 'escape-html';
import { operations } from '#generated/operations';
import { PAGES } from '#rules/pages';
import { AGREEMENT_PAGES, SITE_PAGES, type SitePage } from '#rules/site-pages';
import { inBoth } from '#rules/text';
import type { Db } from '../../db/database';
import type { Handlers } from '../../http/call';
import { FileReply } from '../../http/file-reply';
import { localeOf } from '../../http/language';
import type { PageDescriber } from '../../http/web-app';
import type { Uses } from '../../services';
import { getPlatform, isOn, linkUnder, pageLink, publicLink, rootFor, visitorPlatform } from '../platforms';
import { allLive } from './content/find';
import { titleOf } from './content/views';
import { listedLawyers } from './lawyers/directory';
import { contents, lawyers } from './tables';
const FIXED: SitePage[] = [...Object.values(SITE_PAGES), ...Object.values(AGREEMENT_PAGES)];

/** What the platform has published under each of these pages. */
async function publishedUnder(
  db: Db,
  platformId: string,
  folder: string,
  only?: string,
): Promise<SitePage[]> {
  if (folder === SITE_PAGES.lawyers.path) {
    const rows = await db
      .select()
      .from(lawyers)
      .where(and(listedLawyers(platformId), only ? sql`${lawyers.id}::text = ${only}` : undefined));
    return rows.map(({ id, name, firm, city }) => ({
      path: `${folder}/${id}`,
      title: inBoth(name),
      description: inBoth(`${name} · ${firm} · ${city}`),
    }));
  }
  const rows = await allLive(
    db,
    platformId,
    folder === SITE_PAGES.news.path ? 'news' : 'help',
    only ? sql`${contents.number}::text = ${only}` : undefined,
  );
  return rows.map((row) => ({
    path: `${folder}/${row.number}`,
    title: titleOf(row),
    description: inBoth(row.summaryZh, row.summaryEn),
  }));
}

const FOLDERS: string[] = [PAGES.news, PAGES.help, PAGES.lawyers];

async function pageAt(db: Db, platformId: string, path: string): Promise<SitePage | undefined> {
  const [, folder = '', id] = /^(.+)\/([\w-]+)$/.exec(path) ?? [];
  if (FOLDERS.includes(folder)) return (await publishedUnder(db, platformId, folder, id))[0];
  return path === PAGES.homeAlias ? SITE_PAGES.home : FIXED.find((page) => page.path === path);
}

/** What a crawler or a chat's preview, which run no script, learn of a page. Only the website's own are indexed. */
export const describePage =
  ({ db }: Uses<'db'>): PageDescriber =>
  async (request) => {
    const { pathname, searchParams } = new URL(`http://site${request.url}`);
    const platform = await getPlatform(
      db,
      await visitorPlatform(db, searchParams.get('notaryId') ?? undefined, request.hostname),
    );
    const page = await pageAt(db, platform.id, pathname.replace(/(\w)\/$/, '$1'));
    if (!page)
      return {
        title: platform.name,
        isIndexed: false,
        isMissing: FOLDERS.some((folder) => pathname.startsWith(`${folder}/`)),
      };
    // A crawler names no language, and most readers are Chinese.
    const locale = /^[a-z]/i.test(request.headers['accept-language'] ?? '') ? localeOf(request) : 'zh';
    return {
      title: `${page.title[locale]} · ${platform.name}`,
      description: page.description[locale],
      canonical: publicLink(platform, page.path),
      // A look-up's address holds a preservation number.
      isIndexed: isOn(platform, 'searchEngines') && !searchParams.has('no'),
    };
  };

const textReply = (name: string, mediaType: string, lines: string[]) =>
  new FileReply({
    name,
    mediaType: `${mediaType}; charset=utf-8`,
    content: Buffer.from(`${lines.join('\n')}\n`),
    inline: true,
  });

export const searchEngineHandlers = (services: Uses<'db' | 'config'>) =>
  ({
    /** Shared pages stay open to crawlers, which could not otherwise read that they are not to be indexed. */
    async getRobots(call) {
      const closed = [PAGES.adminOverview, '/accountSetting'].map(
        (path) => `Disallow: ${services.config.basePath}${path}`,
      );
      const { url } = await pageLink(services, call, operations.getSitemap.path);
      const isOpen = isOn(await getPlatform(services.db, call.platformId), 'searchEngines');
      return textReply('robots.txt', 'text/plain', [
        'User-agent: *',
        ...(isOpen ? [...closed, `Sitemap: ${url}`] : ['Disallow: /']),
      ]);
    },

    async getSitemap({ platformId, request }) {
      const platform = await getPlatform(services.db, platformId);
      const published = await Promise.all(
        FOLDERS.map((folder) => publishedUnder(services.db, platformId, folder)),
      );
      const pages = isOn(platform, 'searchEngines') ? [...FIXED, ...published.flat()] : [];
      const root = rootFor(services.config, platform, request);
      return textReply('sitemap.xml', 'application/xml', [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        ...pages.map(
          ({ path }) => `<url><loc>${escapeHtml(linkUnder(root, platform, path, {}))}</loc></url>`,
        ),
        '</urlset>',
      ]);
    },
  }) satisfies Partial<Handlers>;
