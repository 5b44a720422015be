import { defineConfig } from 'vitest/config';

const project = (name: string, timeout: number) => ({
  test: { name, include: [`tests/${name}/**/*.test.ts`], testTimeout: timeout, hookTimeout: 120_000 },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    maxConcurrency: 3,
    globalSetup: 'tests/support/global-setup.ts',
    projects: [project('unit', 60_000), project('api', 120_000), project('e2e', 240_000)],
  },
});
