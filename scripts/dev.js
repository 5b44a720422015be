// The server restarts when its source changes, and Vite serves the pages with hot reload.
import { binOf, run } from './lib/project.js';
import { ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';

await ensurePackages();
// Packages include the built verify.html.
await ensureBuild();
await ensureChromium();

const env = { YINZHENG_PORT: process.env.YINZHENG_PORT ?? '8642' };
const server = [binOf('tsx'), 'watch', '--clear-screen=false', 'src/cli/main.ts', 'serve', '--data', '.data'];
await Promise.race([
  run(process.execPath, [...server, ...process.argv.slice(2)], { env }),
  run(process.execPath, [binOf('vite'), '--mode', 'web', '--clearScreen', 'false'], { env }),
]);
// One has ended, so `run` passes this on to the other.
process.emit('SIGTERM', 'SIGTERM');
