import type { Client } from '#generated/sdk/client/index';
import { checkIntegrity } from '#generated/sdk/index';
import type { IntegrityCounts } from '#generated/types';
import { formatSize } from '#rules/format';
import { dataOf, withInstallation, withServer, type ConnectionOptions } from '../connection';
import { interruption } from '../interrupt';
import { print, printJson, setExitCode, printToStderr } from '../output';

const PROGRESS_MS = 10_000;
/** Not 1, which says that the audit could not be finished. */
const DAMAGED = 3;

const describe = ({ records, files, bytes, logEntries, checkpoints, ledgers }: IntegrityCounts) =>
  `records ${records}, files ${files} (${formatSize(bytes)}), log entries ${logEntries}, checkpoints ${checkpoints}, ledgers ${ledgers}`;

async function runAudit(client: Client, json = false) {
  const checked: IntegrityCounts = {
    logEntries: 0,
    checkpoints: 0,
    ledgers: 0,
    records: 0,
    files: 0,
    bytes: 0,
  };
  let faults = 0;
  let toldAt = Date.now();
  let cursor: string | undefined;
  do {
    interruption.throwIfAborted();
    const slice = await dataOf(checkIntegrity({ client, body: { cursor } }));
    for (const name of Object.keys(checked) as (keyof IntegrityCounts)[])
      checked[name] += slice.checked[name];
    for (const { code, subject, problem } of slice.faults) {
      if (json) printJson({ code, subject, problem: problem.en });
      else print(`${subject}: ${problem.en}`);
    }
    faults += slice.faults.length;
    cursor = slice.next;
    if (Date.now() - toldAt > PROGRESS_MS) {
      printToStderr(`So far: ${describe(checked)}`);
      toldAt = Date.now();
    }
  } while (cursor);

  if (faults > 0) setExitCode(DAMAGED);
  if (json) printJson({ checked, faults });
  else print(`Checked: ${describe(checked)}. ${faults > 0 ? `Faults: ${faults}.` : 'No fault was found.'}`);
}

export function audit({ json, ...options }: ConnectionOptions & { json?: boolean }) {
  const work = (client: Client) => runAudit(client, json);
  return options.server ? withServer(options, work) : withInstallation(options.data, work);
}
