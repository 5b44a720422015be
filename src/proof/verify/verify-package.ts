import { attempt } from '#rules/attempt';
import type { Rpc } from '../anchor';
import { sha256Hex } from '../bytes';
import { laterFormatOf, parseManifest } from '../manifest';
import { ENTRY } from '../package/layout';
import type { ReadOptions } from '../package/entry';
import { readPackage } from '../package/read';
import type { PackageSource } from '../package/source';
import type { Trust } from '../trust';
import { checkAnchors } from './check-anchors';
import { checkArchive, checkChecksums, checkManifest } from './check-contents';
import { checkAuthorities, checkDelay, checkWitnesses } from './check-outside';
import { checkCertificate, checkCustody, checkLog, checkSignature, checkTimestamp } from './check-proofs';
import {
  finding,
  result,
  type CheckName,
  type CheckResult,
  type Finding,
  type Report,
  type Verdict,
} from './report';
import { OpenedPackage } from './opened-package';

const CHECKS: [CheckName, (opened: OpenedPackage) => CheckResult | CheckResult[]][] = [
  ['archive', checkArchive],
  ['checksums', checkChecksums],
  ['signature', checkSignature],
  ['manifest', checkManifest],
  ['log', checkLog],
  ['timestamp', checkTimestamp],
  ['custody', checkCustody],
  ['certificate', checkCertificate],
  ['authorities', checkAuthorities],
  ['witnesses', checkWitnesses],
];

/** Anyone can get a real authority's timestamp on a forgery, so only these two say who sealed it. */
const MUST_BE_TRUSTED: CheckName[] = ['signature', 'log'];

export function verdictOf(checks: Report['checks']): Verdict {
  if (checks.some(({ status }) => status === 'failed' || status === 'skipped')) return 'altered';
  const trusted = checks.every(({ name, status }) => status === 'passed' || !MUST_BE_TRUSTED.includes(name));
  if (!trusted) return 'unknownSigner';
  return checks.some(({ status }) => status === 'unmet') ? 'unconfirmed' : 'verified';
}

export const unreadable = (reason: Finding): Report => ({
  verdict: 'unreadable',
  checks: [{ name: 'archive', ...result('failed', reason) }],
});

/** For a package that could not even be opened, so that it has its place among the others. */
export const reportUnopened = (reason: string): Report => unreadable(finding('notOpened', { reason }));

export interface VerifyOptions extends ReadOptions {
  trust?: Trust;
  /** Without it, an anchor is reported as not checked. */
  rpc?: Rpc;
}

/** Runs every check, whatever the earlier ones found. Memory does not grow with the evidence files. */
export async function verifyPackage(source: PackageSource, options: VerifyOptions): Promise<Report> {
  const contents = await readPackage(source, options);
  if (typeof contents === 'string') return unreadable(finding(contents));
  const opened = new OpenedPackage(contents, options.trust);
  const checks = CHECKS.flatMap(([name, check]) =>
    [opened.run(check)].flat().map((outcome) => ({ name, ...outcome })),
  );
  for (const outcome of await checkAnchors(opened, options.rpc)) checks.push({ name: 'anchor', ...outcome });
  // The manifest's time counts too, because it could be backdated while the timestamp is honest.
  const finishedAt = attempt(() => opened.readOrSkip(ENTRY.manifest, parseManifest).times.finishedAt);
  if (finishedAt) opened.times.stated.push(new Date(finishedAt));
  for (const outcome of checkDelay(opened)) checks.push({ name: 'delay', ...outcome });
  const report: Report = { verdict: verdictOf(checks), checks, signer: opened.signer };
  if (opened.outsideProofs.length > 0) report.outsideProofs = opened.outsideProofs;
  if (contents.ignored.length > 0) report.ignored = contents.ignored;

  const bytes = opened.entry(ENTRY.manifest)?.content;
  if (!bytes) return report;
  try {
    return { ...report, manifest: parseManifest(bytes), manifestSha256: sha256Hex(bytes) };
  } catch {
    // A later format is believed only if the log holds these very bytes. Otherwise it is a change like any other.
    const format = laterFormatOf(bytes);
    const isLogged = checks.some(({ name, status }) => name === 'log' && status !== 'failed');
    return format && isLogged ? unreadable(finding('laterFormat', { format })) : report;
  }
}
