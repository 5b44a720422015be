import type { DataOf, InputOf, OperationId } from '#rules/contract';
import { UPLOAD_TIMEOUT_MS } from '../constants';
import { urlOf } from './client';
import { localError, openEnvelope } from './request-error';
import { requestHeaders } from './session';
import { leaveIfLoginEnded } from './show-error';

interface Options {
  onProgress?: (fraction: number) => void;
  signal?: AbortSignal;
}

/** XMLHttpRequest, because fetch reports no upload progress. The browser streams the file from disk. */
function transfer(url: string, file: Blob, { onProgress, signal }: Options): Promise<XMLHttpRequest> {
  const request = new XMLHttpRequest();
  let watchdog: number | undefined;
  const finished = new Promise<XMLHttpRequest>((resolve, reject) => {
    function restartWatchdog() {
      clearTimeout(watchdog);
      watchdog = window.setTimeout(() => {
        reject(localError('timeout'));
        request.abort();
      }, UPLOAD_TIMEOUT_MS);
    }
    request.open('POST', url);
    const headers = { ...requestHeaders(), 'Content-Type': 'application/octet-stream' };
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => {
      restartWatchdog();
      onProgress?.(loaded / total);
    };
    request.onload = () => resolve(request);
    request.onerror = request.onabort = () => reject(localError('upload'));
    signal?.addEventListener('abort', () => request.abort());
    restartWatchdog();
    request.send(file);
  });
  return finished.finally(() => clearTimeout(watchdog));
}

/** Calls an operation whose body is a file. */
export async function upload<Id extends OperationId>(
  id: Id,
  input: InputOf<Id>,
  file: Blob,
  options: Options = {},
): Promise<DataOf<Id>> {
  options.signal?.throwIfAborted();
  const reply = await transfer(urlOf(id, input), file, options);
  try {
    return openEnvelope(reply.response, reply.status) as DataOf<Id>;
  } catch (error) {
    leaveIfLoginEnded(error);
    throw error;
  }
}
