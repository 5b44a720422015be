// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

/** "Read more", more comments and replies, and the next page. */
export function findMore(tools: Tools): Found[] {
  const { elements, says, labelOf, chainOf, namesOf, linkOf } = tools;
  const isShort = (element: Element) =>
    element.childElementCount < 8 && element.textContent.trim().length <= 60;
  const isInPager = (element: Element) =>
    chainOf(element, 4).some(
      (each) =>
        /pag(e[rs]|ing|ination|e-?(nav|list|bar|num|link))|fenye/i.test(namesOf(each) + tools.hintOf(each)) ||
        (each.textContent.length < 200 &&
          /(^|\D)1\D+2(\D|$)|共 ?\d+ ?[页頁]|page \d+|\d+ ?(\/|of) ?\d+/i.test(tools.textOf(each))),
    );

  function classify(element: Element): Found | undefined {
    const label = labelOf(element);
    const url = linkOf(element);
    const isArrow =
      !/[\p{L}\p{N}]/u.test(element.textContent) &&
      (/^\s*[›>→❯▶]\s*$/.test(element.textContent) ||
        /next/i.test(namesOf(element) + (element.getAttribute('rel') ?? '')));
    const isNext = says('nextPage', label) || says('nextPage', tools.hintOf(element));
    if (
      isNext
        ? /[页頁]|page/i.test(label + tools.hintOf(element)) || isInPager(element)
        : isArrow && element.matches(tools.PRESSABLE) && isInPager(element)
    ) {
      const isOnSlides = chainOf(element, 4).some((each) =>
        /carousel|swiper|slick|slide/i.test(namesOf(each)),
      );
      // On the last page it is often there, and dead.
      return isOnSlides
        ? undefined
        : { kind: 'nextPage', element, url, repeats: true, isGuess: !url && !tools.looksPressable(element) };
    }
    if (says('bareRemarks', label) || says('folds', label) || says('furniture', label)) return undefined;
    const isOffer = says('unfolds', label) || (!url && says('mayUnfold', label));
    if (!isOffer) {
      const withholds =
        tools.looksPressable(element) &&
        !element.querySelector('p, div') &&
        says('acts', label) &&
        says('withholds', label) &&
        /全文|完整|剩余|余下|评论|回答|\b(rest|full|comments|reading)\b/i.test(label);
      if (withholds) return { kind: 'more', element };
      // One that has brought more, and is still there, may now say anything.
      return tools.memory.unfolders?.has(element)
        ? { kind: 'more', element, repeats: true, isGuess: true }
        : undefined;
    }
    // "更多" and "12 条评论" are as often a menu, a heading or a jump within the page.
    const isVague =
      !/展[开開]|[加载載][载載入]|[显顯]示|查看|[阅閱]|全文|load|show|expand|view|see|read/i.test(label);
    if (isVague && (url || !tools.looksPressable(element))) return undefined;
    // In 共2条回复，点击查看 only the last words may listen.
    const inner = tools.looksPressable(element)
      ? undefined
      : [...element.querySelectorAll('*')].find(tools.looksPressable);
    return {
      kind: 'more',
      element: inner ?? element,
      repeats: true,
      isGuess: isVague || !tools.looksPressable(inner ?? element),
      context: url,
    };
  }

  const found = elements
    .filter((element) => !element.matches('script, style, option, h1, title') && isShort(element))
    .filter(
      (element) =>
        tools.memory.unfolders?.has(element) ||
        /[更全展加追载載显顯查看阅閱余续續整评評回页頁条›>→❯▶]|more|all|next|full|expand|read|repl|comment|review|answer|older|show|details/i.test(
          element.textContent +
            tools.hintOf(element) +
            (element.childElementCount < 2 ? namesOf(element) : ''),
        ),
    )
    .filter(tools.isShown)
    .flatMap((element) => classify(element) ?? [])
    .filter(({ kind, element }) => kind === 'nextPage' || !tools.isInNavigation(element));
  // Of elements within each other the innermost is pressed, and the press reaches those around it.
  const innermost = found.filter(
    ({ element }) => !found.some((other) => other.element !== element && element.contains(other.element)),
  );
  // Several links with one label lead to the items of a list.
  const isOneOfMany = ({ element, context }: Found) =>
    innermost.some(
      (other) => other.context && other.context !== context && labelOf(other.element) === labelOf(element),
    );
  return innermost.filter((each) => !(each.context && isOneOfMany(each)));
}

