import { randomUUID } from 'node:crypto';
import type { Client } from '#generated/sdk/client/index';
import { createCaptures, type NewCaptures, type Outcome, type PageKind } from '#generated/sdk/index';
import { describeDoubt, readLink } from '#rules/links';
import { caseIdOf, type CaseOption } from '../case';
import { dataOf, withServer, type ConnectionOptions } from '../connection';
import { reportingFailure, prepareFolder, savePackage, waitUntilSettled } from '../evidence';
import { print, printJson, setExitCode, printToStderr } from '../output';

export type CaptureOptions = Pick<NewCaptures, 'type' | 'device' | 'print' | 'open'> & CaseOption;

interface Options extends ConnectionOptions, CaptureOptions {
  out: string;
  json?: boolean;
}

interface Line {
  url: string;
  outcome: Outcome;
  page?: PageKind;
  warnings: string[];
  package: string | null;
}

async function queue(
  client: Client,
  url: string,
  { type, device, print, open }: CaptureOptions,
  caseId?: string,
) {
  const headers = { 'Idempotency-Key': randomUUID() };
  const body = { urls: [url], type, device, print, open, caseId };
  return (await dataOf(createCaptures({ client, headers, body }))).list[0]?.id;
}

async function collect(client: Client, line: Line, id: string, folder: string) {
  const attestation = await waitUntilSettled(client, id, (step) => printToStderr(`${line.url}: ${step}`));
  line.warnings.push(...attestation.warnings.map(({ en }) => en));
  if (!attestation.sealedAt) return;
  line.package = await savePackage(client, attestation, folder);
  line.outcome = attestation.outcome ?? 'failed';
  line.page = attestation.page;
}

function show(line: Line, { json }: Options) {
  if (json) return printJson(line);
  print([line.page === 'gone' ? line.page : line.outcome, line.url, line.package].filter(Boolean).join('  '));
  for (const warning of line.warnings) print(`  ${warning}`);
}

/** Queues them all first, so that they run side by side, then reports them in the order given. */
export async function capture(urls: string[], options: Options) {
  await prepareFolder(options.out);
  await withServer(options, async (client) => {
    const caseId = await caseIdOf(client, options);
    const queued = [];
    for (const url of urls) {
      const link = readLink(url);
      if ('doubt' in link && link.doubt) printToStderr(`${url}: ${describeDoubt(link.doubt).en}`);
      const line: Line = { url, outcome: 'failed', warnings: [], package: null };
      const warn = (message: string) => void line.warnings.push(message);
      queued.push({ line, warn, id: await reportingFailure(queue(client, url, options, caseId), warn) });
    }
    for (const { line, warn, id } of queued) {
      if (id) await reportingFailure(collect(client, line, id, options.out), warn);
      if (line.outcome === 'failed') setExitCode(1);
      show(line, options);
    }
  });
}
