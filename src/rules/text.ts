export const LOCALES = ['zh', 'en'] as const;
export type Locale = (typeof LOCALES)[number];

/** Words for people, in every language. A missing translation fails compilation. */
export type Text = Record<Locale, string>;
export type TextValues = Record<string, string | number | Text>;

/** Fills the `{name}` slots of a text. Values are inserted once and never read as slots themselves. */
export function say(text: Text, locale: Locale, values: TextValues = {}): string {
  return text[locale].replace(/\{(\w+)\}/g, (slot, name: string) => {
    if (!Object.hasOwn(values, name)) return slot;
    const value = values[name];
    return String(typeof value === 'object' && value ? value[locale] : value);
  });
}

export const inEachLocale = (write: (locale: Locale) => string): Text => ({
  zh: write('zh'),
  en: write('en'),
});

/** An empty value in the last slot leaves no space behind. */
export const fill = (text: Text, values: TextValues) =>
  inEachLocale((locale) => say(text, locale, values).trimEnd());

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
