import { pickLocale, say, type Text, type TextValues } from '#rules/text';

export const LOCALE = pickLocale(navigator.languages);

export const t = (text: Text, values?: TextValues) => say(text, LOCALE, values);

/** A failure that is already put in words for the user. */
export class Problem extends Error {
  constructor(text: Text, values?: TextValues) {
    super(t(text, values));
  }
}
