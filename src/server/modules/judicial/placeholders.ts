// The {placeholders} in an office's texts. None may reach a document unfilled.
import { truncate } from '#rules/format';
import { invalidAt } from '../../http/errors';
import { beijingDay } from '../../time';
import type { JudicialRow } from './tables';

const UNFILLED = {
  zh: '{placeholder} 不会被自动填写。请改为实际内容；如确需这几个字，请换用其他括号。',
  en: 'Nothing fills in {placeholder}. Write what it stands for, or if you mean these words, use other brackets.',
};

/** Words in braces, also as a Chinese keyboard or another program's template has them. JSON and a GUID are none. */
const PLACEHOLDER = /\$?[{｛]{1,2}\s*(?![\da-f]{8}-)(\p{L}[\p{L}\d_ ./、，：（）()-]{0,80}?)\s*[}｝]{1,2}/giu;
const NAMES = ['applicant', 'holder', 'date', 'count', 'purpose'];

const nameOf = (typed: string) => typed.normalize('NFKC').toLowerCase();

export const chineseDate = (day: string) => day.replace(/(\d+)-0?(\d+)-0?(\d+)/, '$1年$2月$3日');

export const roleOf = ({ service }: JudicialRow) => (service === 'appraisal' ? '委托人' : '申请人');

const valuesOf = (order: JudicialRow): [string, string][] => [
  ['applicant', order.applicantName],
  ['holder', order.firmName ?? roleOf(order)],
  ['date', chineseDate(beijingDay(order.createdAt))],
  ['purpose', order.purpose],
];

const fillIn = (text: string, values: Map<string, string>) =>
  text.replace(PLACEHOLDER, (placeholder, name: string) => values.get(nameOf(name)) ?? placeholder);

/** For print. */
export const filled = (text: string, { order, items }: { order: JudicialRow; items: unknown[] }) =>
  fillIn(text, new Map([...valuesOf(order), ['count', String(items.length)]]));

/**
 * The office's draft, or else its template's wording. `{count}` stays open, because a supplement can change it.
 * So does a value with braces of its own, which would then pass for a placeholder.
 */
export const statementOf = (order: JudicialRow) =>
  order.statement ??
  fillIn(order.wording, new Map(valuesOf(order).filter(([, value]) => !/[{｛]/.test(value))));

/** The first placeholder that would be left. */
export function unfilledIn(text: string, names = NAMES) {
  const found = [...text.matchAll(PLACEHOLDER)].find(([, name = '']) => !names.includes(nameOf(name)));
  return found && truncate(found[0], 40);
}

export function requireFillable(fields: Record<string, string | null | undefined>, names = NAMES) {
  for (const [field, text] of Object.entries(fields)) {
    const placeholder = unfilledIn(text ?? '', names);
    if (placeholder) throw invalidAt(field, UNFILLED, { placeholder });
  }
}

/** For texts that are shown as they were typed. */
export const requireNoPlaceholder = (fields: Record<string, string | undefined>) =>
  requireFillable(fields, []);
