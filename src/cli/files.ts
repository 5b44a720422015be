import { constants, open, type FileHandle } from 'node:fs/promises';
import { errorCode } from '../server';
import { CommandError, WRONG_USAGE } from './output';

const REASONS: Record<string, string> = { ENOENT: 'there is no such file', EACCES: 'permission is denied' };

/** For `catch`, on anything done to a path that the user named. */
export const refuseUnreadable =
  (path: string) =>
  (error: unknown): never => {
    const code = String(errorCode(error));
    throw cannotRead(path, REASONS[code] ?? code);
  };

export const cannotRead = (path: string, reason: string) =>
  new CommandError(`${path} cannot be read: ${reason}.`, WRONG_USAGE);

/** Opens a file that the user named, for the length of `use`. */
export async function withFile<Result>(
  path: string,
  use: (file: FileHandle, bytes: number) => Promise<Result>,
) {
  // Without the second flag, opening a named pipe would wait for a writer.
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK).catch(refuseUnreadable(path));
  try {
    const stats = await file.stat();
    if (!stats.isFile())
      throw cannotRead(path, stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    return await use(file, stats.size);
  } finally {
    await file.close();
  }
}

/** Fails before the last chunk if the file changes, so that the server never keeps a mixture of two versions. */
export async function* unchangedContent(file: FileHandle, bytes: number) {
  const before = await file.stat();
  const stream = file.createReadStream({
    autoClose: false,
    start: 0,
    highWaterMark: 1024 * 1024,
    end: Math.max(0, bytes - 1),
  });
  let held: Buffer | undefined;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    if (held) yield held;
    held = chunk;
  }
  const after = await file.stat();
  if (stream.bytesRead !== bytes || after.size !== bytes || after.mtimeMs !== before.mtimeMs)
    throw new CommandError('The file changed while it was being read. Try again once it is finished.');
  if (held) yield held;
}

/** As a request's body. The SDK's types know only a Blob, but it passes a stream through. Node 20's file Blob stops at 4 GiB. */
export const streamed = (file: FileHandle, bytes: number) => ({
  body: unchangedContent(file, bytes) as unknown as Blob,
  duplex: 'half',
  headers: { 'Content-Length': String(bytes) },
});
