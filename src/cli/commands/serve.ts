import { once } from 'node:events';
import { readConfig, startServer } from '../../server';
import { catchStopSignals, interruption } from '../interrupt';
import { print, printToStderr } from '../output';

export async function serve(options: { data?: string; port?: string; jobs: boolean }) {
  const config = readConfig({ YINZHENG_DATA: options.data, YINZHENG_PORT: options.port });
  catchStopSignals();
  const stopped = once(interruption, 'abort');
  const server = await startServer(config, { only: options.jobs ? undefined : 'server' });

  print(`Yinzheng is running at ${server.url}${config.basePath}/`);
  if (config.publicUrl) print(`Public address: ${config.publicUrl}/`);
  if (server.firstLogin) {
    print(`Login name: ${server.firstLogin.loginName}`);
    print(`Password: ${server.firstLogin.password}`);
    print('The password is shown only now. `yinzheng account reset` makes a new one.');
  }
  print(`Data folder: ${config.dataDir}`);
  if (!config.capture.chromiumPath) {
    printToStderr(
      'Capturing web pages needs Chromium, Chrome or Edge. Install one, or name it in YINZHENG_CHROMIUM, and start again. Files and digests work without it.',
    );
  }

  await stopped;
  printToStderr('Stopping…');
  await server.stop();
}

/** Differs from the server's, so that both can run on one machine with no settings. */
const WORKER_PORT = '8652';

export async function work(options: { data?: string; port?: string }) {
  const config = readConfig({ YINZHENG_DATA: options.data, YINZHENG_PORT: options.port ?? WORKER_PORT });
  catchStopSignals();
  const stopped = once(interruption, 'abort');
  const worker = await startServer(config, { only: 'worker' });
  print(`The worker is running. Its health is at ${worker.url}/readyz`);
  await stopped;
  printToStderr('Stopping…');
  await worker.stop();
}
