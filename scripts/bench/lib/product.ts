// The built product, in a folder that is removed when the benchmark ends.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import type { ServerAddress } from '../../../src/server';
import { BIN, ROOT } from '../../lib/project.js';

export const folder = mkdtempSync(join(tmpdir(), 'yinzheng-bench-'));
const DATA = join(folder, 'data');
const children: ChildProcess[] = [];

process.on('SIGINT', () => process.exit(130)).on('SIGTERM', () => process.exit(143));
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL');
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** The caller's settings could point at real data. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(YINZHENG_|DATABASE_URL$)/.test(name)),
);

function spawnBin(args: string[], nodeOptions: string[] = [], settings: object = {}, data = DATA) {
  const child = spawn(process.execPath, [...nodeOptions, BIN, '--data', data, ...args], {
    env: { ...env, ...settings },
  });
  children.push(child);
  const errors = text(child.stderr);
  const ended = once(child, 'exit').then(async ([code]) => {
    if (code !== 0) throw new Error(`yinzheng ${args.join(' ')} failed: ${await errors}`);
    return errors;
  });
  return { child, ended };
}

const REPORT_PEAK = `process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`;

/** Runs a command against the benchmark's server. `peakBytes` is its peak resident memory. */
export async function runCommand(...args: string[]) {
  const { child, ended } = spawnBin(args, ['--import', `data:text/javascript,${REPORT_PEAK}`]);
  const [stdout, stderr] = await Promise.all([text(child.stdout), ended]);
  return { stdout, peakBytes: Number(/^peak (\d+)$/m.exec(stderr)?.[1]) * 1024 };
}

export async function serve(settings: Record<string, string> = {}, data = DATA) {
  const { child, ended } = spawnBin(['serve', '--port', '0'], [], settings, data);
  for await (const line of createInterface(child.stdout)) {
    if (!line.startsWith('Data folder')) continue;
    const address = JSON.parse(readFileSync(join(data, 'server.json'), 'utf8')) as ServerAddress;
    const stop = async () => {
      child.kill();
      await ended;
    };
    return { ...address, pid: child.pid, stop };
  }
  throw new Error(`The server did not start: ${await ended}`);
}

export const serveHardPages = () => serveTestSite('hard-pages', '(await site.startHardPages()).origin');
export const serveReaderPages = () => serveTestSite('reader-pages', '(await site.startReaderSite()).url');

/** One of the tests' sites, in a process of its own. `start` is an expression that gives its address. */
async function serveTestSite(name: string, start: string): Promise<URL> {
  const script = `import('./tests/support/${name}.ts').then(async (site) => console.log(${start}))`;
  const child = spawn(process.execPath, ['--import', 'tsx', '--eval', script], {
    cwd: ROOT,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  children.push(child);
  child.unref();
  for await (const line of createInterface(child.stdout)) {
    child.stdout.destroy();
    return new URL(line);
  }
  throw new Error('The test site did not start');
}
