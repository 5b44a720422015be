// The checks that keep the pages working in the oldest browsers.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import ts from 'typescript-eslint';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { BUILD_TARGET } from '../../scripts/lib/browsers';
import { checkPatterns, checkStyles } from '../../scripts/lib/browsers-build';
import { oldestBrowsers } from '../../scripts/lib/browsers-lint';
import { scratchFolder } from '../support/scratch';

const TOO_NEW = [
  '[1].toSorted()',
  '([1] as readonly number[] | undefined)?.toReversed()',
  'new Uint8Array().with(0, 1)',
  "[1]['toSpliced'](0)",
  "URL.canParse('')",
  'const { any } = AbortSignal',
  'window.AbortSignal.timeout(1)',
  'Object.groupBy([], String)',
  'Promise.withResolvers()',
  'new Set().union(new Set())',
  "''.isWellFormed()",
  'new URLSearchParams().size',
  "new Response('').bytes()",
  'Response.json(1)',
  'document.body.showPopover()',
  "new CompressionStream('gzip')",
  'requestIdleCallback(() => {})',
  'window.requestIdleCallback(() => {})',
  '/(?<=a)b/',
  'new RegExp(String.raw`(?<!a)b`)',
  '/[a]/v',
];
const OLD_ENOUGH = [
  '[1].findLast(Boolean)',
  'new Map().size',
  "new Response('').json()",
  '({ toSorted() {} }).toSorted()',
  'structuredClone(Object.hasOwn({}, 1))',
  'let stream: CompressionStream',
  '/(?<name>a)(?=b)/u',
];

test('the linter refuses newer built-ins, web APIs and patterns, and nothing else', () => {
  const [folder, lines] = [scratchFolder(), [...TOO_NEW, ...OLD_ENOUGH]];
  const [file, code] = [join(folder, 'sample.ts'), lines.join(';\n')];
  writeFileSync(file, code);
  writeFileSync(join(folder, 'tsconfig.json'), '{"compilerOptions":{"strict":true,"lib":["ESNext","DOM"]}}');
  const config = {
    files: ['*.ts'],
    languageOptions: { parser: ts.parser, parserOptions: { project: true, tsconfigRootDir: folder } },
    plugins: { local: { rules: { oldestBrowsers } } },
    rules: { 'local/oldestBrowsers': 'error' },
  };
  const messages = new Linter({ cwd: folder }).verify(code, config, file);
  expect(messages.map(({ line }) => lines[line - 1])).toEqual(TOO_NEW);
});

function buildOf(name, content) {
  const root = scratchFolder();
  writeFileSync(join(root, name), content);
  return build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [checkPatterns()],
    css: { postcss: { plugins: [checkStyles] } },
    build: { target: BUILD_TARGET, write: false, rolldownOptions: { input: join(root, name) } },
  });
}

test.each([
  ['a.css', 'a { color: color-mix(in srgb, red, var(--b)) }', 'color-mix is missing from chrome 109'],
  ['a.css', 'a { grid-template-columns: subgrid }', 'subgrid is missing from chrome 109'],
  ['a.css', 'a { width: 3cqw }', 'cqw is missing from safari 15.4'],
  ['a.css', '@container (width > 1px) { a { top: 0 } }', '@container is missing from safari 15.4'],
  ['a.css', 'a:user-invalid { top: 0 }', ':user-invalid is missing from chrome 109'],
  ['a.js', 'console.log(/(?<=a)b/)', 'A lookbehind is missing from safari 15.4'],
])('the build refuses %s with %s', async (name, content, message) => {
  await expect(buildOf(name, content)).rejects.toThrow(message);
});

test('the build takes newer styles that have a fallback, and lowers nesting', async () => {
  const styles = 'a { width: 3vw; width: 3cqw; b { top: 0 } } @supports (top: 1cqw) { i { top: 1cqw } }';
  const { output } = await buildOf('a.css', styles);
  expect(output.find(({ fileName }) => fileName.endsWith('.css')).source).toContain('a b{top:0}');
});
