// These functions run inside the page, so each must be self-contained. Each finds one kind of control.
import type { ControlKind } from '#rules/capture-actions';
import type { Tools } from './tools';

export interface Found {
  kind: ControlKind;
  element: Element;
  /** It is only worth a try, so nothing is missing if it opens nothing. */
  isGuess?: boolean;
  /** Only its place in the markup speaks for it, and neither its role nor its words. */
  isUndeclared?: boolean;
  /** A tab that is open already. */
  isOpen?: boolean;
  /** It is used again for as long as it brings something new. */
  repeats?: boolean;
  /** It is a link, whose page is captured by itself. */
  url?: string;
  /** Tells it from others with the same label, also after the page has made it anew. */
  context?: string;
}

/** `<details>`, and the headings of an accordion. */
export function findSections(tools: Tools): Found[] {
  const { elements, says, labelOf, namesOf, chainOf, isShown, isCollapsed, holdsContent } = tools;
  const HINT = /colla(pse)?|accordion|fold|faq|toggle|expand|question|disclos|spoiler/i;

  const declared = elements.flatMap((element): Found[] => {
    if (element.matches('details:not([open]) > summary'))
      return element.parentElement && holdsContent(element.parentElement)
        ? [{ kind: 'section', element }]
        : [];
    if (!element.matches('[aria-expanded=false], .collapsed[data-toggle], .collapsed[data-bs-toggle]'))
      return [];
    if (
      element.matches(
        'input, select, [role=combobox], [role=tab], [aria-haspopup]:not([aria-haspopup=dialog], [aria-haspopup=false])',
      )
    )
      return [];
    const panel = document.getElementById(element.getAttribute('aria-controls') ?? '');
    if (panel && tools.piecesIn(panel).length > 0 && !holdsContent(panel)) return [];
    return labelOf(element) || panel ? [{ kind: 'section', element }] : [];
  });

  const headingBefore = (panel: Element) => {
    const heading = panel.previousElementSibling;
    if (!heading || heading.textContent.length > 200 || !isCollapsed(panel) || !isShown(heading)) return [];
    if (heading.matches('summary, [aria-expanded]') || heading.querySelector('[aria-expanded]')) return [];
    const inside = [heading, ...heading.querySelectorAll('*')].filter(tools.looksPressable);
    const [element = heading] = inside;
    const label = labelOf(element) || labelOf(heading);
    if (!label || tools.linkOf(element) || heading.querySelectorAll(tools.PRESSABLE).length > 1) return [];
    const isNamed = says('heading', label) || says('topic', label);
    const isHinted =
      [panel, ...chainOf(element, 3)].some((each) => HINT.test(namesOf(each))) ||
      /[▾▼▸▶⌄∨﹀]|\+\s*$/.test(heading.textContent);
    const isPressable = inside.length > 0;
    if (!(isHinted || (isPressable && (isNamed || hasTwin(panel, label))))) return [];
    if (tools.piecesIn(panel).length > 0 ? !holdsContent(panel) : !isNamed && !isHinted) return [];
    return [{ kind: 'section', element, isGuess: !isPressable, isUndeclared: !isNamed } satisfies Found];
  };
  /** An accordion has several headings of one make, each with words of its own. */
  const hasTwin = (panel: Element, label: string) =>
    [...(panel.parentElement?.parentElement?.querySelectorAll(panel.localName) ?? [])].some((other) => {
      const heading = other.previousElementSibling;
      const own = panel.previousElementSibling;
      const isAlike = (a: Element | null, b: Element | null) =>
        a?.localName === b?.localName && a?.classList[0] === b?.classList[0];
      return (
        heading &&
        isAlike(other, panel) &&
        isAlike(heading, own) &&
        tools.looksPressable(heading) &&
        labelOf(heading) !== label
      );
    });

  return [...declared, ...elements.flatMap(headingBefore)].filter(
    ({ element }) =>
      isShown(element) && !tools.isInNavigation(element) && !says('furniture', labelOf(element)),
  );
}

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
  return elements.flatMap((current): Found[] => {
    const { nextElementSibling: next, parentElement: row } = current;
    if (!next || !row || current.childElementCount > 1 || numberOf(next) !== numberOf(current) + 1) return [];
    const hasNextButton = [...row.children].some(
      (each) => tools.says('nextPage', tools.labelOf(each)) || /next/i.test(namesOf(each)),
    );
    const isOnSlides = tools
      .chainOf(row, 3)
      .some((each) => /carousel|swiper|slick|slide/i.test(namesOf(each)));
    if (hasNextButton || isOnSlides || !isCurrent(current) || !isPager(row) || !tools.isShown(next))
      return [];
    return [{ kind: 'nextPage', element: next.querySelector('a, button') ?? next, url: linkOf(next) }];
  });
}

