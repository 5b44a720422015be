// These run inside the page, so each must be self-contained.
import type { Reading, WatchedPart } from './types';

/** What says, before and after it, what a bare number is: a style's own text, a class, or a column's heading. */
export function labelsOf(element: Element): [string, string] {
  const text = element.childElementCount > 8 ? 'long' : element.textContent.trim();
  if (!/^(\d[\d,. ]{0,14}[万亿千kwm]?\+?)?$/i.test(text)) return ['', ''];
  const styled = (side: string) => /^"(.*)"$/.exec(getComputedStyle(element, side).content)?.[1] ?? '';
  const names = `${element.id} ${element.getAttribute('class')} ${element.getAttribute('itemprop')}`;
  const isPrice = text !== '' && /price|jiage/i.test(names) && !/sold|sales|count\b|deal/i.test(names);
  const heading =
    text && element instanceof HTMLTableCellElement
      ? element.closest('table')?.rows[0]?.cells[element.cellIndex]?.textContent
      : undefined;
  const label = (words = '') => {
    const plain = words.replace(/[(（].*|[^\p{L}\p{Sc} ]/gu, '').trim();
    return plain && `⦃${plain.slice(0, 20)}⦄`;
  };
  return [label(styled('::before')) || label(isPrice ? '¥' : heading), label(styled('::after'))];
}

/** Reads the shown text of `part`, a block at a time, and marks what `watched` leaves out of it. */
export function readBlocks(part: WatchedPart, watched: WatchedPart, labelsFor: typeof labelsOf) {
  const [MAX_BLOCKS, MAX_LENGTH] = [5000, 5000];
  const ADVERT = /(^|[-_ ])(ads?|adv|advert\w*|adsbygoogle|sponsor(ed)?|guanggao)([-_ \d]|$)/i;
  const { selector, ignoreSelectors } = part;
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

  type Watch = 'outside' | 'inside' | 'ignored';
  function watchOf(element: Element, around: Watch): Watch {
    if (around === 'outside') return element.closest(watched.selector || 'body') ? 'inside' : around;
    return watched.ignoreSelectors.some((one) => element.matches(one)) ? 'ignored' : around;
  }
  const tidy = (marked: string) =>
    marked
      .replace(/[\s\0]+/g, ' ')
      .replace(/⟦( ?)⟧/g, '$1')
      // A number that is drawn a digit at a time is still one number.
      .replace(/⟦\d⟧(?: ?⟦[\d.,]⟧){2,}|(?<=⟦ ?)⟦\d⟧ ?⟦\d⟧(?= ?⟧)/g, (run) => `⟦${run.replace(/[⟦⟧ ]/g, '')}⟧`)
      .replace(/ +/g, ' ')
      .trim();

  const { blocks, scope }: Reading = { blocks: [], scope: {} };
  function read(element: Element, place: string, watch: Watch) {
    const [firstLabel, lastLabel] = labelsFor(element);
    let [text, marked, depth, lines] = ['', firstLabel, 0, 0];
    const counts = new Map<string, number>();
    function flush() {
      const line = text.replace(/[\s\0]+/g, ' ').trim();
      const outline = line && tidy(marked + '⟧'.repeat(depth));
      const isTelling = outline !== line && /[\d⟪]/.test(outline) && line.length <= MAX_LENGTH;
      for (let at = 0; at < line.length && blocks.length < MAX_BLOCKS; at += MAX_LENGTH) {
        const block = { place: `${place} ${lines++}`, text: line.slice(at, at + MAX_LENGTH) };
        blocks.push(isTelling ? { ...block, marked: outline } : block);
      }
      [text, marked] = ['', '⟦'.repeat(depth)];
    }
    function visit(node: Node, around: Watch) {
      if (node instanceof Text) {
        const own = node.data.replace(/[⟦⟧⟪⟫⦃⦄]/g, '');
        text += node.data;
        marked += around === 'inside' || !own.trim() ? own : `⟪${own}⟫`;
      }
      if (!(node instanceof Element) || blocks.length >= MAX_BLOCKS || !isShown(node)) return;
      if (ignoreSelectors.some((one) => node.matches(one)) || isAdvert(node)) return;
      const { display } = getComputedStyle(node);
      if (node.localName === 'br') return flush();
      const within = watchOf(node, around);
      if (/^(inline|contents|table-cell)/.test(display)) return visitInline(node, display, within);
      flush();
      const name = `${node.localName}.${node.classList[0] ?? ''}`.slice(0, 30);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      const inner = `${place}/${name}${counts.get(name)}`;
      if (within !== watch) scope[inner] = within === 'inside';
      read(node, inner, within);
    }
    function visitInline(inline: Element, display: string, within: Watch) {
      const space = display === 'inline' ? '' : ' ';
      const [before, after] = labelsFor(inline);
      text += space;
      marked += `${space}⟦${before}`;
      depth++;
      for (const child of childrenOf(inline)) visit(child, within);
      depth--;
      marked += `${after}⟧`;
    }
    for (const child of childrenOf(element)) visit(child, watch);
    marked += lastLabel;
    flush();
  }
  function childrenOf(element: Element): Node[] {
    if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
    return [...(element.shadowRoot ?? element).childNodes];
  }
  for (const [index, root] of roots.entries()) {
    const watch = watchOf(root, 'outside');
    scope[index] = watch === 'inside';
    read(root, String(index), watch);
  }

  const top = selector && roots[0] ? roots[0].getBoundingClientRect().top + scrollY : 0;
  return { blocks, scope, top };
}
