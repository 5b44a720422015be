import type { Attestation } from '#generated/types';

/** The server is still working on it, so a client that wants the result polls again. */
export const isRunning = ({ status }: Pick<Attestation, 'status'>) =>
  status === 'queued' || status === 'collecting' || status === 'uploading';
