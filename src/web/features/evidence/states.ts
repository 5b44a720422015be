import { enums } from '#generated/enums';
import type { Attestation, EvidenceType } from '#generated/types';

export { isRunning } from '#rules/progress';

export const isCapture = ({ type }: Attestation) => enums.CaptureType.some((one) => one === type);
export const isRemote = ({ method }: Attestation) => method === 'remoteBrowser';

export const isErrorPage = ({ httpStatus = 0 }: Attestation) => httpStatus >= 400;

export const isReleased = ({ status, purgeAt }: Attestation) => status === 'collected' && !purgeAt;

/** Under these, the menu shows which list the evidence belongs to. */
export const PAGE_FOLDERS = {
  process: '/onlineForensics/process/detail',
  mobile: '/onlineForensics/mobile/detail',
  photo: '/sceneForensics/attestation',
  footage: '/sceneForensics/video/files',
  sound: '/sceneForensics/record/files',
  screen: '/sceneForensics/screen/files',
  recorder: '/onlineForensics/recorder/attestation',
};

export const pathOf = ({ id, type = 'file' }: { id: string; type?: EvidenceType }) =>
  `${(PAGE_FOLDERS as Partial<Record<EvidenceType, string>>)[type] ?? '/attestation'}/${id}`;

export const browserPathOf = ({ id, no, type }: Attestation) =>
  `/onlineForensics/${type}/evidence/${id}/${no}`;

export const NEW_BROWSER_PATH = '/onlineForensics/process/add';

/** One new attestation opens its own page. Several go to their list. */
export const pathOfOnly = ({ list: [first, second] }: { list: Attestation[] }) =>
  first && !second ? pathOf(first) : undefined;

export const batchPathOf = ({ id }: { id: string }) => `/onlineForensics/batch/${id}`;
