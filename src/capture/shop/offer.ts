// What a product's page shows of the product and its seller.
import { areaList } from '@vant/area-data';
import { findCounts, lowerBound, type CountWords } from '../derived/counts';
import { bareName, boxesAround, nameIn, namesIn } from '../derived/names';
import {
  ifAgreed,
  nearest,
  RECOMMENDED,
  type Area,
  type Found,
  type PageText,
  type TextRun,
} from '../derived/page-text';
import { readShownPrice } from './price';

const MAX_TOP = 1_800;
const TITLE = /(sku|goods|product|item)[-_]*(name|title)|main-?title/i;
const SELLER =
  /(^|[\s_-])((shop|store|seller|merchant|mall)[-_]*(name|title|nick)|user-?(info-?)?nick|seller(?![-_]?[a-z]))/i;
const SELLER_LABEL =
  '店铺名称?|店铺(?=[:：])|卖家(?=[:：])|商家(?=[:：])|掌柜|seller(?=:)|sold by|ships from and sold by';
const STORE_NAME = /^(?!进入|查看|更多)\S{2,30}(旗舰|专营|专卖|自营|企业|官方)店$/;
const SHOP_BUTTON =
  /^(进店(逛逛|看看)?|进入(店铺|旺铺)|逛逛?店铺?|关注店铺|收藏店铺|联系卖家|contact seller|visit (store|shop))[\s>›»]*$/i;
const ABOUT_SHOP = /(^|[\s_-])(shop|store|seller|merchant|mall)/i;

const TOTAL_SALES: CountWords = {
  before: '已售出?|已拼|已卖出?|(?:累计|总)?(?:销量|成交量?)|累计(?:销售|售出|已售)|交易成功|sold',
  after: '销量|付款|已买|已?购买|已拼|成交|已售|sold',
};
const RECENT_SALES: CountWords = {
  before: '(?:[月年周]|近?30 ?[天日]内?|近一年)(?:销量?|售|已售|成交量?)',
  after: 'bought in (?:the )?past month',
};
const REVIEWS: CountWords = {
  before:
    '(?:累计|全部|商品|用户|宝贝|买家|顾客)?(?:评价|评论|点评)[数量]?|(?:customer |product )?(?:reviews|ratings)',
  after: '评价|评论|点评|(?:customer |global |product )?(?:reviews?|ratings?)',
};

const shortNames = (names: Record<string, string>) =>
  Object.values(names)
    .map((name) => name.replace(/(?<=..)(省|市|地区|盟|(壮族|回族|维吾尔)?自治区|特别行政区)$/, ''))
    .join('|');
const [PROVINCE, CITY] = [shortNames(areaList.province_list), shortNames(areaList.city_list)];
const COUNTY = `(?:${shortNames(areaList.county_list).replace(/(?<=[^|]{2})[区县](?=\||$)/g, '')})[区县市]?`;
/** A city that ranks as a county, such as 义乌, is known without its province. */
const COUNTY_TOWN = `(?:${Object.values(areaList.county_list)
  .flatMap((name) => /^(..+)市$/.exec(name)?.[1] ?? [])
  .join('|')})市?`;
const PLACE = `(?:(?:${PROVINCE})[省市]?(?: ?(?:${CITY})市?)?|(?:${CITY})市?)(?: ?${COUNTY})?|${COUNTY_TOWN}`;
const DISPATCH = new RegExp(
  [
    String.raw`(?:发货地[址点区]?|发货仓库?|发货城市|发自|(?:宝贝|商品)所在地)\s?[:：]?\s?(${PLACE}|海外|保税仓)`,
    String.raw`(?:从|(?<![至到往\p{Script=Han}]|[至到往] )) ?(${PLACE}) ?仓?库? ?发[货出]`,
    String.raw`(?<!\p{L})(?:配送|物流|快递|运费|发货)\s?[:：]?\s?(${PLACE}) ?(?:至|到|送至|→)`,
    String.raw`(?<!\p{L})发货\s?[:：]?\s?(${PLACE})(?!\p{L})`,
    // After "ships from" there may stand a company's name.
    String.raw`(?:located in|item location):?\s([^\n|]{2,60})|ships from:?\s([a-z .]{2,30}, [a-z ,]{2,40})`,
  ].join('|'),
  'giu',
);

