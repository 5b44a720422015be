import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { createCapturer } from '#capture';
import { createBuiltInAuthority } from './adapters/built-in-authority';
import { openFolderBlobs } from './adapters/folder-blobs';
import { createProviders } from './adapters/providers';
import { buildApp } from './app';
import type { Config } from './config';
import { claimDataFolder, type DataLayout } from './data-folder';
import { writePrivateFile } from './durable-files';
import { JobRunner } from './jobs/job-runner';
import { openJobStore } from './jobs/job-store';
import { openKeyring } from './keyring';
import { createLogger } from './logger';
import { ensureOperator, issueFirstPassword, openCommandLogin } from './modules/accounts';
import { ensureLog } from './modules/log';
import { ensureDefaultPlatform } from './modules/platforms';
import { PATHS, VERSION } from './paths';
import type { Services } from './services';
import { errorCode, StartupError } from './startup-error';
import { allWorkers } from './workers';

/** How long requests in flight may take to finish at shutdown. */
const DRAIN_MS = 10_000;

export interface StartOptions {
  /** Serves one command: it is not offered to others, and leaves the first password for `serve` to print. */
  temporary?: boolean;
  logger?: Logger;
  /** Where SMS codes go while no SMS service is set up. Standard output unless given. */
  print?: (line: string) => void;
  fixedNotice?: Services['fixedNotice'];
}

/** Ending at once is as safe as `kill -9`, and acknowledges nothing that the database may have lost. */
function exitAfterCrash(reason: string): never {
  console.error(
    `The database has stopped: ${reason}. If its disk is full, free some space. Then start Yinzheng again, and it will recover what it had acknowledged.`,
  );
  process.exit(1);
}

async function openDatabase({ databaseUrl }: Config, layout: DataLayout, wasSetUp: boolean, logger: Logger) {
  if (databaseUrl) return (await import('./adapters/postgres')).openPostgres(databaseUrl, logger);
  if (wasSetUp && !existsSync(layout.database)) {
    throw new StartupError(
      `The database ${layout.database} is missing, though this data folder has been used before. Set DATABASE_URL if it used PostgreSQL, or restore the folder from a backup.`,
    );
  }
  return (await import('./adapters/pglite')).openPglite(layout.database, layout.scratch, exitAfterCrash);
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

async function drain(app: FastifyInstance) {
  const timer = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  await app.close().finally(() => clearTimeout(timer));
}

async function bringUp(config: Config, options: StartOptions, onStop: (step: () => unknown) => void) {
  const logger = options.logger ?? createLogger(config.logLevel);
  const folder = claimDataFolder(config.dataDir);
  onStop(() => folder.release());
  const { layout, wasSetUp } = folder;

  const database = await openDatabase(config, layout, wasSetUp, logger);
  onStop(() => database.close());
  const { db } = database;
  const keyring = await openKeyring(db, { setting: config.masterKey, file: layout.masterKey }, wasSetUp);
  if (!wasSetUp) await writePrivateFile(layout.identity, randomUUID());
  await ensureLog({ db, keyring });
  await ensureDefaultPlatform({ db, config });
  const operator = await ensureOperator(db);

  const folderId = await readFile(layout.identity, 'utf8');
  const store = await openJobStore(database, folderId, logger);
  onStop(() => store.close());
  const capturer = createCapturer({ ...config.capture, sampleDir: PATHS.sample, productVersion: VERSION });
  onStop(() => capturer.close());
  const jobs = new JobRunner(store, logger);
  const services: Services = {
    ...{ config, logger, db, jobs, keyring, capturer, scratchDir: layout.scratch, workerId: folderId },
    blobs: await openFolderBlobs({
      root: layout.blobs,
      scratchDir: layout.scratch,
      minFreeBytes: config.minFreeBytes,
    }),
    authority: createBuiltInAuthority(keyring.timestamp),
    providers: createProviders(config, options.print ?? console.log),
    fixedNotice: options.fixedNotice,
  };
  onStop(() => jobs.stop());
  await jobs.start(allWorkers(services, database));

  const commandLogin = await openCommandLogin(db, operator, folderId);
  onStop(() => commandLogin.end());
  const app = await buildApp(services);
  onStop(() => drain(app));
  const address = { url: await listen(app, config), token: commandLogin.token };
  if (options.temporary) return { ...address, services, firstLogin: undefined };
  await folder.publishAddress(address);
  // First to go, so that a command during shutdown waits for the folder and does not call a closed port.
  onStop(() => folder.withdrawAddress());
  return { ...address, services, firstLogin: await issueFirstPassword(db, operator) };
}

/** Opens the data folder, finishes what a crash left undone, and listens. */
export async function startServer(config: Config, options: StartOptions = {}) {
  const steps: (() => unknown)[] = [];
  /** Undoes start-up in reverse. A step that fails does not keep the rest from running. */
  async function stop(): Promise<void> {
    const step = steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await stop();
    }
  }
  try {
    return { ...(await bringUp(config, options, (step) => steps.push(step))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
