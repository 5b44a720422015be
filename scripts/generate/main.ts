// Rewrites generated/ from openapi/. With --check it changes nothing, and fails if generated/ is stale.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createClient } from '@hey-api/openapi-ts';
import openapiTypes, { astToString } from 'openapi-typescript';
import { binOf, REDOCLY_ENV, ROOT } from '../lib/project.js';
import type { Contract } from './contract';
import { examples } from './examples';
import { enumData, fieldData } from './fields';
import { mockTable } from './mocks';
import { referenceData } from './reference';
import { auditTexts, operationTable, requestSchemas } from './tables';

const BANNER = '// Generated from openapi/ by `npm run generate`. Do not edit.\n\n';
const target = join(ROOT, 'generated');
const draft = join(ROOT, 'node_modules/.cache/generated');

async function generate() {
  const bundle = join(draft, 'openapi.json');
  execFileSync(process.execPath, [binOf('@redocly/cli', 'redocly'), 'bundle', 'yinzheng', '-o', bundle], {
    cwd: ROOT,
    env: { ...process.env, ...REDOCLY_ENV },
    stdio: 'pipe',
  });
  const contract = JSON.parse(readFileSync(bundle, 'utf8')) as Contract;
  const types = await openapiTypes(pathToFileURL(bundle), { rootTypes: true, rootTypesNoSchemaPrefix: true });
  const modules = {
    'types.ts': astToString(types),
    'operations.ts': operationTable(contract),
    'requests.ts': requestSchemas(contract),
    'audit.ts': auditTexts(contract),
    'fields.ts': fieldData(contract),
    'enums.ts': enumData(contract),
    'reference.ts': referenceData(contract),
    'mocks.ts': mockTable(contract),
  };
  for (const [name, code] of Object.entries(modules)) writeFileSync(join(draft, name), BANNER + code);
  writeFileSync(join(draft, 'examples.json'), examples(contract));
  await createClient({
    input: bundle,
    output: { path: join(draft, 'sdk'), tsConfigPath: join(ROOT, 'tsconfig.sdk.json') },
    plugins: ['@hey-api/typescript', '@hey-api/client-fetch', '@hey-api/sdk'],
    logs: { level: 'silent', file: false },
  });
}

function contentsOf(folder: string): Map<string, string> {
  const entries = existsSync(folder) ? readdirSync(folder, { recursive: true, withFileTypes: true }) : [];
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { recursive: true });
await generate();

const [fresh, committed] = [contentsOf(draft), contentsOf(target)];
const stale = [...new Set([...fresh.keys(), ...committed.keys()])].filter(
  (name) => fresh.get(name) !== committed.get(name),
);
if (!process.argv.includes('--check')) {
  rmSync(target, { recursive: true, force: true });
  cpSync(draft, target, { recursive: true });
  console.log(`Generated ${fresh.size} files, ${stale.length} changed.`);
} else if (stale.length > 0) {
  console.error(`generated/ is stale (${stale.join(', ')}). Run \`npm run generate\` and commit the result.`);
  process.exitCode = 1;
}
