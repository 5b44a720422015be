// These functions run inside the page, so each must be self-contained.
import type { Tools } from '../tools';
import type { Found } from './found';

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
      group.matches('[role=tablist]') || tools.childrenOf(group).some((each) => each.matches('[role=tab]'));
    if (
      !isDeclared &&
      (group.childElementCount < 2 || group.childElementCount > 24 || group.textContent.trim().length > 600)
    )
      return [];
    const all = isDeclared ? [...group.querySelectorAll('[role=tab]')] : tools.childrenOf(group);
    const tabs = all.filter((tab) => (isDeclared || labelOf(tab)) && tab.checkVisibility());
    if (tabs.length < 2 || !isShown(group)) return [];
    const topics = tabs.filter((tab) => says('topic', labelOf(tab))).length;
    const actives = tabs.filter(isActive).length;
    const isHinted = [...tabs.slice(0, 1), ...chainOf(group, 2)].some((each) =>
      /(^|[^a-z])tabs?([^a-z]|bar|nav|list|$)/i.test(namesOf(each)),
    );
    if (!isDeclared) {
      const isRow = tabs.every(
        (tab) => labelOf(tab).length <= 24 && tab.localName === tabs[0]?.localName && tab.localName !== 'tr',
      );
      const isPressable = tabs.some((tab) => [tab, ...tab.querySelectorAll('*')].some(tools.looksPressable));
      const looksLikeTabs =
        actives === 1
          ? isHinted || topics > 0 || (isPressable && headsPanel(group, tabs))
          : actives === 0 && isPressable && (topics > 1 || (isHinted && topics > 0));
      if (!isRow || !looksLikeTabs) return [];
    }
    // The answers of a poll can look just the same.
    const isUnknown = !isDeclared && !isHinted && topics === 0;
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
      return [
        { kind: 'tab', element, url, context, isGuess, isUndeclared: !isDeclared && !isNamed, isUnknown },
      ];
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
