// The server's public entry. It loads the server itself only on demand, so that other commands start quickly.
import type { Config } from './config';
import type { StartOptions } from './start';

export type { BackupSummary } from './backup/format';
export { readApiKey, readConfig, type Config } from './config';
export { FolderInUseError, layoutOf, readServerAddress, type ServerAddress } from './data-folder';
export { createDigester } from './digests/digester';
export { renameDurably } from './durable-files';
export { VERSION } from './paths';
export { isDiskFull } from './services';
export { errorCode, StartupError } from './startup-error';

export const startServer = async (config: Config, options?: StartOptions) =>
  (await import('./start')).startServer(config, options);

export const checkBackup = async (file: string) => (await import('./backup/read')).checkBackup(file);

export const restoreBackup = async (config: Config, file: string) =>
  (await import('./backup/restore')).restoreBackup(config, file);

export const reopenInPlace = async (config: Config) =>
  (await import('./backup/in-place')).reopenInPlace(config);

export const examineStopped = async (config: Config) => (await import('./doctor')).examineStopped(config);
