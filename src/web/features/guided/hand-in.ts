import type { GuidedFile } from '#generated/types';
import { call } from '../../api/client';
import {
  digestsByIndex,
  idFrom,
  PART_BYTES,
  retryWhileOffline,
  sendParts,
  sha256Of,
  type Options,
  type PartStore,
} from '../../api/parts';
import { upload } from '../../api/upload';

async function sendFile(token: string, file: File, options: Options): Promise<GuidedFile> {
  // By its content, since a phone's picker may give the same video a new name and date each time.
  const id = await idFrom(file.size, await sha256Of(file.slice(0, PART_BYTES)));
  const store: PartStore = {
    stored: () => call('listGuideParts', { token, id }, { background: true }).then(digestsByIndex),
    send: (index, sha256, ...rest) => upload('uploadGuidePart', { token, id, index, sha256 }, ...rest),
  };
  return { id, ...(await sendParts(file, store, options)) };
}

/** Sends what the server lacks of these files, and hands them in. It is safe to repeat. */
export async function handIn(token: string, video: File | undefined, screenshots: File[], options: Options) {
  const files = video ? [video, ...screenshots] : screenshots;
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const sent: GuidedFile[] = [];
  let done = 0;
  for (const file of files) {
    const onProgress = (fraction: number) => options.onProgress((done + fraction * file.size) / total);
    sent.push(await sendFile(token, file, { ...options, onProgress }));
    done += file.size;
  }
  const input = { token, video: video && sent[0], screenshots: sent.slice(video ? 1 : 0) };
  await retryWhileOffline(() => call('finishGuide', input), options.onWaiting, options.signal);
}
