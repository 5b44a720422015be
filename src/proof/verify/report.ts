import { fill, type Text, type TextValues } from '#rules/text';
import type { Manifest } from '../manifest';
import { FINDING_TEXTS, type CHECK_TEXTS, type VERDICT_TEXTS } from './texts';

export type Verdict = keyof typeof VERDICT_TEXTS;
export type CheckName = keyof typeof CHECK_TEXTS;
export type FindingCode = keyof typeof FINDING_TEXTS;

export interface Finding {
  code: FindingCode;
  file?: string;
  message: Text;
}

export interface CheckResult {
  /**
   * `untrusted` is sound in itself, but rests on a key or a chain that the user has not chosen to trust.
   * `unmet` is no fault of the package: it lacks a confirmation that the user asked for.
   */
  status: 'passed' | 'untrusted' | 'unmet' | 'failed' | 'skipped';
  findings: Finding[];
}

/** A sound proof from a trust service. Unless it is trusted, who gave it is only what the package states. */
export interface StatedProof {
  kind: 'authority' | 'witness' | 'chain';
  /** A chain goes by its id. */
  party: string;
  time: string;
  isTrusted: boolean;
}

export interface Report {
  verdict: Verdict;
  /** Each proof from a trust service is a check of its own, so a name can repeat. */
  checks: (CheckResult & { name: CheckName })[];
  /** What a system or an archiver added, such as .DS_Store or a ZIP comment. */
  ignored?: string[];
  /** What the package says of itself. It is only as good as the verdict. */
  manifest?: Manifest;
  manifestSha256?: string;
  /** The SHA-256 of the key that signed it. */
  signer?: string;
  outsideProofs?: StatedProof[];
}

export function finding(code: FindingCode, values: TextValues & { file?: string } = {}): Finding {
  return { code, file: values.file, message: fill(FINDING_TEXTS[code], values) };
}

const WORST_FIRST: Verdict[] = ['altered', 'unreadable', 'unknownSigner', 'unconfirmed'];

export const worstOf = (verdicts: Verdict[]) =>
  WORST_FIRST.find((worst) => verdicts.includes(worst)) ?? 'verified';

/** What failed, or was asked for and is lacking, each once. */
export function faultsOf({ checks }: Pick<Report, 'checks'>): Finding[] {
  const faults = checks.flatMap(({ status, findings }) =>
    status === 'failed' || status === 'unmet' ? findings : [],
  );
  return [...new Map(faults.map((fault) => [fault.message.en, fault])).values()];
}

export const result = (status: CheckResult['status'], ...findings: Finding[]): CheckResult => ({
  status,
  findings,
});

export const failedIfAny = (faults: Finding[], ...success: Finding[]): CheckResult =>
  faults.length > 0 ? { status: 'failed', findings: faults } : result('passed', ...success);
