import { Parser, type ParsedPiece } from 'm3u8-parser';
import type { Playlist, Resource } from './types';

/** The parser keeps the previous key where it meets one that it does not know, so this reads the text itself. */
function protectionOf(text: string): string | undefined {
  for (const [line] of text.matchAll(/^#EXT-X-(SESSION-)?KEY:.*/gm)) {
    const format = /KEYFORMAT="([^"]*)"/.exec(line)?.[1] ?? 'identity';
    const method = /METHOD=([\w-]+)/.exec(line)?.[1] ?? 'NONE';
    if (method !== 'NONE' && format !== 'identity') return format;
    if (method !== 'NONE' && method !== 'AES-128') return method;
  }
  return undefined;
}

/** Without one of its own, a segment's sequence number is its initialisation vector. */
function vectorOf(words: Uint32Array | undefined, sequence: number): Uint8Array {
  const vector = Buffer.alloc(16);
  if (words) words.forEach((word, index) => vector.writeUInt32BE(word, 4 * index));
  else vector.writeBigUInt64BE(BigInt(sequence), 8);
  return vector;
}

export function readHls({ text, url }: { text: string; url: string }): Playlist {
  const parser = new Parser({ uri: url });
  parser.push(`${text}\n`);
  parser.end();
  const { segments, playlists = [], mediaGroups = {}, mediaSequence = 0, ...manifest } = parser.manifest;
  const resolve = (uri: string) => new URL(uri, url).href;
  const resourceOf = ({ uri, byterange, key }: ParsedPiece, index: number): Resource => ({
    url: resolve(uri),
    range: byterange,
    key: key && { url: resolve(key.uri), iv: vectorOf(key.iv, mediaSequence + index) },
  });
  const track = segments.map((segment, index) => ({
    ...resourceOf(segment, index),
    part: segment.timeline,
    init: segment.map && resourceOf(segment.map, index),
  }));

  const [best] = playlists.toSorted((a, b) => (b.attributes.BANDWIDTH ?? 0) - (a.attributes.BANDWIDTH ?? 0));
  const sounds = Object.values(mediaGroups.AUDIO?.[best?.attributes.AUDIO ?? ''] ?? {});
  const sound = sounds.find((each) => each.default) ?? sounds[0];
  const renditions = Object.values(mediaGroups).flatMap((groups) =>
    Object.values(groups).flatMap((group) => Object.values(group)),
  );
  const addresses = (list: ({ uri?: string } | undefined)[]) => [
    ...new Set(list.flatMap((each) => (each?.uri ? resolve(each.uri) : []))),
  ];
  return {
    tracks: best ? [] : [track],
    chosen: addresses([best, sound]),
    named: addresses([...playlists, ...renditions]),
    isLive: !best && !manifest.endList && manifest.playlistType !== 'VOD',
    protection: protectionOf(text),
  };
}
