// `npm test` runs the unit and API tests, with these exceptions. `npm run test:full` runs the rest.

/** The one browser test that it runs. */
export const JOURNEY = 'tests/e2e/core.test.ts';

/** It leaves these out. Each restarts its server, waits for a timer or works through hundreds of rows. */
export const LONG_API_TESTS = [
  'compatibility',
  'ledger',
  'restart',
  'scheduling',
  'steps',
  'unfinished-work',
].map((name) => `tests/api/${name}.test.ts`);
