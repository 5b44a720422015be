import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { writePrivateFile } from './durable-files';
import { errorCode, StartupError } from './startup-error';

export const layoutOf = (root: string) => ({
  database: join(root, 'database'),
  /** Inside the database's folder, so that it goes wherever that is copied. */
  copyMark: join(root, 'database', 'yinzheng-original'),
  blobs: join(root, 'blobs'),
  /** Emptied at every start. */
  scratch: join(root, 'yinzheng-scratch'),
  masterKey: join(root, 'master.key'),
  /** Exists once the keyring does, and names this folder's worker. */
  identity: join(root, 'identity'),
  /** Exists while a restore is under way, and after one that was interrupted. */
  restoring: join(root, 'restoring'),
  lock: join(root, 'lock'),
  address: join(root, 'server.json'),
});

export type DataLayout = ReturnType<typeof layoutOf>;

export class FolderInUseError extends StartupError {}

/** How the command line reaches the server that holds a folder. */
export interface ServerAddress {
  url: string;
  token: string;
}

export function readServerAddress(root: string): ServerAddress | undefined {
  try {
    return JSON.parse(readFileSync(layoutOf(root).address, 'utf8')) as ServerAddress;
  } catch {
    return undefined;
  }
}

function openLockFile(root: string): number {
  try {
    mkdirSync(root, { recursive: true, mode: 0o700 });
    return openSync(layoutOf(root).lock, 'a+', 0o600);
  } catch (error) {
    throw new StartupError(
      `The data folder ${root} cannot be written (${String(errorCode(error))}). Name another with --data.`,
    );
  }
}

/** Takes the folder for this process. The system drops the lock with the process, so none outlives a crash. */
export function claimDataFolder(root: string) {
  const layout = layoutOf(root);
  const lock = openLockFile(root);
  if (!tryLock(lock)) {
    closeSync(lock);
    const url = readServerAddress(root)?.url;
    throw new FolderInUseError(
      `The data folder ${root} is in use by another Yinzheng process${url ? `, at ${url}` : ''}. Stop it first, or name another folder with --data.`,
    );
  }
  const withdrawAddress = () => rmSync(layout.address, { force: true });
  withdrawAddress();
  rmSync(layout.scratch, { recursive: true, force: true });
  mkdirSync(layout.scratch, { mode: 0o700 });
  return {
    layout,
    wasSetUp: existsSync(layout.identity),
    publishAddress: (address: ServerAddress) => writePrivateFile(layout.address, JSON.stringify(address)),
    withdrawAddress,
    release: () => closeSync(lock),
  };
}
