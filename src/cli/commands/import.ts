import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Client } from '#generated/sdk/client/index';
import {
  downloadBatchSheet,
  readImport,
  submitBatch,
  type Attestation,
  type Batch,
  type Place,
} from '#generated/sdk/index';
import { batchFileName, isChosenByDefault, placeOf } from '#rules/row-texts';
import { readLinkSheet, SheetError } from '#sheets';
import { readConfig } from '../../server';
import { rowsOf, skippedRowsOf, waitUntilFinished } from '../batch';
import { caseIdOf } from '../case';
import { dataOf, withServer, type ConnectionOptions } from '../connection';
import { reportingFailure, prepareFolder, savePackage } from '../evidence';
import { withFile } from '../files';
import { CommandError, print, printJson, setExitCode, printToStderr, WRONG_USAGE } from '../output';
import type { CaptureOptions } from './capture';

interface Options extends ConnectionOptions, CaptureOptions {
  out?: string;
  dryRun?: boolean;
  rowCases?: boolean;
  json?: boolean;
}

interface Line extends Place {
  url: string | null;
  outcome: string;
  page?: string;
  warnings: string[];
  no: string | null;
  package: string | null;
}

/** Read here first, so that a wrong file costs nothing. */
async function readSheet(path: string) {
  const { sheetLimits } = readConfig();
  const bytes = await withFile(path, async (file, size) => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(Math.min(size, sheetLimits.maxBytes + 1)));
    return buffer.subarray(0, bytesRead);
  });
  const sheet = await readLinkSheet(bytes, sheetLimits).catch((error: unknown) => {
    throw error instanceof SheetError ? new CommandError(`${path}: ${error.message}`, WRONG_USAGE) : error;
  });
  const problems = sheet.problems.map((problem) => ({ ...problem, message: problem.message.en }));
  return { bytes, rows: sheet.rows, problems, notes: sheet.notes.map(({ en }) => en) };
}

async function submit(client: Client, path: string, bytes: Buffer, options: Options) {
  const { type, device, print, open, rowCases: usesRowCases } = options;
  const caseId = await caseIdOf(client, options);
  const upload = { query: { name: basename(path) }, body: new Blob([new Uint8Array(bytes)]) };
  const { id: importId, cases } = await dataOf(readImport({ client, ...upload }));
  for (const { name, isNew, rows } of usesRowCases ? cases : [])
    printToStderr(`The ${isNew ? 'new ' : ''}case "${name}" gets ${rows} of the rows.`);
  const request = {
    headers: { 'Idempotency-Key': randomUUID() },
    body: { importId, type, device, print, open, caseId, usesRowCases },
  };
  return dataOf(submitBatch({ client, ...request }));
}

async function lineOf(client: Client, row: Attestation, folder: string | undefined): Promise<Line> {
  const warnings = row.warnings.map(({ en }) => en);
  const isSealed = row.sealedAt !== undefined;
  const saved =
    isSealed && folder
      ? await reportingFailure(savePackage(client, row, folder), (why) => warnings.push(why))
      : undefined;
  if (!isSealed) setExitCode(1);
  return {
    ...(row.place ?? { row: 0 }),
    url: row.source ?? null,
    outcome: row.outcome ?? row.status,
    page: row.page,
    warnings,
    no: isSealed ? row.no : null,
    package: saved ?? null,
  };
}

function show(line: Line, { json }: Options) {
  if (json) return printJson(line);
  print(
    [placeOf(line), line.page === 'gone' ? line.page : line.outcome, line.url, line.package ?? line.no]
      .filter(Boolean)
      .join('  '),
  );
  for (const warning of line.warnings) print(`  ${warning}`);
}

async function saveSheet(client: Client, { id, name }: Batch, folder: string) {
  const { response } = await downloadBatchSheet({ client, path: { id }, parseAs: 'stream' });
  const path = resolve(folder, `${batchFileName(name)}-${id.slice(0, 8)}.xlsx`);
  await writeFile(path, response.body ?? []);
  printToStderr(`The result sheet is ${path}`);
}

export async function importLinks(path: string, options: Options) {
  const { bytes, rows, problems, notes } = await readSheet(path);
  if (options.dryRun) return printJson({ rows, problems, notes }, options.json ? 0 : 2);
  for (const note of notes) printToStderr(note);
  for (const row of rows) for (const { en } of row.notes ?? []) printToStderr(`Row ${placeOf(row)}: ${en}`);
  if (!rows.some(isChosenByDefault)) {
    for (const problem of problems) printToStderr(`Row ${placeOf(problem)}: ${problem.message}`);
    throw new CommandError(`${path} has no link to capture.`, WRONG_USAGE);
  }
  if (options.out) await prepareFolder(options.out);
  await withServer(options, async (client) => {
    const batch = await submit(client, path, bytes, options);
    await waitUntilFinished(client, batch.id);
    for await (const row of rowsOf(client, batch.id)) show(await lineOf(client, row, options.out), options);
    for await (const { row, sheet, message } of skippedRowsOf(client, batch.id))
      show(
        { row, sheet, url: null, outcome: 'skipped', warnings: [message.en], no: null, package: null },
        options,
      );
    if (options.out) await saveSheet(client, batch, options.out);
  });
}
