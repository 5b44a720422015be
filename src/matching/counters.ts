// Tells a counter from a price. A word that counts and a word that prices each claim one number beside
// them, and a number goes to the word that the markup sets nearest.
import { markedOf, pathOf, sharedSteps, type Block } from './blocks';

/** Stands for a counter in a line that is compared. */
export const COUNTER = '\ue000';

const EDGE = '[⟦⟧]{0,8}';
const NUMBER = new RegExp(
  String.raw`\d+(?:${EDGE},${EDGE}\d{3}(?!\d))*(?<fraction>${EDGE}\.${EDGE}\d+)?` +
    String.raw`(?<unit> ?${EDGE}(?:[万亿千萬億]|[kwm]\b))?(?:${EDGE}[+余多])?`,
  'giu',
);
const SIGN = String.raw`\p{Sc}|(?<![a-z])(?:usd|rmb|cny|eur|gbp|hkd)(?![a-z])`;
export const CURRENCY = String.raw`${SIGN}|元(?!旦)|円|块|yuan\b`;

/** What a site sells its own content for. */
const POINTS = '积分|積分|[金书書阅閱硬]?[币幣]|点券|coins?\\b|credits?\\b|points?\\b';

const SALES_ZH =
  '已售出?|已[卖賣]出?|已拼|已抢|已团|已购|售出|[月年日总]售|[月年总]销量?|销量|銷量|累计销售|成交|回头客';
const COUNTED_ZH =
  '阅读|閱讀|浏览|瀏覽|访客|点赞|获赞|播放|观看|觀看|评论|評論|评价|評價|转发|回复|弹幕|粉丝|关注者|热度';
/** These are also buttons or badges, which may stand beside a price. */
const BUTTONS_ZH = '收藏|分享|关注|在线|点击|访问|查看|喜欢|赞|讚|人气|热销';
/** These count only people or times: 300人付款, 付款300人 and 付款人数 300, but not 付款 300. */
const ACTIONS_ZH =
  '付款|购买|購買|订购|訂購|买过|回购|消费|收货|下单|拼单|在拼|加购|加入购物车|想要|感兴趣|种草|推荐|看过|在看|读过|已读|' +
  '想买|围观|圍觀|抢购|在抢|求购|询价|咨询|好评|点评|已买|学习|学过|在学|报名|参与|参加|预约|预订|出游|投票|使用|下载|下載';
/** These count only goods or orders: 热卖300件. */
const SALES_VERBS_ZH = '付款|热[卖销]|疯抢|爆卖|卖出';
/** These count only in brackets: 问大家(300). */
const TABS_ZH = '问大家|问答|提问|追评|晒[图单]|有图|买家秀|[好中差]评';
const COUNTED_EN =
  'views?|visit(?:or)?s?|hits|likes?|comments?|reviews?|ratings|shares|followers|subscribers|reads|plays|downloads|sold|bought|orders|purchases|buyers|watchers|viewers|purchased|watching|viewing|online|favou?rites|votes|' +
  'saves|saved|wish ?lists?|interested|bookings|booked|backers|students|enrolled|installs|replies|upvotes';
const SHOPPING_EN =
  'this in|it in|want|looking|viewing|watching|browsing|interested|bought|viewed|liked|added|saved|booked|ordered|rated|found this';
const CART = '(?:shopping )?(?:cart|basket|bag|trolley|wish ?list)s?';
/** Alone, these may also say that an item is sold, and the number beside them may be its price. */
const SOLD =
  /^(?:已[售卖賣]出?|已[拼抢团购]|售出|成交|热销|sold|bought|purchased|booked|in (?:\w+ )?(?:cart|basket|bag))$/i;
const ANY_ZH = `${SALES_ZH}|${COUNTED_ZH}|${BUTTONS_ZH}`;
const TALLY = '量|[数數]量?|[次人][数數]';

interface Word {
  /** Which side of its number it stands on. */
  side: 'before' | 'after';
  counts: boolean;
  /** It may be a link or a button, so it needs more than standing next to the number. */
  isLoose?: boolean;
  /** What must also follow the number. */
  then?: RegExp;
  pattern: RegExp;
}

