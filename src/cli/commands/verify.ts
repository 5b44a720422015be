import { basename, resolve } from 'node:path';
import {
  CHECK_TEXTS,
  IGNORED_TEXT,
  MAX_TRUST_BYTES,
  readTrust,
  reportUnopened,
  sumUp,
  trustFingerprint,
  VERDICT_TEXTS,
  verifyPackage,
  type NamedReport,
  type Report,
  type Trust,
  type Verdict,
  type Rpc,
} from '#proof';
import { createDigester } from '../../server';
import { withFile } from '../files';
import { pageCaution } from '#rules/evidence-texts';
import { CommandError, print, printJson, setExitCode, printToStderr, WRONG_USAGE } from '../output';
import { withPackage } from '../package-source';

const EXIT_CODES: Record<Verdict, number> = {
  verified: 0,
  altered: 1,
  unreadable: 2,
  unknownSigner: 3,
  unconfirmed: 3,
};
const MARKS = { passed: 'ok', untrusted: 'unknown', unmet: 'UNMET', failed: 'FAILED', skipped: 'skipped' };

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

function printReport(report: Report, fingerprint: string | undefined) {
  const { verdict, checks, ignored, manifest, manifestSha256 } = report;
  const { title, meaning } = VERDICT_TEXTS[verdict];
  print(`${title.en}. ${meaning.en}`);
  print('');
  for (const { name, status, findings } of checks) {
    for (const { message } of findings)
      print(`${MARKS[status].padEnd(8)} ${CHECK_TEXTS[name].en}: ${message.en}`);
  }
  if (ignored) for (const line of ['', IGNORED_TEXT.en, ...ignored.map((path) => `  ${path}`)]) print(line);
  if (!manifest || verdict === 'altered') return;
  print('');
  print(`Number:  ${manifest.no}`);
  print(`Holder:  ${manifest.holder.name}${manifest.holder.nameVerified ? '' : ' (name not verified)'}`);
  print(`Source:  ${manifest.source.url ?? manifest.source.fileName ?? '-'}`);
  if ((manifest.source.httpStatus ?? 0) >= 400)
    print(`Answer:  HTTP ${manifest.source.httpStatus}, an error page`);
  const caution = pageCaution(manifest.source.page);
  if (caution) print(`Page:    ${caution.en}`);
  for (const [algorithm, digest] of Object.entries(manifest.digest ?? {}))
    print(`Digest:  ${algorithm} ${digest}`);
  print(`Outcome: ${manifest.outcome}`);
  for (const warning of manifest.warnings) print(`Warning: ${warning.en}`);
  print(`Manifest SHA-256: ${manifestSha256}`);
  if (fingerprint) print(`Trust file fingerprint: ${fingerprint}`);
}

function printSeveral(
  { lines, verified, verdict }: ReturnType<typeof sumUp>,
  fingerprint: string | undefined,
) {
  for (const { report, no, title, cautions } of lines) {
    print(`${title.en}: ${report.name}${no && !report.name.includes(no) ? ` (${no})` : ''}`);
    const faults = report.checks
      .filter(({ status }) => status === 'failed' || status === 'unmet')
      .flatMap(({ findings }) => findings.map(({ message }) => message));
    for (const text of new Set([...faults, ...cautions].map(({ en }) => en))) print(`  ${text}`);
    if (report.ignored) print(`  Ignored: ${report.ignored.join(', ')}`);
  }
  print(`${verified} of ${lines.length} verified.`);
  print(
    verdict === 'unknownSigner'
      ? VERDICT_TEXTS.unknownSigner.meaning.en
      : 'Check one alone to see who vouches for its time.',
  );
  if (fingerprint) print(`Trust file fingerprint: ${fingerprint}`);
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

/** Uses no server, no data folder and no network but the node that `rpc` names. */
export async function verify(paths: string[], options: { trust?: string; rpc?: string; json?: boolean }) {
  const trust = options.trust === undefined ? undefined : await loadTrust(options.trust);
  const rpc = options.rpc === undefined ? undefined : await rpcAt(options.rpc);
  const fingerprint = trust && trustFingerprint(trust);
  const reports: NamedReport[] = [];
  for (const path of paths) {
    const report = await withPackage(path, (source) =>
      verifyPackage(source, { trust, rpc, createDigester }),
    ).catch((error: unknown) => {
      if (!(error instanceof CommandError) || (paths.length === 1 && !options.json)) throw error;
      return reportUnopened(error.message);
    });
    reports.push({ ...report, name: basename(resolve(path)) });
    if (options.json) printJson({ package: path, ...report, trustFingerprint: fingerprint });
    else if (paths.length === 1) printReport(report, fingerprint);
    if (paths.length === 1) return setExitCode(EXIT_CODES[report.verdict]);
  }
  const sum = sumUp(reports);
  if (!options.json) printSeveral(sum, fingerprint);
  setExitCode(EXIT_CODES[sum.verdict]);
}
