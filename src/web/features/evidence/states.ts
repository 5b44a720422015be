import { enums } from '#generated/enums';
import type { Attestation, Batch, EvidenceType } from '#generated/types';
import { KINDS } from '#rules/evidence-kinds';
import { linkTo, PAGES } from '#rules/pages';

export { isRunning } from '#rules/progress';

export const isCapture = ({ type }: Attestation) => enums.CaptureType.some((one) => one === type);
export const isRemote = ({ method }: Attestation) => method === 'remoteBrowser';

export const isErrorPage = ({ httpStatus = 0 }: Attestation) => httpStatus >= 400;

export const isReleased = ({ status, purgeAt }: Attestation) => status === 'collected' && !purgeAt;

export const evidenceLink = ({ id, type = 'file' }: { id: string; type?: EvidenceType }) =>
  linkTo(KINDS[type].page, { id });

export const remoteBrowserLink = ({ id, no, type }: Attestation) =>
  linkTo(type === 'mobile' ? PAGES.remotePhoneBrowser : PAGES.remoteBrowser, { proId: id, baoquanNo: no });

/** One new attestation opens its own page. Several go to their list. */
export const linkIfOnlyOne = ({ list: [first, second] }: { list: Attestation[] }) =>
  first && !second ? evidenceLink(first) : undefined;

/** The rows of a batch that can be captured again. */
export const flaggedCount = ({ progress }: Batch) => progress.partial + progress.failed + progress.cancelled;
