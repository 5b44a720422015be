import { attempt } from '#rules/attempt';
import { beijingTime } from '../../../time';

/** One thing that was observed, in words. */
export interface Finding {
  text: string;
  /** A court should weigh it, so it is printed in red and named at the top. */
  standsOut?: boolean;
}

export interface Topic {
  label: string;
  findings: Finding[];
}

export const seen = (text: string): Finding => ({ text });
export const notable = (text: string): Finding => ({ text, standsOut: true });
export const NOT_RECORDED = [notable('未记录：封存的报告中没有这一项。')];

export const timeOf = (instant: string | number) => beijingTime(new Date(instant));

const MOST_LISTED = 5;

/** A page may load from hundreds of hosts. What stands out comes first. */
export function firstFew(findings: Finding[]): Finding[] {
  const sorted = [...findings].sort((a, b) => Number(b.standsOut ?? false) - Number(a.standsOut ?? false));
  const rest = sorted.slice(MOST_LISTED);
  if (rest.length === 0) return findings;
  const standsOut = rest.some((finding) => finding.standsOut);
  return [...sorted.slice(0, MOST_LISTED), { text: `另有 ${rest.length} 项，见封存的报告。`, standsOut }];
}

export const urlOf = (link: string | undefined) => attempt(() => new URL(link ?? ''));

const LONGEST_QUOTE = 400;

/** Whole, or not at all: a part of a link could pass for the link. */
export function quoted(text: string): string {
  if (text.length <= LONGEST_QUOTE) return text;
  const host = urlOf(text)?.host.slice(0, 255);
  return `（${host ? `${host} 上的网址，` : ''}长 ${text.length} 个字符，全文见封存的记录）`;
}
