import { setTimeout as sleep } from 'node:timers/promises';
import { getChainInfo } from '#generated/sdk/index';
import { createClient, type Client } from '#generated/sdk/client/index';
import type { Failure } from '#generated/types';
import {
  errorCode,
  FolderInUseError,
  readConfig,
  readServerAddress,
  startServer,
  type Config,
} from '../server';
import { CommandError, tell, WRONG_USAGE } from './output';
import { streamingFetch } from './streaming-fetch';

/** Another command's temporary server may hold the folder for as long as its captures take. */
const WAIT_FOR_FOLDER_MS = 10 * 60_000;

export interface ConnectionOptions {
  data?: string;
  server?: string;
}

const isFailure = (body: unknown): body is Failure =>
  typeof body === 'object' && body !== null && 'errorMessage' in body;

function clientFor(baseUrl: string, token: string | undefined): Client {
  const client = createClient({
    baseUrl,
    fetch: streamingFetch,
    throwOnError: true,
    headers: token ? { Authorization: `Bearer ${token}` } : {},
  });
  client.interceptors.error.use((error, response: Response | undefined) => {
    if (isFailure(error)) return new CommandError(error.errorMessage);
    if (response)
      return new CommandError(`${baseUrl} answered with status ${response.status}. Is it a Yinzheng server?`);
    return new CommandError(`The connection to ${baseUrl} failed (${String(errorCode(error) ?? error)}).`);
  });
  return client;
}

async function remoteClient(url: string, { apiKey }: Config, needsKey: boolean) {
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new CommandError('--server takes an address such as https://evidence.example.com.', WRONG_USAGE);
  }
  if (needsKey && !apiKey)
    throw new CommandError('--server needs an API key in YINZHENG_API_KEY.', WRONG_USAGE);
  const client = clientFor(url.replace(/\/+$/, ''), apiKey);
  // Other sites answer any address with a page of their own.
  const { data } = await getChainInfo({ client });
  if (data?.flag !== true) throw new CommandError(`${url} is not a Yinzheng server.`);
  return client;
}

/** The server that holds the data folder, or else a temporary one. */
async function localServer(config: Config) {
  const logLevel = config.logLevel === 'info' ? 'warn' : config.logLevel;
  const deadline = Date.now() + WAIT_FOR_FOLDER_MS;
  for (let attempt = 0; ; attempt++) {
    try {
      return await startServer({ ...config, logLevel, host: '127.0.0.1', port: 0 }, { temporary: true });
    } catch (error) {
      if (!(error instanceof FolderInUseError) || Date.now() > deadline) throw error;
    }
    const address = readServerAddress(config.dataDir);
    if (address) return { ...address, stop: () => Promise.resolve() };
    if (attempt === 0) tell(`Waiting for another Yinzheng process that is using ${config.dataDir}…`);
    await sleep(300);
  }
}

export async function withServer<Result>(
  options: ConnectionOptions,
  work: (client: Client) => Promise<Result>,
  { needsKey = true } = {},
): Promise<Result> {
  const config = readConfig({ YINZHENG_DATA: options.data });
  if (options.server) return work(await remoteClient(options.server, config, needsKey));
  const server = await localServer(config);
  try {
    return await work(clientFor(server.url, server.token));
  } finally {
    await server.stop();
  }
}
