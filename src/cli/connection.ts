import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { getChainInfo } from '#generated/sdk/index';
import { createClient, type Client } from '#generated/sdk/client/index';
import type { Failure } from '#generated/types';
import {
  FolderInUseError,
  layoutOf,
  readApiKey,
  readConfig,
  readServerAddress,
  startServer,
  type Config,
} from '../server';
import { catchStopSignals, Interrupted, interruption } from './interrupt';
import { CommandError, printToStderr, WRONG_USAGE } from './output';
import { streamingFetch } from './streaming-fetch';

/** Another command's temporary server may hold the folder for as long as its captures take. */
const WAIT_FOR_FOLDER_MS = 10 * 60_000;

export interface ConnectionOptions {
  data?: string;
  server?: string;
}

const isFailure = (body: unknown): body is Failure =>
  typeof body === 'object' && body !== null && 'errorMessage' in body;

/** A fault in a link quotes the link, and needs no field name. */
const messageOf = ({ fieldErrors, errorMessage }: Failure) =>
  fieldErrors?.find(({ field }) => field.startsWith('urls.'))?.message ?? errorMessage;

function clientFor(baseUrl: string, token: string | undefined): Client {
  const client = createClient({
    baseUrl,
    fetch: streamingFetch,
    throwOnError: true,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  client.interceptors.error.use((error, response: Response | undefined) => {
    if (isFailure(error)) return new CommandError(messageOf(error));
    if (error instanceof CommandError || error instanceof Interrupted || !response) return error;
    return new CommandError(`${baseUrl} answered with status ${response.status}. Is it a Yinzheng server?`);
  });
  return client;
}

/** The `data` of an SDK call's reply. The client throws at every failure, which the SDK's types do not know. */
export const dataOf = async <Data>(call: Promise<{ data?: { data: Data } }>) =>
  ((await call).data as { data: Data }).data;

async function remoteClient(url: string, needsKey: boolean) {
  const apiKey = readApiKey();
  if (!/^https?:\/\/[^@?#]+$/.test(url) || !URL.canParse(url)) {
    throw new CommandError('--server takes an address such as https://evidence.example.com.', WRONG_USAGE);
  }
  if (needsKey && !apiKey)
    throw new CommandError('--server needs an API key in YINZHENG_API_KEY.', WRONG_USAGE);
  if (apiKey && /[^!-~]/.test(apiKey))
    throw new CommandError('YINZHENG_API_KEY must hold only the key.', WRONG_USAGE);
  const client = clientFor(url.replace(/\/+$/, ''), apiKey);
  // Other sites answer any address with a page of their own.
  const reply = await getChainInfo({ client }).catch((error: unknown) => {
    if (!(error instanceof SyntaxError)) throw error;
  });
  if (reply?.data?.flag !== true) throw new CommandError(`${url} is not a Yinzheng server.`);
  return client;
}

/** The server that holds the data folder, or else a temporary one. */
async function localServer(config: Config) {
  const logLevel = config.logLevel === 'info' ? 'warn' : config.logLevel;
  const deadline = Date.now() + WAIT_FOR_FOLDER_MS;
  // A mistyped --data would otherwise give new keys without a word.
  if (!existsSync(config.dataDir))
    printToStderr(`Creating the data folder ${config.dataDir}, with new keys.`);
  for (let attempt = 0; ; attempt++) {
    try {
      return await startServer({ ...config, logLevel, host: '127.0.0.1', port: 0 }, { temporary: true });
    } catch (error) {
      if (!(error instanceof FolderInUseError) || Date.now() > deadline) throw error;
    }
    const address = readServerAddress(config.dataDir);
    if (address) return { ...address, stop: () => Promise.resolve() };
    interruption.throwIfAborted();
    if (attempt === 0) printToStderr(`Waiting for another Yinzheng process that is using ${config.dataDir}…`);
    await sleep(300);
  }
}

export async function withServer<Result>(
  options: ConnectionOptions,
  work: (client: Client) => Promise<Result>,
  { needsKey = true } = {},
): Promise<Result> {
  catchStopSignals();
  if (options.server) return work(await remoteClient(options.server, needsKey));
  const server = await localServer(readConfig({ YINZHENG_DATA: options.data }));
  try {
    return await work(clientFor(server.url, server.token));
  } finally {
    await server.stop();
  }
}

/** A mistyped --data must not make a new installation and report success on it. */
export function installedConfig(data: string | undefined) {
  const config = readConfig({ YINZHENG_DATA: data });
  if (!existsSync(layoutOf(config.dataDir).identity))
    throw new CommandError(
      `${config.dataDir} holds no installation. Name the server's folder with --data.`,
      WRONG_USAGE,
    );
  return config;
}

export function withInstallation<Result>(
  data: string | undefined,
  work: (client: Client) => Promise<Result>,
) {
  installedConfig(data);
  return withServer({ data }, work);
}
