import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { vi } from 'vitest';
import { NODE_FLAGS } from '../../scripts/lib/node-flags.js';
import { BIN } from '../../scripts/lib/project.js';
import { NO_SETTINGS } from '../../src/server/config';
import { atEnd } from './scratch';

/** Starts the built `yinzheng`. */
export const spawnBin = (args, env) => spawnNode([BIN, ...args], env);

export function spawnNode(args, env = {}) {
  const child = spawn(process.execPath, [...NODE_FLAGS, ...args], {
    env: { ...process.env, ...NO_SETTINGS, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  atEnd(stop);
  return { child, output, ended, stop };
}

export const runBin = (args, env) => spawnBin(args, env).ended;

/** Runs `yinzheng serve` on a free port, and reads what it prints. */
export async function serveBin(dataDir, env) {
  const { output, child, ...rest } = spawnBin(['serve', '--data', dataDir, '--port', '0'], env);
  await vi.waitUntil(() => output.stdout.includes('Data folder') || child.exitCode !== null, {
    timeout: 90_000,
  });
  const printed = (pattern) => pattern.exec(output.stdout)?.[1];
  const url = printed(/running at (\S+)\//);
  if (!url) throw new Error(`The server did not start: ${output.stderr}`);
  return {
    ...rest,
    output,
    child,
    url,
    loginName: printed(/Login name: (\S+)/),
    password: printed(/Password: (\S+)/),
  };
}
