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
const rounds: { floor: number; sent: number }[] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const floor = await timed(() =>
    chunks.reduce((hash, chunk) => hash.update(chunk), createHash('sm3')).digest('hex'),
  );
  const sent = await timed(() => upload(server, chunks));
  equal(sent.result.sm3, floor.result);
  rounds.push({ floor: floor.speed, sent: sent.speed });
  console.error(`Round ${round}: SM3 ${floor.speed.toFixed(0)} MiB/s, upload ${sent.speed.toFixed(0)} MiB/s`);
}
await server.stop();

// Each upload is set against the SM3 run just before it, which met the same load.
const percent = 100 * median(rounds.map(({ floor, sent }) => sent / floor));
const speedOf = (step: 'floor' | 'sent') => median(rounds.map((round) => round[step])).toFixed(0);
report(
  'Ingestion',
  `${Math.floor(percent)}% of SM3, ${speedOf('sent')} against ${speedOf('floor')} MiB/s`,
  `${TARGET_PERCENT}% or more`,
  percent >= TARGET_PERCENT,
);
