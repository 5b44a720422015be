// Takes clocks and counters out of a line of text.

/** Never a price. */
const NUMBER = String.raw`(?<![¥￥$€£] ?|[\d,.])\d[\d,.]{0,14}(?![\d,.]| ?(?:元|块|折|usd|rmb|cny|eur))(?: ?[万亿千]|[kwm]\b)?\+?`;
const COUNTED_ZH =
  '阅读|浏览|访问|访客|点击|点赞|播放|在线|人气|评论|收藏|转发|分享|粉丝|关注|已售|月销|销量';
const COUNTED_EN = 'views?|visit(?:or)?s?|hits|likes?|comments?|shares|followers|online|reads|sold|watching';
const SPAN = String.raw`\d{1,5} ?(?:天|小?时|分钟?|秒|(?:day|hour|minute|second)s?\b)`;
const MOVING = new RegExp(
  [
    String.raw`\d{1,2}[:：]\d\d(?:[:：]\d\d(?:\.\d+)?)?(?: ?[ap]m)?|\d{1,2}点\d{1,2}分(?:\d{1,2}秒)?`,
    String.raw`${SPAN}(?:[ ,]{0,2}${SPAN})+|(?:还剩|剩余|已运行|倒计时)[ :：]?${SPAN}(?: ?${SPAN})*`,
    String.raw`(?:\d{1,4}|an?) ?(?:second|minute|min|hour|day|week|month|year)s? ago|just now`,
    String.raw`\d{1,4} ?个?(?:秒钟?|分钟|小时|天|周|月|年)前|刚刚`,
    String.raw`(?:${COUNTED_ZH})(?:量|数|次数|人数)?[ :：(（]{0,3}${NUMBER}`,
    String.raw`(?:\b(?:${COUNTED_EN})(?: ?[:(#]| number)|[👍👎👁❤♥💬🔥]\ufe0f?) ?${NUMBER}`,
    String.raw`${NUMBER} ?(?:[次人条个位] ?(?:${COUNTED_ZH}|付款|看过)|(?:people |users )?(?:${COUNTED_EN})\b)`,
  ].join('|'),
  'giu',
);
const WEEKDAY =
  /(?:星期|周)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|[上下]午/gi;
const DATE =
  /(?:\d{4}[-/.年] ?\d{1,2}[-/.月]|\d{1,2}月) ?\d{1,2}|\d{1,2}\/\d{1,2}\/\d{4}|\b[a-z]{3,9}\.? \d{1,2},? \d{4}|\d{1,2} [a-z]{3,9},? \d{4}/gi;
const TWO_DAYS_MS = 2 * 86_400_000;

export const steady = (text: string) => text.replace(MOVING, '#');

/** A date is a clock only if it was that day's. A deadline that moves is a change. */
export function undated(text: string, at: string) {
  const dayOf = (date: string) =>
    Date.parse((/\d{4}/.test(date) ? date : `${at.slice(0, 4)}/${date}`).replace(/[年月] ?/g, '/'));
  const plain = text.replace(DATE, (date) =>
    Math.abs(dayOf(date) - Date.parse(at)) < TWO_DAYS_MS ? '#' : date,
  );
  return steady(plain === text ? text : plain.replace(WEEKDAY, ''));
}
