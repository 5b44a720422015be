// Searches inside one firm's 100,000 records of 5,000 characters, against 10,000. On PostgreSQL.
import { startPostgres } from '../lib/postgres.js';
import { report, timesAgainst } from './lib/figures';
import { install, onPostgres } from './lib/installation';
import { listing, timeRead } from './lib/reads';
import { RARE_COUNT } from './lib/records';
import { addTexts, PLANTED } from './lib/texts';

const TARGET_RATIO = 3;
const PAGE = 20;

const SEARCHES = {
  'Two rare characters': listing(PLANTED.rare, RARE_COUNT),
  'A rare phrase': listing(PLANTED.rarePhrase, RARE_COUNT),
  'Two rare English words': listing(PLANTED.rareEnglish, RARE_COUNT),
  'A word in one record of 200': listing(PLANTED.oneIn200, PAGE),
  'A word in one record of 50': listing(PLANTED.oneIn50, PAGE),
  'A word in one record of 20': listing(PLANTED.oneIn20, PAGE),
  'A phrase in every record': listing(PLANTED.everywhere, PAGE),
  'A word in no record': listing('软件', 0),
};

const postgres = await startPostgres();
try {
  const few = await install(await onPostgres(postgres.url, 'few'), 10_000, addTexts);
  const many = await install(await onPostgres(postgres.url, 'many'), 100_000, addTexts);
  for (const [name, read] of Object.entries(SEARCHES)) {
    const [small = NaN, large = NaN] = await timeRead(read, [few, many]);
    report(
      `${name}, at 100,000 against 10,000`,
      timesAgainst(large, small, 'ms'),
      `${TARGET_RATIO} or less`,
      large / small <= TARGET_RATIO,
    );
  }
  await few.stop();
  await many.stop();
} finally {
  await postgres.stop();
}
