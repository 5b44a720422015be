// These functions run inside the page, so each must be self-contained.

/** Stored in the isolated world between calls. */
export interface AreaMemory {
  areas?: Element[];
}

/** Every element, through shadow roots too, and the roots that hold them. */
export function gatherElements(closedRoots: ShadowRoot[]) {
  const roots: (Document | ShadowRoot)[] = [document];
  roots.push(...closedRoots.filter((root) => root.ownerDocument === document));
  const elements: Element[] = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      elements.push(element);
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }
  return { roots, elements };
}

/** Remembers the areas that hold more than a screenshot shows, and describes each. */
export function findAreas(
  gather: typeof gatherElements,
  withGalleries: boolean,
  ...closedRoots: ShadowRoot[]
) {
  const axesOf = (element: Element) => {
    const below = element.scrollHeight - element.clientHeight;
    const beside = element.scrollWidth - element.clientWidth;
    // A few pixels are padding and rounding, not content.
    if (below < 16 && beside < 16) return undefined;
    if (element === document.scrollingElement) {
      const isShownFrame = window !== top && innerWidth > 40 && innerHeight > 40;
      return isShownFrame ? { down: below >= 16, across: beside >= 16 } : undefined;
    }
    const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!isShown || element.clientWidth < 16 || element.clientHeight < 16) return undefined;
    // The body's overflow passes to the window, unless the root has one of its own.
    const rootOverflow = getComputedStyle(document.documentElement).overflow;
    if (element === document.body && rootOverflow === 'visible') return undefined;

    const { overflowX, overflowY } = getComputedStyle(element);
    // A large clipped area is scrolled by script, or is an article folded behind "read more".
    const isLarge = element.clientHeight >= 100 && element.clientWidth > innerWidth / 4;
    const isFolded = isLarge && below > innerHeight / 3 && /hidden|clip/.test(overflowY);
    const down = isFolded || (below >= 16 && /auto|scroll/.test(overflowY));
    const isGallery =
      withGalleries &&
      Math.min(element.clientWidth, element.clientHeight) >= 200 &&
      beside > element.clientWidth * 0.9 &&
      /hidden/.test(overflowX) &&
      element.querySelectorAll('img').length > 1;
    const across = isGallery || (beside >= 16 && /auto|scroll/.test(overflowX));
    return down || across ? { down, across } : undefined;
  };

  const areas: Element[] = ((globalThis as AreaMemory).areas = []);
  return gather(closedRoots).elements.flatMap((element) => {
    const axes = axesOf(element);
    if (!axes) return [];
    const name = element.localName + (element.id ? `#${element.id}` : '');
    return { ...axes, name, index: areas.push(element) - 1 };
  });
}

/** Brings an area on screen, and says how much of it can be seen there. */
export async function revealArea(index: number): Promise<'whole' | 'part' | 'none'> {
  const area = (globalThis as AreaMemory).areas?.[index];
  if (!area?.isConnected) return 'part';
  // Snapping would skip stretches. An animation overrides it and leaves the DOM as it is.
  area.animate({ scrollSnapType: ['none', 'none'] }, { fill: 'forwards' });
  if (area === document.scrollingElement) return 'whole';

  area.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  const entry = await new Promise<IntersectionObserverEntry | undefined>((resolve) => {
    new IntersectionObserver(([first]) => resolve(first)).observe(area);
    setTimeout(resolve, 2_000);
  });
  if (!entry) return 'part';
  const { width, height } = entry.intersectionRect;
  if (width * height === 0) return 'none';
  // Past the edge of the screen it can still be drawn, but not past the edge of another area.
  const others = (globalThis as AreaMemory).areas?.filter((other) => other !== area) ?? [];
  const canPassEdge = window === top && !others.some((other) => other.contains(area));
  const isWhole = width >= area.clientWidth - 2 && height >= area.clientHeight - 2;
  return isWhole || canPassEdge ? 'whole' : 'part';
}
