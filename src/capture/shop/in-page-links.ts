import type { ShopLink } from '../derived/derived';
import type { isFooter, isRecommendation } from '../in-page/shown-text';

/** Runs inside a frame, so it must be self-contained. Hidden links count: these often sit in a menu. */
export function findShopLinks(
  isRecommended: typeof isRecommendation,
  isSiteFooter: typeof isFooter,
  seller: string,
): ShopLink[] {
  const LICENCE =
    /营业执照|營業執照|经营资质|經營資質|[企商][业家]资质|店铺资质|资质证照|证照信息|经营证照|工商(执照|资质|信息|亮照)|网店经营者.{0,6}信息|business (licen[cs]e|registration)/i;
  const SHOP =
    /^(进店|进店逛逛|进店看看|进入店铺|進入店[鋪舖]|逛逛店铺|查看店铺|店铺首页|店铺主页)$|^(visit|view|go to) (the )?(.{1,40} )?(store|shop)$|^seller('s)? (profile|page|store)$/i;
  const CONTROLS = 'a, button, [onclick], [role=button], [role=link]';

  const labelsOf = (element: Element) =>
    [
      element.textContent,
      ...['title', 'aria-label', 'alt'].map((name) => element.getAttribute(name)),
      element.querySelector('img')?.alt,
      // An icon after its caption, as in "营业执照：".
      element.textContent.trim() ? '' : /^.*[:：]\s*$/s.exec(element.previousSibling?.textContent ?? '')?.[0],
    ]
      .map((label) => (label ?? '').replace(/[\s>›»]+/g, ' ').trim())
      .filter((label) => label && label.length <= 60);

  const isWithin = (element: Element | null, test: (area: Element) => boolean): boolean =>
    element !== null && element !== document.body && (test(element) || isWithin(element.parentElement, test));

  const addressOf = (element: Element) => {
    if (element instanceof HTMLImageElement) return element.currentSrc;
    const href = element instanceof HTMLAnchorElement ? element.href : '';
    const isHere = href.replace(/#(?![/!]).*/, '') === location.href.replace(/#(?![/!]).*/, '');
    return /^https?:/.test(href) && !isHere ? href : undefined;
  };

  // A picture stands for the licence only if it is large enough to be read.
  const pictures = [...document.images].filter(
    (image) => image.naturalWidth >= 300 && /^https?:/.test(image.currentSrc) && !image.closest('a[href]'),
  );
  const links: ShopLink[] = [];
  for (const element of [...document.querySelectorAll(CONTROLS), ...pictures]) {
    const labels = labelsOf(element);
    const url = addressOf(element);
    // "How to get a business licence" is an article, and a service for sale.
    const licence = labels.find((label) => LICENCE.test(label) && !/如何|怎么|代办|办理|how to/i.test(label));
    const namesSeller = (label: string) => label === seller && url !== undefined;
    const shop = element.matches(CONTROLS) && labels.find((label) => SHOP.test(label) || namesSeller(label));
    const label = licence ?? shop;
    if (!label || isWithin(element, isRecommended)) continue;
    const inFooter = isWithin(element, isSiteFooter);
    links.push({ kind: licence ? 'licence' : 'shopPage', label, url, inFooter });
  }
  return links.slice(0, 50);
}