/** Buttons that may bring content, in whatever way: those that invite a look, name a topic, or open a dialog that has some. */
export function findInvitations(tools: Tools): Found[] {
  const { elements, says, labelOf, looksPressable } = tools;
  const dialogOf = (element: Element) => {
    const target = ['data-bs-target', 'data-target', 'aria-controls', 'popovertarget', 'commandfor']
      .map((name) => element.getAttribute(name))
      .find(Boolean);
    const panel = target && document.getElementById(target.replace(/^#/, ''));
    return panel && tools.isCollapsed(panel) && tools.holdsContent(panel) ? panel : undefined;
  };
  return elements.flatMap((element): Found[] => {
    if (
      element.childElementCount > 6 ||
      element.textContent.trim().length > 30 ||
      element.matches('[aria-expanded], [role=tab], summary')
    )
      return [];
    const isWorthIt = says('invites', element.textContent) || says('topic', element.textContent);
    const hasDialog = dialogOf(element) !== undefined;
    if (
      !(isWorthIt || hasDialog) ||
      !looksPressable(element) ||
      tools.linkOf(element) ||
      !tools.isShown(element)
    )
      return [];
    const { parentElement: outer } = element;
    // The pointer's shape is inherited, so the outermost is the button.
    if (outer && looksPressable(outer) && outer.textContent.trim().length <= 30) return [];
    const label = labelOf(element);
    if (
      (['acts', 'folds', 'furniture', 'bareRemarks'] as const).some((kind) => says(kind, label)) ||
      tools.isInNavigation(element)
    )
      return [];
    return [{ kind: 'section', element, isGuess: !hasDialog, isUndeclared: true }];
  });
}

/** Whatever can be pressed just below a box that cuts its text off, in any words. */
export function findUnclampers(tools: Tools): Found[] {
  const isClamped = (element: Element) =>
    element.clientHeight >= 40 &&
    element.scrollHeight - element.clientHeight >= 16 &&
    /hidden|clip/.test(tools.styleOf(element).overflowY) &&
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

export function findTabs(tools: Tools): Found[] {
  const { elements, says, labelOf, namesOf, chainOf, isShown, isActive, linkOf } = tools;
  const leadsToOwnTab = (url: string) => {
    const { origin, pathname } = new URL(url);
    const own = location.pathname.replace(/\/$|\.\w+$/, '');
    return (
      origin === location.origin &&
      (pathname === location.pathname || (own !== '' && pathname.startsWith(`${own}/`)))
    );
  };

  /** A few short labels side by side, with a wide box right below, are tabs in any words. */
  function headsPanel(group: Element, tabs: Element[]) {
    const [first, last] = [tabs[0], tabs.at(-1)].map((tab) => tab?.getBoundingClientRect());
    const panel = (
      group.nextElementSibling ?? group.parentElement?.nextElementSibling
    )?.getBoundingClientRect();
    const around = `${group.previousElementSibling?.textContent.slice(-12)} ${group.parentElement?.textContent.slice(0, 12)}`;
    if (
      !first ||
      !last ||
      !panel ||
      tabs.length > 8 ||
      says('variants', around) ||
      tools.isInNavigation(group)
    )
      return false;
    return (
      Math.abs(first.top - last.top) < 8 &&
      panel.top - last.bottom < 40 &&
      panel.height >= 60 &&
      panel.width >= last.right - first.left
    );
  }

  function tabsIn(group: Element): Found[] {
    const isDeclared =
      group.matches('[role=tablist]') || [...group.children].some((each) => each.matches('[role=tab]'));
    if (
      !isDeclared &&
      (group.childElementCount < 2 || group.childElementCount > 24 || group.textContent.trim().length > 600)
    )
      return [];
    const all = isDeclared ? [...group.querySelectorAll('[role=tab]')] : [...group.children];
    const tabs = all.filter((tab) => (isDeclared || labelOf(tab)) && tab.checkVisibility());
    if (tabs.length < 2 || !isShown(group)) return [];
    const topics = tabs.filter((tab) => says('topic', labelOf(tab))).length;
    const actives = tabs.filter(isActive).length;
    const isHinted = [...tabs.slice(0, 1), ...chainOf(group, 2)].some((each) =>
      /(^|[^a-z])tabs?([^a-z]|bar|nav|list|$)/i.test(namesOf(each)),
    );
    if (!isDeclared) {
      const isRow = tabs.every((tab) => labelOf(tab).length <= 24 && tab.localName === tabs[0]?.localName);
      const isPressable = tabs.some((tab) => [tab, ...tab.querySelectorAll('*')].some(tools.looksPressable));
      const looksLikeTabs =
        actives === 1
          ? isHinted || topics > 0 || (isPressable && headsPanel(group, tabs))
          : actives === 0 && isPressable && (topics > 1 || (isHinted && topics > 0));
      if (!isRow || !looksLikeTabs) return [];
    }
    const context = tabs.map(labelOf).join();
    return tabs.flatMap((tab): Found[] => {
      const url = linkOf(tab);
      const isNamed = says('topic', labelOf(tab));
      if (url && !(isNamed && leadsToOwnTab(url))) return [];
      const element =
        [tab, ...tab.querySelectorAll('*')].findLast((each) => labelOf(each) === labelOf(tab)) ?? tab;
      // Where no tab is marked, the first is taken to be open already.
      if (actives === 1 ? isActive(tab) : tab === tabs[0])
        return [{ kind: 'tab', element, context, isOpen: true }];
      const isGuess = !isDeclared && !tools.looksPressable(element) && !(isHinted && isNamed);
      return [{ kind: 'tab', element, url, context, isGuess, isUndeclared: !isDeclared && !isNamed }];
    });
  }
  const groups = elements
    .map((group) => ({ group, tabs: tabsIn(group) }))
    .filter(({ tabs }) => tabs.length > 0);
  // A row of tabs and a short panel can look like two tabs of the element around them.
  return groups.flatMap(({ group, tabs }) =>
    groups.some((other) => other.group !== group && group.contains(other.group)) &&
    !group.matches('[role=tablist]')
      ? []
      : tabs,
  );
}

/** A carousel's arrow, or else its dots, or else its track, which is then scrolled. */
export function findSlides(tools: Tools): Found[] {
  const { elements, says, namesOf, chainOf, styleOf, isShown, unseenIn } = tools;
  const HINT = /carousel|swipe|slick|slide|gallery|banner|lunbo|glide|owl-|flickity/i;
  const isTrack = (element: Element) =>
    element.scrollWidth > 1.2 * element.clientWidth &&
    element.clientWidth >= 100 &&
    element.clientHeight >= 40 &&
    element !== tools.root &&
    element !== document.body &&
    styleOf(element).overflowX === 'hidden' &&
    styleOf(element).textOverflow !== 'ellipsis';
  const hasUnseenSlides = (element: Element) =>
    unseenIn(element).some((piece) => piece.element.matches('img') || piece.key.length >= 4);
  const stages = elements.filter(
    (element) =>
      (isTrack(element) ||
        tools.hiddenTwinsIn(element).length > 0 ||
        (HINT.test(namesOf(element)) && element.clientHeight >= 40 && !tools.isInNavigation(element))) &&
      isShown(element),
  );
  const outermost = stages.filter(
    (stage) => !stages.some((other) => other !== stage && other.contains(stage)),
  );

  const isNext = (element: Element) => {
    const words = element.childElementCount < 3 ? element.textContent.trim() : '?';
    if (words.length > 12 || element.matches('img, [class*=slide-next]') || tools.linkOf(element))
      return false;
    const hint = tools.hintOf(element);
    return (
      says('nextSlide', `${words} ${hint}`) ||
      /^([›>❯→»〉▶]|next)$/i.test(words || hint) ||
      (!words &&
        /(^|[^a-z])next([^a-z]|$)|(arrow|btn|button|control)[-_]*r(ight)?([^a-z]|$)/i.test(namesOf(element)))
    );
  };
  const isDot = (element: Element) =>
    !tools.linkOf(element) &&
    element.textContent.trim().length < 3 &&
    (element.parentElement?.childElementCount ?? 0) > 1 &&
    (chainOf(element, 2).some((each) => /dots?([^a-z]|$)|indicator|bullet|thumb/i.test(namesOf(each))) ||
      (tools.looksPressable(element) &&
        /^\s*\d*\s*$/.test(element.textContent) &&
        [...(element.parentElement?.children ?? [])].filter(tools.isActive).length === 1)) &&
    [...(element.parentElement?.children ?? [])].every(({ localName }) => localName === element.localName);

  const claimed = new Set<Element>();
  const inStages = outermost.flatMap((stage): Found[] => {
    // The controls often stand beside the stage, not in it.
    const beside = [
      stage.previousElementSibling,
      stage.nextElementSibling,
      stage.nextElementSibling?.nextElementSibling,
    ];
    const near = [stage, ...beside].flatMap((each) =>
      each && (each === stage || each.textContent.length < 40) ? [each, ...each.querySelectorAll('*')] : [],
    );
    const arrow = near.find((each) => isNext(each) && !claimed.has(each));
    const isGuess = !hasUnseenSlides(stage);
    if (arrow) claimed.add(arrow);
    const dots = arrow ? [] : near.filter(isDot);
    const track = isGuess ? undefined : [stage, ...stage.querySelectorAll('*')].find(isTrack);
    return [
      ...(arrow ? [{ kind: 'slide', element: arrow, repeats: true, isGuess: true } satisfies Found] : []),
      ...dots.map(
        (element, index) =>
          ({ kind: 'slide', element, isGuess: true, context: String(index) }) satisfies Found,
      ),
      ...(track ? [{ kind: 'track', element: track, repeats: true, isGuess: true } satisfies Found] : []),
    ];
  });
  const named = elements.filter(
    (element) =>
      element.matches(tools.PRESSABLE) &&
      !claimed.has(element) &&
      says('nextSlide', element.textContent.slice(0, 20) + tools.hintOf(element)) &&
      !tools.linkOf(element) &&
      isShown(element),
  );
  return [
    ...inStages,
    ...named.map((element) => ({ kind: 'slide', element, repeats: true, isGuess: true }) satisfies Found),
  ];
}

/** Cards that show while the pointer rests on something. */
export function findHovers(tools: Tools): Found[] {
  const { elements, says, labelOf, namesOf, isShown, isCollapsed } = tools;
  const rulesIn = (rules: CSSRuleList): CSSStyleRule[] =>
    [...rules].flatMap((rule) =>
      rule instanceof CSSStyleRule ? [rule] : rule instanceof CSSGroupingRule ? rulesIn(rule.cssRules) : [],
    );
  const readable = (sheet: CSSStyleSheet) => {
    try {
      return rulesIn(sheet.cssRules);
    } catch {
      // Another site's style sheet cannot be read.
      return [];
    }
  };
  const byStyle = [...document.styleSheets]
    .flatMap(readable)
    .filter(
      ({ selectorText, style }) =>
        /:hover\W+[\w[*]/.test(selectorText) && /display|visibility|opacity|height/.test(style.cssText),
    )
    .flatMap(({ selectorText }) => selectorText.split(/,(?![^(]*\))/))
    .flatMap((selector) => {
      const [trigger, panel] = [selector.split(':hover')[0] ?? '', selector.replaceAll(':hover', '')];
      if (trigger === panel || ![trigger, panel].every((each) => CSS.supports(`selector(${each})`)))
        return [];
      return [...document.querySelectorAll(panel)]
        .filter((each) => isCollapsed(each) && tools.holdsContent(each))
        .flatMap((each) => each.closest(trigger) ?? each.previousElementSibling?.closest(trigger) ?? []);
    });

  const isSmall = (element: Element) => {
    const { width, height } = element.getBoundingClientRect();
    return height <= 160 && (width <= 500 || labelOf(element).length <= 30);
  };
  const hasCard = (element: Element) =>
    [...element.children].some(
      (child) =>
        /pop|hover|tip|card|drop|layer/i.test(namesOf(child)) &&
        isCollapsed(child) &&
        tools.holdsContent(child),
    );
  const mayHaveCard = (element: Element) =>
    tools.listens(element, 'mouseenter', 'mouseover', 'pointerenter', 'pointerover') ||
    (element.childElementCount < 4 &&
      element.textContent.length < 40 &&
      says('seller', element.textContent) &&
      tools.looksPressable(element)) ||
    /tooltip.*trigger|popover.*reference|has-?(tooltip|popover)/i.test(namesOf(element)) ||
    hasCard(element);
  const guesses = elements.filter(
    (element) => mayHaveCard(element) && isSmall(element) && !byStyle.includes(element),
  );

  return [...new Set([...byStyle, ...guesses])]
    .filter(
      (element) => isShown(element) && (!tools.isInNavigation(element) || says('seller', labelOf(element))),
    )
    .map((element) => {
      const isGuess = !byStyle.includes(element);
      // Behind a sign-in, such a card may be the user's own account.
      return { kind: 'hover', element, isGuess, isUndeclared: isGuess && !says('seller', labelOf(element)) };
    });
}

/** A page that cannot be scrolled, but listens to the wheel or to swipes. */
export function findScreens({ root, elements, listens, isShown }: Tools): Found[] {
  if (
    window !== top ||
    (root.scrollHeight > innerHeight + 16 &&
      getComputedStyle(document.documentElement).overflowY + getComputedStyle(document.body).overflowY ===
        'visiblevisible')
  )
    return [];
  const turns = (node: Node) => listens(node, 'wheel', 'mousewheel', 'touchmove', 'touchend');
  const isLarge = (element: Element) => element.clientHeight > innerHeight * 0.8 && isShown(element);
  const isListening =
    turns(document) ||
    elements.some((element) => turns(element) && (element === document.body || isLarge(element)));
  return isListening
    ? [{ kind: 'wheel', element: document.documentElement, repeats: true, isGuess: true }]
    : [];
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