const word = (side: Word['side'], counts: boolean, source: string, isLoose?: boolean): Word => ({
  side,
  counts,
  isLoose,
  pattern: new RegExp(
    side === 'before'
      ? `(?<word>${source})(?<gap>[ :：(（#⟦⟧⦃⦄]*)$`
      : `^(?<gap>[ )）⟦⟧⦃]*)(?<word>${source})`,
    'iu',
  ),
});

/** Of two that are equally near, the earlier wins. */
const WORDS = [
  word('before', false, String.raw`${SIGN}|(?<![评評])[价價]格?|到手|券后|\bprice`),
  word('after', false, `${CURRENCY}|${POINTS}|折`),
  { ...word('before', true, SALES_VERBS_ZH), then: /^[ ⟦⟧]{0,4}[件笔单份]/ },
  word(
    'after',
    true,
    String.raw`[次人条則个位件笔名][ ⟦⟧]{0,4}(?:已经?|正在?|刚刚?)?(?:${ANY_ZH}|${ACTIONS_ZH})|(?:people|users|customers?|global|items?|units?|pieces|pcs|copies) (?:have |are )?(?:${COUNTED_EN}|viewed)\b`,
  ),
  word(
    'after',
    true,
    String.raw`(?:(?:added|saved) to|(?:already )?in) (?:[a-z'’]+ ){0,2}${CART}\b|(?:carts|baskets)\b|` +
      String.raw`(?:other )?(?:people|others|users|customers|shoppers|buyers|members) (?:have |are |just |recently )*(?:${SHOPPING_EN})\b|` +
      String.raw`人已?加入?购物?车`,
  ),
  word(
    'before',
    true,
    String.raw`\b(?:added to|in) ${CART}(?= ?[:(])|已加购|加购(?:${TALLY})|购物车(?= ?[(（])`,
  ),
  word(
    'before',
    true,
    String.raw`(?:${SALES_ZH}|${COUNTED_ZH})(?:${TALLY}|约|超过?)?|(?:${BUTTONS_ZH}|好评|下载)(?:${TALLY}|(?= ?[:：(（]))|(?:${ACTIONS_ZH})[次人][数數]`,
  ),
  {
    ...word(
      'before',
      true,
      String.raw`${ACTIONS_ZH}|${BUTTONS_ZH}|\b(?:viewed|downloaded|played|booked|bought|ordered|saved)`,
    ),
    then: /^[ ⟦⟧]{0,4}(?:(?:人次?|次)(?!\p{L})|times\b)/iu,
  },
  word(
    'before',
    true,
    String.raw`\b(?:${COUNTED_EN}|sales)(?= ?[:(#⦄])|\bvisitor number|[👍👎👁❤♥💬🔥]\ufe0f?`,
  ),
  word(
    'after',
    true,
    String.raw`(?:${COUNTED_EN}|sales)\b(?! (?:by|price|tax|out|as|only|separately)\b| ?[:(])`,
  ),
  { ...word('before', true, String.raw`${TABS_ZH}|[★☆⭐]{3}[ ⟦⟧\d.]*`), then: /^[⟦⟧]{0,4}[)）]/ },
  { ...word('after', true, '[★☆⭐]{3}'), then: /^[⟦⟧]{0,4}[)）]/ },
  word('before', true, String.raw`\b(?:sold|views|likes|reviews|comments|followers|sales)`),
  word('before', true, `${BUTTONS_ZH}|好评`, true),
  word('after', true, String.raw`(?:${ANY_ZH}|好评)(?![\p{L}:：])`, true),
];
/** Words that count and their numbers, each in an element of its own, and nothing else. */
const ALL_COUNTERS = new RegExp(
  String.raw`^(?:(?: ?⟦(?:${ANY_ZH})⟧ ?⟦[\d.,万+]+⟧){2,}|(?: ?⟦[\d.,万+]+⟧ ?⟦(?:${ANY_ZH})⟧){2,})$`,
);
const IN_PHRASE = {
  before: /(?:\p{Script=Han}{3}|[a-z]+ [a-z]+ )$/iu,
  after: /^ (?!in |this |today|since |recently|now|so far)[a-z]/i,
};
const LINKS = /^(?:like|comments?|view|reviews?|visit|orders|online|downloads|[❤♥🔥]\ufe0f?)$/iu;
const ANY_WORD = new RegExp(
  `${ANY_ZH}|${ACTIONS_ZH}|${COUNTED_EN}|${CART}|viewed|downloaded|played|ordered|sales|people|others|users|customers|shoppers|members|购物?车|${SALES_VERBS_ZH}|${TABS_ZH}|[★☆]|\\p{Extended_Pictographic}`,
  'iu',
);
/** An offer's terms use a counter's words, as in 限50人报名 and "100 downloads per month". */
const TERM = {
  before: new RegExp(
    String.raw`(?:限额?|仅限前|最多可?|至多|支持|适合|容纳|可供|(?<!不)满|含|赠送?|每[天日周月年人]|\b(?:up to|for|max\.?|includes?)|` +
      String.raw`(?:(?:可|限|最多|剩余)(?:${ACTIONS_ZH}|${ANY_ZH})|使用)(?:${TALLY})?[:：]?)[ ⟦⟧]{0,3}$`,
    'iu',
  ),
  after:
    /^[ ⟦⟧]{0,4}(?:[次人]\p{Script=Han}{2}|[a-z]+) ?(?:\/ ?(?:[天日月年]|day|mo|y)|(?:per|a) (?:day|month|year)\b)/iu,
};
/** How far from a number its word is looked for. */
const REACH = 40;

