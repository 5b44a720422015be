// How the embedded database slows as it grows. It has no target: docs/capacity.md takes its advice from here.
import { timesAgainst } from './lib/figures';
import { embedded, install } from './lib/installation';
import { sealingRate } from './lib/rates';
import { readChart, READS, timeRead } from './lib/reads';

const SIZES = [10_000, 100_000];

const sides = [];
for (const count of SIZES) {
  const place = embedded(`embedded-${count}`);
  sides.push({ place, ...(await install(place, count)) });
}

const show = (figure: string, [few = NaN, many = NaN]: number[], unit: string) =>
  console.log(`${figure}, at 100,000 against 10,000: ${timesAgainst(many, few, unit)}`);

for (const [name, read] of Object.entries({ ...READS, "The workbench's chart": readChart }))
  show(name, await timeRead(read, sides, 15), 'ms');

const [rates, pauses]: [number[], number[]] = [[], []];
for (const { url, stop, place } of sides) {
  rates.push(await sealingRate(url));
  await stop();
  // What the server runs every ten minutes. It answers requests only between one large table and the next.
  await place.withSql(async (sql) => {
    const start = performance.now();
    await sql('vacuum analyze');
    await sql('checkpoint');
    pauses.push(performance.now() - start);
  });
}
show('Digests sealed', rates, 'a second');
show('Housekeeping', pauses, 'ms');
