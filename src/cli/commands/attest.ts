import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import type { Client } from '#generated/sdk/client/index';
import { attestFiles, uploadFile } from '#generated/sdk/index';
import { formatSize } from '#rules/format';
import { caseIdOf, type CaseOption } from '../case';
import { dataOf, withServer, type ConnectionOptions } from '../connection';
import { reportingFailure, prepareFolder, savePackage, waitUntilSettled } from '../evidence';
import { streamed, withFile } from '../files';
import { print, printJson, printToStderr } from '../output';

interface Options extends ConnectionOptions, CaseOption {
  out: string;
  json?: boolean;
}

const upload = (client: Client, path: string) =>
  withFile(path, async (file, bytes) => {
    printToStderr(`${path}: uploading ${formatSize(bytes)}`);
    return dataOf(uploadFile({ client, query: { name: basename(path) }, ...streamed(file, bytes) }));
  });

async function attestOne(client: Client, path: string, folder: string, caseId?: string): Promise<string> {
  const body = { fileIds: [(await upload(client, path)).id], caseId };
  const { list } = await dataOf(attestFiles({ client, body, headers: { 'Idempotency-Key': randomUUID() } }));
  printToStderr(`${path}: sealing`);
  return savePackage(client, await waitUntilSettled(client, list[0]?.id ?? ''), folder);
}

export async function attest(paths: string[], options: Options) {
  await prepareFolder(options.out);
  await withServer(options, async (client) => {
    const caseId = await caseIdOf(client, options);
    for (const file of paths) {
      const saved = await reportingFailure(attestOne(client, file, options.out, caseId), (error) => {
        printToStderr(error.startsWith(`${file} cannot`) ? error : `${file}: ${error}`);
        if (options.json) printJson({ file, package: null, error });
      });
      if (!saved) continue;
      if (options.json) printJson({ file, package: saved });
      else print(`${file}  ${saved}`);
    }
  });
}
