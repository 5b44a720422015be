import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { createCapturer } from '#capture';
import { createBuiltInAuthority } from './adapters/built-in-authority';
import { createOutside } from './adapters/outside';
import { createProviders } from './adapters/providers';
import { addPlatform, createApp } from './app';
import { announceCopy } from './backup/copies';
import type { Config } from './config';
import { addHealth } from './health';
import { openInstallation } from './installation';
import { allJobHandlers } from './job-handlers';
import { joinCluster } from './jobs/processes';
import { JobQueue } from './jobs/queue';
import { JobRunner } from './jobs/runner';
import { createLogger } from './logger';
import { issueFirstPassword, openCommandLogin } from './modules/accounts';
import { announceEnded } from './modules/records';
import { PATHS, VERSION } from './paths';
import type { Services } from './services';
import { errorCode, StartupError } from './startup-error';
import { stoppable, type OnStop } from './stoppable';

/** How long requests in flight may take to finish at shutdown. */
const LAST_REQUESTS_MS = 10_000;

export interface StartOptions {
  /** Serves one command: it is not offered to others, and leaves the first password for `serve` to print. */
  temporary?: boolean;
  /** By default a process does both. A worker's port has only its health and metrics. */
  only?: 'server' | 'worker';
  logger?: Logger;
  /** Where SMS codes go while no SMS service is set up. Standard output unless given. */
  print?: (line: string) => void;
  fixedNotice?: Services['fixedNotice'];
}

async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  await app.listen({ host, port }).catch((error: unknown) => {
    const reason = errorCode(error) === 'EADDRINUSE' ? 'another program uses it' : String(errorCode(error));
    throw new StartupError(
      `Cannot listen on ${host}, port ${port}: ${reason}. Choose another with --port or YINZHENG_HOST.`,
    );
  });
  const bound = app.server.address() as AddressInfo;
  const address = ['0.0.0.0', '::'].includes(bound.address) ? '127.0.0.1' : bound.address;
  return `http://${address.includes(':') ? `[${address}]` : address}:${bound.port}`;
}

async function close(app: FastifyInstance) {
  const timer = setTimeout(() => app.server.closeAllConnections(), LAST_REQUESTS_MS);
  await app.close().finally(() => clearTimeout(timer));
}

async function bringUp(config: Config, options: StartOptions, onStop: OnStop) {
  const { only } = options;
  if (only && !(config.databaseUrl && config.s3))
    throw new StartupError(
      'A process that only serves, or only works, needs DATABASE_URL and an S3 store, which it shares with the others.',
    );
  const logger = options.logger ?? createLogger(config.logLevel);
  const { folder, database, db, keyring, operator, workerId, blobs, newOrigin } = await openInstallation(
    config,
    logger,
    onStop,
  );

  const cluster = await joinCluster({ db, config, logger, workerId }, only ?? 'both');
  onStop(() => cluster.leave());
  const jobs = await database.alone(() => JobQueue.open(database.raw));
  const scratchDir = folder.layout.scratch;
  const capturer = createCapturer({
    ...config.capture,
    scratchDir,
    sampleDir: PATHS.sample,
    productVersion: VERSION,
  });
  onStop(() => capturer.close());
  const services: Services = {
    ...{ config, logger, db, jobs, keyring, capturer, blobs, workerId, scratchDir },
    authority: createBuiltInAuthority(keyring),
    outside: createOutside(config),
    providers: createProviders(config, options.print ?? console.log),
    announceEnded: (tx, ids) => announceEnded({ jobs }, tx, ids),
    fixedNotice: options.fixedNotice,
  };

  const runner = new JobRunner(services, database.raw, allJobHandlers(services, database));
  onStop(() => runner.stop());
  if (newOrigin) await announceCopy(services, newOrigin);
  if (only !== 'server') await database.alone(() => runner.start());
  cluster.afterEachHeartbeat(async () => {
    await keyring.refresh(db);
    await runner.recover();
  });

  const health = { isDraining: false };
  const app = createApp(services);
  await addHealth(app, services, health);
  if (only !== 'worker') await addPlatform(app, services);
  const commandLogin = await openCommandLogin(db, operator, workerId);
  onStop(() => commandLogin.end());
  onStop(() => close(app));
  const address = { url: await listen(app, config), token: commandLogin.token };
  if (options.temporary) return { ...address, services, firstLogin: undefined };

  onStop(async () => {
    health.isDraining = true;
    // A balancer needs the whole time to notice. A worker is done with its last job.
    await Promise.all([runner.drain(config.drainMs), only !== 'worker' && sleep(config.drainMs)]);
  });
  if (only === 'worker') return { ...address, services, firstLogin: undefined };
  await folder.publishAddress(address);
  // First to go, so that a command during shutdown waits for the folder and does not call a closed port.
  onStop(() => folder.withdrawAddress());
  return { ...address, services, firstLogin: await issueFirstPassword(db, operator) };
}

/** Opens the data folder, finishes what a crash left undone, and listens. */
export const startServer = (config: Config, options: StartOptions = {}) =>
  stoppable((onStop) => bringUp(config, options, onStop));
