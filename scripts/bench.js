// Each TypeScript file in scripts/bench is a benchmark. Arguments choose some by name.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { binOf, ROOT, run, tell } from './lib/project.js';
import { ensureBuild, ensurePackages } from './lib/setup.js';

const known = readdirSync(join(ROOT, 'scripts/bench'))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.slice(0, -'.ts'.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  tell(`There is no benchmark called ${unknown.join(', ')}. Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

await ensurePackages();
await ensureBuild();
for (const name of chosen) {
  tell(`Benchmark: ${name}…`);
  if ((await run(process.execPath, [binOf('tsx'), `scripts/bench/${name}.ts`])) !== 0) process.exitCode = 1;
}