const isAboutOthers = ({ isRecommendation, isFooter, isMain, names }: Area) =>
  isRecommendation ?? isFooter ?? (!isMain && /^nav\b/.test(names));

/** Another product's card: a link, or a small box around a linked picture. */
const isInCard = ({ areas }: TextRun) =>
  areas.some(({ href, length, isMain, hasLinkedPicture, runs }) =>
    href
      ? hasLinkedPicture || runs.some(({ text }) => /[¥￥$€£]/.test(text))
      : length < 200 && !isMain && hasLinkedPicture,
  );

export const ownText = (page: PageText) =>
  page.only(({ areas }) => !areas.some(isAboutOthers)).withoutSections(RECOMMENDED);

export function readOffer(page: PageText, isMainland: boolean) {
  const top = ownText(page).only(({ box }) => box.y < MAX_TOP);
  const product = top.only((run) => !isInCard(run) && !run.areas.some(({ href }) => href));
  const { price, currency, hasAmounts } = readShownPrice(product, isMainland);
  const textOf = (names: RegExp) => ifAgreed(product.named(names).map(({ whole }) => whole));
  // Without a price, the heading may be that of a sign-in page or an error.
  const title = textOf(TITLE) ?? (hasAmounts ? textOf(/^h1\b/) : undefined);
  return { title, price, currency, seller: readSeller(top), ...readDetails(page, (price ?? title)?.runs[0]) };
}

function readSeller(page: PageText): Found | undefined {
  const labelled = page.labelled(SELLER_LABEL);
  const isLabelled = ({ runs }: PageText) =>
    labelled.some((found) => found.runs.some((run) => runs.includes(run)));
  const named = page.named(SELLER).filter((text) => !isLabelled(text));
  const sellers = [...named.map(({ whole }) => whole), ...labelled].flatMap((found) => bareName(found) ?? []);
  const stores = page.runs.flatMap((run) => nameIn(run) ?? []).filter(({ value }) => STORE_NAME.test(value));
  return ifAgreed(sellers) ?? ifAgreed(stores) ?? ifAgreed(namesIn(boxesAround(page, SHOP_BUTTON)));
}

/** `anchor` is the product's price or title. A shop's box has counts of its own, for all its goods. */
export function readDetails(page: PageText, anchor?: TextRun) {
  const own = ownText(page).only((run) => !isInCard(run) && !run.isStruck);
  const isAboutShop = ({ names, isMain, runs }: Area) =>
    !isMain && ABOUT_SHOP.test(names) && !(anchor && runs.includes(anchor)) && runs.length < 60;
  const shopBoxes = boxesAround(own, SHOP_BUTTON).filter(
    ({ isMain, runs }) => !isMain && !(anchor && runs.includes(anchor)),
  );
  const ofProduct = own.only(
    ({ areas }) => !areas.some((area) => isAboutShop(area) || shopBoxes.includes(area)),
  );
  function countOf(words: CountWords) {
    const counts = findCounts(ofProduct, words);
    // 2万+ at the top and 20356 on a tab are one count.
    const isCovered = ({ value }: Found) =>
      value === counts[0]?.value ||
      (counts[0]?.value.endsWith('+') && roughly(value) === roughly(counts[0].value));
    return counts.every(isCovered) ? counts[0] : nearest(counts, anchor);
  }
  const sales = countOf(TOTAL_SALES) ?? countOf(RECENT_SALES);
  const places = own.only(({ text }) => text.length <= (/[。！？]/.test(text) ? 30 : 80)).matches(DISPATCH);
  return {
    sales: sales && { ...sales, value: sales.words },
    reviews: countOf(REVIEWS),
    dispatchPlace: nearest(places, anchor),
  };
}

/** The number of its digits. */
const roughly = (count: string) => String(lowerBound(count)).length;
