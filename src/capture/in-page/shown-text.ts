// These functions run inside the page, so each must be self-contained.
import type { Box } from './snapshot';
import type { makeDigitMask } from './substitute-font';

export interface ShownElement {
  /** An index into the elements. The outermost has -1. */
  parent: number;
  /** Its tag, id, classes and the like. */
  names: string;
  /** The same of an icon in it or before it. */
  icon?: string;
  href?: string;
  /** It holds the page's heading or its player, and so is no side matter, whatever its name. */
  isMain?: boolean;
  isRecommendation?: boolean;
  isFooter?: boolean;
  /** It is small enough for a card, and has one. */
  hasLinkedPicture?: boolean;
}

/** One stretch of visible text. */
export interface ShownRun {
  text: string;
  element: number;
  /** What separates it from the one before, on screen. */
  gap: '' | ' ' | '\n';
  box: Box;
  /** A scroll area or a fold hides it. */
  isClipped: boolean;
  fontSize: number;
  /** Set as a superscript, as cents often are. */
  isRaised: boolean;
  isStruck: boolean;
}

export interface ShownText {
  elements: ShownElement[];
  runs: ShownRun[];
}

export function readShownText(
  recommends: typeof isRecommendation,
  isSiteFooter: typeof isFooter,
  makeMask: typeof makeDigitMask,
): ShownText {
  const MAX_RUNS = 3_000;
  const MAX_CARD_HEIGHT = 450;
  const MAX_MASKED_LENGTH = 60;
  const NAMING = ['id', 'class', 'data-e2e', 'data-testid', 'itemprop', 'rel', 'aria-label', 'title'];
  const mask = makeMask();
  const namesOf = (element: Element) =>
    [element.localName, ...NAMING.flatMap((name) => element.getAttribute(name) ?? [])]
      .join(' ')
      .slice(0, 300);
  const iconOf = ({ firstElementChild, previousElementSibling, textContent }: Element) => {
    const icon = [firstElementChild, previousElementSibling].find(
      (each) => each && !/[\p{L}\p{N}]/u.test(each.textContent),
    );
    if (!icon || textContent.length > 40) return undefined;
    const source = icon.querySelector('use')?.href.baseVal ?? icon.getAttribute('alt');
    return `${namesOf(icon)} ${source ?? ''}`;
  };
  const around = (selector: string) => {
    const found = new Set<Element>();
    for (const inner of document.querySelectorAll(selector))
      for (let each: Element | null = inner; each && !found.has(each); each = each.parentElement)
        found.add(each);
    return found;
  };
  const [mains, withPictures] = [around('h1, video'), around('a[href] img')];

  const elements: ShownElement[] = [];
  interface Facts {
    index: number;
    style: CSSStyleDeclaration;
    isStruck: boolean;
    clips: DOMRect[];
  }
  const known = new Map<Element, Facts>();
  function describe(element: Element): Facts {
    const before = known.get(element);
    if (before) return before;
    const outer =
      element.parentElement === document.body || !element.parentElement
        ? undefined
        : describe(element.parentElement);
    const style = getComputedStyle(element);
    const isLink =
      element instanceof HTMLAnchorElement && /^(?!#|javascript:)./.test(element.getAttribute('href') ?? '');
    const index =
      elements.push({
        parent: outer?.index ?? -1,
        names: namesOf(element),
        icon: iconOf(element),
        href: isLink ? element.href : undefined,
        isMain: mains.has(element) || undefined,
        isRecommendation: recommends(element) || undefined,
        isFooter: isSiteFooter(element) || undefined,
        hasLinkedPicture: (withPictures.has(element) && element.clientHeight < MAX_CARD_HEIGHT) || undefined,
      }) - 1;
    const inherited = /absolute|fixed/.test(style.position) ? [] : (outer?.clips ?? []);
    const isClipping =
      style.overflow !== 'visible' && style.display !== 'inline' && element !== document.body;
    const isStruck = outer?.isStruck === true || style.textDecorationLine.includes('line-through');
    const facts = {
      index,
      style,
      isStruck,
      clips: isClipping ? [...inherited, element.getBoundingClientRect()] : inherited,
    };
    known.set(element, facts);
    return facts;
  }

  const runs: ShownRun[] = [];
  const range = new Range();
  const walker = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
  let previous: { end: DOMRect; endsInSpace: boolean } | undefined;
  for (let node = walker.nextNode(); node && runs.length < MAX_RUNS; node = walker.nextNode()) {
    const [data, element] = [node.textContent ?? '', node.parentElement];
    if (
      !element ||
      !data.trim() ||
      !element.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    )
      continue;
    range.selectNode(node);
    const [{ x, y, width, height }, lines] = [range.getBoundingClientRect(), [...range.getClientRects()]];
    const [start, end] = [lines[0], lines.at(-1)];
    const { index, style, isStruck, clips } = describe(element);
    // Text for screen readers only is cut to a pixel.
    if (!start || !end || width < 2 || clips.some((clip) => clip.width < 2 || clip.height < 2)) continue;

    const fontSize = parseFloat(style.fontSize);
    const isOnRow = previous && start.top < previous.end.bottom - 2 && start.bottom > previous.end.top + 2;
    const isApart =
      previous?.endsInSpace ||
      /^\s/.test(data) ||
      Math.abs(start.left - (previous?.end.right ?? 0)) > fontSize / 5;
    // A style may supply the currency's sign.
    const sign =
      /^\s*\d/.test(data) &&
      node === element.firstChild &&
      /^"([¥￥$€£])"$/.exec(getComputedStyle(element, '::before').content)?.[1];
    const text = `${sign || ''}${data.trim()}`.replace(/\s+/g, ' ').slice(0, 5_000);
    runs.push({
      // What is left of a font's private characters is icons.
      text: (text.length > MAX_MASKED_LENGTH ? text : mask(text, style.fontFamily)).replace(/\p{Co}/gu, '·'),
      element: index,
      gap: isOnRow ? (isApart ? ' ' : '') : '\n',
      box: { x: x + scrollX, y: y + scrollY, width, height },
      isClipped: clips.some(
        (clip) =>
          start.top >= clip.bottom ||
          start.bottom <= clip.top ||
          start.left >= clip.right ||
          start.right <= clip.left,
      ),
      fontSize,
      isRaised: /super|top/.test(style.verticalAlign) || /fraction|cents|decimal/i.test(namesOf(element)),
      isStruck,
    });
    previous = { end, endsInSpace: /\s$/.test(data) };
  }
  return { elements, runs };
}

/** Whether an area offers other products or posts, by its name or its heading. */
export function isRecommendation(area: Element): boolean {
  const NAME = /recommend|related|similar|guess|also-?(like|bought|viewed)|upsell|cross-?sell|mini-?cart/i;
  const HEADING =
    /^.{0,6}(推荐|猜你喜欢|看了又看|相似|相关(商品|文章|阅读|视频)|热销|热卖|热门|排行|搭配)|^(recommended|related|similar|you (may|might)|customers (also|who)|frequently bought|sponsored|best ?sellers|up next|most read)/i;
  const heading = area.firstElementChild?.textContent.trim() ?? '';
  const names = `${area.id} ${area.getAttribute('class') ?? ''}`;
  return (NAME.test(names) || (heading.length < 40 && HEADING.test(heading))) && !area.querySelector('h1');
}

/** Whether an area is the site's footer, by its name or its small print. */
export function isFooter(area: Element): boolean {
  const NAME = /footer|copyright|(^|[\s_-])(foot|ft)(\s|$)/i;
  const SMALL_PRINT = /©|版权所有|ICP[备证]|公网安备|all rights reserved/i;
  const isNamed = NAME.test(`${area.localName} ${area.id} ${area.getAttribute('class') ?? ''}`);
  const isLow = area.clientHeight < 300 && area.clientWidth > innerWidth / 2;
  return (
    (isNamed || (isLow && SMALL_PRINT.test(area.textContent))) &&
    !area.closest('article, dialog, [role=dialog]') &&
    !area.querySelector('h1, table')
  );
}
