import type { isRecommendation } from './in-page-links';

/** One stretch of visible text that is not struck through. */
export interface TextRun {
  text: string;
  fontSize: number;
  /** Set as a superscript, as cents often are. */
  raised: boolean;
  isNamedPrice?: boolean;
}

export interface ShownOffer {
  /** From elements that are named as a product's title. */
  titles: string[];
  headings: string[];
  sellers: string[];
  /** Short lines near the top that hold a currency. */
  priceLines: TextRun[][];
}

/** Runs inside a frame, so it must be self-contained. */
export function readShownOffer(isRecommended: typeof isRecommendation): ShownOffer {
  const MAX_TOP = 1_800;
  const MAX_LINE = 80;
  const TITLE = /(sku|goods|product|item)[-_]*(name|title)|main-?title/i;
  const SELLER = /(^|[\s_-])((shop|store|seller|merchant)[-_]*name|seller(?![-_]?[a-z]))/i;
  const STORE_NAME = /^(?!进入|查看|更多)\S{2,30}(旗舰|专营|专卖|自营|企业|官方)店$/;
  const SELLER_LABEL = /^(?:(?:店铺|店铺名称|卖家|商家|掌柜|seller)\s*[:：]|sold by\b:?)\s*(\S.*)$/is;

  const namesOf = (element: Element) => `${element.id} ${element.getAttribute('class') ?? ''}`;
  const ancestry = (element: Element | null): Element[] =>
    element && element !== document.body ? [element, ...ancestry(element.parentElement)] : [];
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    element.getBoundingClientRect().width > 1;
  const isStruck = (element: Element) =>
    ancestry(element).some((each) => getComputedStyle(each).textDecorationLine.includes('line-through'));

  const isAboutOtherProducts = (area: Element) =>
    isRecommended(area) || area.matches(':is(nav, footer):not(:has(h1))');
  const isOwn = (element: Element) =>
    isShown(element) &&
    element.getBoundingClientRect().top + scrollY < MAX_TOP &&
    !ancestry(element).some(isAboutOtherProducts);
  // Another product's card: a link, or a small box around a linked picture.
  const isInCard = (element: Element) =>
    ancestry(element).some(
      (area) =>
        area.matches('a[href]:not([href^="#"], [href^="javascript:"])') ||
        (area.textContent.length < 200 && !area.querySelector('h1') && area.querySelector('a[href] img')),
    );

  const textNodesIn = (root: Node) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes: { text: string; parent: HTMLElement }[] = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const text = node.textContent?.trim();
      if (text && node.parentElement) nodes.push({ text, parent: node.parentElement });
    }
    return nodes;
  };
  const isShort = ({ textContent }: Element) => textContent.replace(/\s/g, '').length <= MAX_LINE;
  const runsOf = (line: Element) =>
    textNodesIn(line)
      .filter(({ parent }) => isOwn(parent) && !isStruck(parent) && !isInCard(parent))
      .map(({ text, parent }) => {
        const { fontSize, verticalAlign } = getComputedStyle(parent);
        const raised = /super|top/.test(verticalAlign) || /fraction|cents|decimal/i.test(namesOf(parent));
        const isNamedPrice = ancestry(parent)
          .slice(0, 3)
          .some((each) => /price/i.test(namesOf(each)));
        return { text, fontSize: parseFloat(fontSize), raised, isNamedPrice };
      });

  const nodes = document.body ? textNodesIn(document.body) : [];
  const lines = nodes
    .filter(({ text }) => /[¥￥$€£元]|RMB|CNY|USD|EUR|GBP/.test(text))
    .slice(0, 300)
    .flatMap(({ parent }) => ancestry(parent).findLast(isShort) ?? []);

  const elements = [...document.querySelectorAll<HTMLElement>('body :is([class], [id], h1)')];
  const textsOf = (test: (element: Element) => boolean) => {
    const found = elements.filter(test).slice(0, 100).filter(isOwn);
    const innermost = found.filter((outer) => !found.some((each) => each !== outer && outer.contains(each)));
    return innermost.map(({ innerText = '' }) => innerText.trim().slice(0, 1_000));
  };
  const labelled = nodes
    .filter(
      ({ text, parent }) =>
        /^(店铺|卖家|商家|掌柜|seller|sold by)/i.test(text) && isShort(parent) && isOwn(parent),
    )
    .map(({ parent }) => SELLER_LABEL.exec(parent.innerText.trim())?.[1] ?? '');
  const named = textsOf((element) => SELLER.test(namesOf(element)));

  const storeNames = nodes
    .filter(({ text, parent }) => STORE_NAME.test(text) && parent.closest('a[href]') && isOwn(parent))
    .map(({ text }) => text);
  const sellers = [...named.map((text) => SELLER_LABEL.exec(text)?.[1] ?? text), ...labelled].filter(
    (text) => text.length <= 60 && !text.includes('\n'),
  );

  return {
    titles: textsOf((element) => TITLE.test(namesOf(element)) && !isInCard(element)),
    headings: textsOf((element) => element.matches('h1') && !element.querySelector('a[href]')),
    sellers: sellers.length > 0 ? sellers : storeNames,
    priceLines: [...new Set(lines)].map(runsOf),
  };
}
