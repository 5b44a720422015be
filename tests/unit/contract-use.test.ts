import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { operations } from '../../generated/operations';
import { ROOT } from '../../scripts/lib/project.js';

const sourcesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('mocks'))
    .map((path) => readFileSync(join(ROOT, folder, path), 'utf8'));

// The tests that try every operation take them from the contract, and so name none.
test('every operation is named by a page, a command or a test of its own', () => {
  const users = ['src/web', 'src/cli', 'tests/api', 'tests/e2e', 'tests/support'].flatMap(sourcesIn);
  const words = new Set(users.flatMap((source) => source.match(/\w+/g)));
  expect(Object.keys(operations).filter((id) => !words.has(id))).toEqual([]);
});
