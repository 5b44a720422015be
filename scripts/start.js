import { BIN, run } from './lib/project.js';
import { ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';

await ensurePackages();
await ensureBuild();
await ensureChromium();
process.exitCode = await run(process.execPath, [BIN, 'serve', ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
