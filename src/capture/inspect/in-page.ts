// These run inside the page, so each must be self-contained.
import type { Reading, ShownPicture, WatchedPart } from './types';

/** What says, before and after it, what a bare number is: a style's own text, a class, or a column's heading. */
export function labelsOf(element: Element): [string, string] {
  const text = element.childElementCount > 8 ? 'long' : element.textContent.trim();
  if (/^\D{0,4}\d[\d,.]*\D?$/.test(text) && getComputedStyle(element).textDecorationLine === 'line-through')
    return ['⦃原价⦄', ''];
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

/** The lines of a form field that may state a price. They are not among the page's text nodes. */
export function fieldLinesOf(field: Element): string[] {
  if (field instanceof HTMLInputElement) {
    const isFixed = /^(submit|button)$/.test(field.type) || field.readOnly || field.disabled;
    return isFixed && field.type !== 'password' && /\d\.\d\d|\p{Sc}|\d ?元/u.test(field.value)
      ? [field.value]
      : [];
  }
  if (!(field instanceof HTMLSelectElement)) return [];
  const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
  const DATE = new RegExp(
    String.raw`(?<![\d.])(?:20\d\d[-/.年]\d\d?(?:[-/.月]\d\d?)?|\d\d?[-/.]\d\d?[-/.]20\d\d|\d\d?[:月]\d\d?|[01]?\d/[0-3]?\d|0\d-\d\d|1[0-2]-0\d|` +
      String.raw`\d+ ?[年月日号]|\d\d?(?:st|nd|rd|th)? ${MONTH}(?: 20\d\d)?|\b${MONTH} \d\d?(?:,? 20\d\d)?)(?!\d)`,
    'gi',
  );
  const COUNT = /\d[\d,]* ?(?:[件个款]商品|[条个]结果|篇|(?:items?|products?|results?|posts?)\b)/gi;
  const BRACKETED = /[(（]\d[\d,]*\+?[)）]/g;
  const VARIANT =
    /[版款装型号码色配寸]|套餐|\d ?(?:[gt]b?|ml|kg)\b|\b(?:plan|edition|size|basic|standard|pro|premium)\b/i;
  const QUANTITY = /^(?:第|page|qty:?)? ?\d+ ?[页件个份人位]?$/i;
  // In 耳机 (12) the number counts a category's goods, and in 标准版 (199) it is a price.
  const isFilter = /全部|所有|不限|^(?:all|any)\b/i.test(field.options[0]?.label ?? '');
  const isForVariants =
    !isFilter &&
    (/sku|spec|variant|price|plan/i.test(field.name + field.id) ||
      [...field.options].some(({ label }) => VARIANT.test(label)));
  const withoutCounts = (label: string) =>
    label.replace(COUNT, '').replace(BRACKETED, isForVariants ? '$&' : '');
  const choices = [...field.options]
    .filter((option) => !option.hidden && !option.checkVisibility())
    .map(({ label, parentElement: group }) => ({
      label: withoutCounts(label),
      group: group instanceof HTMLOptGroupElement ? group.label : '',
    }))
    .filter(({ label }) => /\d/.test(label.replace(DATE, '')));
  // Quantities and pages count up or down by one.
  const numbers = choices.map(({ label }) => Number(/\d+/.exec(label)?.[0]));
  const isRun =
    (numbers.length > 2 || numbers[0] === 1) &&
    numbers.slice(1).every((number, at) => Math.abs(number - Number(numbers[at])) === 1);
  return choices
    .filter(({ label }) => !isRun || !QUANTITY.test(label))
    .map(({ group, label }) => `${group} ${label}`);
}

/** Reads the shown text of `part`, a block at a time, and marks what `watched` leaves out of it. */
export function readBlocks(
  part: WatchedPart,
  watched: WatchedPart,
  labelsFor: typeof labelsOf,
  linesOfField: typeof fieldLinesOf,
) {
  const [MAX_BLOCKS, MAX_LENGTH, MOST_PICTURES_IN_A_ROW] = [5000, 5000, 50];
  const ADVERT = /(^|[-_ ])(ads?|adv|advert\w*|adsbygoogle|sponsor(ed)?|guanggao)([-_ \d]|$)/i;
  const { selector, ignoreSelectors, isVersion1 } = part;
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

  const isStacked = (element: Element) =>
    element.querySelector('br, img') !== null && element.textContent.trim() !== '';
  /** Read as inline text, a row of cards would run each one's last line into the next one's first. */
  const isCard = (element: Element) =>
    !isVersion1 &&
    [element.previousElementSibling, element.nextElementSibling].some(
      (other) => other?.localName === element.localName && isStacked(other),
    ) &&
    isStacked(element);
  function pictureOf(element: Element, background: string) {
    const source =
      element instanceof HTMLImageElement
        ? (element.dataset.src ?? element.dataset.original ?? (element.getAttribute('src') || element.srcset))
        : /url\("([^"]*)/.exec(background)?.[1];
    const label =
      element.getAttribute('alt') || element.getAttribute('aria-label') || element.getAttribute('title');
    return source ? { source: source.slice(-300), label: (label ?? '').trim().slice(0, 100) } : undefined;
  }

  const { blocks, scope }: Reading = { blocks: [], scope: {} };
  const pictures: ShownPicture[] = [];
  function addBlock(block: Reading['blocks'][number]) {
    if (blocks.length < MAX_BLOCKS)
      blocks.push(pictures.length > 0 ? { ...block, pictures: pictures.splice(0) } : block);
  }
  function read(element: Element, place: string, watch: Watch) {
    const [firstLabel, lastLabel] = labelsFor(element);
    let [text, marked, depth, lines] = ['', firstLabel, 0, 0];
    const counts = new Map<string, number>();
    const fields: [place: string, lines: string[], watch: Watch][] = [];
    function placeFor(name: string) {
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return `${place}/${name}${counts.get(name)}`;
    }
    function flush() {
      const line = text.replace(/[\s\0]+/g, ' ').trim();
      const outline = line && tidy(marked + '⟧'.repeat(depth));
      const isInformative = outline !== line && /[\d⟪]/.test(outline) && line.length <= MAX_LENGTH;
      for (let at = 0; at < line.length && blocks.length < MAX_BLOCKS; at += MAX_LENGTH) {
        const block = { place: `${place} ${lines++}`, text: line.slice(at, at + MAX_LENGTH) };
        addBlock(isInformative ? { ...block, marked: outline } : block);
      }
      [text, marked] = ['', '⟦'.repeat(depth)];
      for (const [field, choices, within] of fields.splice(0)) {
        for (const [at, choice] of choices.entries()) {
          const own = tidy(choice.replace(/[⟦⟧⟪⟫⦃⦄]/g, '')).slice(0, MAX_LENGTH);
          addBlock({
            place: `${field} ${at}`,
            text: own,
            marked: within === 'inside' ? undefined : `⟪${own}⟫`,
          });
        }
      }
    }
    function visit(node: Node, around: Watch) {
      if (node instanceof Text) {
        const own = node.data.replace(/[⟦⟧⟪⟫⦃⦄]/g, '');
        text += node.data;
        marked += around === 'inside' || !own.trim() ? own : `⟪${own}⟫`;
      }
      if (!(node instanceof Element) || blocks.length >= MAX_BLOCKS || !isShown(node)) return;
      if (ignoreSelectors.some((one) => node.matches(one)) || isAdvert(node)) return;
      const { display, backgroundImage } = getComputedStyle(node);
      if (node.localName === 'br') return flush();
      const within = watchOf(node, around);
      const choices = isVersion1 ? [] : linesOfField(node);
      if (choices.length > 0) fields.push([placeFor('field'), choices, within]);
      const isInline = /^(inline|contents|table-cell)/.test(display) && !isCard(node);
      if (!isInline) flush();
      const inner = isInline ? place : placeFor(`${node.localName}.${node.classList[0] ?? ''}`.slice(0, 30));
      const picture = isVersion1 ? undefined : pictureOf(node, backgroundImage);
      if (picture && pictures.length < MOST_PICTURES_IN_A_ROW)
        pictures.push({ place: `${inner}/picture`, ...picture });
      if (isInline) return visitInline(node, display, within);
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
  const last = blocks.at(-1);
  if (last && pictures.length > 0) last.picturesAfter = pictures;

  const top = selector && roots[0] ? roots[0].getBoundingClientRect().top + scrollY : 0;
  return { blocks, scope, top };
}
