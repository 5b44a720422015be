import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { noFolderCycles } from '../../scripts/lib/folder-cycles-lint.js';
import { scratchFolder } from '../support/scratch';

function lintModule(files) {
  const folder = scratchFolder();
  for (const [path, code] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  const config = {
    files: ['**/*.ts'],
    languageOptions: { parser: ts.parser },
    plugins: { local: { rules: { cycles: noFolderCycles } } },
    rules: { 'local/cycles': ['error', [folder]] },
  };
  return Object.entries(files).flatMap(([path, code]) =>
    new Linter({ cwd: folder })
      .verify(code, config, join(folder, path))
      .map(({ message }) => `${path}: ${/: (.*?)\./.exec(message)[1]}`),
  );
}

test('folders that import each other are refused, though through different files and only for a type', () => {
  expect(
    lintModule({
      'a/one.ts': "import { x } from '../b/one';",
      'b/two.ts': "import type { Y } from '../tables';",
      'tables.ts': "export { z } from './a/two';",
    }),
  ).toEqual([
    'a/one.ts: a → b → tables → a',
    'b/two.ts: b → tables → a → b',
    'tables.ts: tables → a → b → tables',
  ]);
});

test('imports that go one way, stay in their folder or leave the module are accepted', () => {
  expect(
    lintModule({
      'index.ts': "import './a/one'; import './b/one';",
      'a/one.ts': "import '../b/one'; import './two'; import '../../outside';",
      'b/one.ts': "import '../../outside';",
    }),
  ).toEqual([]);
});
