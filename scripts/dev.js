// The server restarts when its source changes, and Vite serves the pages with hot reload.
import { parseArgs } from 'node:util';
import { binOf, run, tell } from './lib/project.js';
import { ensureBuild, ensureChromium, ensurePackages } from './lib/setup.js';

await ensurePackages();
// Packages include the built verify.html.
await ensureBuild();
await ensureChromium();

// Vite must know the server's port, to pass API calls on.
const { port } = parseArgs({ options: { port: { type: 'string' } }, strict: false }).values;
const env = {
  YINZHENG_PORT: String(port ?? (process.env.YINZHENG_PORT || 8642)),
  YINZHENG_DATA: process.env.YINZHENG_DATA || '.data',
};
tell('Open the address that Vite prints as "Local". The server\'s own address has no hot reload.');
const server = [binOf('tsx'), 'watch', '--clear-screen=false', 'src/cli/main.ts', 'serve'];
const code = await Promise.race([
  run(process.execPath, [...server, ...process.argv.slice(2)], { env }),
  run(process.execPath, [binOf('vite'), '--mode', 'web', '--clearScreen', 'false'], { env }),
]);
// One has ended by itself, so `run` passes this on to the other.
process.once('exit', () => (process.exitCode = code)).emit('SIGTERM', 'SIGTERM');
