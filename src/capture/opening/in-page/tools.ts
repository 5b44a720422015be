// These functions run inside the page, so each must be self-contained.
import type { gatherElements } from '../../in-page/areas';
import type { Words } from '../words';

/** A text, a picture or a drawing. Two with the same key are the same content. */
export interface Piece {
  key: string;
  element: Element;
  node: Node;
}

/** Stored in the isolated world between calls. */
export interface OpeningMemory {
  /** By event, the elements that listen for it. */
  listeners?: Map<string, Set<Node>>;
  /** The keys of the pieces that are in a screenshot. */
  seen?: Set<string>;
  /** The keys of those that showed just before the last press. */
  before?: Set<string>;
  controls?: Element[];
  pressed?: Element;
  /** The controls for more content that have brought some. */
  unfolders?: Set<Element>;
  /** The tags and classes of harmless section headings, also of those that are open by now. */
  sectionMakes?: Set<string>;
  /** How far the page was scrolled then. */
  scrolledTo?: number;
  /** Where the page was kept from going. */
  destination?: string;
  firstLayers?: Set<Element>;
  hiddenLayers?: Animation[];
}

export type Tools = ReturnType<typeof makeTools>;

/** What the other in-page functions of this folder share. */
export function makeTools(gather: typeof gatherElements, words: Words) {
  const memory = globalThis as OpeningMemory;
  const { elements } = gather([]);
  const patterns = new Map(Object.entries(words).map(([name, source]) => [name, new RegExp(source, 'i')]));
  const says = (kind: keyof Words, text: string) => patterns.get(kind)?.test(text) === true;
  const cached = <Value>(compute: (element: Element) => Value) => {
    const values = new Map<Element, Value>();
    return (element: Element): Value => {
      if (!values.has(element)) values.set(element, compute(element));
      return values.get(element) as Value;
    };
  };

  const styleOf = cached((element) => getComputedStyle(element));
  const parentOf = (element: Element) =>
    element.parentElement ?? (element.parentNode instanceof ShadowRoot ? element.parentNode.host : null);
  /** A form's `children` is the field of that name, if it has one. */
  const childrenOf = (parent: ParentNode | null) =>
    [...(parent?.childNodes ?? [])].filter((node) => node instanceof Element);
  /** The element and those around it, from the inside out. */
  const chainOf = (element: Element | null, length = Infinity): Element[] =>
    element && length > 0 ? [element, ...chainOf(parentOf(element), length - 1)] : [];
  const namesOf = (element: Element) =>
    `${element.getAttribute('class') ?? ''} ${element.id} ${element.localName}`.replace(
      /([a-z])([A-Z])/g,
      '$1-$2',
    );

  const meet = (a: DOMRect, b: DOMRect) => {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return new DOMRect(
      x,
      y,
      Math.max(0, Math.min(a.right, b.right) - x),
      Math.max(0, Math.min(a.bottom, b.bottom) - y),
    );
  };
  const FAR = 1e7;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const root = document.scrollingElement ?? document.documentElement;
  const scrolls = (element: Element) =>
    element !== root &&
    /auto|scroll/.test(styleOf(element).overflow) &&
    (element.scrollHeight - element.clientHeight >= 16 || element.scrollWidth - element.clientWidth >= 16);

  /** Where the element's content can be seen, once the page and its scroll areas are scrolled to it. */
  const clipOf: (element: Element) => DOMRect = cached((element) => {
    const { position, overflowX, overflowY, display } = styleOf(element);
    const parent =
      position === 'absolute' && element instanceof HTMLElement ? element.offsetParent : parentOf(element);
    const page = new DOMRect(-scrollX, -scrollY, root.scrollWidth, Math.max(innerHeight, root.scrollHeight));
    const outer = position === 'fixed' ? screen : parent ? clipOf(parent) : page;
    const passesOverflow =
      element === document.body && styleOf(document.documentElement).overflow === 'visible';
    if (!parentOf(element) || passesOverflow || /^(inline|contents)$/.test(display)) return outer;
    const own = element.getBoundingClientRect();
    const { width, height } = meet(outer, own);
    if (scrolls(element))
      return width * height > 0 ? new DOMRect(-FAR, -FAR, 2 * FAR, 2 * FAR) : new DOMRect();
    const [x, across] = overflowX === 'visible' ? [-FAR, 2 * FAR] : [own.x, own.width];
    const [y, down] = overflowY === 'visible' ? [-FAR, 2 * FAR] : [own.y, own.height];
    return meet(outer, new DOMRect(x, y, across, down));
  });

  const isDrawn = (element: Element): boolean =>
    styleOf(element).display === 'contents'
      ? chainOf(parentOf(element), 1).every(isDrawn)
      : element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const shareShown = (box: DOMRect, element: Element) => {
    const { width, height } = meet(box, clipOf(element));
    return isDrawn(element) && width * height > 4 ? (width * height) / (box.width * box.height) : 0;
  };
  const isShown = (element: Element) => shareShown(element.getBoundingClientRect(), element) > 0;

  const range = new Range();
  const boxOf = ({ node, element }: Piece) => {
    if (node === element) return element.getBoundingClientRect();
    range.selectNode(node);
    return range.getBoundingClientRect();
  };

  const pictureKeyOf = (element: Element) => {
    if (element.matches('img, iframe, video, embed'))
      return (
        element.getAttribute('data-src') ??
        element.getAttribute('src') ??
        element.getAttribute('srcset') ??
        ''
      );
    if (element.childNodes.length > 0 && !element.matches('svg, canvas')) return '';
    if (Math.min(element.clientWidth, element.clientHeight) < 40) return '';
    if (element.matches('svg, canvas')) return element.outerHTML.slice(0, 2_000);
    const { backgroundImage, backgroundColor } = styleOf(element);
    return backgroundImage !== 'none' ? backgroundImage : backgroundColor.replace('rgba(0, 0, 0, 0)', '');
  };
  const ownPieces = cached((element): Piece[] => {
    if (element.matches('script, style, noscript, template, title, option, textarea, svg *')) return [];
    const texts = [...element.childNodes].filter((node) => node instanceof Text);
    return [
      { key: pictureKeyOf(element), node: element },
      ...texts.map((node) => ({ key: node.data.trim(), node })),
    ]
      .filter(({ key }) => key)
      .map((piece) => ({ ...piece, element }));
  });
  const piecesIn = (element: Element) => [element, ...element.querySelectorAll('*')].flatMap(ownPieces);
  /** A text must be whole. A picture is often cropped on purpose. */
  const shownPieces = () =>
    elements
      // A closed <details> shows, but the text that stands directly in it does not.
      .filter((element) => !element.matches('details:not([open])'))
      .flatMap(ownPieces)
      .filter(
        (piece) => shareShown(boxOf(piece), piece.element) > (piece.node === piece.element ? 0.5 : 0.85),
      );
  const keysOf = (pieces: Piece[]) => new Set(pieces.map(({ key }) => key));
  const seen = () => (memory.seen ??= keysOf(shownPieces()));
  const unseenIn = (element: Element) => piecesIn(element).filter(({ key }) => !seen().has(key));

  const textOf = (element: Element) =>
    (element instanceof HTMLElement ? element.innerText : element.textContent).replace(/\s+/g, ' ').trim();
  const hintOf = (element: Element) =>
    ['aria-label', 'title', 'alt', 'value'].map((name) => element.getAttribute(name)).find(Boolean) ?? '';
  /** Its words, without arrows, icons and a count in brackets. */
  const labelOf = cached((element) => {
    const bare = (text: string) =>
      text
        .replace(/[(（[][\d\s,.+%万wk条]*[)）\]]/gi, '')
        .replace(
          /^[^\p{L}\p{N}]+|(?<!\d|\d[万千kw])[+%]?[^\p{L}\p{N}?？]*$|(?<=[\d万千kw][+%]?)[^\p{L}\p{N}?？+%]+$/gu,
          '',
        );
    return bare(textOf(element)) || bare(hintOf(element));
  });

  const listens = (element: Node, ...events: string[]) =>
    events.some((event) => memory.listeners?.get(event)?.has(element));
  const PRESSABLE = 'a, button, summary, label[for], [role=button], [role=tab], [onclick]';
  const looksPressable = (element: Element) =>
    element.matches(PRESSABLE) || styleOf(element).cursor === 'pointer' || listens(element, 'click');

  /** Whether it is a control itself, and not a part of one or a box around several. */
  const isButton = (element: Element) => {
    const outer = element.parentElement;
    const inherits =
      outer !== null && styleOf(outer).cursor === 'pointer' && outer.textContent.trim().length <= 30;
    if (element.matches(PRESSABLE) || (listens(element, 'click') && !element.querySelector(PRESSABLE)))
      return true;
    return (
      styleOf(element).cursor === 'pointer' &&
      !inherits &&
      !element.closest(PRESSABLE) &&
      !element.querySelector(PRESSABLE)
    );
  };
  /** Whether a tab or a page number is marked as the chosen one. */
  const isActive = (tab: Element) =>
    [tab, ...tab.querySelectorAll('*')].some(
      (each) =>
        each.matches('[aria-selected=true], [aria-current]:not([aria-current=false])') ||
        (each instanceof HTMLLabelElement && each.control?.matches(':checked')) ||
        /(^|[^a-z])(active|act|current|curr?|on|selected|sel|this|checked)([^a-z]|$)/i.test(namesOf(each)),
    );

  /** The other page that it links to, if it does. */
  const linkOf = (element: Element) => {
    const link = element.closest('a[href]') ?? element.querySelector('a[href]');
    if (
      !(link instanceof HTMLAnchorElement) ||
      /^\s*(#|javascript:|$)/i.test(link.getAttribute('href') ?? '')
    )
      return;
    return link.href.replace(/#.*/, '') === location.href.replace(/#.*/, '') ? undefined : link.href;
  };
  const FURNITURE =
    'nav, body > header, [role=navigation], [role=banner], [role=menu], [role=menubar], div[id*=cookie i], div[class*=cookie i], div[id*=consent i]';
  /** A wrapper of the whole page may have a class such as `cookies-accepted`. */
  const wrapsPage = cached(
    (element) => element.matches('div:has(h1, main, article)') || element.clientHeight > innerHeight,
  );
  const isInNavigation = (element: Element) => {
    const box = element.closest(FURNITURE);
    return box !== null && (!box.matches('div:not([role])') || !wrapsPage(box));
  };

  /** Whether it holds unseen content, as opposed to nothing, a menu, a form or a row of actions. */
  const holdsContent = (panel: Element) => {
    const unseen = unseenIn(panel);
    const texts = unseen.filter(({ node, element }) => node !== element);
    const prose = texts
      .filter(({ element }) => !element.closest('a[href], button, label'))
      .map(({ key }) => key)
      .join('');
    if (panel.querySelector('input:not([type=hidden]), textarea') && prose.length < 60) return false;
    if (prose.length >= 6 && !(prose.length < 12 && says('acts', prose))) return true;
    return (
      texts.length === 0 &&
      unseen.some(({ element }) => element.matches('img, iframe, video') && !element.closest('a[href]'))
    );
  };
  /** Whether it shows only the top of what it holds, with no scroll bar for the rest. */
  const cutsOff = (element: Element) =>
    element.clientHeight >= 40 &&
    element.scrollHeight - element.clientHeight >= 16 &&
    /hidden|clip/.test(styleOf(element).overflowY);
  const isCollapsed = (element: Element) =>
    !element.matches('script, style, template, noscript, link, meta, input, br, source, option') &&
    (!isDrawn(element) || (element.clientHeight < 2 && styleOf(element).overflowY !== 'visible'));

  /** The hidden ones among siblings of one make, of which another shows: slides, panels or pages, whatever they are named. */
  const hiddenTwinsIn = (stack: Element) => {
    const makeOf = (element: Element) =>
      [
        element.localName,
        element.classList[0]?.replace(/^(on|cur|active|show|hide|hidden|none)$/, ''),
        ...new Set(childrenOf(element).map(({ localName }) => localName)),
      ]
        .filter(Boolean)
        .join();
    const hidden = stack.childElementCount < 2 ? [] : childrenOf(stack).filter(isCollapsed);
    const shown =
      hidden.length === 0
        ? []
        : childrenOf(stack).filter(
            (each) => each.clientHeight >= 60 && each.clientWidth >= 200 && isShown(each),
          );
    return hidden.filter(
      (each) =>
        shown.some((twin) => makeOf(twin) === makeOf(each)) &&
        !each.matches('[role=alert], [role=status], [aria-live], :has(input, textarea)') &&
        holdsContent(each),
    );
  };

  return {
    ...{
      hiddenTwinsIn,
      childrenOf,
      memory,
      elements,
      root,
      screen,
      says,
      styleOf,
      chainOf,
      namesOf,
      scrolls,
      isShown,
      isCollapsed,
    },
    ...{ cutsOff, boxOf, piecesIn, shownPieces, keysOf, seen, unseenIn, holdsContent },
    ...{
      textOf,
      hintOf,
      labelOf,
      listens,
      looksPressable,
      isButton,
      isActive,
      linkOf,
      isInNavigation,
      PRESSABLE,
    },
  };
}

/** `events` names, for each of `nodes`, the event that it listens for. */
export function noteListeners(events: string[], ...nodes: Node[]): void {
  const listeners = ((globalThis as OpeningMemory).listeners ??= new Map<string, Set<Node>>());
  for (const [index, node] of nodes.entries()) {
    const event = events[index] ?? '';
    listeners.set(event, (listeners.get(event) ?? new Set<Node>()).add(node));
  }
}
