export interface FrameFacts {
  title: string;
  text: string;
  /** Whether it shows a picture, a drawing, a player or a frame. */
  hasPicture: boolean;
  asksPassword: boolean;
  /** Areas that hold more than a screenshot shows. */
  scrollAreas: number;
  /** Sources of video, audio and embedded files. */
  media: string[];
}

/** Runs inside a frame, so it must be self-contained. */
export function readFrame(...closedRoots: ShadowRoot[]): FrameFacts {
  const roots: (Document | ShadowRoot)[] = [document];
  roots.push(...closedRoots.filter((root) => root.ownerDocument === document));
  const elements: Element[] = [];
  for (const root of roots) {
    for (const element of root.querySelectorAll('*')) {
      elements.push(element);
      if (element.shadowRoot) roots.push(element.shadowRoot);
    }
  }

  const isShown = (element: Element, minSize: number) => {
    const { width, height } = element.getBoundingClientRect();
    const visible = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    return visible && width >= minSize && height >= minSize;
  };

  const textOf = (node: Node | null) => {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element)) return '';
    if (!node.checkVisibility() && getComputedStyle(node).display !== 'contents') return '';
    return node instanceof HTMLElement ? node.innerText : node.textContent;
  };

  const hidesContent = (element: Element) => {
    const below = element.scrollHeight - element.clientHeight;
    const beside = element.scrollWidth - element.clientWidth;
    // A few pixels are padding and rounding, not content.
    if (below < 16 && beside < 16) return false;
    if (element === document.scrollingElement) return window !== top && innerWidth > 40 && innerHeight > 40;
    if (!isShown(element, 16)) return false;
    // The body's overflow passes to the window, unless the root has one of its own.
    const rootOverflow = getComputedStyle(document.documentElement).overflow;
    if (element === document.body && rootOverflow === 'visible') return false;

    const { overflowX, overflowY } = getComputedStyle(element);
    if (below >= 16 && /auto|scroll/.test(overflowY)) return true;
    if (beside >= 16 && /auto|scroll/.test(overflowX)) return true;
    // A large clipped area is scrolled by script, or is an article folded behind "read more".
    const isLarge = element.clientHeight > innerHeight / 2 && element.clientWidth > innerWidth / 3;
    return isLarge && below > innerHeight / 3 && /hidden|clip/.test(overflowY);
  };

  const isPicture = (element: Element) =>
    (element.matches('img, svg, canvas, video, audio, iframe, frame, embed, object, input') ||
      getComputedStyle(element).backgroundImage.includes('url(')) &&
    isShown(element, 16);

  const sourceOf = (element: Element) => {
    if (element instanceof HTMLEmbedElement) return element.src;
    if (element instanceof HTMLObjectElement) return element.data;
    if (!(element instanceof HTMLMediaElement)) return '';
    const source = element.currentSrc || element.src || element.querySelector('source')?.src;
    // A player that shows with no source yet would fetch one when pressed.
    return source || (isShown(element, 16) ? `<${element.localName}>` : '');
  };

  const shadowTexts = roots.slice(1).flatMap((root) => [...root.childNodes].map(textOf));
  const texts = [textOf(document.body ?? document.documentElement), ...shadowTexts];
  return {
    title: document.title,
    text: texts.filter((text) => text.trim()).join('\n'),
    hasPicture: elements.some(isPicture),
    asksPassword: elements.some((element) => element.matches('input[type=password]') && isShown(element, 8)),
    // The browser's PDF viewer scrolls, out of our sight.
    scrollAreas: document.contentType === 'application/pdf' ? 1 : elements.filter(hidesContent).length,
    media: elements.map(sourceOf).filter(Boolean),
  };
}
