import { say, type Locale, type Text } from './text';

/** Stands for an empty value. */
export const DASH = '-';

type Maybe<T> = T | null | undefined;

export function formatNumber(value: Maybe<number>, decimals = 2): string {
  if (value === null || value === undefined || !Number.isFinite(value)) return DASH;
  return value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

/** Integer fen as yuan. It never passes through a fraction, which could round. */
export function formatMoney(fen: Maybe<number>): string {
  if (fen === null || fen === undefined || !Number.isSafeInteger(fen)) return DASH;
  const cents = Math.abs(fen) % 100;
  const yuan = formatNumber((Math.abs(fen) - cents) / 100, 0);
  return `${fen < 0 ? '-' : ''}${yuan}.${String(cents).padStart(2, '0')}`;
}

const SIZE_UNITS = ['B', 'KB', 'MB', 'GB'];

export function formatSize(bytes: Maybe<number>): string {
  if (bytes === null || bytes === undefined) return DASH;
  let step = 0;
  // The step is chosen after rounding, or 1,048,575 bytes would read "1,024.00 KB".
  while (step < SIZE_UNITS.length - 1 && Number((bytes / 1024 ** step).toFixed(2)) >= 1024) step++;
  return `${formatNumber(bytes / 1024 ** step)} ${SIZE_UNITS[step]}`;
}

const DURATION_UNITS: [seconds: number, text: Text][] = [
  [86_400, { zh: '{count}天', en: '{count}d' }],
  [3600, { zh: '{count}小时', en: '{count}h' }],
  [60, { zh: '{count}分', en: '{count}m' }],
  [1, { zh: '{count}秒', en: '{count}s' }],
];

export function formatDuration(seconds: Maybe<number>, locale: Locale): string {
  let rest = Math.max(0, Math.round(seconds ?? 0));
  const parts: string[] = [];
  for (const [size, text] of DURATION_UNITS) {
    if (rest >= size) parts.push(say(text, locale, { count: Math.floor(rest / size) }));
    rest %= size;
  }
  return parts.join(locale === 'zh' ? '' : ' ') || DASH;
}

/** `2026-03-01 17:30:00 UTC+8`. Without a zone, the reader's own is used. */
export function formatInstant(instant: Maybe<string | Date>, timeZone?: string): string {
  if (!instant || Number.isNaN(new Date(instant).getTime())) return DASH;
  const parts = new Intl.DateTimeFormat('en-US', {
    ...{ year: 'numeric', month: '2-digit', day: '2-digit' },
    ...{ hour: '2-digit', minute: '2-digit', second: '2-digit', hourCycle: 'h23' },
    ...{ timeZone, timeZoneName: 'shortOffset' },
  }).formatToParts(new Date(instant));
  const part = (type: Intl.DateTimeFormatPartTypes) => parts.find((item) => item.type === type)?.value ?? '';
  const zone = part('timeZoneName').replace('GMT', 'UTC').replace(/\+0$/, '');
  return `${part('year')}-${part('month')}-${part('day')} ${part('hour')}:${part('minute')}:${part('second')} ${zone}`;
}

/** Cuts between code points, so that no half of a character is left. */
export function truncate(text: string, maxLength: number): string {
  const characters = [...text];
  return characters.length <= maxLength ? text : `${characters.slice(0, maxLength - 1).join('')}…`;
}

/** Keeps the first character only, and hides the length too. */
export function maskName(name: string): string {
  const [first, second] = name;
  return second === undefined ? '***' : `${first}***`;
}

/** Replaces what would let a text move the cursor, break a line or reverse the text around it. */
export const plainLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

/** A character that leaves a mark. Spaces, zero-width characters, fillers and the empty Braille cell do not. */
export const VISIBLE = /[^\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{1d159}]/u;

export const isBlank = (text: string): boolean => !VISIBLE.test(text);

/** A number or code as it was meant, whatever spaces, hyphens, case or full-width characters it was typed with. */
export const compact = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Cf}\p{Pd}]/gu, '')
    .toUpperCase();

/** Stars for all but the first and last few characters. */
export const maskMiddle = (text: string, first: number, last: number): string =>
  text.slice(0, first) + '*'.repeat(text.length - first - last) + text.slice(-last);

/** A code in Crockford's base 32, in which the letters that look like 0 and 1 stand for them. */
export const readCrockford = (typed: string): string =>
  compact(typed).replaceAll('O', '0').replace(/[IL]/g, '1');

/** For comparing names as people type them: width, case and spaces do not make another name. */
export const nameKey = (name?: string | null) =>
  (name ?? '').normalize('NFKC').toLowerCase().replace(/\s/g, '');

export const BEIJING_ZONE = 'Asia/Shanghai';

/** A court reads Beijing time, wherever the page is opened. The text around it names the zone. */
export const inBeijing = (instant: string) => formatInstant(instant, BEIJING_ZONE).replace(/ UTC.*/, '');
