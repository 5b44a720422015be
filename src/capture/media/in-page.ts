// These functions run inside a frame, so each must be self-contained.
import type { Player } from '../derived/derived';
import type { gatherElements } from '../in-page/areas';

export function findPlayers(gather: typeof gatherElements, ...closedRoots: ShadowRoot[]): Player[] {
  return gather(closedRoots)
    .elements.filter((element) => element instanceof HTMLMediaElement)
    .map((player) => ({
      source: (player.currentSrc || player.src || (player.querySelector('source')?.src ?? '')).replace(
        /#.*/,
        '',
      ),
      page: location.href,
      seconds: Number.isFinite(player.duration) ? player.duration : undefined,
      isEndless: player.duration === Infinity,
      showsPicture: player instanceof HTMLVideoElement && player.videoWidth > 0,
      playsSound: Reflect.get(player, 'webkitAudioDecodedByteCount') > 0,
      isProtected: Boolean(player.mediaKeys),
    }))
    .filter(({ source }) => /^(https?|blob):/.test(source));
}

/** Starts the largest player until it has a picture, if it has none yet. Says whether there was one to start. */
export async function startPlayer(gather: typeof gatherElements, timeoutMs: number): Promise<boolean> {
  const areaOf = (element: Element) => element.clientWidth * element.clientHeight;
  const [player] = gather([])
    .elements.filter((element) => element instanceof HTMLVideoElement)
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!player || player.error || areaOf(player) === 0 || player.readyState >= player.HAVE_CURRENT_DATA)
    return false;
  const { muted } = player;
  player.muted = true;
  const timeout = new Promise((resolve) => setTimeout(resolve, timeoutMs));
  // A page that sets the source only now interrupts this attempt, so the picture is what counts.
  player.play().catch(() => undefined);
  const picture = new Promise((resolve) => {
    for (const event of ['loadeddata', 'error']) player.addEventListener(event, resolve);
  });
  await Promise.race([picture, timeout]);
  player.pause();
  player.muted = muted;
  return true;
}

/**
 * Plays the largest player to its end, fast and muted, if it is short enough to be an advertisement.
 * Says whether it did. From then on the page may not leave, as it might for the next video.
 */
export async function playToEnd(gather: typeof gatherElements, maxSeconds: number, timeoutMs: number) {
  const areaOf = (element: Element) => element.clientWidth * element.clientHeight;
  const [player] = gather([])
    .elements.filter((element) => element instanceof HTMLVideoElement)
    .filter((each) => areaOf(each) > 0 && each.readyState >= each.HAVE_CURRENT_DATA)
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!player || player.loop || player.ended || !(player.duration <= maxSeconds)) return false;
  const navigation = Reflect.get(window, 'navigation') as EventTarget | undefined;
  navigation?.addEventListener('navigate', (event) => event.preventDefault());
  Object.assign(player, { muted: true, playbackRate: 16 });
  await new Promise((resolve) => {
    for (const event of ['ended', 'error', 'emptied']) player.addEventListener(event, resolve);
    setTimeout(resolve, Math.min(timeoutMs, 2_000 + (player.duration * 1000) / 8));
    player.play().catch(resolve);
  });
  return true;
}

/** The content of a `blob:` or `data:` address, in base64. */
export async function readBlob(url: string): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetch(url)).blob());
  await new Promise((resolve) => (reader.onloadend = resolve));
  return (reader.result as string).replace(/^.*,/, '');
}
