// The scripts in JavaScript run before any package is installed, so they import only from Node.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = join(ROOT, 'dist/node/src/cli/main.js');
export const REDOCLY_ENV = { REDOCLY_TELEMETRY: 'off', REDOCLY_SUPPRESS_UPDATE_NOTICE: 'true' };

/** @param {string} message */
export const tell = (message) => console.error(`[yinzheng] ${message}`);

/**
 * The script behind a package's command. Running it with Node needs no shell, on any system.
 * @param {string} packageName
 */
export function binOf(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, typeof bin === 'string' ? bin : bin[command]);
}

/** @type {Set<import('node:child_process').ChildProcess>} */
const running = new Set();

/**
 * Runs a command in the project, passes stop signals on to it, and resolves to its exit code.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>}
 */
export function run(command, args, options = {}) {
  const env = { ...process.env, ...options.env };
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options, env });
  running.add(child);
  let stopped = false;
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => {
    stopped = true;
    child.kill(signal);
  };
  process.on('SIGINT', forward).on('SIGTERM', forward);
  return new Promise((resolve) => {
    /** @param {number | null} code */
    const finish = (code) => {
      running.delete(child);
      // After a stop signal no further step runs, and the script ends with its last child.
      if (stopped) return running.size === 0 && process.exit(code ?? 1);
      process.off('SIGINT', forward).off('SIGTERM', forward);
      resolve(code ?? 1);
    };
    child.once('error', () => finish(127)).once('exit', finish);
  });
}

/**
 * Ends this script if the step failed.
 * @param {string} step
 * @param {Promise<number>} ending
 */
export async function must(step, ending) {
  const code = await ending;
  if (code === 0) return;
  tell(`${step} failed.`);
  process.exit(code);
}
