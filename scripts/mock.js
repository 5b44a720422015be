// The pages on mocks alone, or with --record in front of a real server whose calls they save.
import { parseArgs } from 'node:util';
import { binOf, run, tell } from './lib/project.js';
import { ensurePackages } from './lib/setup.js';

/** @type {(problem: string) => never} */
function refuse(problem) {
  tell(`${problem}\nUsage: npm run mock -- [--port N] [--record URL]`);
  process.exit(2);
}

function readOptions() {
  try {
    return parseArgs({ options: { port: { type: 'string' }, record: { type: 'string' } } }).values;
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

const { port, record } = readOptions();
if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536))
  refuse('--port takes a number up to 65535.');
if (record !== undefined && !(URL.canParse(record) && /^https?:\/\/[^@?#]+$/.test(record)))
  refuse("--record takes a server's address, such as http://127.0.0.1:8642.");

await ensurePackages();
tell(record ? `Recording the calls to ${record}. What you do there is real.` : 'Serving the pages on mocks.');
// A worker and its rows belong to a port, so each use has one of its own, apart from `npm run dev`.
const ports = port ? ['--port', port, '--strictPort'] : ['--port', record ? '8645' : '8644'];
const args = [binOf('vite'), '--mode', 'mock', '--host', '127.0.0.1', '--clearScreen', 'false', ...ports];
process.exitCode = await run(process.execPath, args, { env: { VITE_RECORDED_SERVER: record ?? '' } });
