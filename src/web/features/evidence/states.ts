import { enums } from '#generated/enums';
import type { Attestation, Batch, EvidenceType } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { linkTo, PAGES } from '#rules/pages';

export { isRunning } from '#rules/progress';

export const CAPTURE_LIST = '/onlineForensics/url';

export const isCapture = ({ type }: Attestation) => enums.CaptureType.some((one) => one === type);
/** Only what the platform's own browser captures can be cancelled, retried or reported. */
export const isFetched = (row: Attestation) => isCapture(row) && row.method !== 'holderBrowser';
export const isRemote = ({ method }: Attestation) => method === 'remoteBrowser';

export const isErrorPage = ({ httpStatus = 0 }: Attestation) => httpStatus >= 400;

export const isReleased = ({ status, purgeAt }: Attestation) => status === 'collected' && !purgeAt;

export const evidenceLink = ({ id, type = 'file' }: { id: string; type?: EvidenceType }) =>
  linkTo(KINDS[type].page, { id });

export const remoteBrowserLink = ({ id, no, type }: Attestation) =>
  linkTo(type === 'mobile' ? PAGES.remotePhoneBrowser : PAGES.remoteBrowser, { proId: id, baoquanNo: no });

/** One new attestation opens its own page. Several go to their case, or else to their list. */
export function linkAfterMaking({ list: [first, second] }: { list: Attestation[] }) {
  if (first && !second) return evidenceLink(first);
  const filedIn = first?.cases?.[0];
  return filedIn && linkTo(PAGES.case, filedIn);
}

export const isOnlyReadInCases = ({ cases = [] }: Attestation) =>
  cases.length > 0 && cases.every(({ access }) => access === 'read');

/** Staff who have opened someone's evidence cannot, and nor can those who only read its cases. */
export const mayChange = (row: Attestation & { readOnly?: boolean }) =>
  !row.readOnly && !isOnlyReadInCases(row);

/** The rows of a batch that can be captured again. */
export const flaggedCount = ({ progress }: Batch) => progress.partial + progress.failed + progress.cancelled;
