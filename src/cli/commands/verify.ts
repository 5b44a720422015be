import {
  CHECK_TEXTS,
  MAX_TRUST_BYTES,
  readTrust,
  trustFingerprint,
  VERDICT_TEXTS,
  verifyPackage,
  worstOf,
  type Report,
  type Rpc,
  type Trust,
  type Verdict,
} from '#proof';
import { createDigester } from '../../server';
import { setExitCode } from '../exit';
import { withFile } from '../files';
import { CommandError, print, printJson, WRONG_USAGE } from '../output';
import { rpcAt } from '../rpc';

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

function printReport({ verdict, checks, manifest }: Report, fingerprint: string | undefined) {
  const { title, meaning } = VERDICT_TEXTS[verdict];
  print(`${title.en}. ${meaning.en}`);
  print('');
  for (const { name, status, findings } of checks) {
    for (const { message } of findings)
      print(`${MARKS[status].padEnd(8)} ${CHECK_TEXTS[name].en}: ${message.en}`);
  }
  if (!manifest || verdict === 'altered') return;
  print('');
  print(`Number:  ${manifest.no}`);
  print(`Holder:  ${manifest.holder.name}${manifest.holder.nameVerified ? '' : ' (name not verified)'}`);
  print(`Source:  ${manifest.source.url ?? manifest.source.fileName ?? '-'}`);
  for (const [algorithm, digest] of Object.entries(manifest.digest ?? {}))
    print(`Digest:  ${algorithm} ${digest}`);
  print(`Outcome: ${manifest.outcome}`);
  for (const warning of manifest.warnings) print(`Warning: ${warning.en}`);
  if (fingerprint) print(`Trust file fingerprint: ${fingerprint}`);
}

/** Of many packages, only what stands against each. */
function printLine(path: string, { verdict, checks }: Report) {
  print(`${VERDICT_TEXTS[verdict].title.en}: ${path}`);
  for (const { status, findings } of checks) {
    if (verdict !== 'verified' && ['failed', 'unmet'].includes(status))
      for (const { message } of findings) print(`  ${message.en}`);
  }
}

const verifyFile = (path: string, options: { trust?: Trust; rpc?: Rpc }) =>
  withFile(path, (file, size) => {
    async function read(position: number, length: number) {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, position);
      return buffer.subarray(0, bytesRead);
    }
    return verifyPackage({ size, read }, { ...options, createDigester });
  });

/** Uses no server, no data folder and no network but the node that `rpc` names. */
export async function verify(paths: string[], options: { trust?: string; rpc?: string; json?: boolean }) {
  const trust = options.trust === undefined ? undefined : await loadTrust(options.trust);
  const rpc = options.rpc === undefined ? undefined : await rpcAt(options.rpc);
  const fingerprint = trust && trustFingerprint(trust);
  // A mistyped name is refused before any verdict, whose exit code it would otherwise replace.
  for (const path of paths) await withFile(path, () => Promise.resolve());
  const verdicts: Verdict[] = [];
  for (const path of paths) {
    const report = await verifyFile(path, { trust, rpc });
    verdicts.push(report.verdict);
    if (options.json) printJson({ package: path, ...report, trustFingerprint: fingerprint });
    else if (paths.length === 1) printReport(report, fingerprint);
    else printLine(path, report);
  }
  if (paths.length > 1 && !options.json) {
    print(`${verdicts.filter((verdict) => verdict === 'verified').length} of ${paths.length} verified.`);
    print('Check one alone to see who vouches for its time, and its warnings.');
    if (fingerprint) print(`Trust file fingerprint: ${fingerprint}`);
  }
  setExitCode(EXIT_CODES[worstOf(verdicts)]);
}
