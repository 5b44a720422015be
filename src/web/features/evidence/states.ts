import type { Attestation } from '#generated/types';

export const isCapture = ({ type }: Attestation) => type !== 'file' && type !== 'hash';

export const isRunning = ({ status }: Attestation) => ['queued', 'collecting', 'uploading'].includes(status);

export const isErrorPage = ({ httpStatus = 0 }: Attestation) => httpStatus >= 400;

export const isReleased = ({ status, purgeAt }: Attestation) => status === 'collected' && !purgeAt;

export const pathOf = ({ id }: { id: string }) => `/attestation/${id}`;

/** One new attestation opens its own page. Several go to their list. */
export const pathOfOnly = ({ list: [first, second] }: { list: Attestation[] }) =>
  first && !second ? pathOf(first) : undefined;

export const batchPathOf = ({ id }: { id: string }) => `/onlineForensics/batch/${id}`;
