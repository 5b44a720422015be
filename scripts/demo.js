import { run } from './lib/project.js';
import { ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';

await ensurePackages();
await ensureBuild();
await ensureChromium();
process.exitCode = await run(process.execPath, ['--import', 'tsx', 'demo/main.ts', ...process.argv.slice(2)]);
