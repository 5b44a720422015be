// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

/** Controls with no telling words, such as a bare arrow, that stand beside hidden content or a counter, or in a row of thumbnails or dots. */
export function findUnknown(tools: Tools): Found[] {
  const { elements, isShown, isCollapsed, holdsContent, styleOf } = tools;
  const MAX_CONTROLS_IN_A_BOX = 8;
  const MAX_DISTANCE = 200;

  const controlsIn = (box: Element) =>
    [box, ...box.querySelectorAll('*')].filter(
      (each) =>
        each.textContent.trim().length <= 24 && tools.isButton(each) && !tools.linkOf(each) && isShown(each),
    );
  const hiding = elements.filter((element) => {
    const { parentElement: parent } = element;
    if (!parent || element === document.body || !(isCollapsed(element) || tools.cutsOff(element)))
      return false;
    return (
      !isCollapsed(parent) &&
      styleOf(element).position !== 'fixed' &&
      !tools.isInNavigation(element) &&
      holdsContent(element)
    );
  });
  const beside = hiding.flatMap((hidden) => {
    const siblings = tools.childrenOf(hidden.parentElement);
    const at = siblings.indexOf(hidden);
    const before = siblings.slice(0, at + 1).findLast(isShown) ?? hidden.parentElement ?? hidden;
    const { top, bottom } = before.getBoundingClientRect();
    const controls = siblings
      .slice(Math.max(0, at - 3), at + 4)
      .flatMap(controlsIn)
      .filter((control) => {
        const { y } = control.getBoundingClientRect();
        return y > top - MAX_DISTANCE && y < bottom + MAX_DISTANCE;
      });
    return controls.length <= MAX_CONTROLS_IN_A_BOX ? controls : [];
  });

  const isSmall = (element: Element) =>
    !element.textContent.trim() && element.getBoundingClientRect().width <= 130;
  const hasPicture = (element: Element) => element.matches('img, :has(img)');
  const thumbnails = elements
    .filter(({ childElementCount }) => childElementCount >= 3 && childElementCount <= 20)
    .map(tools.childrenOf)
    .filter((row) => row.every(isSmall) && (row.every(hasPicture) || row.filter(tools.isActive).length === 1))
    .flatMap((row) =>
      row.filter((each) => tools.looksPressable(each) && !tools.linkOf(each) && isShown(each)),
    );

  /** The last wordless button around a counter such as 1 / 4 turns to the next. */
  const arrows = elements
    .filter(
      (element) =>
        element.childElementCount < 4 &&
        /^\s*\(?\d+ ?\/ ?\d+\)?\s*$/.test(element.textContent) &&
        isShown(element),
    )
    .flatMap((counter) => {
      const found = tools
        .chainOf(counter, 4)
        .map((box) => controlsIn(box).filter((each) => !tools.labelOf(each)));
      return found.find(({ length }) => length === 2)?.slice(1) ?? [];
    });

  const unknown = { isGuess: true, isUnknown: true };
  return [
    ...[...new Set(beside)]
      .filter(
        (element) =>
          !tools.says('folds', tools.labelOf(element)) && !tools.says('furniture', tools.labelOf(element)),
      )
      .map((element): Found => ({ kind: 'section', element, repeats: true, ...unknown })),
    ...arrows.map((element): Found => ({ kind: 'slide', element, repeats: true, ...unknown })),
    ...thumbnails.map((element): Found => ({ kind: 'slide', element, ...unknown })),
  ];
}
