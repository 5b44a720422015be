import type { UploadedFile } from '#generated/types';
import { UPLOAD_TIMEOUT_MS } from '../constants';
import { urlOf } from './client';
import { localError, openEnvelope } from './request-error';
import { requestHeaders } from './session';
import { leaveIfLoginEnded } from './show-error';

interface Options {
  onProgress: (fraction: number) => void;
  signal: AbortSignal;
}

/** XMLHttpRequest, because fetch reports no upload progress. The browser streams the file from disk. */
function transfer(file: File, { onProgress, signal }: Options): Promise<XMLHttpRequest> {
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
    request.open('POST', urlOf('uploadFile', { name: file.name }));
    const headers = { ...requestHeaders(), 'Content-Type': 'application/octet-stream' };
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.responseType = 'json';
    request.upload.onprogress = ({ loaded, total }) => {
      restartWatchdog();
      onProgress(loaded / total);
    };
    request.onload = () => resolve(request);
    request.onerror = request.onabort = () => reject(localError('upload'));
    signal.addEventListener('abort', () => request.abort());
    restartWatchdog();
    request.send(file);
  });
  return finished.finally(() => clearTimeout(watchdog));
}

export async function uploadFile(file: File, options: Options): Promise<UploadedFile> {
  options.signal.throwIfAborted();
  const reply = await transfer(file, options);
  try {
    return openEnvelope(reply.response, reply.status) as UploadedFile;
  } catch (error) {
    leaveIfLoginEnded(error);
    throw error;
  }
}
