// The server's public entry. It loads the server itself only on demand, so that other commands start quickly.
import type { Config } from './config';
import type { StartOptions } from './start';

export { readApiKey, readConfig, type Config } from './config';
export { FolderInUseError, readServerAddress, type ServerAddress } from './data-folder';
export { createDigester } from './digests/digester';
export { VERSION } from './paths';
export { isDiskFull } from './services';
export { errorCode, StartupError } from './startup-error';

export const startServer = async (config: Config, options?: StartOptions) =>
  (await import('./start')).startServer(config, options);
