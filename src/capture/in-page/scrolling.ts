// These functions run inside the page, so each must be self-contained.
import type { AreaMemory } from './areas';
import type { nextFrame } from './probe';

export interface View {
  /** How far it is scrolled from the start of its content. */
  left: number;
  top: number;
  /** Where it lies in the frame's window. */
  box: { x: number; y: number; width: number; height: number };
  content: { width: number; height: number };
}

/** An area that `findAreas` remembered, or with `null` the window. */
export function scrollerAt(index: number | null) {
  const root = document.scrollingElement ?? document.documentElement;
  const element = index === null ? root : (globalThis as AreaMemory).areas?.[index];
  if (!element?.isConnected) throw new Error('the scroll area is gone');
  if (element === root) return { element, box: { x: 0, y: 0, width: innerWidth, height: innerHeight } };
  const { x, y } = element.getBoundingClientRect();
  const { clientLeft, clientTop, clientWidth: width, clientHeight: height } = element;
  return { element, box: { x: x + clientLeft, y: y + clientTop, width, height } };
}

/** Scrolls, if given a place, and lets the page see it. */
export async function viewScroller(
  find: typeof scrollerAt,
  drawn: typeof nextFrame,
  index: number | null,
  to: { left: number; top: number } | null,
): Promise<View> {
  const { element, box } = find(index);
  // Right-to-left and bottom-up areas count from their far end.
  const { direction, flexDirection } = getComputedStyle(element);
  const isBottomUp = index !== null && flexDirection === 'column-reverse';
  const isBackwards = direction === 'rtl' || (index !== null && flexDirection === 'row-reverse');
  const origin = () => ({
    left: isBackwards ? box.width - element.scrollWidth : 0,
    top: isBottomUp ? box.height - element.scrollHeight : 0,
  });
  if (to) {
    const before = `${element.scrollLeft} ${element.scrollTop}`;
    element.scrollTo({ left: origin().left + to.left, top: origin().top + to.top, behavior: 'instant' });
    if (`${element.scrollLeft} ${element.scrollTop}` !== before) await drawn();
  }
  return {
    left: Math.round(element.scrollLeft - origin().left),
    top: Math.round(element.scrollTop - origin().top),
    box: find(index).box,
    content: { width: element.scrollWidth, height: element.scrollHeight },
  };
}

/** How far fixed and sticky bars reach into a scroller's view, from its top and from its bottom. */
export function measureBars(find: typeof scrollerAt, index: number | null) {
  const { element: scroller, box } = find(index);
  const root = scroller.getRootNode() as Document | ShadowRoot;
  const barAround = (element: Element) => {
    for (let node: Element | null = element; node && !node.contains(scroller); node = node.parentElement) {
      const rect = node.getBoundingClientRect();
      const isPinned = /fixed|sticky/.test(getComputedStyle(node).position);
      if (isPinned && rect.height < box.height * 0.4) return rect;
    }
    return undefined;
  };
  // Rows may be painted over a bar, which then shows between them.
  const barAt = (x: number, y: number) => root.elementsFromPoint(x, y).map(barAround).find(Boolean);
  const reach = (edge: number, inward: 1 | -1) => {
    let depth = 0;
    for (const share of [0.1, 0.5, 0.9]) {
      // A bar may float a little off the edge, or lie under another.
      for (let probe = 1; probe < Math.min(depth + 50, box.height * 0.4); probe += 12) {
        const bar = barAt(box.x + box.width * share, edge + inward * probe);
        if (bar) depth = Math.max(depth, inward * ((inward > 0 ? bar.bottom : bar.top) - edge));
      }
    }
    return Math.ceil(Math.min(depth, box.height * 0.4));
  };
  return { top: reach(box.y, 1), bottom: reach(box.y + box.height, -1) };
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
