import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { NODE_FLAGS } from './scripts/lib/node-flags.js';

const project = (name: string, timeout: number) => ({
  test: {
    name,
    include: [`tests/${name}/**/*.test.ts`],
    testTimeout: timeout,
    hookTimeout: 120_000,
    execArgv: NODE_FLAGS,
    // A new process would load every package and compile the database again.
    isolate: false,
    setupFiles: 'tests/support/each-file.ts',
  },
});

/** The long files go first, so that no worker is left alone with one at the end. */
class BrowserTestsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = (file: TestSpecification) => Number(file.project.name !== 'e2e');
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: BrowserTestsFirst },
    maxConcurrency: 3,
    globalSetup: 'tests/support/global-setup.ts',
    projects: [project('unit', 60_000), project('api', 120_000), project('e2e', 240_000)],
  },
});
