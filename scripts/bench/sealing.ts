// Digests sealed in a second, against the same PostgreSQL's plain commits.
import { startPostgres } from '../lib/postgres.js';
import { median, report } from './lib/figures';
import { install, onPostgres } from './lib/installation';
import { bareRequestRate, openPlainTable, plainCommitRate, sealingRate } from './lib/rates';

const TARGET_SHARE = 0.2;
const ROUNDS = 5;

const postgres = await startPostgres();
try {
  const place = await onPostgres(postgres.url, 'sealing');
  const server = await install(place, 10_000);
  const pool = await openPlainTable(place.url);
  const [plain, bare, sealed]: [number[], number[], number[]] = [[], [], []];
  for (let round = 0; round <= ROUNDS; round++) {
    plain.push(await plainCommitRate(pool));
    bare.push(await bareRequestRate(server.url));
    sealed.push(await sealingRate(server.url));
  }
  const { rowCount } = await pool.query("select from attestations where status <> 'collected'");
  await pool.end();
  await server.stop();
  if (rowCount !== 0) throw new Error(`${rowCount} digests were counted, but not collected`);

  // The first round is a warm-up.
  const rateOf = (rounds: number[]) => median(rounds.slice(1));
  const shareOf = (rounds: number[]) => rateOf(rounds) / rateOf(plain);
  const describe = (rounds: number[]) =>
    `${(100 * shareOf(rounds)).toFixed(1)}% (${rateOf(rounds).toFixed(0)} against ${rateOf(plain).toFixed(0)} a second)`;
  console.log(`Requests that only sign in and read, as a share of plain commits: ${describe(bare)}`);
  report(
    'Digests sealed, as a share of plain commits',
    describe(sealed),
    `${100 * TARGET_SHARE}% or more`,
    shareOf(sealed) >= TARGET_SHARE,
  );
} finally {
  await postgres.stop();
}
