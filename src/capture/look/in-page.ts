/** Runs inside the page, so it must be self-contained. It reads the shown text, a block at a time. */
export function readBlocks(selector: string, ignoreSelectors: string[]) {
  const [MAX_BLOCKS, MAX_LENGTH] = [5000, 5000];
  const ADVERT = /(^|[-_ ])(ads?|adv|advert\w*|adsbygoogle|sponsor(ed)?|guanggao)([-_ \d]|$)/i;
  for (const wrong of [selector || 'body', ...ignoreSelectors]) {
    try {
      document.querySelector(wrong);
    } catch {
      return { wrong };
    }
  }

  const isShown = (element: Element) =>
    element.checkVisibility() || getComputedStyle(element).display === 'contents';
  const matched = [...document.querySelectorAll(selector || 'body')].filter(isShown).slice(0, 500);
  const roots = matched.filter((one) => !matched.some((other) => other !== one && other.contains(one)));
  const lengthOf = (element: Element) => (element instanceof HTMLElement ? element.innerText.length : 0);
  const whole = roots.reduce((sum, root) => sum + lengthOf(root), 0);
  // A class such as "has-ads" may stand on the content itself.
  const isAdvert = (element: Element) =>
    ADVERT.test(`${element.id} ${element.getAttribute('class')}`) && 2 * lengthOf(element) < whole;

  const blocks: { place: string; text: string }[] = [];
  function read(element: Element, place: string) {
    let [text, lines] = ['', 0];
    const counts = new Map<string, number>();
    function flush() {
      const line = text.replace(/[\s\0]+/g, ' ').trim();
      for (let at = 0; at < line.length && blocks.length < MAX_BLOCKS; at += MAX_LENGTH)
        blocks.push({ place: `${place} ${lines++}`, text: line.slice(at, at + MAX_LENGTH) });
      text = '';
    }
    function visit(node: Node) {
      if (node instanceof Text) text += node.data;
      if (!(node instanceof Element) || blocks.length >= MAX_BLOCKS || !isShown(node)) return;
      if (ignoreSelectors.some((one) => node.matches(one)) || isAdvert(node)) return;
      const { display } = getComputedStyle(node);
      if (node.localName === 'br') return flush();
      if (/^(inline|contents|table-cell)/.test(display)) {
        if (display !== 'inline') text += ' ';
        return childrenOf(node).forEach(visit);
      }
      flush();
      const name = `${node.localName}.${node.classList[0] ?? ''}`.slice(0, 30);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      read(node, `${place}/${name}${counts.get(name)}`);
    }
    childrenOf(element).forEach(visit);
    flush();
  }
  function childrenOf(element: Element): Node[] {
    if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
    return [...(element.shadowRoot ?? element).childNodes];
  }
  roots.forEach((root, index) => read(root, String(index)));

  const top = selector && roots[0] ? roots[0].getBoundingClientRect().top + scrollY : 0;
  return { blocks, top, hasPart: roots.length > 0 };
}
