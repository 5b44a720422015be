import { defineConfig, type TestUserConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { fileTimes } from './scripts/lib/file-times.js';
import { QUICK_BROWSER } from './scripts/lib/headless-shell.js';
import { NODE_FLAGS } from './scripts/lib/node-flags.js';

/** The tests of one folder in tests/. */
export const project = (name: string, testTimeout: number, more: TestUserConfig = {}) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    testTimeout,
    hookTimeout: 120_000,
    maxConcurrency: 3,
    expect: { poll: { timeout: 30_000 } },
    execArgv: NODE_FLAGS,
    // The other projects capture with the browser that users have.
    env: name === 'api' ? QUICK_BROWSER : {},
    // A new process would load every module and compile the database again.
    isolate: false,
    setupFiles: 'tests/support/each-file.ts',
    ...more,
  },
});

/** Long files go first, so that no worker is left alone with one at the end. A worker lasts for one project. */
const ORDER = ['tests/cluster/', 'tests/e2e/pages.', 'tests/e2e/', 'tests/api/', 'tests/unit/'];

class LongFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => ORDER.findIndex((path) => moduleId.includes(path));
    // Vitest's own order keeps each project's files together.
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export const configOf = (name: string, projects: ReturnType<typeof project>[]) =>
  defineConfig({
    test: {
      projects,
      // Tests often wait, so it takes three to keep two cores busy.
      maxWorkers: 3,
      sequence: { sequencer: LongFilesFirst },
      globalSetup: 'tests/support/global-setup.ts',
      reporters: ['default', fileTimes(`test-results/${name}-times.tsv`)],
    },
  });

export default configOf('quick', [project('unit', 60_000), project('api', 120_000), project('e2e', 240_000)]);
