import { defineConfig } from 'vitest/config';

/** These start real database, store and chain servers, so they run one at a time and apart from `npm test`. */
export default defineConfig({
  test: {
    include: ['tests/cluster/**/*.test.ts'],
    maxWorkers: 1,
    testTimeout: 1_200_000,
    hookTimeout: 300_000,
    globalSetup: 'tests/support/global-setup.ts',
  },
});
