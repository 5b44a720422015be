import { siteOf } from '#rules/sites';
import type { LinkedPage, ShopLink } from '../derived/derived';
import { summarisePage, type Run, type Step } from '../run/run';
import type { CapturePage } from '../run/sub-capture';
import { captureLinked } from './capture-linked';

const NOT_LINKED: LinkedPage = {
  state: 'notLinked',
  note: {
    zh: '在所打开的页面上没有找到指向它的链接。',
    en: 'No link to it was found on the pages that were opened.',
  },
};
const NOT_SEARCHED: LinkedPage = {
  state: 'notReached',
  note: {
    zh: '商品页上没有找到指向它的链接，而店铺页面未能打开，无法在其中查找。',
    en: "No link to it was found on the product's page, and the shop's page, which may have one, was not reached.",
  },
};

export const captureShopPages = (capture: CapturePage): Step => ({
  name: 'linkedPages',
  title: { zh: '保存店铺页面和营业执照', en: "Preserve the shop's page and licence" },
  stage: 'recording',
  endsBy: 'ownLimit',
  when: ({ derived, request }) => derived.shop !== undefined && !request.forComparison,
  async perform(run, { signal }) {
    const { derived, request } = run;
    if (!derived.shop) return;
    if (request.onShopPage) return request.onShopPage(derived.shop);
    const onProduct = derived.shop.links;
    let onShop: ShopLink[] = [];
    const toShop = best(onProduct.filter(({ kind, inFooter }) => kind === 'shopPage' && !inFooter));
    const shopPage = toShop
      ? await captureLinked(run, toShop, { capture, signal, onLinks: (links) => (onShop = links) })
      : NOT_LINKED;

    const wasReached = shopPage.state !== 'notReached';
    const toLicence = chooseLicence(onProduct, wasReached ? onShop : [], !!toShop || isMarketplace(run));
    const absent = wasReached ? NOT_LINKED : NOT_SEARCHED;
    const licence = toLicence ? await captureLinked(run, toLicence, { capture, signal }) : absent;

    derived.linked = { shopPage, licence };
  },
});

/** A site that sells its own goods has no need to name their seller. */
const isMarketplace = (run: Run) =>
  siteOf(new URL(summarisePage(run).finalUrl ?? run.url).hostname) !== undefined ||
  run.derived.readings?.seller?.source === 'renderedPage';

/** A link with an address is better than one that only a script opens. */
const best = (links: ShopLink[]) => links.find(({ url }) => url) ?? links[0];

/** On a marketplace, the licence in the footer of every page is the marketplace's and not the seller's. */
function chooseLicence(onProduct: ShopLink[], onShop: ShopLink[], hasManySellers: boolean) {
  const siteWide = new Set(onProduct.filter(({ inFooter }) => inFooter).map(({ url }) => url));
  const links = [...onProduct, ...onShop].filter(({ kind }) => kind === 'licence');
  const inFooter = links.filter((link) => link.inFooter && !(hasManySellers && siteWide.has(link.url)));
  return best(links.filter((link) => !link.inFooter)) ?? best(inFooter);
}
