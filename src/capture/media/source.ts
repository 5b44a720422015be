import { open } from 'node:fs/promises';
import type { FetchedFile } from './fetcher';
import { runMediaTask } from './media-thread';
import { reasonFor, saveMediaFile, type MediaContext } from './save';
import { preserveStream } from './stream';
import { MediaFault } from './types';

const HEAD_BYTES = 256 * 1024;

export async function headOf({ path }: { path: string }): Promise<string> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  return buffer.toString('latin1', 0, bytesRead).replace(/^\xef\xbb\xbf/, '');
}

/** Whether an MP4 file describes its tracks as encrypted. */
export const isEncrypted = async (file: FetchedFile) =>
  /enc[va][^]{0,2000}sinf[^]{0,100}schm/.test(await headOf(file));

async function preserveFile(context: MediaContext, file: FetchedFile, isEndless: boolean) {
  const { run, signal, record } = context;
  const { url } = record;
  if (await isEncrypted(file)) return run.warnings.add('mediaProtected', { url, scheme: 'CENC' });
  if (file.cut && isEndless) run.warnings.add('mediaLive', { url });
  else if (file.cut) run.warnings.add('mediaCut', { url, reason: file.cut.reason });
  const contents = await runMediaTask('probe', file.path, signal).catch((error: unknown) => {
    if (!/^(video|audio)\/|octet-stream/.test(file.mediaType)) {
      throw new MediaFault({ zh: '返回的不是视频或音频', en: 'what came is neither video nor audio' });
    }
    run.warnings.add('mediaUnplayable', { url, reason: reasonFor(run, error) });
    return { mediaType: 'application/octet-stream' };
  });
  await saveMediaFile(context, file.path, 'original', contents);
}

/** Preserves what an address holds, by its content. Returns the other addresses that this covers. */
export async function preserveSource(context: MediaContext, isEndless: boolean): Promise<string[]> {
  const { record, fetcher } = context;
  const file = await fetcher.get(record.url);
  const head = await headOf(file);
  if (/^\s*#EXTM3U/.test(head)) record.kind = 'hls';
  else if (/^\s*</.test(head) && /<(\w+:)?MPD\b/.test(head)) record.kind = 'dash';
  if (record.kind !== 'file') return [file.url, ...(await preserveStream(context, file))];
  await preserveFile(context, file, isEndless);
  return [file.url];
}
