// These functions run inside the page, so each must be self-contained.
import type { AreaMemory } from '../../in-page/areas';
import type { Piece, Tools } from './tools';

/** A stretch of the page, or of one of the scroll areas in `AreaMemory`, from the top of its content. */
export interface Stretch {
  area: number | null;
  from: number;
  to: number;
  across: boolean;
}

/** What the last control brought into view, and where that lies. */
export function findRevealed(tools: Tools, countsAll: boolean) {
  const { memory, chainOf, styleOf, root } = tools;
  const shown = tools.shownPieces();
  const { before = new Set<string>(), pressed } = memory;
  const isLabel = ({ element }: Piece) =>
    pressed?.contains(element) === true && pressed.textContent.length < 40 && !countsAll;
  // What came by itself before the press is not the control's doing.
  const fresh = shown.filter(
    (piece) => !tools.seen().has(piece.key) && (countsAll || !before.has(piece.key)) && !isLabel(piece),
  );

  const areas: Element[] = ((globalThis as AreaMemory).areas = []);
  const stretches = new Map<Element | undefined, Stretch>();
  const layers = new Set<Element>();
  for (const piece of fresh) {
    const chain = chainOf(piece.element);
    const layer = chain.find((each) => styleOf(each).position === 'fixed');
    const area =
      chain.slice(0, layer ? chain.indexOf(layer) + 1 : undefined).find(tools.scrolls) ??
      (window === top ? undefined : root);
    if (layer) layers.add(layer);
    if (layer && !area) continue;
    const origin = !area || area === root ? -scrollY : area.getBoundingClientRect().top - area.scrollTop;
    const box = tools.boxOf(piece);
    const scroller = area ?? root;
    const across = area !== undefined && scroller.scrollWidth - scroller.clientWidth >= 16;
    const known = stretches.get(area) ?? {
      area: area ? areas.push(area) - 1 : null,
      from: Infinity,
      to: 0,
      across,
    };
    stretches.set(area, {
      ...known,
      from: Math.min(known.from, box.top - origin),
      to: Math.max(known.to, box.bottom - origin),
    });
  }

  // A dialog that an earlier control left open would lie over this content.
  const isInTheWay = (element: Element) =>
    styleOf(element).position === 'fixed' && !memory.firstLayers?.has(element) && tools.isShown(element);
  for (const animation of memory.hiddenLayers ?? []) animation.cancel();
  memory.hiddenLayers = (
    layers.size > 0 || fresh.length === 0 ? [] : tools.elements.filter(isInTheWay)
  ).flatMap((layer) =>
    [null, '::backdrop'].map((pseudoElement) =>
      layer.animate({ opacity: [0, 0] }, { fill: 'forwards', pseudoElement }),
    ),
  );

  const texts = fresh.filter(({ node, element }) => node !== element).map(({ key }) => key);
  const keys = tools.keysOf(shown);
  const hasChanged =
    shown.some((piece) => !before.has(piece.key) && !isLabel(piece)) ||
    [...before].some((key) => !keys.has(key));
  // A tab may only scroll to its part of the page.
  const hasScrolled = scrollY !== memory.scrolledTo;
  return {
    count: fresh.length,
    text: texts.join('\n').slice(0, 2_000),
    hasPictures: fresh.length > texts.length,
    asksPassword: [...layers].some((layer) =>
      [...layer.querySelectorAll('[type=password]')].some(tools.isShown),
    ),
    /** Whether anything came or went, also if nothing new came. */
    hasReacted: hasChanged || hasScrolled,
    isOnLayer: layers.size > 0,
    stretches: [...stretches.values()],
    destination: memory.destination,
  };
}

export function noteAsSeen(tools: Tools, countsAll: boolean, isUnfolder: boolean): void {
  const { memory } = tools;
  if (isUnfolder && memory.pressed) (memory.unfolders ??= new Set()).add(memory.pressed);
  for (const key of tools.keysOf(tools.shownPieces()))
    if (countsAll || !tools.memory.before?.has(key)) tools.seen().add(key);
}

/** Panels, slides and screens whose content no control has brought into view. Gives the first words of each. */
export function findStillShut(tools: Tools): string[] {
  const { elements, namesOf, isShown, holdsContent } = tools;
  const isPanel = (element: Element) =>
    element.matches('[role=tabpanel], details:not([open])') ||
    /tabs?[-_]*pane|(swiper|slick|carousel|swipe)[-_]*(slide|item)([^a-z-]|$)|fp-section/i.test(
      namesOf(element),
    );
  const twins = new Set(elements.flatMap(tools.hiddenTwinsIn));
  return elements
    .filter((element) => (isPanel(element) || twins.has(element)) && !tools.isInNavigation(element))
    .filter((element) => tools.chainOf(element, 3).some(isShown) && holdsContent(element))
    .map((element) => {
      const unseen = tools.unseenIn(element);
      return unseen.find(({ node, element }) => node !== element) ?? unseen[0];
    })
    .flatMap((piece) =>
      piece
        ? (piece.node === piece.element ? tools.hintOf(piece.element) || piece.key : piece.key).slice(0, 80)
        : [],
    );
}
