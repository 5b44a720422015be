// These functions run inside the page, so each must be self-contained.

/** What the page's own window says of how it was loaded and is shown. */
export function readWindow() {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return {
    url: location.href,
    title: document.title,
    contentType: document.contentType,
    status: load?.responseStatus,
    loadedAt: new Date(performance.timeOrigin).toISOString(),
    pixelRatio: devicePixelRatio,
    isEditable: document.designMode === 'on' || document.body?.isContentEditable === true,
    // The marks that Chrome's and Edge's translators leave.
    isTranslated: document.querySelector('html.translated-ltr, html.translated-rtl, [_msttexthash]') !== null,
  };
}

/** The entries of the site's storage, so that a token among them can be hidden wherever it stands. */
export const readStorage = () =>
  [localStorage, sessionStorage].flatMap((storage) =>
    Object.entries<string>(storage).map(([name, value]) => [name, value.slice(0, 20_000)] as const),
  );

/** The addresses of the largest pictures near the top of the page. */
export function findMainPictures(): string[] {
  const shown = [...document.images].flatMap((image) => {
    const { width, height, top } = image.getBoundingClientRect();
    const isLarge = Math.min(width, height, image.naturalWidth) >= 150 && top + scrollY < 1_500;
    const isShown = image.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return isLarge && isShown && /^https?:/.test(image.currentSrc)
      ? { url: image.currentSrc, area: width * height }
      : [];
  });
  return [...new Set(shown.sort((a, b) => b.area - a.area).map(({ url }) => url))].slice(0, 3);
}

/** Remembers where the window and each scroll area stand, or with `restore` puts them back. */
export function keepScrollPositions(restore: boolean): void {
  const world = globalThis as { scrolled?: { element: Element; left: number; top: number }[] };
  if (restore) {
    for (const { element, left, top } of world.scrolled ?? [])
      element.scrollTo({ left, top, behavior: 'instant' });
    world.scrolled = [];
    return;
  }
  world.scrolled = [...document.querySelectorAll('*')]
    .filter(
      (element) =>
        element === document.scrollingElement || element.scrollTop !== 0 || element.scrollLeft !== 0,
    )
    .map((element) => ({ element, left: element.scrollLeft, top: element.scrollTop }));
}

export interface UserAction {
  /** The words of the link or button that was clicked. */
  clicked?: string;
  boxes: unknown;
}

/** In a session: reports each click on a link or button, and the password boxes before each key reaches them. */
export function watchUser(binding: string, readBoxes: (text: string) => unknown): void {
  const world = globalThis as unknown as Record<string, ((message: string) => void) | undefined>;
  const report = (text: string, clicked?: string) =>
    world[binding]?.(JSON.stringify({ clicked, boxes: readBoxes(text) } satisfies UserAction));
  addEventListener('beforeinput', ({ data }) => report(data ?? ''), true);
  for (const name of ['change', 'submit']) addEventListener(name, () => report(''), true);
  addEventListener(
    'click',
    (event) => {
      const [target] = event.composedPath();
      const control = target instanceof Element && target.closest<HTMLElement>('a[href], button, [role=tab]');
      // The keys of an on-screen keypad would spell a PIN.
      const words = control ? control.innerText.trim().slice(0, 200) : '';
      if (event.isTrusted) report('', words.length > 1 ? words : undefined);
    },
    true,
  );
}
