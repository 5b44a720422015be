// A court reads Beijing time, wherever the computer stands.
import { inBeijing } from '#rules/format';
import { fill, inEachLocale, type Text } from '#rules/text';

const IN_BEIJING = { zh: '{time}（北京时间）', en: '{time} (Beijing time)' };
const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z/g;

export const beijingTime = (instant: string) => fill(IN_BEIJING, { time: inBeijing(instant) });

/** The verifier's findings give their times in UTC, for the command line. */
export const withBeijingTimes = (text: Text) =>
  inEachLocale((locale) => text[locale].replace(INSTANT, (instant) => beijingTime(instant)[locale]));
