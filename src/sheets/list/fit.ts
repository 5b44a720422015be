import { truncate } from '#rules/format';
import { withoutInvisibles } from '#rules/links';
import { fill, type Text } from '#rules/text';
import { MAX_LABELS, MAX_LENGTHS } from '../limits';
import type { RowCase } from '../types';
import { TEXTS } from './texts';

/** `truncate` takes its text apart, which a cell of megabytes is too long for. */
export const cut = (text: string, length: number) => truncate(text.slice(0, 2 * length + 2), length);
export const printable = (text: string) =>
  withoutInvisibles(text.replace(/\r\n?/g, '\n').replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, ' '));
export const oneLine = (text: string) =>
  printable(text).replace(/\s+/g, (space) => (/[\n\t]/.test(space) ? ' ' : space));

/** What stands in brackets, a number's thousands and a company's ending stay with their label. */
const LABEL =
  /(?:[(（【《][^\n()（）【】《》]{0,50}[)）】》]|\b\d{1,3}(?:,\d{3})+\b|, ?(?:inc|ltd|llc|l\.l\.c|co|corp)\b|[^\n,，;；|｜])+/gi;

/** 诉 between two parties, and not as in 投诉 or 待起诉. */
const CASE_TITLE = /[^、投起上申应應撤胜勝败敗反被已待未][诉訴][^、讼訟前中后後状狀]|[与與]|纠纷|\d、\d/;

/** One case's title or number also has 、, between its parties or its serial numbers. */
function splitList(label: string): string[] {
  const parts = label.split(/、(?![^(（【《]{0,50}[)）】》])/);
  const isOneCase = CASE_TITLE.test(label) && !parts.every((part) => /(案|号|纠纷)\s*$/.test(part));
  return isOneCase ? [label] : parts;
}

function splitLabels(text: string): string[] {
  const labels = (text.match(LABEL) ?? []).flatMap(splitList).map((label) => label.trim());
  return [...new Set(labels.filter(Boolean))];
}

/** Fits the texts to the contract. What is cut from a name or label goes into the remark. */
export function fitToLimits(given: Record<'name' | 'label' | 'remark', string>) {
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

/** What people type in a cell that they mean to leave empty. */
const isNothing = (text: string) => /^([\p{P}\p{S}\s]*|无|無|暂无|待定|n\/?a|none)$/iu.test(text);

/** A row's cases, from the cells for its case and its client. */
export function casesIn(caseText: string, clientText: string): RowCase[] {
  const named = cut(oneLine(clientText).trim(), MAX_LENGTHS.client);
  const client = isNothing(named) ? {} : { client: named };
  const names = splitLabels(printable(cut(caseText, MAX_LENGTHS.remark))).filter((name) => !isNothing(name));
  if (names.length === 0) return client.client ? [client] : [];
  return names
    .slice(0, MAX_LABELS)
    .map((name) => ({ name: cut(oneLine(name), MAX_LENGTHS.name), ...client }));
}
