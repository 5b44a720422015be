import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { privateKeyToAddress } from 'viem/accounts';
import { vi } from 'vitest';
import { ROOT } from '../../scripts/lib/project.js';
import { atEnd } from './scratch';

// The package's launcher would be a second process, and outlive a kill.
const BINARY = join(
  ROOT,
  `node_modules/@foundry-rs/anvil-${process.platform}-${process.arch.replace('x64', 'amd64')}/bin/anvil`,
);

export const lacksAnvil = !process.env.CI && !existsSync(BINARY);

/** A chain on loopback, and the settings that anchor on it with a funded key. */
export async function startAnvil(...args) {
  const child = spawn(BINARY, ['--host', '127.0.0.1', '--port', '0', '--accounts', '1', ...args]);
  const ended = once(child, 'close');
  atEnd(() => (child.kill('SIGKILL'), ended));
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const [, host] = await vi.waitUntil(() => /Listening on (\S+)\s/.exec(output), { timeout: 60_000 });
  const url = `http://${host}`;

  const post = (body) =>
    fetch(url, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
  async function rpc(method, params = []) {
    const { result, error } = await (
      await post(JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }))
    ).json();
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  const key = `0x${randomBytes(32).toString('hex')}`;
  const sender = privateKeyToAddress(key);
  const fund = (wei = 10n ** 20n) => rpc('anvil_setBalance', [sender, `0x${wei.toString(16)}`]);
  await fund();
  const settings = {
    YINZHENG_CHAIN_MODE: 'evm',
    YINZHENG_EVM_RPC: url,
    YINZHENG_EVM_CHAIN_ID: '31337',
    YINZHENG_EVM_KEY: key,
    YINZHENG_EVM_NAME: 'Anvil',
    YINZHENG_EVM_EXPLORER: 'https://explorer.example/tx/{tx}',
    YINZHENG_EVM_CONFIRMATIONS: '1',
    YINZHENG_EVM_SECONDS: '1',
  };
  return { url, post, rpc, sender, fund, settings, party: 'Anvil (eip155:31337)' };
}
