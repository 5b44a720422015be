import { platformOf, siteOf } from '#rules/sites';
import { itemsIn, mainItems, nameOf, onlyValue, textOf, type Item } from '../derived/items';
import type { Markup } from '../derived/markup';
import type { View } from '../derived/page-text';
import { chooseReadings, type Candidate, type Values } from '../derived/readings';
import { readOffer } from './offer';
import { toCurrency, toRange } from './price';

const itemId = ({ pathname, searchParams }: URL) =>
  /item|detail/.test(pathname) ? searchParams.get('id') : null;
const ID_IN_URL: Record<string, (url: URL) => string | null | undefined> = {
  taobao: itemId,
  tmall: itemId,
  jd: ({ hostname, pathname }) =>
    hostname.startsWith('item.') ? /^(?:\/product)?\/(\d+)\.html$/.exec(pathname)?.[1] : null,
  pinduoduo: ({ searchParams }) => searchParams.get('goods_id'),
};

/** `visited` is the redirect chain: the product's address may be followed by that of a sign-in page. */
export function readProduct(markup: Markup, view: View, visited: URL[]) {
  const items = mainItems(markup, ['Product', 'ProductGroup', 'IndividualProduct']);
  const fromUrl = readUrls([...visited, new URL(markup.url)]);
  const isMainland =
    /^zh(-cn|-hans.*)?$/i.test(markup.language) || Object.hasOwn(ID_IN_URL, fromUrl.platform);
  const offers: Candidate[] = [
    { source: 'url', ...fromUrl },
    ...items.map(({ source, item }) => ({ source, ...readItem(item) })),
    { source: 'openGraph', ...readOpenGraph(markup.meta) },
    { source: 'renderedPage', view, ...readOffer(view.text, isMainland) },
  ];
  // Only a source that gives the chosen price may give its currency.
  const priceOf = ({ price }: Candidate) => (typeof price === 'string' ? price : price?.value);
  const price = offers.map(priceOf).find(Boolean);
  const readings = chooseReadings(
    offers.map((offer) => (price && priceOf(offer) === price ? offer : { ...offer, currency: undefined })),
    view,
  );

  const sellers = items.flatMap(({ item }) => itemsIn(item.offers)).flatMap(({ seller }) => itemsIn(seller));
  const sellerUrl = onlyValue(sellers.map(({ url }) => textOf(url)));
  return { readings, sellerUrl: sellerUrl && URL.parse(sellerUrl, markup.url)?.href };
}

function readUrls(urls: URL[]) {
  const read = urls.map((url) => {
    const id = ID_IN_URL[siteOf(url.hostname)?.id ?? '']?.(url);
    return { platform: platformOf(url), productId: id && /^\d+$/.test(id) ? id : undefined };
  });
  return read.reduce((best, next) => (next.productId || !best.productId ? next : best));
}

function readItem(product: Item): Values {
  const offers = itemsIn(product.offers);
  // A specification with a type is a list price or the like.
  const priced = offers.flatMap((offer) =>
    (offer.price ?? offer.lowPrice) === undefined
      ? itemsIn(offer.priceSpecification).filter(({ priceType }) => !priceType)
      : [offer],
  );
  const amounts = priced.flatMap(({ price, lowPrice, highPrice }) =>
    lowPrice === undefined ? [price] : [lowPrice, highPrice ?? lowPrice],
  );
  const currencies = new Set(priced.map(({ priceCurrency }) => toCurrency(textOf(priceCurrency))));
  return {
    title: textOf(product.name),
    price: currencies.size === 1 ? unlessZero(toRange(amounts.map(textOf))) : undefined,
    currency: onlyValue([...currencies]),
    seller: onlyValue(offers.map(({ seller }) => nameOf(seller))),
    reviews: onlyValue(itemsIn(product.aggregateRating).map(({ reviewCount }) => textOf(reviewCount))),
    productId: textOf(product.sku) ?? textOf(product.productID),
  };
}

function readOpenGraph(meta: Markup['meta']): Values {
  const kind = ['product:sale_price', 'product:price', 'og:price'].find((name) => meta[`${name}:amount`]);
  if (!kind && !meta['og:type']?.includes('product')) return {};
  return {
    title: meta['og:title'],
    price: unlessZero(toRange([meta[`${kind}:amount`]])),
    currency: toCurrency(meta[`${kind}:currency`]),
    productId: meta['product:retailer_item_id'],
  };
}

/** Templates write zero where they have no price. */
const unlessZero = (price: string | undefined) => (price === '0.00' ? undefined : price);
