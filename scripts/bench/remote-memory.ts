// Whether the server and a remote browser grow over half an hour of use.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, MIB, report } from './lib/figures';
import { openRemote } from './lib/remote';
import { treeBytes } from './lib/tree-memory';

const ROUNDS = 6;
const SECONDS_A_ROUND = 300;
const TARGET_PERCENT = 10;

const remote = await openRemote(() => undefined);
const levels: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const samples: number[] = [];
  for (let second = 0; second < SECONDS_A_ROUND; second++) {
    if (second % 10 === 0) remote.go(`/?${round}-${second}`);
    else remote.send({ type: 'wheel', x: 600, y: 300, deltaX: 0, deltaY: 300 });
    // Without mapped files, whose share depends on what else runs.
    if (second % 10 === 5) samples.push(treeBytes(remote.pid, ['Pss_Anon', 'Pss_Shmem']) / MIB);
    await sleep(1000);
  }
  levels.push(median(samples));
  console.error(`Up to minute ${(round * SECONDS_A_ROUND) / 60}: ${median(samples).toFixed(0)} MiB`);
}
const { bytes = 0 } = await remote.finish();

const growth = 100 * ((levels.at(-1) ?? NaN) / (levels[0] ?? NaN) - 1);
report(
  'Remote browser, memory over 30 minutes',
  `${levels.map((level) => level.toFixed(0)).join(', ')} MiB for each five, a change of ${growth.toFixed(1)}%, with ${(bytes / MIB).toFixed(0)} MiB sealed`,
  `under ${TARGET_PERCENT}%`,
  growth < TARGET_PERCENT,
);
