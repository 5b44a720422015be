import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_MS = 120_000;

/** @type {Set<number>} */
const given = new Set();

/**
 * It is below the range that outgoing connections take theirs from, so it stays free while its server restarts.
 * @returns {Promise<number>}
 */
export async function freePort() {
  const port = 10_000 + Math.floor(Math.random() * 20_000);
  const probe = createServer().listen(port, '127.0.0.1');
  const isFree = await once(probe, 'listening').then(
    () => true,
    () => false,
  );
  await new Promise((resolve) => probe.close(resolve));
  if (!isFree || given.has(port)) return freePort();
  given.add(port);
  return port;
}

/**
 * Starts a server and waits until it is ready.
 * @param {object} daemon
 * @param {string} daemon.name
 * @param {() => import('node:child_process').ChildProcessWithoutNullStreams} daemon.start
 * @param {() => Promise<boolean>} daemon.isReady May also reject while it is not.
 * @param {NodeJS.Signals} [daemon.signal] What kills it.
 */
export async function supervise({ name, start, isReady, signal = 'SIGKILL' }) {
  /** @type {ReturnType<typeof start>} */
  let child;
  let output = '';
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const killNow = () => child.kill(signal);

  async function kill() {
    process.off('exit', killNow);
    if (isRunning()) await Promise.all([once(child, 'exit'), killNow()]);
  }

  async function launch() {
    child = start();
    process.once('exit', killNow);
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (text) => (output = (output + text).slice(-4000)));
    for (const deadline = Date.now() + START_MS; !(await isReady().catch(() => false)); await sleep(100)) {
      if (isRunning() && Date.now() < deadline) continue;
      await kill();
      throw new Error(`${name} did not start: ${output}`);
    }
  }

  await launch();
  return {
    kill,
    isRunning,
    output: () => output,
    crash: (downMs = 0) =>
      kill()
        .then(() => sleep(downMs))
        .then(launch),
  };
}
