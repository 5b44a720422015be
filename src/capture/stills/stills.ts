import type { BrowserPool } from '../browser/pool';
import type { CaptureSettings } from '../shared/settings';
import { UNDECODABLE, withPlayer, type Player } from './player';
import type { Still, Stills, StillsRequest } from './types';

const LIMITS = { seconds: 90, stills: 8, edge: 1280 };

/** The browser plays only the sound of a video whose codec it lacks, and does not say so. */
async function hasVideoTrack(path: string): Promise<boolean> {
  const { ALL_FORMATS, FilePathSource, Input } = await import('mediabunny');
  const input = new Input({ source: new FilePathSource(path), formats: ALL_FORMATS });
  const tracks = await input.getVideoTracks().catch(() => []);
  input.dispose();
  return tracks.length > 0;
}

/** The middles of equal parts, since the first and last frames are often black. */
function timesIn(seconds = 0): number[] {
  const count = Math.min(LIMITS.stills, Math.max(1, Math.round(seconds)));
  return Array.from({ length: count }, (_, at) => Number((((at + 0.5) * seconds) / count).toFixed(3)));
}

async function drawStills(player: Player, { path, at }: StillsRequest): Promise<Stills> {
  const stills: Still[] = [];
  for (const seconds of player.hasPicture ? (at ?? timesIn(player.seconds)) : []) {
    const drawn = await player.draw({ seconds, edge: LIMITS.edge, mediaType: 'image/webp' });
    if (!drawn) break;
    const { base64, width, height } = drawn;
    stills.push({ seconds, content: Buffer.from(base64, 'base64'), width, height });
  }
  if (stills.length === 0 && (player.hasPicture || (await hasVideoTrack(path)))) return UNDECODABLE;
  return { seconds: player.seconds, stills };
}

export const takeStills = (request: StillsRequest, settings: CaptureSettings, pool: BrowserPool) =>
  withPlayer({ ...request, limitSeconds: LIMITS.seconds }, settings, pool, (player) =>
    drawStills(player, request),
  );
