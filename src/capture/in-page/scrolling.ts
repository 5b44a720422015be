// These functions run inside the page, so each must be self-contained.

interface Memory {
  /** Text that was in view on each screen, to be looked for again at the end. */
  landmarks?: { element: Element; text: string }[];
}

/** A summary that changes when content arrives. */
export function measureContent(): string {
  const root = document.documentElement as HTMLElement | null;
  const elements = document.getElementsByTagName('*').length;
  return `${elements} ${root?.textContent.length} ${root?.scrollHeight} ${document.fonts.status}`;
}

/** Scrolls, and waits for two frames: observers of visibility run between them. */
export async function scrollScreen(top: number) {
  window.scrollTo({ top, left: 0, behavior: 'instant' });
  await new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    setTimeout(resolve, 250);
  });
  const element = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
  const text = element?.textContent.trim() ?? '';
  if (element && text && element.getBoundingClientRect().height < innerHeight) {
    ((globalThis as Memory).landmarks ??= []).push({ element, text });
  }
  return { top: scrollY, height: document.scrollingElement?.scrollHeight ?? 0 };
}

/** Lists that recycle their rows drop or rewrite what has left the screen. */
export function countLostLandmarks(): number {
  const { landmarks = [] } = globalThis as Memory;
  const all = document.documentElement.textContent;
  const lost = landmarks.filter(({ element, text }) => {
    const unchanged = element.isConnected && element.textContent.trim() === text;
    return !unchanged && !all.includes(text);
  });
  return new Set(lost.map(({ text }) => text)).size;
}

/** The browser does not draw these while they are off screen. An animation overrides that and leaves the DOM as it is. */
export function drawSkippedContent(): number {
  const skipped = [...document.querySelectorAll('*')].filter(
    (element) => getComputedStyle(element).contentVisibility === 'auto',
  );
  for (const element of skipped) {
    element.animate({ contentVisibility: ['visible', 'visible'] }, { fill: 'forwards' });
  }
  return skipped.length;
}
