import { createDecipheriv } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { PassThrough } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import pLimit from 'p-limit';
import { bytesLeft } from '../run/run';
import type { FetchedFile } from './fetcher';
import { runMediaTask } from './media-thread';
import { reasonFor, saveTracks, type MediaContext } from './save';
import { MediaFault, type Playlist, type Resource, type Segment } from './types';

const MAX_MANIFEST_BYTES = 8 * 2 ** 20;
const MAX_SEGMENTS = 10_000;
const MAX_PARTS = 20;
const AT_ONCE = 4;
const TOO_MANY = { zh: '片段过多', en: 'there are too many' };

async function readPlaylist(
  { signal, record }: MediaContext,
  { url, path, bytes, cut }: FetchedFile,
): Promise<Playlist> {
  if (cut) throw cut;
  if (bytes > MAX_MANIFEST_BYTES) throw new MediaFault(TOO_MANY);
  const text = (await readFile(path, 'utf8')).trimStart();
  return runMediaTask(record.kind === 'hls' ? 'readHls' : 'readDash', { text, url }, signal);
}

async function fetchResource({ fetcher }: MediaContext, { url, range, key }: Resource) {
  const [file, secret] = await Promise.all([fetcher.get(url), key && fetcher.get(key.url)]);
  const isThere = range ? range.offset + range.length <= file.bytes : !file.cut && file.bytes > 0;
  if (!isThere) throw file.cut ?? new MediaFault({ zh: '片段不完整', en: 'the segment is short' });
  if (file.mediaType === 'text/html')
    throw new MediaFault({ zh: '返回的是网页', en: 'a web page came instead' });
  // A site that scrambles its key for its own player does not mean it to be used by others.
  if (secret && secret.bytes !== 16) throw new MediaFault({ zh: '密钥不公开', en: 'its key is not public' });
  return { file, secret };
}

async function append(context: MediaContext, resource: Resource, path: string) {
  const { range, key } = resource;
  const { file, secret } = await fetchResource(context, resource);
  const part = range && { start: range.offset, end: range.offset + range.length - 1 };
  const plain =
    key && secret ? createDecipheriv('aes-128-cbc', await readFile(secret.path), key.iv) : new PassThrough();
  if (key) context.record.decrypted = true;
  await pipeline(createReadStream(file.path, part), plain, createWriteStream(path, { flags: 'a' }));
  return range?.length ?? file.bytes;
}

/** Joins each track's segments into a file for each part, and says why any are missing. */
async function joinSegments(context: MediaContext, tracks: Segment[][]) {
  const { run } = context;
  const parts = new Map<number, string[]>();
  const faults = [];
  // A playlist may name one file many times, which the guard counts once.
  let room = bytesLeft(run) + run.guard.bytesReceived;
  const limitConcurrency = pLimit(AT_ONCE);
  const fetches = tracks.flatMap((track) =>
    track.slice(0, MAX_SEGMENTS).map((each) => limitConcurrency(fetchResource, context, each)),
  );
  await Promise.allSettled(fetches);

  for (const track of tracks) {
    let open: { part: number; path: string } | undefined;
    for (const [index, segment] of track.entries()) {
      const { part, init } = segment;
      try {
        if (index >= MAX_SEGMENTS || room <= 0 || (!parts.has(part) && parts.size >= MAX_PARTS))
          throw new MediaFault(TOO_MANY);
        await fetchResource(context, segment);
        const path = open?.part === part ? open.path : run.workspace.newScratchPath();
        if (path !== open?.path && init) await append(context, init, path);
        room -= await append(context, segment, path);
        if (path !== open?.path) parts.set(part, [...(parts.get(part) ?? []), path]);
        open = { part, path };
      } catch (error) {
        faults.push(reasonFor(run, error));
      }
    }
  }
  return { parts: [...parts.values()], faults };
}

/** Preserves the best quality of an HLS or DASH stream. Returns the playlists that this covers. */
export async function preserveStream(context: MediaContext, manifest: FetchedFile): Promise<string[]> {
  const { run, fetcher, record } = context;
  const { url } = record;
  const top = await readPlaylist(context, manifest);
  const playlists = [top];
  for (const address of top.protection ? [] : top.chosen)
    playlists.push(await readPlaylist(context, await fetcher.get(address)));
  const scheme = playlists.find(({ protection }) => protection)?.protection;
  if (scheme) {
    run.warnings.add('mediaProtected', { url, scheme });
    return top.named;
  }
  if (playlists.some(({ isLive }) => isLive)) run.warnings.add('mediaLive', { url });

  const tracks = playlists.flatMap((playlist) => playlist.tracks);
  const total = (record.segments = tracks.flat().length);
  const { parts, faults } = await joinSegments(context, tracks);
  const [reason = { zh: '没有片段', en: 'it lists no segments' }] = faults;
  if (parts.length === 0) run.warnings.add('mediaFailed', { url, reason });
  else if (faults.length > 0)
    run.warnings.add('mediaSegmentsMissing', { url, count: faults.length, total, reason });
  for (const paths of parts) await saveTracks(context, paths);
  return top.named;
}
