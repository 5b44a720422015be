// What a sealed capture in a batch costs, against bare Playwright on the same browser.
import { readConfig } from '../../src/server';
import { captureBatch, linksTo } from './lib/batch';
import { median, report } from './lib/figures';
import { startFloor } from './lib/floor';
import { serve, serveHardPages } from './lib/product';

const PAGES_A_ROUND = 24;
const ROUNDS = 5;
const TARGET_RATIO = 1.75;

const site = await serveHardPages();
const slots = readConfig({}).captureSlots;
const server = await serve({ YINZHENG_ALLOW_HOSTS: site.host, YINZHENG_CAPTURE_SLOTS: String(slots) });
const floor = await startFloor(slots);

async function pagesAMinute(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (PAGES_A_ROUND * 60_000) / (performance.now() - start);
}

for (const [path, type] of [
  ['/article', 'web'],
  ['/shop', 'shop'],
] as const) {
  const links = linksTo(new URL(path, site), PAGES_A_ROUND);
  await floor.visitAll(links.slice(0, slots));
  await captureBatch(server, links.slice(0, slots), type);

  const [bare, sealed]: [number[], number[]] = [[], []];
  for (let round = 1; round <= ROUNDS; round++) {
    bare.push(await pagesAMinute(() => floor.visitAll(links)));
    sealed.push(await pagesAMinute(() => captureBatch(server, links, type)));
    console.error(
      `${path}, round ${round}: floor ${bare.at(-1)?.toFixed(0)}, sealed ${sealed.at(-1)?.toFixed(0)} a minute`,
    );
  }
  const ratio = median(bare) / median(sealed);
  report(
    `Capture of ${path}`,
    `${ratio.toFixed(2)} times the floor, ${median(sealed).toFixed(0)} against ${median(bare).toFixed(0)} pages a minute`,
    `${TARGET_RATIO} or less`,
    ratio <= TARGET_RATIO,
  );
}
await floor.close();
await server.stop();
