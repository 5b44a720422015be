// These functions run inside the page, so each must be self-contained.

/**
 * Sources of the visible pictures that are not there: unfinished, broken, or still a lazy loader's
 * placeholder. With `inViewOnly`, just the placeholders that are on screen.
 */
export function findAbsentImages(inViewOnly: boolean): string[] {
  const lazyAttributes = ['data-src', 'data-original', 'data-lazy-src', 'data-lazy-img', 'data-ks-lazyload'];
  const absoluteUrl = (text: string) =>
    URL.canParse(text, document.baseURI) ? new URL(text, document.baseURI).href : text;

  const absentSource = (image: HTMLImageElement) => {
    const source = image.currentSrc || image.src;
    const intended = lazyAttributes.map((name) => image.getAttribute(name)).find(Boolean);
    const isPlaceholder =
      !source || source.startsWith('data:') || (image.complete && image.naturalWidth === 1);
    if (intended && isPlaceholder && absoluteUrl(intended) !== source) return absoluteUrl(intended);
    const isAbsent = source.startsWith('http') && image.naturalWidth === 0;
    return isAbsent && !inViewOnly ? source : undefined;
  };

  const isVisible = (image: HTMLImageElement) => {
    const { top, bottom, left, right } = image.getBoundingClientRect();
    const isOnPage = right > 0 && left < document.documentElement.scrollWidth;
    return isOnPage && image.checkVisibility() && (!inViewOnly || (bottom > 0 && top < innerHeight));
  };

  return [...document.images].flatMap((image) => {
    const source = absentSource(image);
    return source && isVisible(image) ? [source] : [];
  });
}
