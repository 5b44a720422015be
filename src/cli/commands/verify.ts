import { basename, resolve } from 'node:path';
import {
  MAX_TRUST_BYTES,
  readTrust,
  reportUnopened,
  sumUp,
  trustFingerprint,
  verifyDownload,
  worstOf,
  type Checked,
  type NamedReport,
  type Rpc,
  type Trust,
  type Verdict,
} from '#proof';
import { createDigester } from '../../server';
import { withFile } from '../files';
import { CommandError, print, printJson, setExitCode, printToStderr, WRONG_USAGE } from '../output';
import { withPackage } from '../package-source';
import { printBundle, printReport, printSeveral } from '../verify-output';

const EXIT_CODES: Record<Verdict, number> = {
  verified: 0,
  altered: 1,
  unreadable: 2,
  unknownSigner: 3,
  unconfirmed: 3,
};

function loadTrust(path: string): Promise<Trust> {
  const refuse = (reason: string) =>
    new CommandError(`${path} is not a trust file. ${reason} \`yinzheng trust\` prints one.`, WRONG_USAGE);
  return withFile(path, async (file, bytes) => {
    if (bytes > MAX_TRUST_BYTES) throw refuse('It is too large.');
    const result = readTrust(await file.readFile());
    if (!result.trust) throw refuse(result.problem.en);
    return result.trust;
  });
}

/** A JSON-RPC node at an address that the user gave. viem loads only now, as it is large. */
async function rpcAt(url: string): Promise<Rpc> {
  if (!URL.canParse(url) || !/^https?:$/.test(new URL(url).protocol)) {
    throw new CommandError('--rpc needs an http or https address.', WRONG_USAGE);
  }
  const { BaseError, http } = await import('viem');
  const { request } = http(url, { retryCount: 1 })({});
  return (method, params) =>
    request({ method, params }).catch((error: unknown) => {
      if (error instanceof BaseError) printToStderr(`${method}: ${error.shortMessage} ${error.details}`);
      throw error;
    });
}

function jsonLines(path: string, checked: Checked): object[] {
  if (checked.kind !== 'packages') return [{ [checked.kind]: path, ...checked.report }];
  return checked.reports.map((report) => ({ package: path, ...report, unchecked: checked.unchecked }));
}

/** Uses no server, no data folder and no network but the node that `rpc` names. */
export async function verify(paths: string[], options: { trust?: string; rpc?: string; json?: boolean }) {
  const trust = options.trust === undefined ? undefined : await loadTrust(options.trust);
  const rpc = options.rpc === undefined ? undefined : await rpcAt(options.rpc);
  const fingerprint = trust && trustFingerprint(trust);
  const reports: NamedReport[] = [];
  const unchecked: string[] = [];
  const verdicts: Verdict[] = [];
  for (const path of paths) {
    const checked = await withPackage(path, (source) =>
      verifyDownload(source, { trust, rpc, createDigester }),
    ).catch((error: unknown): Checked => {
      if (!(error instanceof CommandError) || (paths.length === 1 && !options.json)) throw error;
      return { kind: 'package', report: reportUnopened(error.message) };
    });
    if (options.json)
      for (const line of jsonLines(path, checked)) printJson({ ...line, trustFingerprint: fingerprint });
    if (checked.kind === 'packages') {
      reports.push(...checked.reports);
      unchecked.push(...checked.unchecked);
    } else if (checked.kind === 'package' && paths.length > 1) {
      reports.push({ ...checked.report, name: basename(resolve(path)) });
    } else {
      verdicts.push(checked.report.verdict);
      if (options.json) continue;
      if (paths.length > 1) print(`${path}:`);
      if (checked.kind === 'bundle') printBundle(checked.report);
      else printReport(checked.report);
    }
  }
  const sum = sumUp(reports);
  if (!options.json && reports.length > 0) printSeveral(sum, unchecked);
  if (!options.json && fingerprint) print(`Trust file fingerprint: ${fingerprint}`);
  setExitCode(EXIT_CODES[worstOf([...verdicts, sum.verdict])]);
}
