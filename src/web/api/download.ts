import { IS_IN_WECHAT } from '../device';
import { handOver } from './hand-over';
import { localError, openEnvelope } from './request-error';
import { saveBlob, saveFrom } from './save';
import { requestHeaders } from './session';
import { leaveIfLoginEnded, showError } from './show-error';

export { saveBlob };

/** Above this, the browser saves the file straight to disk instead of holding it in memory. */
const IN_MEMORY_BYTES = 32 * 1024 * 1024;

/** A stored file's content. There is no time limit, since it may be large. */
export async function fetchFile(url: string, headers: Record<string, string> = {}): Promise<Blob> {
  const unreachable = () => Promise.reject(localError('network'));
  const response = await fetch(url, { headers: { ...requestHeaders(), ...headers } }).catch(unreachable);
  try {
    if (!response.ok) openEnvelope(await response.json().catch(() => undefined), response.status);
  } catch (error) {
    leaveIfLoginEnded(error);
    throw error;
  }
  return response.blob().catch(unreachable);
}

/** Fetches the file so that a failure can be shown. Only a file too large for memory uses a plain link. */
export async function download(url: string, name: string, bytes = 0) {
  if (IS_IN_WECHAT) return handOver(url);
  if (bytes > IN_MEMORY_BYTES) return saveFrom(url, name);
  await fetchFile(url).then((blob) => saveBlob(blob, name), showError);
}