/** The number after the current one, in a row of page numbers. */
export function findPageNumbers(tools: Tools): Found[] {
  const { elements, linkOf, namesOf } = tools;
  const numberOf = (element: Element | null) =>
    Number(/^\s*\[?(\d{1,3})\]?\s*$/.exec(element?.textContent ?? '')?.[1]);
  const isCurrent = (element: Element) =>
    tools.isActive(element) ||
    (element.nextElementSibling !== null &&
      linkOf(element.nextElementSibling) !== undefined &&
      !linkOf(element));
  const isPager = (row: Element) =>
    tools.chainOf(row, 2).some((each) => /pag(e|ing|ination)|fenye|(^|\s)pg/i.test(namesOf(each))) ||
    /页|\bpages?\b/i.test(row.textContent);
  /** As `news_2.html` or `news?p=2` is to `news`. */
  const isOwnPage = (url: string | undefined) => {
    const stemOf = ({ pathname }: { pathname: string }) =>
      pathname.replace(/([-_/](page\/)?\d{1,3})?(\/|\.\w+)?$/, '');
    return url !== undefined && stemOf(new URL(url)) === stemOf(location);
  };
  return elements.flatMap((current): Found[] => {
    const { nextElementSibling: next, parentElement: row } = current;
    if (!next || !row || current.childElementCount > 1 || numberOf(next) !== numberOf(current) + 1) return [];
    const hasNextButton = tools
      .childrenOf(row)
      .some((each) => tools.says('nextPage', tools.labelOf(each)) || /next/i.test(namesOf(each)));
    const isOnSlides = tools
      .chainOf(row, 3)
      .some((each) => /carousel|swiper|slick|slide/i.test(namesOf(each)));
    if (
      hasNextButton ||
      isOnSlides ||
      !isCurrent(current) ||
      !(isPager(row) || isOwnPage(linkOf(next))) ||
      !tools.isShown(next)
    )
      return [];
    return [{ kind: 'nextPage', element: next.querySelector('a, button') ?? next, url: linkOf(next) }];
  });
}

/** Whatever can be pressed just below a box that cuts its text off, in any words. */
export function findUnclampers(tools: Tools): Found[] {
  const isClamped = (element: Element) =>
    tools.cutsOff(element) &&
    !element.matches('html, body') &&
    tools.isShown(element) &&
    tools.holdsContent(element);
  return tools.elements.filter(isClamped).flatMap(({ nextElementSibling: below }): Found[] => {
    if (!below || below.textContent.trim().length > 30) return [];
    const pressable = [below, ...below.querySelectorAll('*')].filter(tools.looksPressable);
    const [element] = pressable;
    // A row of several buttons is for something else.
    if (!element || tools.linkOf(element) || !pressable.every((each) => element.contains(each))) return [];
    const isHinted = /more|fold|expand|arrow|down|toggle|[展余餘全更▾▼⌄∨﹀]/i.test(below.outerHTML);
    return isHinted ? [{ kind: 'more', element, isUndeclared: true }] : [];
  });
}

/** Content that the page announces for later. */
export function findAnnouncements({ elements, says, isShown, textOf }: Tools): Found[] {
  const found = elements.filter(
    (element) =>
      element.childElementCount < 4 &&
      element.textContent.length < 80 &&
      says('later', element.textContent) &&
      isShown(element) &&
      says('later', textOf(element)),
  );
  return found.slice(-1).map((element) => ({ kind: 'wait', element }));
}
