// These functions run inside the page, so each must be self-contained.

/** The visible pictures that are not there: unfinished, broken, or still a lazy loader's placeholder. */
export function absentImages() {
  const lazyAttributes = [
    ...['data-src', 'data-original', 'data-actualsrc'],
    ...['data-lazy-src', 'data-lazy-img', 'data-ks-lazyload'],
  ];
  const absoluteUrl = (text: string) =>
    URL.canParse(text, document.baseURI) ? new URL(text, document.baseURI).href : text;

  const absentSource = (image: HTMLImageElement) => {
    const source = image.currentSrc || image.src;
    const named = lazyAttributes
      .map((name) => image.getAttribute(name))
      .find((text) => /[./]/.test(text ?? ''));
    const isPlaceholder =
      !source ||
      source.startsWith('data:') ||
      (image.complete && image.naturalWidth === 1) ||
      /(blank|loading|placeholder|spacer|lazy|gr[ae]y)[^/]*\.(gif|png|svg)$/i.test(source);
    if (named && isPlaceholder && absoluteUrl(named) !== source) return absoluteUrl(named);
    return source.startsWith('http') && image.naturalWidth === 0 ? source : undefined;
  };

  return [...document.images].flatMap((image) => {
    const source = absentSource(image);
    if (!source || !image.checkVisibility()) return [];
    const { left, right } = image.getBoundingClientRect();
    return right >= 0 && left < document.documentElement.scrollWidth ? [{ image, source }] : [];
  });
}

export function findAbsentImages(find: typeof absentImages): string[] {
  return find().map(({ source }) => source);
}

/** Asks for each absent picture once, and returns their sources. */
export function loadAbsentImages(find: typeof absentImages, inViewOnly: boolean): string[] {
  const memory = globalThis as { asked?: WeakMap<Element, string> };
  const asked = (memory.asked ??= new WeakMap<Element, string>());
  const wasInView = (image: Element) => {
    const { top, bottom } = image.getBoundingClientRect();
    if (inViewOnly && (bottom < 0 || top > innerHeight)) return false;
    for (let area = image.parentElement; area && area !== document.body; area = area.parentElement) {
      const box = area.getBoundingClientRect();
      if (/auto|scroll/.test(getComputedStyle(area).overflowY) && top > box.bottom) return false;
    }
    return true;
  };

  return find().flatMap(({ image, source }) => {
    if (asked.get(image) === source || !wasInView(image)) return [];
    const isNamedOnly = source !== (image.currentSrc || image.src);
    // The browser itself puts off a lazy picture that a carousel keeps out of sight.
    const isDeferred = image.loading === 'lazy' && !image.complete && !image.currentSrc;
    if (!isNamedOnly && !isDeferred) return [];
    asked.set(image, source);
    if (image.loading === 'lazy') image.loading = 'eager';
    if (isNamedOnly) image.src = source;
    return [source];
  });
}
