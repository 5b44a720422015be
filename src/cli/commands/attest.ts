import { randomUUID } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Client } from '#generated/sdk/client/index';
import { attestFiles, uploadFile } from '#generated/sdk/index';
import { formatSize } from '#rules/format';
import { withServer, type ConnectionOptions } from '../connection';
import { orReport, prepareFolder, savePackage, untilSettled } from '../evidence';
import { withFile } from '../files';
import { CommandError, print, printJson, tell } from '../output';

interface Options extends ConnectionOptions {
  out: string;
  json?: boolean;
}

/** Fails before the last chunk if the file changes, so that the server never keeps a mixture of two versions. */
async function* unchangedContent(file: FileHandle, bytes: number) {
  const before = await file.stat();
  const stream = file.createReadStream({
    autoClose: false,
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

const upload = (client: Client, path: string) =>
  withFile(path, async (file, bytes) => {
    tell(`${path}: uploading ${formatSize(bytes)}`);
    // The SDK's types know only a Blob, but it passes a stream through. Node 20's file Blob stops at 4 GiB.
    const streamed = {
      body: unchangedContent(file, bytes) as unknown as Blob,
      duplex: 'half',
      headers: { 'Content-Length': String(bytes) },
    };
    const { data } = await uploadFile({
      client,
      query: { name: basename(path) },
      ...streamed,
      throwOnError: true,
    });
    return data.data.id;
  });

async function attestOne(client: Client, path: string, folder: string): Promise<string> {
  const body = { fileIds: [await upload(client, path)] };
  const { data } = await attestFiles({
    client,
    body,
    headers: { 'Idempotency-Key': randomUUID() },
    throwOnError: true,
  });
  tell(`${path}: sealing`);
  return savePackage(client, await untilSettled(client, data.data.list[0]?.id ?? ''), folder);
}

export async function attest(paths: string[], options: Options) {
  await prepareFolder(options.out);
  await withServer(options, async (client) => {
    for (const file of paths) {
      const saved = await orReport(attestOne(client, file, options.out), (error) => {
        tell(error.startsWith(`${file} cannot`) ? error : `${file}: ${error}`);
        if (options.json) printJson({ file, package: null, error });
      });
      if (!saved) continue;
      if (options.json) printJson({ file, package: saved });
      else print(`${file}  ${saved}`);
    }
  });
}
