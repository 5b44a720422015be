import { CHUNK_TIMEOUT_MS } from '../constants';
import { localError } from './request-error';

/** Runs a dynamic import with a time limit, and turns a failure into a message for the user. */
export function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(localError('chunk')), CHUNK_TIMEOUT_MS);
    load()
      .then(resolve, (error: unknown) =>
        reject(localError(String(error).includes('CSS') ? 'cssChunk' : 'chunk')),
      )
      .finally(() => clearTimeout(timer));
  });
}
