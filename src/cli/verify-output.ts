// What `yinzheng verify` prints for people.
import {
  BUNDLE_MEANINGS,
  cautionsOf,
  CHECK_TEXTS,
  faultsOf,
  IGNORED_TEXT,
  isLeftOut,
  LEFT_OUT,
  UNCHECKED_TEXT,
  VERDICT_TEXTS,
  type BundleReport,
  type Report,
  type sumUp,
} from '#proof';
import { shortFingerprint } from '#rules/digest';
import { pageCaution } from '#rules/evidence-texts';
import { print } from './output';

const MARKS = { passed: 'ok', untrusted: 'unknown', unmet: 'UNMET', failed: 'FAILED', skipped: 'skipped' };

const printList = (heading: string, paths: string[]) =>
  ['', heading, ...paths.map((path) => `  ${path}`)].forEach((line) => print(line));

function printChecks({ verdict, checks, ignored }: BundleReport, meaning: string) {
  print(`${VERDICT_TEXTS[verdict].title.en}. ${meaning}`);
  print('');
  for (const { name, status, findings } of checks) {
    for (const { message } of findings)
      print(`${MARKS[status].padEnd(8)} ${CHECK_TEXTS[name].en}: ${message.en}`);
  }
  if (ignored) printList(IGNORED_TEXT.en, ignored);
}

export function printBundle(report: BundleReport) {
  printChecks(report, BUNDLE_MEANINGS[report.verdict].en);
  const { edition } = report;
  if (!edition) return;
  print('');
  for (const exhibit of edition.exhibits) {
    const { number, name, no, verdict, notes } = exhibit;
    const manifest = exhibit.report?.manifest;
    print(`${VERDICT_TEXTS[verdict].title.en}: exhibit ${number}, ${name}${no ? ` (${no})` : ''}`);
    const leftOut = isLeftOut(exhibit) ? [LEFT_OUT] : [];
    for (const { en } of [...notes, ...leftOut, ...(manifest ? cautionsOf(manifest) : [])]) print(`  ${en}`);
  }
  print('');
  print(`Number:  ${edition.no}, edition ${edition.edition}`);
  print(`Party:   ${edition.party}`);
  print(`Manifest SHA-256: ${edition.sha256}`);
  print(`Check code: ${shortFingerprint(edition.sha256)}`);
}

export function printReport(report: Report) {
  const { verdict, manifest, manifestSha256 = '' } = report;
  printChecks(report, VERDICT_TEXTS[verdict].meaning.en);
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
  print(`Check code: ${shortFingerprint(manifestSha256)}`);
}

export function printSeveral({ lines, verified, verdict }: ReturnType<typeof sumUp>, unchecked: string[]) {
  for (const { report, no, title, cautions } of lines) {
    print(`${title.en}: ${report.name}${no && !report.name.includes(no) ? ` (${no})` : ''}`);
    const faults = faultsOf(report).map(({ message }) => message);
    for (const text of new Set([...faults, ...cautions].map(({ en }) => en))) print(`  ${text}`);
    if (report.ignored) print(`  Ignored: ${report.ignored.join(', ')}`);
  }
  print(`${verified} of ${lines.length} verified.`);
  print(
    verdict === 'unknownSigner'
      ? VERDICT_TEXTS.unknownSigner.meaning.en
      : 'Check one alone to see who vouches for its time.',
  );
  if (unchecked.length > 0) printList(UNCHECKED_TEXT.en, unchecked);
}
