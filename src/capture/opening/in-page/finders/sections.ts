// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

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
    // Buttons that act have this attribute too, for the menu that follows. A section has a place for its content.
    const hasRoom = chainOf(element, 2).some(
      (each) =>
        HINT.test(namesOf(each)) ||
        (each.nextElementSibling &&
          (isCollapsed(each.nextElementSibling) || each.nextElementSibling.clientHeight === 0) &&
          !each.nextElementSibling.matches('script, style, a, span, i, b')),
    );
    const label = labelOf(element);
    const isUnknown =
      !panel && !hasRoom && !(['heading', 'topic', 'invites'] as const).some((kind) => says(kind, label));
    const isOneOfSeveral = () =>
      [...document.querySelectorAll('[aria-expanded]')].some(
        (other) =>
          other !== element && other.className === element.className && other.localName === element.localName,
      );
    return label || panel
      ? [{ kind: 'section', element, isUnknown, isGuess: isUnknown && !isOneOfSeveral() }]
      : [];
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
    const isWorthIt =
      says('invites', element.textContent.replace(/^[^\p{L}\p{N}]+/u, '')) ||
      says('mayInvite', element.textContent) ||
      says('topic', element.textContent);
    const hasDialog = dialogOf(element) !== undefined;
    if (
      !(isWorthIt || hasDialog) ||
      !looksPressable(element) ||
      tools.linkOf(element) ||
      !tools.isShown(element)
    )
      return [];
    if (!tools.isButton(element)) return [];
    const label = labelOf(element);
    if (
      (['acts', 'folds', 'furniture', 'bareRemarks'] as const).some((kind) => says(kind, label)) ||
      tools.isInNavigation(element)
    )
      return [];
    // In a longer label, a topic may be the object of some action.
    const isKnown =
      says('invites', label) ||
      says('topic', label.slice(0, 4)) ||
      (says('topic', label) && /^\w+( \w+)?$/.test(label));
    return [
      {
        kind: 'section',
        element,
        isGuess: !hasDialog,
        isUndeclared: true,
        isUnknown: !isKnown && !hasDialog,
      },
    ];
  });
}
