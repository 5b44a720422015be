// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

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
    tools
      .childrenOf(element)
      .some(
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
