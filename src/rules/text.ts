export const LOCALES = ['zh', 'en'] as const;
export type Locale = (typeof LOCALES)[number];

/** Words for people, in every language. A missing translation fails compilation. */
export type Text = Record<Locale, string>;
export type TextValues = Record<string, string | number | Text>;

/** The two forms of ICU's message syntax that texts use. A whole parser would put the home page over its size limit. */
const SLOT = /\{(\w+)(?:, plural, one \{((?:[^{}]|\{\w+\})*)\} other \{((?:[^{}]|\{\w+\})*)\})?\}/g;

/**
 * Fills the slots of a text, as in `{count} {count, plural, one {file} other {files}}`.
 * Values are inserted once and never read as slots themselves.
 */
export function say(text: Text, locale: Locale, values: TextValues = {}): string {
  function fillSlot(slot: string, name: string, one?: string, other?: string): string {
    if (!Object.hasOwn(values, name)) return slot;
    const value = values[name];
    if (one === undefined || other === undefined)
      return String(typeof value === 'object' && value ? value[locale] : value);
    return (new Intl.PluralRules(locale).select(Number(value)) === 'one' ? one : other).replace(
      SLOT,
      fillSlot,
    );
  }
  return text[locale].replace(SLOT, fillSlot);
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
  `${count} ${count === 1 ? one : other}`;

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
