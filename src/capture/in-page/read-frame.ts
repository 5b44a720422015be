import type { gatherElements } from './areas';

export interface FrameFacts {
  title: string;
  text: string;
  /** Whether it shows a picture, a drawing, a player or a frame. */
  hasPicture: boolean;
  asksPassword: boolean;
  /** Whether it is the browser's PDF viewer. */
  isViewer: boolean;
  /** The addresses of the PDFs that it is, or embeds. */
  documents: string[];
  /** Sources of video, audio and embedded files. */
  media: string[];
  /** Whether a player shows with no source yet, which it would fetch when pressed. */
  hasEmptyPlayer: boolean;
  /** Sources of its pictures, and of those among them that are declared one pixel in size. */
  pictures: string[];
  pixels: string[];
}

/** Runs inside a frame, so it must be self-contained. */
export function readFrame(gather: typeof gatherElements, ...closedRoots: ShadowRoot[]): FrameFacts {
  const { roots, elements } = gather(closedRoots);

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

  // One small picture is an icon or a spinner, but many are content.
  const minPictureSize = document.images.length < 10 ? 16 : 4;
  const isPicture = (element: Element) =>
    (element.matches('img, svg, canvas, video, audio, iframe, frame, embed, object, input') ||
      getComputedStyle(element).backgroundImage.includes('url(')) &&
    isShown(element, minPictureSize);

  const sourceOf = (element: Element) => {
    if (element instanceof HTMLEmbedElement) return element.src;
    if (element instanceof HTMLObjectElement) return element.data;
    if (!(element instanceof HTMLMediaElement)) return '';
    return element.currentSrc || element.src || (element.querySelector('source')?.src ?? '');
  };
  const isViewer = document.contentType === 'application/pdf';
  const embedsPdf = (element: Element) =>
    element.matches('embed, object') &&
    /^(https?|blob|data):/.test(sourceOf(element)) &&
    (element.matches('[type="application/pdf" i]') || /\.pdf($|[?#])/i.test(sourceOf(element)));
  // What a field holds is in neither the markup nor the rendered text.
  const valueOf = (element: Element) => {
    const isTyped =
      element instanceof HTMLInputElement &&
      !/password|checkbox|radio|range|color|file|image/.test(element.type);
    return (isTyped || element instanceof HTMLTextAreaElement) && isShown(element, 8) ? element.value : '';
  };
  const images = elements.filter((element) => element instanceof HTMLImageElement);
  const isPixel = (image: HTMLImageElement) =>
    (['width', 'height'] as const).every((side) =>
      /^[01](px)?$/.test(image.style[side] || (image.getAttribute(side) ?? '')),
    );

  const shadowTexts = roots.slice(1).flatMap((root) => [...root.childNodes].map(textOf));
  const texts = [textOf(document.body ?? document.documentElement), ...shadowTexts, ...elements.map(valueOf)];
  return {
    title: document.title,
    text: texts.filter((text) => text.trim()).join('\n'),
    hasPicture: elements.some(isPicture),
    asksPassword: elements.some((element) => element.matches('input[type=password]') && isShown(element, 8)),
    isViewer,
    documents: isViewer ? [location.href] : elements.filter(embedsPdf).map(sourceOf),
    media: isViewer ? [] : elements.map(sourceOf).filter(Boolean),
    hasEmptyPlayer: elements.some(
      (each) => each instanceof HTMLMediaElement && !sourceOf(each) && isShown(each, 16),
    ),
    pictures: images.map(({ src }) => src).filter((source) => source.startsWith('http')),
    pixels: images.filter(isPixel).map(({ src }) => src),
  };
}
