import { onlyValue } from '../derived/items';
import { PageText, type Area, type TextRun } from '../derived/page-text';

const SIGN = String.raw`(?:US|HK|NT)\s?\$|[¥￥$€£]|RMB|CNY|USD|EUR|GBP`;
const AMOUNT = String.raw`\d(?:[\d.,]*\d)?`;
const PRICE = new RegExp(
  String.raw`(${SIGN})?\s?(${AMOUNT})(?:\s?元?\s?[-–~～至]\s?(?:${SIGN})?\s?(${AMOUNT})(?![\d.,]*\s?[%％]))?(?:\s?(元|[€£](?!\s?\d)))?`,
  'g',
);
/** Words that make an amount something other than what the product costs now. */
const OTHER_BEFORE =
  /(原价|市场价|吊牌价|划线价|参考价|指导价|专柜价|日常价|优惠前|低至|全场|运费|邮费|快递|配送费?|[定订押]金|保证金|满|减|省|返|券|红包|优惠|补贴|税费?|\b(was|list price|original price|regular price|m?srp|rrp|save|shipping|delivery|over|coupon|deposit)|-)[\s:：]*$/i;
const OTHER_AFTER =
  /^\s?([万千kK?？*xX×]|[.,][?？*xX]|优惠券|券(?!后)|红包|(?<! )包邮|运费(?!险|\s?[:：¥￥\d])|\/\s?(期|月|mo)|off\b|shipping(?!\s?[:$])|coupon)/i;
/** An amount that the markup calls a price beats a banner's in somewhat larger type. */
const NAMED_WEIGHT = 1.4;
const MAX_LINE = 80;
const CURRENCIES: Record<string, string> = {
  '€': 'EUR',
  '£': 'GBP',
  US$: 'USD',
  HK$: 'HKD',
  NT$: 'TWD',
  RMB: 'CNY',
};

/** With two decimals. Undefined where the separators could be read in two ways, as in `1.299`. */
function toDecimal(text: string | undefined): string | undefined {
  const bare = text?.replace(new RegExp(String.raw`${SIGN}|元|\s`, 'g'), '') ?? '';
  const [, whole, cents = ''] =
    /^(\d+|\d{1,3}(?:,\d{3})+)(?:\.(\d\d?)(?:00)?)?$/.exec(bare) ??
    /^(\d+|\d{1,3}(?:\.\d{3})+),(\d\d)$/.exec(bare) ??
    [];
  return whole && whole.length < 16 ? `${whole.replace(/\D/g, '')}.${cents.padEnd(2, '0')}` : undefined;
}

export function toRange(amounts: (string | undefined)[]): string | undefined {
  const decimals = amounts.map(toDecimal);
  if (decimals.includes(undefined)) return undefined;
  const sorted = [...new Set(decimals)].sort((a, b) => Number(a) - Number(b));
  return sorted.length > 1 ? `${sorted[0]}-${sorted.at(-1)}` : sorted[0];
}

export const toCurrency = (code: string | undefined) =>
  code && /^[a-z]{3}$/i.test(code) ? (CURRENCIES[code.toUpperCase()] ?? code.toUpperCase()) : undefined;

/** The price in the largest type, unless another is as large. `¥` is also the yen, and `$` is many things. */
export function readShownPrice(page: PageText, isMainland: boolean) {
  const lines = new Map<Area | TextRun, TextRun[]>();
  for (const run of page.runs.filter(({ isStruck }) => !isStruck)) {
    const line = run.areas.findLast(({ length }) => length <= MAX_LINE) ?? run;
    if (run.text.length <= MAX_LINE) lines.set(line, [...(lines.get(line) ?? []), run]);
  }
  const prices = [...lines.values()].flatMap((runs) => pricesIn(new PageText(runs)));
  const largest = Math.max(...prices.map(({ fontSize }) => fontSize));
  const largestOnes = prices.filter(({ fontSize }) => fontSize === largest);
  const leading = /起批|起订|min\. order/i.test(page.text) ? asRange(largestOnes) : largestOnes;
  const [first] = leading;
  const hasAmounts = prices.length > 0;
  if (!first?.price.value || leading.some(({ price }) => price.value !== first.price.value))
    return { hasAmounts };
  const currencyOf = ({ sign }: { sign: string }) =>
    /[¥￥元]/.test(sign) && isMainland ? 'CNY' : (CURRENCIES[sign] ?? toCurrency(sign));
  const currency = onlyValue(leading.map(currencyOf));
  return {
    hasAmounts,
    price: first.price,
    currency: currency ? { ...first.price, value: currency } : undefined,
  };
}

/** A wholesaler lists a price for each quantity, side by side. */
function asRange(tiers: ReturnType<typeof pricesIn>) {
  const [first] = tiers;
  const runs = tiers.flatMap(({ price }) => price.runs);
  const value = toRange(tiers.map(({ price }) => price.value));
  if (!first || !value || runs.some(({ box }) => Math.abs(box.y - (runs[0]?.box.y ?? 0)) > first.fontSize))
    return tiers;
  return [{ ...first, price: { value, runs, words: tiers.map(({ price }) => price.words).join(' ') } }];
}

function pricesIn(shown: PageText) {
  const line = shown.text.replaceAll('□', '0');
  return [...line.matchAll(PRICE)].flatMap(
    ({ 0: whole, 1: prefix, 2: low = '', 3: high, 4: suffix, index }) => {
      const sign = (prefix ?? suffix)?.replace(/\s/, '');
      const after = line.slice(index + whole.length);
      if (!sign || OTHER_BEFORE.test(line.slice(0, index))) return [];
      const isMasked = /^[.,]?[万千?？*]/.test(after);
      if (!isMasked && OTHER_AFTER.test(after)) return [];
      const digits = shown.runAt(index + whole.indexOf(low));
      const isNamed = digits?.areas.slice(0, 3).some(({ names }) => /price/i.test(names));
      // An amount that cannot be read still competes, so that a lesser one does not take its place.
      const isReadable = !isMasked && (!high || Number(toDecimal(high)) >= Number(toDecimal(low)));
      const price = shown.found(
        (isReadable && toRange([low, high ?? low])) || '',
        index,
        index + whole.length,
      );
      return {
        sign,
        fontSize: (digits?.fontSize ?? 0) * (isNamed ? NAMED_WEIGHT : 1),
        price: price.words.includes('□') ? { ...price, value: '□' } : price,
      };
    },
  );
}
