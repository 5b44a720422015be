// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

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
  const isNamedDot = (element: Element) =>
    chainOf(element, 2).some((each) => /dots?([^a-z]|$)|indicator|bullet|thumb/i.test(namesOf(each)));
  const isDot = (element: Element) =>
    !tools.linkOf(element) &&
    element.textContent.trim().length < 3 &&
    (element.parentElement?.childElementCount ?? 0) > 1 &&
    (isNamedDot(element) || (tools.looksPressable(element) && /^\s*\d*\s*$/.test(element.textContent))) &&
    tools.childrenOf(element.parentElement).every(({ localName }) => localName === element.localName);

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
          ({
            kind: 'slide',
            element,
            isGuess: true,
            isUnknown: !isNamedDot(element) || /[^\s\d•●○·]/.test(element.textContent),
            // Two are more likely a pair of arrows.
            repeats: dots.length === 2,
            context: String(index),
          }) satisfies Found,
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
