import { extension, lookup } from 'mime-types';
import type { Download } from 'playwright-core';
import { withoutFragment } from '../network/exchange';
import { addDownload } from '../run/downloads';
import type { Run, Step } from '../run/run';
import { pause } from '../shared/time';
import { CaptureFault, oneLine } from '../shared/warnings';

const MAX_MS = 15 * 60_000;
const MAX_SILENCE_MS = 60_000;
const CHECK_MS = 50;
const UNKNOWN_TYPE = 'application/octet-stream';

/** Saves the file that the URL is, or that the page sent by itself. It may take longer than a page. */
export const saveDownloads: Step = {
  name: 'download',
  title: { zh: '下载文件', en: 'Download the file' },
  stage: 'recording',
  endsBy: 'ownLimit',
  when: ({ log }) => log.downloads.length > 0,
  async perform(run, { signal }) {
    const deadline = performance.now() + MAX_MS;
    for (const started of run.log.downloads) {
      try {
        await waitWhileBytesFlow(run, started, deadline, signal);
        await saveDownload(run, started);
      } catch (error) {
        started.cancel().catch(() => undefined);
        if (!(error instanceof CaptureFault)) throw error;
        run.warnings.push(error.warning);
      }
    }
    return { files: run.downloads.length };
  },
};

async function waitWhileBytesFlow(run: Run, started: Download, deadline: number, signal: AbortSignal) {
  const { maxBytes, timeoutMs } = run.settings.limits;
  const name = started.suggestedFilename();
  const ended = started.failure().catch(() => 'the browser stopped');
  let bytes = 0;
  let flowedAt = performance.now();

  for (;;) {
    const failure = await Promise.race([ended, pause(CHECK_MS, signal)]);
    const received = [...run.log.downloadedBytes.values()].reduce((sum, each) => sum + each, 0);
    if (received > maxBytes || (failure && run.guard.overLimit)) {
      throw new CaptureFault('byteLimit', { bytes: maxBytes });
    }
    if (failure === null) return;
    if (failure)
      throw new CaptureFault('downloadFailed', { name, reason: { zh: '传输中断', en: 'it broke off' } });

    const now = performance.now();
    if (received > bytes) flowedAt = now;
    bytes = received;
    if (now > deadline || now - flowedAt > Math.min(MAX_SILENCE_MS, timeoutMs)) {
      throw new CaptureFault('downloadFailed', { name, reason: { zh: '超时', en: 'timed out' } });
    }
  }
}

async function saveDownload(run: Run, finished: Download) {
  const url = withoutFragment(finished.url());
  const originalName = oneLine(finished.suggestedFilename(), 255);
  const exchange = run.recorder.exchanges.findLast((each) => each.url === url && each.response);
  const declared = exchange?.response?.mimeType ?? UNKNOWN_TYPE;
  const isInformative = declared !== UNKNOWN_TYPE && extension(declared);
  const mediaType = isInformative ? declared : lookup(originalName) || UNKNOWN_TYPE;

  const { path, bytes } = await addDownload(run, await finished.path(), { url, originalName, mediaType });
  // The browser handed the answer over to its downloader, which the network record sees as a cancellation.
  if (exchange)
    Object.assign(exchange, { state: 'finished', error: undefined, body: { path, bytes, truncated: false } });
}
