import { IntlMessageFormat } from 'intl-messageformat';

export const LOCALES = ['zh', 'en'] as const;
export type Locale = (typeof LOCALES)[number];

/** Words for people, in every language. A missing translation fails compilation. */
export type Text = Record<Locale, string>;
export type TextValues = Record<string, string | number | Text>;

/** Parsing a message takes far longer than filling it, and an import fills one for each of its rows. */
const parsed: Record<Locale, Map<string, IntlMessageFormat>> = { zh: new Map(), en: new Map() };

/**
 * Fills an ICU message, such as `{count} {count, plural, one {file} other {files}}`. Values are never read as
 * messages. Nor is a text that is given no values, since it may have been filled already, with a user's words.
 */
export function say(text: Text, locale: Locale, values: TextValues = {}): string {
  const message = text[locale];
  if (Object.keys(values).length === 0) return message;
  const format =
    parsed[locale].get(message) ?? new IntlMessageFormat(message, locale, {}, { ignoreTag: true });
  parsed[locale].set(message, format);

  const valueOf = (name: string) => {
    const value = Object.hasOwn(values, name) ? values[name] : `{${name}}`;
    return String(typeof value === 'object' && value ? value[locale] : value);
  };
  // The library throws for a missing value. Showing its slot is better than losing a page or an error's reply.
  return format.format(new Proxy({}, { has: () => true, get: (_, name: string) => valueOf(name) })) as string;
}

export const inEachLocale = (write: (locale: Locale) => string): Text => ({
  zh: write('zh'),
  en: write('en'),
});

/** An empty value in the last slot leaves no space behind. */
export const fill = (text: Text, values: TextValues) =>
  inEachLocale((locale) => say(text, locale, values).trimEnd());

/** For what is written only in English, such as the command line's output: "1 file", "2 files". */
export const countOf = (count: number, one: string, other = `${one}s`) =>
  say(inBoth('{count} {count, plural, one {{one}} other {{other}}}'), 'en', { count, one, other });

/** Picks the first supported language from tags in order of preference, such as `zh-CN`. */
export function pickLocale(tags: readonly string[]): Locale {
  for (const tag of tags) {
    const locale = LOCALES.find((candidate) => tag.trim().toLowerCase().startsWith(candidate));
    if (locale) return locale;
  }
  return 'en';
}

/** A language that is left empty shows the other. */
export const inBoth = (zh = '', en = ''): Text => ({ zh: zh || en, en: en || zh });
