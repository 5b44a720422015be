import { parse, type ParsedPiece, type Representation } from 'mpd-parser';
import type { Playlist, Segment } from './types';

const SYSTEMS = { edef8ba9: 'Widevine', '9a04f079': 'PlayReady', '94ce86fb': 'FairPlay' };

function protectionOf(text: string): string | undefined {
  if (!/<(\w+:)?ContentProtection\b/.test(text)) return undefined;
  return Object.entries(SYSTEMS).find(([id]) => text.toLowerCase().includes(`uuid:${id}`))?.[1] ?? 'CENC';
}

const resourceOf = ({ resolvedUri, byterange }: ParsedPiece) => ({ url: resolvedUri, range: byterange });

function segmentsOf({ segments, sidx, timeline }: Representation): Segment[] {
  if (sidx) return [{ url: sidx.resolvedUri, part: timeline }];
  return segments.map((segment) => {
    const init = segment.map && resourceOf(segment.map);
    // A file that is the only segment already contains its initialisation data.
    const isApart = init && (init.url !== segment.resolvedUri || segment.byterange);
    return { ...resourceOf(segment), part: segment.timeline, init: isApart ? init : undefined };
  });
}

/** Each period has its own choice of qualities. */
function bestTrack(representations: Representation[]): Segment[] {
  const ranked = representations
    .toSorted((a, b) => (b.attributes.BANDWIDTH ?? 0) - (a.attributes.BANDWIDTH ?? 0))
    .map(segmentsOf);
  const periods = [...new Set(ranked.flat().map(({ part }) => part))].sort((a, b) => a - b);
  return periods.flatMap(
    (period) =>
      ranked.map((all) => all.filter(({ part }) => part === period)).find(({ length }) => length > 0) ?? [],
  );
}

export function readDash({ text, url }: { text: string; url: string }): Playlist {
  const { playlists = [], mediaGroups } = parse(text, { manifestUri: url });
  const sounds = Object.values(mediaGroups?.AUDIO ?? {}).flatMap((group) => Object.values(group));
  const sound = sounds.find((each) => each.default) ?? sounds[0];
  return {
    tracks: [bestTrack(playlists), bestTrack(sound?.playlists ?? [])].filter(({ length }) => length > 0),
    chosen: [],
    named: [],
    isLive: /<(\w+:)?MPD\b[^>]*\btype=["']dynamic/.test(text),
    protection: protectionOf(text),
  };
}
