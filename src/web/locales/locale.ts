import { useCallback } from 'react';
import { LOCALES, pickLocale, say, type Text, type TextValues } from '#rules/text';
import { createPreference } from '../preferences';

export const locale = createPreference('locale', LOCALES, pickLocale(navigator.languages));

export const LANGUAGE_TAGS = { zh: 'zh-CN', en: 'en' };

/** Each language's switch names the other one, in that other language. */
export const OTHER_LANGUAGE: Text = { zh: 'English', en: '中文' };
export const switchLanguage = () => locale.set(locale.get() === 'zh' ? 'en' : 'zh');

export type Translate = (text: Text, values?: TextValues) => string;

/** For code outside components. */
export const translate: Translate = (text, values) => say(text, locale.get(), values);

export function useText(): Translate {
  const current = locale.useValue();
  return useCallback((text, values) => say(text, current, values), [current]);
}
