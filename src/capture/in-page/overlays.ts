// These functions run inside the page, so each must be self-contained.

import type { gatherElements } from './areas';

export interface OverlayMemory {
  overlays?: Element[];
  hiding?: Animation[];
}

/** Remembers the bars, dialogs and masks that lie over text or pictures on this screen. Null if there are none. */
export function findOverlays(gather: typeof gatherElements) {
  const { roots, elements } = gather([]);
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const meet = (a: DOMRect, b: DOMRect) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [width, height] = [Math.min(a.right, b.right) - left, Math.min(a.bottom, b.bottom) - top];
    return new DOMRect(left, top, Math.max(0, width), Math.max(0, height));
  };
  const boxOf = (element: Element) => meet(element.getBoundingClientRect(), screen);
  const shareOf = ({ width, height }: DOMRect) => (width * height) / (screen.width * screen.height);

  const floating = elements.filter((element) => {
    const { position } = getComputedStyle(element);
    if (position !== 'fixed' && position !== 'absolute') return false;
    return shareOf(boxOf(element)) > (position === 'fixed' ? 0 : 0.8) && isShown(element);
  });
  if (floating.length === 0) return null;

  const content: { element: Element; box: DOMRect }[] = [];
  for (const element of elements) {
    if (element.matches('img, canvas, video, iframe')) content.push({ element, box: boxOf(element) });
  }
  const range = new Range();
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      if (!node.parentElement || !node.textContent?.trim()) continue;
      range.selectNode(node);
      content.push({ element: node.parentElement, box: meet(range.getBoundingClientRect(), screen) });
    }
  }
  const inView = content.filter(({ element, box }) => shareOf(box) > 0 && isShown(element));

  const encloses = (outer: Element, inner: Element): boolean => {
    const root = inner.getRootNode();
    return outer.contains(inner) || (root instanceof ShadowRoot && encloses(outer, root.host));
  };
  /** Whether the layer is above the element in the middle of the box. Without one, whether it is above all. */
  const isAbove = (layer: Element, { x, y, width, height }: DOMRect, element?: Element) => {
    const root = layer.getRootNode() as Document | ShadowRoot;
    const stack = root.elementsFromPoint(x + width / 2, y + height / 2);
    const depth = stack.findIndex((each) => layer.contains(each));
    return depth === 0 || (depth > 0 && stack.findIndex((each) => each === element) > depth);
  };
  const covers = (layer: Element) => {
    const own = boxOf(layer);
    return inView.some(({ element, box }) => {
      const shared = meet(own, box);
      return (
        Math.min(shared.width, shared.height) > 4 &&
        !encloses(layer, element) &&
        isAbove(layer, shared, element)
      );
    });
  };
  const isMask = (layer: Element) => layer.matches(':modal') || shareOf(boxOf(layer)) > 0.5;
  const covering = floating.filter((layer) => layer.matches(':modal') || covers(layer));
  if (covering.length === 0) return null;

  // A dialog's box may stand apart from its mask, over nothing.
  const hasMask = covering.some(isMask);
  const isDialog = (layer: Element) =>
    shareOf(boxOf(layer)) <= 0.5 &&
    isAbove(layer, screen) &&
    !inView.every(({ element }) => encloses(layer, element));
  const overlays = [...new Set([...covering, ...(hasMask ? floating.filter(isDialog) : [])])];
  (globalThis as OverlayMemory).overlays = overlays;

  const isBar = ({ top, bottom, height }: DOMRect) =>
    (top < 2 || bottom > screen.height - 2) && height < screen.height * 0.4;
  const inMiddle = overlays.filter((layer) => !isBar(boxOf(layer)) && shareOf(boxOf(layer)) > 0.05);
  const barrier = hasMask ? inMiddle : [];
  return {
    count: overlays.length,
    /** Whether they would also be in the way of anything that is drawn a view at a time. */
    areInMiddle: inMiddle.length > 0,
    /** What a dialog that blocks the page says. */
    text: barrier.map((layer) => (layer instanceof HTMLElement ? layer.innerText : '')).join('\n'),
    asksPassword: barrier.some((layer) => [...layer.querySelectorAll('[type=password]')].some(isShown)),
  };
}

/** An animation hides them, and leaves the DOM as it is. */
export function setOverlaysHidden(isHidden: boolean): void {
  const memory = globalThis as OverlayMemory;
  for (const animation of memory.hiding ?? []) animation.cancel();
  const hidden = { opacity: [0, 0], visibility: ['hidden', 'hidden'] };
  memory.hiding = (isHidden ? (memory.overlays ?? []) : []).flatMap((layer) =>
    [null, '::backdrop'].map((pseudoElement) => layer.animate(hidden, { fill: 'forwards', pseudoElement })),
  );
}
