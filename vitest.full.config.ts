// `npm run test:full`: what `npm test` leaves out.
import { JOURNEY, LONG_API_TESTS } from './scripts/lib/test-tiers.js';
import { configOf, project } from './vitest.config.js';

export default configOf('full', [
  project('cluster', 1_200_000, { hookTimeout: 300_000 }),
  project('e2e', 240_000, { exclude: [JOURNEY] }),
  project('api', 120_000, { include: LONG_API_TESTS }),
  project('api', 120_000, { name: 'postgres', globalSetup: 'tests/support/postgres-setup.ts' }),
]);