const SALES = new RegExp(`^(?:${SALES_ZH}|热销)$`);

const distanceOf = (gap: string) => gap.replace(/[^⟦⟧]/g, '').length + (gap.includes(' ') ? 0.5 : 0);

function claimsOn(marked: string, number: RegExpExecArray) {
  const [start, end] = [number.index, number.index + number[0].length];
  const [before, after] = [marked.slice(Math.max(0, start - REACH), start), marked.slice(end, end + REACH)];
  const { fraction, unit } = number.groups ?? {};
  // Nobody counts in hundredths.
  const isWhole = unit !== undefined || (!fraction && !/\d[.,]$/.test(before));
  // A flat or a lot is sold for 300万, where a shop has sold 300万+ or 300万件.
  const isSum =
    /成交[ :：⟦⟧]*$/.test(before) && /[万亿]$/.test(number[0]) && !/^[ ⟦⟧]*[件笔单人次]/.test(after);
  const isCountable = isWhole && !isSum && !TERM.before.test(before) && !TERM.after.test(after);
  return WORDS.flatMap(({ side, counts, isLoose, then, pattern }, rank) => {
    if (then?.test(after) === false) return [];
    const { word = '', gap = '' } = pattern.exec(side === 'before' ? before : after)?.groups ?? {};
    if (!word || (counts && !isCountable)) return [];
    const from = side === 'before' ? start - gap.length - word.length : end + gap.length;
    const distance = distanceOf(gap);
    const outside = [marked.slice(0, Math.min(start, from)), marked.slice(Math.max(end, from + word.length))];
    const isPair = /(^|⟦)⟦$/.test(outside[0]?.slice(-2) ?? '') && /^⟧(⟧|$)/.test(outside[1] ?? '');
    // A word in an element of its own may be part of a title, or start a phrase of its own.
    const rest = side === 'before' ? outside[0]?.slice(-REACH) : outside[1]?.slice(0, REACH);
    const isInPhrase = counts && IN_PHRASE[side].test(rest ?? '');
    const isDoubtful = distance >= 2 && (isInPhrase || (!isPair && (isLoose === true || LINKS.test(word))));
    const isBare = /^[\d,⟦⟧]+$/.test(number[0]) && !/^[ ⟦⟧]*[件笔单份人次](?!\p{L})/u.test(after);
    const isSalesLabel = side === 'after' ? SALES.test(word) : /^(?:热销|成交)$/.test(word);
    const mayBePrice =
      counts && isBare && (isSalesLabel || (distance >= 2 && (SOLD.test(word) || isLoose === true)));
    return {
      number,
      word,
      counts,
      distance,
      rank,
      isDoubtful,
      mayBePrice,
      from,
      to: from + word.length,
      side,
    };
  });
}

