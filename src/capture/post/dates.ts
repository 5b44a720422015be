import type { Found, PageText, TextRun } from '../derived/page-text';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}\\.?`;
const TIME = String.raw`(?:,? ?(?:at )?(?<hour>[\d□]{1,2}):(?<minute>[\d□]{2})(?::[\d□]{2})?(?: ?(?<half>[ap])\.?m\b)?)?`;
/** A date without its year, or such as 3天前, depends on when it is read, and is left out. */
const FORMS = [
  String.raw`(?<![\d□])(?<year>[\d□]{4}) ?[-/.年] ?(?<month>[\d□]{1,2}) ?[-/.月] ?(?<day>[\d□]{1,2})(?![\d□])日?`,
  String.raw`(?<![\d-])(?<year>[12]\d)-(?<month>\d\d?)-(?<day>\d\d?)(?= \d\d:)`,
  String.raw`\b(?<month>${MONTH}) (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})`,
  String.raw`\b(?<day>\d{1,2})(?:st|nd|rd|th)? (?<month>${MONTH}),? (?<year>\d{4})`,
].map((form) => new RegExp(form + TIME, 'gi'));

const SAYS_PUBLISHED =
  /(发[布表](于|时间|日期)?|上传(于|时间)?|首发|时间|日期|(published|posted|uploaded)( on)?)\s?[:：]?\s?$/i;
const SAYS_OTHER =
  /(更新|编辑|修改|注册|加入|截止|活动|开始|结束|登录|今天是|updated|edited|modified|joined|since)[^\d\n]{0,6}\s?$/i;
const MAX_LINE = 80;
const NEAR_PX = 160;

function toDate({ year = '', month = '', day = '', hour, minute, half }: Record<string, string | undefined>) {
  if ([year, month, day, hour, minute].join().includes('□')) return '□';
  const two = (number: number) => String(number).padStart(2, '0');
  const date = `${year.padStart(4, '20')}-${two(Number(month) || MONTHS.indexOf(month.slice(0, 3).toLowerCase()) + 1)}-${two(Number(day))}`;
  if (Number.isNaN(Date.parse(date)) || !new Date(date).toISOString().startsWith(date)) return undefined;
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hour);
  return hours < 24 ? `${date} ${two(hours)}:${minute}` : date;
}

/** The dates of the best kind that the page has: labelled as published, or named as a date, or beside one of `anchors`. */
export function findDates(all: PageText, anchors: (TextRun | undefined)[]): Found[] {
  const page = all.only(({ text }) => text.length <= MAX_LINE && !/[。！？；，]/.test(text));
  const dates = FORMS.flatMap((form) => [...page.text.matchAll(form)]).flatMap(
    ({ 0: words, groups = {}, index }) => {
      const [value, before] = [toDate(groups), page.text.slice(Math.max(0, index - 20), index)];
      const isChanged = /^ ?(更新|编辑|修改)(?![于时:：])/.test(
        page.text.slice(index + words.length, index + words.length + 4),
      );
      if (!value || SAYS_OTHER.test(before) || isChanged) return [];
      const label = SAYS_PUBLISHED.exec(before)?.[0] ?? '';
      return { ...page.found(value, index - label.length, index + words.length), label };
    },
  );
  const isNamed = ({ runs }: Found) =>
    runs[0]?.areas.slice(0, 2).some(({ names }) => /(^|[^a-z])(time|date|pub)|Time|Date/.test(names));
  const isNear = ({ runs: [run] }: Found) =>
    anchors.some(
      (anchor) =>
        run &&
        anchor &&
        run !== anchor &&
        run.box.y >= anchor.box.y - 20 &&
        run.box.y - anchor.box.y < NEAR_PX,
    );
  const isInTable = ({ runs }: Found) => runs[0]?.areas.slice(0, 2).some(({ names }) => /^td\b/.test(names));
  const kinds = [
    dates.filter((date) => date.label && (!/^(时间|日期)/.test(date.label) || isNear(date))),
    dates.filter((date) => isNamed(date) && isNear(date) && !isInTable(date)),
    dates.filter((date) => isNamed(date) && !isInTable(date)),
    dates.filter((date) => isNear(date) && !isInTable(date)),
  ];
  return kinds.find(({ length }) => length > 0) ?? [];
}
