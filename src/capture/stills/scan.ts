import { createThreadPool } from '#threads';
import type { BrowserPool } from '../browser/pool';
import type { CaptureSettings } from '../shared/settings';
import { UNDECODABLE, withPlayer, type Player } from './player';
import type * as worker from './qr.worker';
import type { Scan, ScanRequest } from './types';

const LIMITS = { seconds: 900, edge: 960 };

const threads = createThreadPool<typeof worker>(new URL('./qr.worker', import.meta.url), {
  maxThreads: 1,
  idleTimeout: 5_000,
});

class UndecodableFrame extends Error {}

async function scanIn<Found>(player: Player, { search, signal }: ScanRequest<Found>): Promise<Scan<Found>> {
  const { seconds, hasPicture } = player;
  if (!hasPicture || !seconds) return UNDECODABLE;
  async function codesAt(at: number) {
    const frame = await player.draw({ seconds: at, edge: LIMITS.edge, mediaType: 'image/jpeg' });
    // A frame that cannot be read must not pass for one without a code.
    if (!frame) throw new UndecodableFrame();
    return threads.run('readQrCodes', frame.base64, signal);
  }
  try {
    return { seconds, found: await search({ seconds, codesAt }) };
  } catch (error) {
    if (error instanceof UndecodableFrame) return UNDECODABLE;
    throw error;
  }
}

export const scanVideo = <Found>(request: ScanRequest<Found>, settings: CaptureSettings, pool: BrowserPool) =>
  withPlayer({ ...request, limitSeconds: LIMITS.seconds }, settings, pool, (player) =>
    scanIn(player, request),
  );
