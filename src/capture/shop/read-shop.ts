import { callInFrame } from '../browser/frames';
import { readMarkup } from '../derived/markup';
import type { View } from '../derived/page-text';
import { chooseReadings, type Candidate } from '../derived/readings';
import { isFooter, isRecommendation } from '../in-page/shown-text';
import { navigations, showsPage, type PageRun, type Step } from '../run/run';
import { readView } from '../run/view';
import { findShopLinks } from './in-page-links';
import { readLicence } from './licence';
import { readDetails } from './offer';
import { readProduct } from './product';

/** Where a licence is best read, from the first. */
const LICENCE_ORDER: View['kind'][] = ['licence', 'hoverCard', 'opened', 'untouched', 'shopPage'];

export const readShop: Step<PageRun> = {
  name: 'product',
  title: { zh: '读取商品信息', en: 'Read the product' },
  stage: 'recording',
  endsBy: 0.99,
  when: (run) => showsPage(run) && (run.request.type === 'shop' || run.request.onShopPage !== undefined),
  async perform(run, { signal }) {
    const { derived, request, tab } = run;
    const view = await readView(run, 'untouched');
    if (request.onShopPage) {
      derived.shop = { links: await linksOf(run, ''), views: [view] };
      return;
    }

    const markup = await callInFrame(tab.mainFrame, readMarkup);
    const visited = navigations(run).map(({ url }) => new URL(url));
    const { readings, sellerUrl } = readProduct(markup, view, visited);
    const links = await linksOf(run, readings.seller?.value ?? '');
    if (sellerUrl && /^https?:/.test(sellerUrl)) {
      links.push({ kind: 'shopPage', label: 'offers.seller.url', url: sellerUrl, inFooter: false });
    }
    signal.throwIfAborted();
    Object.assign(derived, { readings, shop: { links, views: [view] } });
  },
};

/** A tab or a hover card may hold the licence, or the link to it. */
export async function readShopState(run: PageRun, kind: View['kind'], firstTile: number) {
  const { shop } = run.derived;
  if (!shop) return;
  shop.views.push(await readView(run, kind, firstTile));
  shop.links.push(...(await linksOf(run, '')));
}

export const readShopDetails: Step<PageRun> = {
  name: 'licence',
  title: { zh: '读取经营者信息', en: "Read the seller's details" },
  stage: 'archiving',
  endsBy: 'ownLimit',
  when: ({ derived }) => derived.shop !== undefined && derived.readings !== undefined,
  perform({ derived }) {
    const views = derived.shop?.views ?? [];
    const source = 'renderedPage';
    // All from one place, so that no company gets another's address.
    const licences = LICENCE_ORDER.flatMap((wanted) => views.filter(({ kind }) => kind === wanted)).flatMap(
      (view): Candidate[] => {
        const licence = readLicence(view);
        return licence ? [{ source, view, ...licence }] : [];
      },
    );
    const opened = views
      .filter(({ kind }) => kind === 'opened')
      .map((view): Candidate => ({ source, view, ...readDetails(view.text), sales: undefined }));
    derived.readings = { ...chooseReadings([...licences.slice(0, 1), ...opened]), ...derived.readings };
  },
};

const linksOf = ({ tab }: PageRun, seller: string) =>
  callInFrame(tab.mainFrame, findShopLinks, [isRecommendation, isFooter, { value: seller }]);
