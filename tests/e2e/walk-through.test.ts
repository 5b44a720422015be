// Follows the resource recipe of docs/walk-through.md on a copy of the sources.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { binOf, ROOT } from '../../scripts/lib/project.js';
import { scratchFolder } from '../support/scratch';

const copy = scratchFolder();
const run = (command, ...args) => promisify(execFile)(command, args, { cwd: copy });

/** The compiler's complaints about the server and the pages. */
async function typeErrors() {
  const tsc = (project) => run(process.execPath, binOf('typescript-native', 'tsc'), '-p', project);
  const errorsOf = (project) =>
    tsc(project).then(
      () => '',
      ({ stdout, message }) => stdout || message,
    );
  return (await errorsOf('.')) + (await errorsOf('src/web'));
}

test('the four files of the recipe and the list of modules make a whole resource', async () => {
  const settings = readdirSync(ROOT).filter((name) => /^[^.].*\.(json|ts|yaml)$/.test(name));
  for (const name of [...settings, 'demo', 'generated', 'migrations', 'openapi', 'scripts', 'src'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  for (const name of ['assets', 'node_modules', 'tests']) symlinkSync(join(ROOT, name), join(copy, name));

  const recipe = readFileSync(join(ROOT, 'docs/walk-through.md'), 'utf8');
  const files = [...recipe.matchAll(/^Write `([^`]+)`.*?\n```\w+\n(.*?)```/gms)];
  expect(files).toHaveLength(4);
  for (const [, path, content] of files) {
    mkdirSync(dirname(join(copy, path)), { recursive: true });
    writeFileSync(join(copy, path), content);
  }
  await run('npm', 'run', 'generate');
  await run('npm', 'run', 'migration', '--', '--name', 'memos');
  const migration = readdirSync(join(copy, 'migrations')).find((name) => name.endsWith('_memos.sql'));
  expect(readFileSync(join(copy, 'migrations', migration), 'utf8')).toContain('CREATE TABLE "memos"');
  expect(await typeErrors()).toContain('listMemos');

  const modules = join(copy, 'src/server/modules/index.ts');
  const listed = readFileSync(modules, 'utf8').replace('  accountsModule,\n', '$&  memosModule,\n');
  writeFileSync(modules, `import { memosModule } from './memos';\n${listed}`);
  expect(await typeErrors()).toBe('');
});
