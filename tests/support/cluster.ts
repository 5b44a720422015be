import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, supervise } from '../../scripts/lib/daemon.js';
import { NODE_FLAGS } from '../../scripts/lib/node-flags.js';
import { BIN } from '../../scripts/lib/project.js';
import { NO_SETTINGS } from '../../src/server/config';
import { createClient } from './client';
import { atEnd, folderOnDisk, scratchFolder } from './scratch';

/** Runs the built `yinzheng` on a port and a data folder that it keeps when it is killed and comes back. */
export async function startNode(command, settings) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // A killed process cannot remove its browser's profile.
  const env = {
    ...process.env,
    ...NO_SETTINGS,
    TMPDIR: scratchFolder(),
    YINZHENG_LOG_LEVEL: 'warn',
    ...settings,
  };
  let data = folderOnDisk();
  let child, printed;
  const daemon = await supervise({
    name: `yinzheng ${command[0]}`,
    start() {
      printed = '';
      const args = [...NODE_FLAGS, BIN, ...command, '--data', data, '--port', String(port)];
      child = spawn(process.execPath, args, { env });
      child.stdout.on('data', (text) => (printed += text));
      return child;
    },
    // Only then has a server written its address.
    isReady: async () => printed.includes(' is running') && (await fetch(`${url}/readyz`)).ok,
  });
  atEnd(daemon.kill);
  return {
    ...daemon,
    url,
    child: () => child,
    data: () => data,
    /** As when its machine is lost, and another takes its place. */
    replace() {
      data = folderOnDisk();
      return daemon.crash();
    },
    operator: () =>
      createClient(url, {
        authorization: `Bearer ${JSON.parse(readFileSync(join(data, 'server.json'), 'utf8')).token}`,
      }),
  };
}
