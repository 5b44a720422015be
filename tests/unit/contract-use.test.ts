import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { operations } from '../../generated/operations';
import { ROOT } from '../../scripts/lib/project.js';

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('mocks'))
    .map((path) => join(ROOT, folder, path));

/** Code names an operation by a string that is just its id, or by importing it from the SDK. */
function namesIn(path, source = readFileSync(path, 'utf8')) {
  const names = [];
  function visit(node) {
    if (ts.isStringLiteral(node)) names.push(node.text);
    else if (ts.isImportDeclaration(node) && node.moduleSpecifier.text.includes('generated/sdk'))
      for (const { name, propertyName } of node.importClause.namedBindings.elements ?? [])
        names.push((propertyName ?? name).text);
    else if (!ts.isTypeNode(node)) ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest));
  return names;
}

// The tests that try every operation take them from the contract, and so name none.
test('every operation is named by a page, a command or a test of its own', () => {
  const users = ['src/web', 'src/cli', 'tests/api', 'tests/e2e', 'tests/support'].flatMap(filesIn);
  const names = new Set(users.flatMap((path) => namesIn(path)));
  expect(Object.keys(operations).filter((id) => !names.has(id))).toEqual([]);
});

test('a comment, a sentence, a type or a variable names no operation', () => {
  const source = `import { getTrust as trust } from '#generated/sdk/index';
    // call('getOrder')
    const signIn: Reply<'getBatch'> = call('listNews', 'Why closeOrder fails');`;
  expect(namesIn('a.ts', source).filter((name) => name in operations)).toEqual(['getTrust', 'listNews']);
});
