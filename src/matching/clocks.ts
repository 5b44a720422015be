// Takes clocks out of a line of text.

/** Stands for a clock in a line that is compared. */
export const CLOCK = '\ue001';

const SPAN = String.raw`\d{1,5} ?(?:天(?!猫)|小?时|分(?!期)钟?|秒(?!杀)|(?:day|hour|minute|second)s?\b)`;
const MOVING = new RegExp(
  [
    String.raw`\d{1,2}[:：]\d\d(?:[:：]\d\d(?:\.\d+)?)?(?: ?[ap]m)?|\d{1,2}点\d{1,2}分(?:\d{1,2}秒)?`,
    String.raw`${SPAN}(?:[ ,]{0,2}${SPAN})+|(?:还剩|剩余|已运行|倒计时)[ :：]?${SPAN}(?: ?${SPAN})*`,
    String.raw`(?:\d{1,4}|an?) ?(?:second|minute|min|hour|day|week|month|year)s? ago|just now`,
    String.raw`\d{1,4} ?个?(?:秒钟?|分钟|小时|天|周|月|年)前|刚刚`,
  ].join('|'),
  'giu',
);
const WEEKDAY =
  /(?:星期|周)[一二三四五六日天]|\b(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?\b|[上下]午/gi;
const DATE =
  /(?:\d{4}[-/.年] ?\d{1,2}[-/.月]|\d{1,2}月) ?\d{1,2}|\d{1,2}\/\d{1,2}\/\d{4}|\b[a-z]{3,9}\.? \d{1,2},? \d{4}|\d{1,2} [a-z]{3,9},? \d{4}/gi;
const TWO_DAYS_MS = 2 * 86_400_000;

export const withoutClocks = (text: string) => text.replace(MOVING, CLOCK);

/** A date is a clock only if it was that day's. A deadline that moves is a change. */
export function withoutClocksOrToday(text: string, at: string) {
  const dayOf = (date: string) =>
    Date.parse((/\d{4}/.test(date) ? date : `${at.slice(0, 4)}/${date}`).replace(/[年月] ?/g, '/'));
  const plain = text.replace(DATE, (date) =>
    Math.abs(dayOf(date) - Date.parse(at)) < TWO_DAYS_MS ? CLOCK : date,
  );
  return withoutClocks(plain === text ? text : plain.replace(WEEKDAY, ''));
}
