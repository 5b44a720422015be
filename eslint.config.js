import { builtinModules } from 'node:module';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { oldestBrowsers } from './scripts/lib/browsers-lint.js';
import { noFolderCycles } from './scripts/lib/folder-cycles-lint.js';

/** Server modules from the bottom up. Each may import only those before it. */
const MODULE_ORDER = [
  ...readFileSync('./src/server/modules/index.ts', 'utf8').matchAll(/from '\.\/([\w-]+)'/g),
].map(([, name]) => name);

const foldersIn = (path) =>
  existsSync(path)
    ? readdirSync(path, { withFileTypes: true })
        .filter((entry) => entry.isDirectory())
        .map((entry) => entry.name)
    : [];

/** The part of src/ named first may import only from the parts listed. */
const layer = (name, allowed) => ({
  target: `./src/${name}`,
  from: './src',
  except: [name, ...allowed].map((path) => `./${path}`),
  message: `src/${name} may import only: ${allowed.join(', ') || 'itself'}.`,
});

const siblings = (parent, reachable) =>
  foldersIn(parent).map((name) => ({
    target: `${parent}/${name}`,
    from: parent,
    except: [`./${name}`, ...reachable(name).map((sibling) => `./${sibling}/index.ts`)],
    message: 'Reach a sibling through its index.ts. Server modules point down (modules/index.ts).',
  }));

const zones = [
  layer('rules', []),
  layer('proof', ['rules']),
  layer('capture', ['rules', 'threads.ts']),
  layer('sheets', ['rules', 'threads.ts']),
  // Not through the index of `sheets`, which would give the reader's thread pools of its own.
  layer('reading', [
    'rules',
    'threads.ts',
    'sheets/xlsx.ts',
    'sheets/formats/decode-text.ts',
    'sheets/formats/records.ts',
  ]),
  layer('matching', []),
  layer('server', [
    'rules',
    'threads.ts',
    'proof/index.ts',
    'capture/index.ts',
    'capture/holder/index.ts',
    'sheets/index.ts',
    'reading/index.ts',
    'matching/index.ts',
  ]),
  layer('web', ['rules', 'proof/index.ts']),
  layer('extension', ['rules', 'capture/in-browser.ts']),
  layer('cli', ['rules', 'proof/index.ts', 'sheets/index.ts', 'server/index.ts']),
  ...siblings('./src/server/modules', (name) =>
    MODULE_ORDER.slice(0, Math.max(0, MODULE_ORDER.indexOf(name))),
  ),
  ...siblings('./src/web/features', () => foldersIn('./src/web/features')),
  {
    target: ['./src/web/*.{ts,tsx}', './src/web/!(mocks)/**'],
    from: ['./src/web/mocks', './generated/mocks.ts'],
    message: 'The product imports no mock, so that none reaches the build.',
  },
  { target: './src/web/kit', from: './src/web/features', message: 'The kit imports no feature.' },
  {
    target: ['./src/server/modules', './src/server/http', './src/server/jobs'],
    from: './src/server/adapters',
    message: 'Only entry points build adapters. Depend on the port instead.',
  },
];

export default defineConfig(
  { ignores: ['dist', 'generated', 'test-results', '.demo'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx,js}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx', '.js'],
      'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.tsx', '.js', '.json'] })],
    },
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
      'no-restricted-properties': [
        'error',
        { object: 'process', property: 'env', message: 'Only src/server/config.ts reads the environment.' },
      ],
    },
  },
  // typescript-eslint leaves unknown names to tsc, which reads only the source.
  { files: ['**/*.{ts,tsx}'], ignores: ['src/**'], rules: { 'no-undef': 'error' } },
  { files: ['src/server/config.ts'], rules: { 'no-restricted-properties': 'off' } },
  {
    files: ['src/proof/**', 'src/rules/**'],
    rules: {
      'no-restricted-imports': ['error', { paths: builtinModules, patterns: ['node:*'] }],
      'no-restricted-globals': [
        'error',
        ...['process', 'Buffer', 'window', 'document', 'navigator', 'fetch', 'crypto', 'localStorage'],
      ],
    },
  },
  {
    files: ['src/{web,proof,rules}/**/*.{ts,tsx,js}'],
    plugins: { local: { rules: { 'oldest-browsers': oldestBrowsers } } },
    rules: { 'local/oldest-browsers': 'error' },
  },
  {
    files: ['src/server/modules/**', 'src/capture/**'],
    plugins: { local: { rules: { 'no-folder-cycles': noFolderCycles } } },
    rules: {
      'local/no-folder-cycles': [
        'error',
        [
          './src/capture',
          ...['./src/capture', './src/server/modules'].flatMap((parent) =>
            foldersIn(parent).map((name) => `${parent}/${name}`),
          ),
        ],
      ],
    },
  },
  {
    files: ['src/server/modules/**'],
    // The doctor's trial file has no row, and is removed at once.
    ignores: ['src/server/modules/operations/checkup/machine.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'MemberExpression[property.name=/^(write|remove)$/]:matches([object.name=blobs], [object.property.name=blobs])',
          message: 'Use storeBlobs and an expiry, so that the blob is swept and backed up.',
        },
      ],
    },
  },
  {
    files: ['src/web/**', 'src/extension/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
);