type Claim = ReturnType<typeof claimsOn>[number];

/** Where the numbers that are counters start. `isCount` decides on each that could also be a price. */
function countersIn(marked: string, isCount: (claim: Claim) => boolean): Set<number> {
  if (!ANY_WORD.test(marked)) return new Set();
  const claims = [...marked.matchAll(NUMBER)].flatMap((number) => claimsOn(marked, number));
  // In "300 阅读 20 评论", the last word has one number to choose from, and so settles the rest.
  const startsWithNumber = /^[⟦ ]*\d/.test(marked) && claims.at(-1)?.side === 'after';
  const rankOf = ({ counts, side, rank }: Claim) =>
    counts && startsWithNumber && side === 'before' ? rank + WORDS.length : rank;
  claims.sort((a, b) => a.distance - b.distance || rankOf(a) - rankOf(b));

  const [taken, used] = [new Map<RegExpExecArray, Claim>(), new Set<number>()];
  const isAllCounters = ALL_COUNTERS.test(marked);
  // Beside a number that is plainly the price, a doubtful word has no price to take.
  const prices = claims.filter(({ counts }) => !counts).map(({ number }) => number);
  const isSafe = (number: RegExpExecArray) =>
    !prices.includes(number) && (isAllCounters || prices.length > 0 || /\d⟧?\.⟧?⟦?\d\d/.test(marked));
  for (const claim of claims) {
    const { number, from, to, isDoubtful } = claim;
    const letters = Array.from({ length: to - from }, (_, index) => from + index);
    if (taken.has(number) || letters.some((at) => used.has(at)) || (isDoubtful && !isSafe(number))) continue;
    taken.set(number, claim);
    for (const at of letters) used.add(at);
  }
  const counted = [...taken.values()].filter(({ counts }) => counts);
  const isRowOfCounters = isAllCounters && new Set(counted.map(({ word }) => word)).size > 1;
  return new Set(
    counted
      .filter((claim) => !claim.mayBePrice || isRowOfCounters || isCount(claim))
      .map(({ number }) => number.index),
  );
}

export function withoutCounters(marked: string, isCount: (claim: Claim) => boolean = () => false): string {
  const counters = countersIn(marked, isCount);
  if (counters.size === 0) return marked;
  return marked.replace(NUMBER, (number, _fraction, _unit, index: number) =>
    counters.has(index) ? COUNTER + number.replace(/[^⟦⟧]/g, '') : number,
  );
}

const BARE_NUMBER = /^[(（]?[\d,.]+ ?[万亿千kwm]?\+?[)）]?$/i;

const isLabelOrNumber = ({ text }: Block) =>
  text.length < REACH && (BARE_NUMBER.test(text) || !/\d/.test(text.replace(/\d+ ?(?:天|日|days)/, '')));

/** Whether the block is a number that a neighbour counts, as in a flex row or a description list. */
function isCountedBeside(blocks: Block[], index: number, isCount: (claim: Claim) => boolean): boolean {
  const block = blocks[index];
  if (!block || !BARE_NUMBER.test(block.text)) return false;
  const nearness = (other?: Block) => (other ? sharedSteps(pathOf(block), pathOf(other)) : -1);
  const nearest = Math.max(nearness(blocks[index - 1]), nearness(blocks[index + 1]));
  const around = (offsets: number[]) =>
    offsets.flatMap((offset) => blocks[index + offset] ?? []).filter((one) => nearness(one) === nearest);
  // Two on each side, because a neighbour's word may belong to the number beyond it.
  const [before = '', after = ''] = [around([-2, -1]), around([1, 2])].map((side) =>
    side.map((one) => `⟦${isLabelOrNumber(one) ? markedOf(one) : '…'}⟧`).join(''),
  );
  const line = `${before}⟦${markedOf(block)}⟧${after}`;
  const [start, end] = [before.length, line.length - after.length];
  return [...countersIn(line, isCount)].some((at) => at >= start && at < end);
}

