import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, supervise } from './daemon.js';
import { aptInstall, canUseApt } from './setup.js';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(':'),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (/** @type {string} */ flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

/** Starts a new PostgreSQL server on loopback. `stop` removes it, and `crash` brings it up again after a kill. */
export async function startPostgres() {
  if (!findPrograms() && canUseApt()) await aptInstall(['postgresql']);
  const programs = findPrograms();
  if (!programs) throw new Error('This needs PostgreSQL. Install it, and put its initdb on the path.');
  // Not a scratch folder of the tests, which its owner could not enter.
  const cwd = mkdtempSync(join(existsSync('/tmp') ? '/tmp' : tmpdir(), 'yinzheng-postgres-'));
  const options = { cwd, ...owner() };
  const [port, password] = [await freePort(), randomUUID()];
  writeFileSync(join(cwd, 'password'), password);
  if (options.uid) chownSync(cwd, options.uid, options.gid ?? 0);
  execFileSync(
    join(programs, 'initdb'),
    '-D data -U postgres --pwfile password --auth scram-sha-256 -E UTF8 --locale C.UTF-8 --no-sync'.split(
      ' ',
    ),
    options,
  );

  const address = ['-h', '127.0.0.1', '-p', String(port)];
  const server = await supervise({
    name: 'PostgreSQL',
    start: () =>
      spawn(join(programs, 'postgres'), ['-D', 'data', ...address, '-k', cwd, '-N', '200'], options),
    isReady: () => Promise.resolve().then(() => Boolean(execFileSync(join(programs, 'pg_isready'), address))),
    // It ends every backend at once, with no checkpoint, so the next start recovers from the log.
    signal: 'SIGQUIT',
  });
  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    crash: server.crash,
    stop: () => server.kill().then(() => rmSync(cwd, { recursive: true, force: true })),
  };
}
