// Upload speed as a share of SM3's, which no upload can beat.
import { equal } from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { chunksOf, median, report } from './lib/figures';
import { serve } from './lib/product';
import { upload } from './lib/upload';

const FILE_MIB = 1024;
const ROUNDS = 5;
const TARGET_PERCENT = 60;

async function timed<Result>(work: () => Result | Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, speed: FILE_MIB / ((performance.now() - start) / 1000) };
}

const chunks = chunksOf(FILE_MIB);
const server = await serve();
const floors: number[] = [];
const uploads: number[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const floor = await timed(() =>
    chunks.reduce((hash, chunk) => hash.update(chunk), createHash('sm3')).digest('hex'),
  );
  const sent = await timed(() => upload(server, chunks));
  equal(sent.result.sm3, floor.result);
  floors.push(floor.speed);
  uploads.push(sent.speed);
  console.error(`Round ${round}: SM3 ${floor.speed.toFixed(0)} MiB/s, upload ${sent.speed.toFixed(0)} MiB/s`);
}
await server.stop();

const percent = (100 * median(uploads)) / median(floors);
report(
  'Ingestion',
  `${percent.toFixed(0)}% of SM3, ${median(uploads).toFixed(0)} against ${median(floors).toFixed(0)} MiB/s`,
  `${TARGET_PERCENT}% or more`,
  percent >= TARGET_PERCENT,
);
