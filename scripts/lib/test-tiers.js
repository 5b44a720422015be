// `npm test` runs the unit and API tests, with these exceptions. `npm run test:full` runs the rest.

/** The one browser test that it runs. */
export const JOURNEY = 'tests/e2e/core.test.ts';

/** It leaves out the API files that take longest. They restart servers, wait for timers or outside services, or sign many PDFs. */
export const LONG_API_TESTS = [
  'anchors',
  'authorities',
  'backup',
  'bundle-volumes',
  'charges',
  'compatibility',
  'guided',
  'integrity',
  'judicial',
  'ledger',
  'monitors',
  'offices',
  'providers',
  'restart',
  'scheduling',
  'steps',
  'unfinished-work',
  'witnesses',
].map((name) => `tests/api/${name}.test.ts`);
