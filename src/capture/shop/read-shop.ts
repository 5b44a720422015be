import { callInFrame } from '../browser/frames';
import { readMarkup } from '../derived/markup';
import { navigations, showsPage, type Run, type Step } from '../run/run';
import { findShopLinks, isRecommendation } from './in-page-links';
import { readShownOffer } from './in-page-offer';
import { readProduct } from './product';

export const readShop: Step = {
  name: 'product',
  title: { zh: '读取商品信息', en: 'Read the product' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => showsPage(run) && (run.request.type === 'shop' || run.request.onShopLinks !== undefined),
  async perform(run, { signal }) {
    const { derived, request, tab } = run;
    if (request.onShopLinks) return request.onShopLinks(await linksOf(run, ''));

    const markup = await callInFrame(tab.mainFrame, readMarkup);
    const shown = await callInFrame(tab.mainFrame, readShownOffer, [isRecommendation]);
    const visited = navigations(run).map(({ url }) => new URL(url));
    const { readings, sellerUrl } = readProduct(markup, shown, visited);
    const links = await linksOf(run, readings.seller?.value ?? '');
    if (sellerUrl && /^https?:/.test(sellerUrl)) {
      links.push({ kind: 'shopPage', label: 'offers.seller.url', url: sellerUrl, inFooter: false });
    }
    signal.throwIfAborted();
    Object.assign(derived, { readings, shopLinks: links });
  },
};

const linksOf = ({ tab }: Run, seller: string) =>
  callInFrame(tab.mainFrame, findShopLinks, [isRecommendation, { value: seller }]);
