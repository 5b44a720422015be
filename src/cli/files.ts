import { constants, open, type FileHandle } from 'node:fs/promises';
import { errorCode } from '../server';
import { CommandError, WRONG_USAGE } from './output';

const REASONS: Record<string, string> = { ENOENT: 'there is no such file', EACCES: 'permission is denied' };

/** Opens a file that the user named, for the length of `use`. */
export async function withFile<Result>(
  path: string,
  use: (file: FileHandle, bytes: number) => Promise<Result>,
) {
  const refuse = (reason: string) => new CommandError(`${path} cannot be read: ${reason}.`, WRONG_USAGE);
  // Without the second flag, opening a named pipe would wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
    const code = String(errorCode(error));
    throw refuse(REASONS[code] ?? code);
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw refuse(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    return await use(file, stats.size);
  } finally {
    await file.close();
  }
}
