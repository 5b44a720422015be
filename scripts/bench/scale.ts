// Reads at a million records against ten thousand, then a crowd on the million. On PostgreSQL.
import { startPostgres } from '../lib/postgres.js';
import { runCrowd } from './lib/crowd';
import { report, timesAgainst } from './lib/figures';
import { install, onPostgres } from './lib/installation';
import { readChart, READS, timeRead } from './lib/reads';
import { USERS } from './lib/records';

const TARGET_RATIO = 3;

const postgres = await startPostgres();
try {
  const few = await install(await onPostgres(postgres.url, 'few'), 10_000);
  const many = await install(await onPostgres(postgres.url, 'many'), 1_000_000);
  console.log('The account that lists and searches holds half of the records.');
  for (const [name, read] of Object.entries(READS)) {
    const [small = NaN, large = NaN] = await timeRead(read, [few, many]);
    report(
      `${name}, at 1,000,000 against 10,000`,
      timesAgainst(large, small, 'ms'),
      `${TARGET_RATIO} or less`,
      large / small <= TARGET_RATIO,
    );
  }
  const [small = NaN, large = NaN] = await timeRead(readChart, [few, many]);
  console.log(`The workbench's chart, which has no target: ${timesAgainst(large, small, 'ms')}`);
  await few.stop();

  const { errors, summary } = await runCrowd(many.url, USERS);
  report(`${USERS} users at once`, summary, 'no errors', errors.length === 0);
  if (errors.length > 0) console.error(errors[0]);
  await many.stop();
} finally {
  await postgres.stop();
}
