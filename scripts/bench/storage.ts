// What one capture adds to the database and to the store. It has no target: docs/capacity.md plans from it.
import { startPostgres } from '../lib/postgres.js';
import { captureBatch, linksTo } from './lib/batch';
import { onPostgres } from './lib/installation';
import { serve, serveHardPages } from './lib/product';

const [WARM_UP, PAGES] = [6, 30];

const postgres = await startPostgres();
try {
  const [site, place] = [await serveHardPages(), await onPostgres(postgres.url, 'storage')];
  const server = await serve({ ...place.settings, YINZHENG_ALLOW_HOSTS: site.host });
  async function sizesAfter(pages: number) {
    await captureBatch(server, linksTo(new URL('/article', site), pages));
    return place.withSql(async (sql) => {
      await sql('vacuum full');
      const [sizes = { rows: NaN, files: NaN }] = await sql<{ rows: number; files: number }>(`
        select sum(pg_total_relation_size(relid))::float as rows, (select sum(bytes)::float from files) as files
        from pg_stat_user_tables where schemaname = 'public'`);
      return sizes;
    });
  }
  const [before, after] = [await sizesAfter(WARM_UP), await sizesAfter(PAGES)];
  const each = (kind: 'rows' | 'files') => `${((after[kind] - before[kind]) / PAGES / 1000).toFixed(0)} kB`;
  console.log(`A captured article: ${each('rows')} in the database, and ${each('files')} of files`);
  await server.stop();
} finally {
  await postgres.stop();
}
