import { once } from 'node:events';
import { readConfig, startServer } from '../../server';
import { catchStopSignals, interruption } from '../interrupt';
import { print, tell } from '../output';

/** Not the server's, so that both can run on one machine with no settings. */
const PORT = '8652';

export async function work(options: { data?: string; port?: string }) {
  const config = readConfig({ YINZHENG_DATA: options.data, YINZHENG_PORT: options.port ?? PORT });
  catchStopSignals();
  const stopped = once(interruption, 'abort');
  const worker = await startServer(config, { only: 'worker' });
  print(`The worker is running. Its health is at ${worker.url}/readyz`);
  await stopped;
  tell('Stopping…');
  await worker.stop();
}
