import type { Attestation } from '#generated/types';

/** Work on it goes on by itself, so whoever waits for the result asks again. */
export const isRunning = ({ status }: Pick<Attestation, 'status'>) =>
  status === 'queued' || status === 'collecting' || status === 'uploading';
