// Whether a crawl's time grows in proportion to its pages, on the built product.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import * as sdk from '#generated/sdk/index';
import { clientOf, dataOf } from '../../demo/calls';
import { median, report } from './lib/figures';
import { serve } from './lib/product';
import { seeded } from './lib/seeded';

const [FEW, MANY] = [1000, 10_000];
const TARGET_RATIO = 1.25;
const COPY_EVERY = 100;
const LINKS = 10;

function textOf(seed: number) {
  const { between } = seeded(seed);
  return Array.from({ length: 2000 }, () => String.fromCodePoint(0x4e00 + Math.floor(between(0, 3000)))).join(
    '',
  );
}

// Page n links to the ten that follow 10n, so the site is a tree.
const site = createServer(({ url = '' }, response) => {
  const [, size, page] = url.split('/').map(Number);
  if (!size || page === undefined) return void response.writeHead(404).end();
  const children = Array.from({ length: LINKS }, (_, index) => LINKS * page + index + 1).filter(
    (child) => child < size,
  );
  const text = textOf(page % COPY_EVERY === 1 ? -1 : page);
  response.setHeader('Content-Type', 'text/html; charset=utf-8');
  response.end(
    `<title>${page}</title><p>${text}</p>${children.map((child) => `<a href="${child}">→</a>`).join('')}`,
  );
});
await once(site.listen(0, '127.0.0.1'), 'listening');
const host = `127.0.0.1:${(site.address() as AddressInfo).port}`;
const server = await serve({
  YINZHENG_ALLOW_HOSTS: host,
  YINZHENG_MONITOR_GAP_MS: '0',
  YINZHENG_MONITOR_PAGES: String(MANY),
});
const client = clientOf(server.url, server.token);

async function msAPage(pages: number) {
  const start = performance.now();
  const body = { name: 'bench', text: textOf(-1), sources: [`http://${host}/${pages}/0`], pageBudget: pages };
  const { id } = await dataOf(
    sdk.createArticleMonitor({ client, body: { ...body, months: 1, interval: 'weekly' } }),
  );
  while ((await dataOf(sdk.getMonitor({ client, path: { id } }))).isRunning) await sleep(100);
  const elapsed = performance.now() - start;
  const [run] = (await dataOf(sdk.listMonitorRuns({ client, query: { id } }))).list;
  if (run?.coverage?.pages !== pages || run.findingCount !== pages / COPY_EVERY)
    throw new Error(`The crawl missed something: ${JSON.stringify(run)}`);
  return elapsed / pages;
}

await msAPage(FEW);
const [before, many, after, last] = [
  await msAPage(FEW),
  await msAPage(MANY),
  await msAPage(FEW),
  await msAPage(FEW),
];
const few = median([before, after, last]);
report(
  'A page of 10,000, against one of 1,000',
  `${(many / few).toFixed(2)} times (${many.toFixed(1)} against ${few.toFixed(1)} ms)`,
  `${TARGET_RATIO} or less`,
  many / few <= TARGET_RATIO,
);
await server.stop();
site.close();
