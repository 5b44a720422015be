// These functions run inside the page, so each must be self-contained.
import type { Pending } from './watcher';

/** Resolves after the next drawn frame, once the page's intersection observers have run. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(() => setTimeout(resolve));
    observer.observe(document.documentElement);
    // A frame that is out of sight is never drawn.
    setTimeout(resolve, 2_000);
  });
}

export interface Probe extends Pending {
  /** A summary that changes when content arrives. */
  content: string;
  elements: number;
  /** Pictures, fonts, first video frames and fade-ins that are on their way. */
  drawing: number;
}

export function probeFrame(channel: string, horizonMs: number): Probe {
  let pending: Pending = { awaited: 0, reacting: 0, notAwaited: 0 };
  const hear = (event: Event) => (pending = JSON.parse((event as CustomEvent<string>).detail) as Pending);
  performance.addEventListener(`${channel}!`, hear, { once: true });
  performance.dispatchEvent(new Event(`${channel}?`));

  const endsSoon = (animation: Animation) => {
    const end = animation.effect?.getComputedTiming().endTime;
    return animation.playState === 'running' && typeof end === 'number' && end <= horizonMs;
  };
  // A player that a script never feeds stays loading for ever.
  const firstSeen = ((globalThis as { videos?: WeakMap<Element, number> }).videos ??= new WeakMap<
    Element,
    number
  >());
  const awaitsPicture = (video: HTMLVideoElement) => {
    if (video.networkState !== video.NETWORK_LOADING || video.readyState >= video.HAVE_CURRENT_DATA)
      return false;
    const since = firstSeen.get(video) ?? performance.now();
    firstSeen.set(video, since);
    return performance.now() - since < horizonMs / 2;
  };
  const drawing =
    document.getAnimations().filter(endsSoon).length +
    [...document.querySelectorAll('video')].filter(awaitsPicture).length +
    [...document.images].filter(({ complete, loading }) => !complete && loading !== 'lazy').length +
    Number(document.fonts.status === 'loading');

  const root = document.documentElement as HTMLElement | null;
  const elements = document.getElementsByTagName('*').length;
  const content = `${elements} ${root?.textContent.length} ${root?.scrollHeight}`;
  return { ...pending, drawing, elements, content };
}
