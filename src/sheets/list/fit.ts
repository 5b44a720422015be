import { truncate } from '#rules/format';
import { withoutInvisibles } from '#rules/links';
import { fill, type Text } from '#rules/text';
import { MAX_LABELS, MAX_LENGTHS } from '../limits';
import { splitLabels } from './labels';
import { TEXTS } from './texts';

/** `truncate` takes its text apart, which a cell of megabytes is too long for. */
export const cut = (text: string, length: number) => truncate(text.slice(0, 2 * length + 2), length);
export const printable = (text: string) =>
  withoutInvisibles(text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, ' '));
export const oneLine = (text: string) =>
  printable(text).replace(/\s+/g, (space) => (/[\n\t]/.test(space) ? ' ' : space));

/** Fits the texts to the contract. What is cut from a name or label goes into the remark. */
export function fit(given: Record<'name' | 'label' | 'remark', string>) {
  const notes: Text[] = [];
  const remarks = [printable(given.remark)];
  const shorten = (field: keyof typeof given, text: string) => {
    const short = cut(text, MAX_LENGTHS[field]);
    if (short !== text) {
      notes.push(fill(TEXTS[`${field}Cut`], { limit: MAX_LENGTHS[field] }));
      remarks.push(text);
    }
    return short;
  };
  const name = shorten('name', oneLine(given.name));
  const all = splitLabels(printable(cut(given.label, MAX_LENGTHS.remark))).map(oneLine);
  const labels = [...new Set(all.slice(0, MAX_LABELS).map((label) => shorten('label', label)))];
  if (all.length > MAX_LABELS) {
    notes.push(fill(TEXTS.tooManyLabels, { limit: MAX_LABELS }));
    remarks.push(all.slice(MAX_LABELS).join(', '));
  }
  return {
    name,
    labels,
    label: labels[0] ?? '',
    remark: shorten('remark', remarks.filter(Boolean).join('\n')),
    notes,
  };
}