/** Sums that are not what the item costs now. */
const OTHER_SUM = new RegExp(
  String.raw`(?:原价|市场价|[运邮]费|快递|满|减|省|\b(?:was|shipping|delivery|postage|save|over|rrp))(?:[ :：⟦⟧⦃⦄]|${SIGN})*[\d.,]+`,
  'giu',
);
const MARKED_PRICE = new RegExp(
  String.raw`(?:${SIGN}|(?<![评評])[价價]格?|\bprice)[ :：⟦⟧⦃⦄]*\d|\d[ ⟦⟧⦃]*(?:${CURRENCY})|(?<![\d.])\d+${EDGE}\.${EDGE}\d\d(?![\d.])`,
  'iu',
);
/** A single digit is a rank or a rating, unless the sales follow it. */
const BARE_PRICE = new RegExp(String.raw`(?:^|⟦)(?:\d[\d,]+(?:⟧|$)|\d⟧ ?⟦(?:${SALES_ZH}|${COUNTER}))`, 'u');
const SHOP_WORD = /购买|購買|购物车|包邮|库存|已售|付款|\b(?:buy|cart|basket|sold|in stock)\b/i;
const NOT_A_NAME = new RegExp(String.raw`${ANY_WORD.source}|⦃[^⦄]*⦄|\P{L}`, 'giu');
/** How many blocks to each side may belong to one item. */
const ITEM_REACH = 4;

/**
 * Each block's marked text, with its counters taken out. What is on sale has a price, so in `<b>199</b><i>已售</i>`
 * the number is a count only if the item shows another that can be its price.
 */
export function withoutCountersIn(blocks: Block[]): string[] {
  const strip = (block: Block, index: number, isCount: (claim: Claim) => boolean) =>
    isCountedBeside(blocks, index, isCount)
      ? COUNTER
      : withoutCounters(markedOf(block).replace(/[⟪⟫]/g, ''), isCount);
  const unclear = new Set<Block>();
  const lines = blocks.map((block, index) => strip(block, index, () => Boolean(unclear.add(block))));
  if (unclear.size === 0) return lines;

  const sums = lines.map((line) => line.replace(OTHER_SUM, ''));
  const hasMarkedPrice = sums.map((line) => MARKED_PRICE.test(line));
  const marksPrices = hasMarkedPrice.includes(true);
  const isName = (line = '') => line.replace(NOT_A_NAME, '').length > 1;
  function hasBarePrice(index: number, step: number) {
    for (let at = index + step; Math.abs(at - index) <= ITEM_REACH && !isName(sums[at]); at += step)
      if (BARE_PRICE.test(sums[at] ?? '')) return true;
    return false;
  }
  function isCount(index: number, { word, side }: Claim) {
    const near = <One>(list: One[]) => list.slice(Math.max(0, index - ITEM_REACH), index + ITEM_REACH + 1);
    const isOnSale = SOLD.test(word) || SALES.test(word) || near(lines).some((line) => SHOP_WORD.test(line));
    // 已售 300 is the usual order for a count, and a site that marks one price marks them all.
    const isPriced = side === 'before' ? marksPrices : near(hasMarkedPrice).includes(true);
    return (
      !isOnSale ||
      isPriced ||
      BARE_PRICE.test(sums[index] ?? '') ||
      hasBarePrice(index, -1) ||
      hasBarePrice(index, 1)
    );
  }
  return blocks.map((block, index) =>
    unclear.has(block) ? strip(block, index, (claim) => isCount(index, claim)) : (lines[index] ?? ''),
  );
}
