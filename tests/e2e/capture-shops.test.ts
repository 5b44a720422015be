import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { itemLinking, LICENCE_COLOUR, PRODUCT, startShopSite } from '../support/shop-site';
import { startSite } from '../support/site';
import { startCapturer } from '../support/site-capture';
import { PNG } from 'pngjs';

let site, forbidden, capturer;

beforeAll(async () => {
  forbidden = await startSite();
  site = await startShopSite({ '/item-private': itemLinking(`<a href="${forbidden.url}/article">进店</a>`) });
  capturer = startCapturer({ allowHosts: [site.host] });
});

afterAll(() => Promise.all([capturer.close(), site.close(), forbidden.close()]));

async function captureShop(path) {
  const result = await capturer.capture(site.url + path, { type: 'shop' });
  const file = (name) => readFileSync(result.files.find((each) => each.name === name).location);
  return { ...result, file, derived: JSON.parse(result.read('derived').join()) };
}

describe.concurrent('a shop capture', () => {
  test("reads the product, and preserves the shop's page and the licence that it links to", async () => {
    const { warnings, extracted, derived, files, file, report } = await captureShop('/item');
    expect(warnings).toEqual([]);
    expect(extracted).toEqual({
      ...PRODUCT,
      platform: '127.0.0.1',
      shopPage: 'preserved',
      licence: 'preserved',
    });
    expect(derived.values.price).toMatchObject({ value: '1299.00', source: 'jsonLd', words: '¥1299.00' });
    expect(derived.statement.en).toContain('not the evidence itself');
    expect(derived.linked.licence.finalUrl).toBe(`${site.url}/licence.png`);
    expect(report.derived.linked).toEqual(derived.linked);

    expect(file('shop-text.txt').toString()).toContain('MARK-STORE');
    const { data } = PNG.sync.read(file('licence-screenshot-001.png'));
    expect(data.includes(Buffer.from(`${LICENCE_COLOUR.slice(1)}ff`.repeat(100), 'hex'))).toBe(true);
    expect(new Set(files.map(({ name }) => name)).size).toBe(files.length);
    const followed = files.filter(({ name }) => /^(shop|licence)-/.test(name));
    expect(files.filter(({ role }) => role === 'linked')).toEqual(followed);
  });

  test('reads a page without markup, past old prices, postage and recommendations', async () => {
    const { warnings, extracted, derived } = await captureShop('/item-unlinked');
    expect(warnings).toEqual([]);
    expect(extracted).toEqual({
      platform: '127.0.0.1',
      title: '手工陶瓷杯',
      price: '59.90',
      currency: 'CNY',
      sales: '2000+人付款',
      salesAtLeast: 2000,
      seller: '景德小铺',
      shopPage: 'notLinked',
      licence: 'notLinked',
    });
    expect(derived.values.price.source).toBe('renderedPage');
    expect(derived.linked.licence.note.en).toContain('No link');
  });

  test("passes over a banner's price, and knows a shop by its name", async () => {
    expect((await captureShop('/item-banner')).extracted).toMatchObject({
      price: '199.50',
      seller: '潮流鞋业旗舰店',
      shopPage: 'preserved',
      licence: 'preserved',
    });
  });

  test("reads the product's own microdata, and English", async () => {
    const { extracted, derived } = await captureShop('/item-english');
    expect(extracted).toMatchObject({
      title: 'Trail Shoes',
      price: '89.99',
      currency: 'USD',
      seller: 'Acme Outdoors',
    });
    expect(derived.values.productId).toEqual({ value: 'TS-7', source: 'microdata', words: 'TS-7' });
  });

  test("does not take the marketplace's licence for the seller's", async () => {
    const { outcome, extracted } = await captureShop('/item-no-licence');
    expect([outcome, extracted.shopPage, extracted.licence]).toEqual(['complete', 'preserved', 'notLinked']);
  });

  test('says that a wall or an error page is not the linked page, and keeps what it saw', async () => {
    const { codes, warnings, extracted, file } = await captureShop('/item-walled');
    expect(codes).toEqual(['linkedNotReached', 'linkedNotReached']);
    expect(warnings[1].en).toBe(
      'The business licence is linked, but was not reached. The site answered HTTP 404.',
    );
    expect(extracted).toMatchObject({ shopPage: 'notReached', licence: 'notReached' });
    expect(file('shop-text.txt').toString()).toContain('请先登录');
  });

  test('flags a linked page with a gap, and a link that only a script opens', async () => {
    const { codes, extracted } = await captureShop('/item-gaps');
    expect(codes).toEqual(['linkedPartial', 'linkedNotReached']);
    expect(extracted).toMatchObject({ shopPage: 'partial', licence: 'notReached' });
  });

  test('follows no link to an address that the guard refuses', async () => {
    const { warnings, extracted } = await captureShop('/item-private');
    expect(warnings).toMatchObject([
      { code: 'linkedNotReached', en: expect.stringContaining('was refused') },
    ]);
    expect(extracted).toMatchObject({ shopPage: 'notReached', licence: 'notReached' });
    expect(forbidden.requests).toEqual([]);
  });

  test('is not made of an ordinary page', async () => {
    const { extracted, files } = await capturer.capture(`${site.url}/item`);
    expect(extracted).toBeUndefined();
    expect(files.filter(({ role }) => role === 'linked' || role === 'derived')).toEqual([]);
  });
});
