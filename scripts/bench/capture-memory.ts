// Whether the server and its browser grow over 500 captures.
import { captureBatch, linksTo } from './lib/batch';
import { median, MIB, report } from './lib/figures';
import { serve, serveHardPages } from './lib/product';
import { treeBytes } from './lib/tree-memory';

const ROUNDS = 5;
const PAGES_A_ROUND = 100;
const SAMPLE_EVERY_MS = 2000;
const TARGET_PERCENT = 10;

const site = await serveHardPages();
const server = await serve({ YINZHENG_ALLOW_HOSTS: site.host });
const links = ['/article', '/shop'].flatMap((path) => linksTo(new URL(path, site), PAGES_A_ROUND / 2));
const levels: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const samples: number[] = [];
  const timer = setInterval(() => samples.push(treeBytes(String(server.pid)) / MIB), SAMPLE_EVERY_MS);
  await captureBatch(server, links);
  clearInterval(timer);
  levels.push(median(samples));
  console.error(`Captures up to ${round * PAGES_A_ROUND}: ${median(samples).toFixed(0)} MiB`);
}
await server.stop();

const growth = 100 * ((levels.at(-1) ?? NaN) / (levels[0] ?? NaN) - 1);
report(
  'Memory over 500 captures',
  `${levels.map((level) => level.toFixed(0)).join(', ')} MiB for each hundred, a change of ${growth.toFixed(1)}%`,
  `under ${TARGET_PERCENT}%`,
  growth < TARGET_PERCENT,
);
